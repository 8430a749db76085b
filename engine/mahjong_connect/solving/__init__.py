"""Whether a board can be cleared, how, and where a game went wrong."""
