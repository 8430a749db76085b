"""Makes the puzzles: `python -m makers.puzzles`. docs/levels.md explains how."""
