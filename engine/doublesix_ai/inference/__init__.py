"""What a seat can work out about the hidden tiles, and guesses at them."""
