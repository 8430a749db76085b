import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from builder.project import ROOT
from tests.checkout import Checkout

# The same examples on every run and machine, however busy it is.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The built site, not to be changed: the one that `build.py check` made, or else a fresh one."""
    if built := os.environ.get("MAHJONG_TEST_SITE"):
        return Path(built)
    out = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, ROOT / "build.py", "--out", out], check=True)
    return out


@pytest.fixture
def checkout(site: Path, tmp_path: Path) -> Checkout:
    """A copy of the project to change and build, with the tools that building `site` installed."""
    return Checkout(tmp_path / "checkout").with_tools().with_cache()
