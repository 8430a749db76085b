"""Build and measure, in the virtual environment: python -m bench.run FOLDER EFFORT SECTION..."""

import os
import platform
import re
import sys
import time
from contextlib import redirect_stdout, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder.project import BuildError
from builder.site import build
from builder.tools import say
from tests.browser.pages_server import PagesServer

from . import arcade, coach, deals, endurance, play, slides, solving, start
from .lab import Lab

SECTIONS = {
    "start": start.report,
    "play": play.report,
    "endurance": endurance.report,
    "solver": solving.report,
    "deals": deals.report,
    "slides": slides.report,
    "arcade": arcade.report,
    "coach": coach.report,
}


def main(scratch: Path, names: list[str], *, quick: bool) -> None:
    site = scratch / "site"
    with redirect_stdout(sys.stderr):
        build(site)
    with sync_playwright() as playwright, PagesServer(site) as server:
        lab = Lab(playwright.chromium, server, site, scratch, quick)
        say(_heading(lab))
        for name in names:
            began = time.monotonic()
            say(f"\n## {name.capitalize()}")
            for table in SECTIONS[name](lab):
                say(f"\n{table}")
            print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)


def _heading(lab: Lab) -> str:
    facts = [f"{_processor()}, {os.cpu_count()} cores", f"{platform.system()} {platform.machine()}"]
    with lab.browser() as browser:
        facts += [f"headless Chromium {browser.version}", f"CPython {platform.python_version()}"]
    if hasattr(os, "getloadavg"):
        facts.append(f"load average {os.getloadavg()[0]:.1f} at the start")
    return f"# Benchmark{' (quick: few samples)' if lab.quick else ''}\n\n{'; '.join(facts)}."


def _processor() -> str:
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return named[1]
    return platform.processor() or "Unknown processor"


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]), sys.argv[3:], quick=sys.argv[2] == "quick")
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
