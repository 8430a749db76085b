"""The steps behind build.py. docs/building.md explains them."""
