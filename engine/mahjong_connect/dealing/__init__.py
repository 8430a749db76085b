"""Frozen: a seed or a date deals the same board for ever, so all that a deal depends on is in here."""
