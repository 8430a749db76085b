"""Arcade: a run of levels against the clock."""
