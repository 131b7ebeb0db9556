"""What people do at a table, with no Discord in it."""
