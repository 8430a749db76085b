"""Today's game: one board a day, the same for everyone."""
