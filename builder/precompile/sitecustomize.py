"""Goes into the page's standard library, where Python runs it first thing, to make imports cheaper."""

import gc
import marshal
import sys
from importlib._abc import Loader  # importlib.abc would bring half the library with it
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType

# Pyodide and micropip import these, but a start does not use them. Each runs when it is first touched.
LAZY = {"_colorize", "codeop", "ipaddress", "locale", "tarfile"}


class Bundle(Loader):
    """Imports from what `archives.bundle` made. zipimport would search, read and check for each module."""

    def __init__(self, data: bytes) -> None:
        self._modules: dict[str, tuple[bool, bytes]] = marshal.loads(data)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return ModuleSpec(name, LazyLoader(self) if name in LAZY else self, is_package=self._modules[name][0])

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(self._modules[module.__name__][1]), vars(module))


def import_from(bundle: bytes) -> None:
    """python.js calls this too, with the page's own modules."""
    sys.meta_path.insert(0, Bundle(bundle))


gc.disable()  # Imports make next to no garbage. main.start() turns it on again.
import_from(globals()["__loader__"].get_data("modules.marshal"))
