"""The messages of a review, and of any other replay of a hand."""
