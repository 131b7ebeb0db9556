"""What commands, and buttons outside the panel, do."""
