"""The numbered puzzles, and the player's own mistakes to try again."""
