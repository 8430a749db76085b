"""Run a command that serves the game, as a user would."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

get = build_opener(ProxyHandler({})).open


@contextmanager
def serving(*command: str | Path, **options) -> Iterator[str]:
    """Yields the address that the command prints."""
    with subprocess.Popen([*command, "--port", "0"], stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in process.stdout)
            address = next(filter(None, addresses), None)
            assert address, "The command ended without serving."
            yield address[0]
        finally:
            process.terminate()
