GRADED: tuple[tuple[str, float], ...] = ()
