"""What `/rummy move` reads: words, then cards, then the moves that they can mean."""
