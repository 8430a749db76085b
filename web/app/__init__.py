"""The game as the player meets it, with no browser: commands go in, state and events come out."""
