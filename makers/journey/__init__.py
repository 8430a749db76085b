"""Makes the levels of Journey: `python -m makers.journey`. docs/levels.md explains how."""
