"""Rummy nights: tournaments that open tables and listen for their ends."""
