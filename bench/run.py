"""Build and measure, in the virtual environment: python -m bench.run FOLDER EFFORT SECTION..."""

import os
import platform
import re
import sys
import time
import traceback
from contextlib import redirect_stdout, suppress
from pathlib import Path

from playwright.sync_api import sync_playwright

from builder.project import BuildError
from builder.site import build
from builder.tools import say
from tests.browser.pages_server import PagesServer

from . import boards, deals, early, endurance, history, journey, play, sets, solver, start
from .lab import Lab

SECTIONS = {
    "taps": play.report_taps,
    "boards": boards.report,
    "sets": sets.report,
    "journey": journey.report,
    "review": play.report_review,
    "history": history.report,
    "slow": start.report_slow,
    "early": early.report,
    "start": start.report,
    "hints": play.report_hints,
    "solver": solver.report,
    "endurance": endurance.report,
    "deals": deals.report,
}


def main(scratch: Path, names: list[str], *, quick: bool) -> list[str]:
    """Gives the sections that failed."""
    site, failed = scratch / "site", []
    with redirect_stdout(sys.stderr):
        build(site)
    with sync_playwright() as playwright, PagesServer(site) as server:
        lab = Lab(playwright.chromium, server, site, scratch, quick)
        lab.warm_server()
        say(_heading(lab))
        for name in names:
            began = time.monotonic()
            say(f"\n## {name.capitalize()}")
            try:
                for table in SECTIONS[name](lab):
                    say(f"\n{table}")
            except Exception:
                traceback.print_exc()
                failed.append(name)
                server.mend()
            print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
    return failed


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
        if failures := main(Path(sys.argv[1]), sys.argv[3:], quick=sys.argv[2] == "quick"):
            sys.exit(f"error: these sections failed: {', '.join(failures)}")
    except BuildError as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
