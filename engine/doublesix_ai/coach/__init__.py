"""What the AI has to say to a player: grades, and the reasons for a move."""
