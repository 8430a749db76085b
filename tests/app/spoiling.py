"""Ways for stored JSON to go wrong."""

import json
from collections import Counter

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.integers(-1, 5),
    lambda values: st.lists(values, max_size=4) | st.dictionaries(st.text(max_size=3), values, max_size=3),
    max_leaves=6,
)


@st.composite
def damaged(draw, text):
    """With one value replaced at any depth, cut short, or with noise in it."""

    def spoiled(value):
        if isinstance(value, dict | list) and value and draw(st.integers(0, 9)) < 9:
            key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
            value[key] = spoiled(value[key])
            return value
        return draw(JSON)

    at = draw(st.integers(0, len(text)))
    match draw(st.sampled_from(["value", "value", "cut", "noise"])):
        case "value":
            return json.dumps(spoiled(json.loads(text)))
        case "cut":
            return text[:at]
    return text[:at] + draw(st.text('[]{}",:\\9e-x', max_size=4)) + text[at + 1 :]


def places(value, path=()):
    """The path to every value inside a document. Of a list, the first and last items stand for all."""
    if isinstance(value, dict | list) and value:
        for step in value if isinstance(value, dict) else sorted({0, len(value) - 1}):
            yield (*path, step)
            yield from places(value[step], (*path, step))


def with_value(document, path, value):
    if not path:
        return value
    copy = document.copy()
    copy[path[0]] = with_value(document[path[0]], path[1:], value)
    return copy


def leaves(value, path=()):
    """Every plain value with the names that lead to it. Positions in lists are left out."""
    if isinstance(value, dict):
        return sum((leaves(inner, (*path, name)) for name, inner in value.items()), Counter())
    if isinstance(value, list):
        return sum((leaves(inner, path) for inner in value), Counter())
    return Counter([(path, value)])
