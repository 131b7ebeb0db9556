"""Long runs in which nothing may go wrong."""
