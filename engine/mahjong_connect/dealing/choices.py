"""The sizes and difficulties that can be dealt."""

# Rows and columns.
SIZES = {"small": (6, 10), "medium": (8, 14), "large": (9, 16)}
STYLES = ("relaxed", "classic", "tricky")
DAILY_SIZE, DAILY_STYLE = "medium", "classic"
