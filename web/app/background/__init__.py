"""Long work, done in slices between taps."""
