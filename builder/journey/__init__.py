"""Makes the levels of Journey: `python -m builder.journey`. docs/levels.md explains how."""

import sys

from ..project import ENGINE

# The engine is not installed, and the command should need no set-up.
if str(ENGINE) not in sys.path:
    sys.path.insert(0, str(ENGINE))
