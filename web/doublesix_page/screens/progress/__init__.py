"""Progress: each game's ladder, rating, habits and results, and every past match."""
