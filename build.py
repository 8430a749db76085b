#!/usr/bin/env python3
"""Build, serve or check Mahjong Connect. `python3 build.py --help` says how."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Python 3.11 or newer is needed.")
    sys.path.append(str(Path(__file__).resolve().parent / "server"))

    from builder.cli import main

    main()
