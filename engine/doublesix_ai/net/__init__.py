"""Master's nets: their files, how they score a move, and playouts by them."""
