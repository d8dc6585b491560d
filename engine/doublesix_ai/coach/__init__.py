"""What the AI has to say to a player: grades, and the reasons for a move."""

HINT_SEED = 0  # a hint and a review search with the same one, so that they agree
