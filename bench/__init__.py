"""The benchmark: `python3 -m bench --help`. It watches the built site from outside, unchanged."""
