"""Sentences that several parts of the game share. Each is whole, so that it can be translated."""
