"""The screens of online play, other than the match."""
