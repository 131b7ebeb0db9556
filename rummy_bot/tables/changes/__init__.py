"""Plain functions of a table. A change takes a table and a `Moment`, and gives a new table."""
