"""The commands that made Journey's levels and the puzzles. No build runs them."""

import sys
from pathlib import Path

ENGINE = Path(__file__).resolve().parent.parent / "engine"

# The engine is not installed, and the commands should need no set-up.
if str(ENGINE) not in sys.path:
    sys.path.insert(0, str(ENGINE))
