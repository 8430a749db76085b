"""Find or install the browser that the tests drive."""

import os
import shutil

from .project import BuildError
from .tools import PYTHON, run_quietly, say

SETTING = "MAHJONG_CHROMIUM"
# The shell is Chromium without its windows, so each test starts sooner.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find() -> str | None:
    """The path of Chromium, or None, which Playwright takes to mean its own."""
    if chosen := os.environ.get(SETTING):
        if path := shutil.which(chosen):
            return path
        raise BuildError(f"{SETTING} is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, NAMES)), None)


def install() -> None:
    """Make sure of a Chromium: the machine's, else Playwright's, else Debian's."""
    if find():
        return
    failure = f"Could not install Chromium. Put one on the PATH, or its path in {SETTING}."
    as_root_with_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    say("Setting up Playwright's Chromium ...")
    try:
        run_quietly([PYTHON, "-m", "playwright", "install", "chromium"], failure)
        if as_root_with_apt:
            run_quietly([PYTHON, "-m", "playwright", "install-deps", "chromium"], failure)
    except BuildError:
        if not as_root_with_apt:
            raise
        say("That failed. Installing Debian's Chromium ...")
        run_quietly(["apt-get", "update"], failure)
        run_quietly(["apt-get", "install", "--yes", "--no-install-recommends", SHELL], failure)
