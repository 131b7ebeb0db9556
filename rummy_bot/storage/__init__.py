"""The schema, and every query."""
