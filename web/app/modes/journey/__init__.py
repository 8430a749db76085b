"""Journey: shaped levels. It never lets the player go on in a position that is known to be lost."""
