"""What a server's moderators can do: seats, bars, voided results and fresh ratings."""
