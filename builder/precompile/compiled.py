"""Spares a start the compiling that imports do: of regular expressions, dataclasses and named tuples.

The build imports everything once with this in place, and packs the results beside the page's modules.
Whatever is not among them is compiled as usual.
"""

import _sre  # type: ignore[import-not-found]
import collections
import dataclasses
import marshal
from collections.abc import Callable
from functools import partial
from re import _compiler, _parser  # type: ignore[attr-defined]
from typing import Any

results: dict[object, Any] = {}


def reuse(packed: bytes) -> None:
    results.update(marshal.loads(packed))
    _compiler.compile = _pattern
    # Each of these modules writes methods as text, and runs that. Its own global comes before the builtin.
    vars(dataclasses)["exec"] = partial(_run, exec)
    vars(collections)["eval"] = partial(_run, eval)


def _run(how: Callable[..., Any], source: str, *names: dict[str, Any]) -> Any:
    if source not in results:
        results[source] = compile(source, "<string>", how.__name__)
    return how(results[source], *names)


def _pattern(text: str | bytes, flags: int = 0) -> Any:
    """What `re._compiler.compile` does, with the slow part remembered."""
    flags = int(flags)
    if (text, flags) not in results:
        parsed = _parser.parse(text, flags)
        state, code = parsed.state, list(map(int, _compiler._code(parsed, flags)))
        names = {index: name for name, index in state.groupdict.items()}
        by_index = tuple(map(names.get, range(state.groups)))
        results[text, flags] = flags | state.flags, code, state.groups - 1, state.groupdict, by_index
    return _sre.compile(text, *results[text, flags])
