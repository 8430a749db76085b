"""Frozen: a seed or a date deals the same board for ever.

A deal also depends on the routes, the slides and the order of the faces. The pinned deals guard them all.
"""
