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
    """boot.js calls this too, with the page's own modules."""
    sys.meta_path.insert(0, Bundle(bundle))


def _reuse_patterns(data: bytes) -> None:
    """Spare `re` the patterns that `trim` saw it compile. It does that in Python, slowly."""
    import _sre
    import re

    known, compiler = marshal.loads(data), vars(re)["_compiler"]
    compile_afresh = compiler.compile

    def compile_pattern(pattern: str | bytes, flags: int = 0) -> object:
        arguments = known.get((pattern, flags))
        return _sre.compile(*arguments) if arguments else compile_afresh(pattern, flags)

    compiler.compile = compile_pattern


gc.disable()  # Imports make next to no garbage. main.start() turns it on again.
_read_from_zip = globals()["__loader__"].get_data
import_from(_read_from_zip("modules.marshal"))
_reuse_patterns(_read_from_zip("patterns.marshal"))
