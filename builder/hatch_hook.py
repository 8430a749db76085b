"""Put the built site into the installable wheel, for the mahjong-connect command to serve."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = TemporaryDirectory()
        # pip's build isolation works through PYTHONPATH, and would hide pip from build.py's own venv.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        command = [sys.executable, str(Path(self.root, "build.py")), "--out", self.site.name]
        if subprocess.run(command, env=environment, check=False).returncode:
            sys.exit(1)  # It has said why.
        build_data["force_include"][self.site.name] = "mahjong_connect_server/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
