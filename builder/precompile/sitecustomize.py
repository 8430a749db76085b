"""Goes into the page's standard library, where Python runs it first thing, to make imports cheaper."""

import gc
import sys
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType
from zipimport import zipimporter

# Pyodide and micropip import these, but a start does not use them. Each runs when it is first touched.
LAZY = {"_colorize", "codeop", "ipaddress", "locale", "tarfile"}


class BytecodeImporter(zipimporter):
    """For the page's zips, which hold only .pyc files and never change."""

    def find_spec(self, fullname: str, target: ModuleType | None = None) -> ModuleSpec | None:
        spec = super().find_spec(fullname, target)
        if spec and spec.loader and fullname in LAZY:
            spec.loader = LazyLoader(spec.loader)
        return spec

    def get_filename(self, fullname: str) -> str:
        # zipimporter loads the whole module to answer this, and then loads it again to run it.
        ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"

    def invalidate_caches(self) -> None:
        """micropip asks for this after an install; it would mean reading each zip's index again."""


gc.disable()  # Imports make next to no garbage. main.start() turns it on again.
sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
