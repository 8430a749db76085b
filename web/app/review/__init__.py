"""Looking back at a game: where it was lost, its traps, and where the time went."""
