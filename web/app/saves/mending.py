"""JSON that may be cut short, corrupt or hostile."""

import json
import re
from typing import Any

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{},]', re.DOTALL)
_CLOSER = {"[": "]", "{": "}"}
_DEEPEST = 10


def parse(text: str) -> tuple[Any, bool]:
    """As much of the value as can be read, and whether that is all of it. Numbers come as floats."""
    shallow = _flattened(text)
    try:
        return _loads(shallow), shallow == text
    except json.JSONDecodeError as error:
        return _loads(_closed(shallow[: error.pos])), False


def _loads(text: str) -> object:
    return json.loads(text, parse_int=float)  # `int` refuses thousands of digits


def _flattened(text: str) -> str:
    """Put null for whatever nests too deep: recursion in the parser could kill the runtime."""
    kept, resume, depth = [], 0, 0
    for token in _TOKEN.finditer(text):
        if token[0] in "[{":
            depth += 1
            if depth == _DEEPEST:
                kept.append(text[resume : token.start()] + "null")
        elif token[0] in "]}":
            if depth == _DEEPEST:
                resume = token.end()
            depth = max(depth - 1, 0)
    return "".join(kept) + (text[resume:] if depth < _DEEPEST else "")


def _closed(beginning: str) -> str:
    """End the undamaged beginning of a document after its last whole value."""
    closers, end, closers_at_end = "", 0, "null"
    for token in _TOKEN.finditer(beginning):
        if token[0] in _CLOSER:
            closers = _CLOSER[token[0]] + closers
        elif token[0] in "]}":
            closers = closers[1:]
            end, closers_at_end = token.end(), closers
        elif token[0] == ",":
            end, closers_at_end = token.start(), closers
    return beginning[:end] + closers_at_end
