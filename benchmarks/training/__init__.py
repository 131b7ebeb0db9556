"""Fitting the Hard computers' networks."""
