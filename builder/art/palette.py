"""The colours of the tiles and of the table."""

IVORY = "#fbf6e9"
TABLE = "#17493f"
GOLD = "#ffc53d"

# The inks of the traditional faces.
INK = "#1d2230"
BLUE = "#17357d"
GREEN = "#0d6e3f"
RED = "#cf2a25"
YELLOW = "#f5b82e"
PLUM = "#d23369"
RUST = "#d9590f"
BARK = "#54331f"
