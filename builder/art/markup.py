"""Path data into SVG elements. Presentation attributes only: the page's security policy forbids styles."""

from collections.abc import Iterable

from .geometry import HEIGHT, WIDTH
from .palette import IVORY

ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def fill(colour: str, *shapes: str) -> str:
    return f'<path fill="{colour}" d="{"".join(shapes)}"/>'


def carve(colour: str, *shapes: str) -> str:
    """Like `fill`, but a shape inside another cuts a hole in it."""
    return f'<path fill="{colour}" fill-rule="evenodd" d="{"".join(shapes)}"/>'


def inlay(colour: str, *shapes: str) -> str:
    """Like `fill`, with a hairline of bare tile around each shape to part it from its neighbours."""
    return f'<path fill="{colour}" stroke="{IVORY}" stroke-width="1.4" d="{"".join(shapes)}"/>'


def line(colour: str, width: float, *shapes: str) -> str:
    return f'<path fill="none" stroke="{colour}" stroke-width="{width:g}" {ROUND} d="{"".join(shapes)}"/>'


def by_colour(shapes: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Join the shapes of each colour, since every element is cloned for every tile on the board."""
    joined: dict[str, str] = {}
    for colour, shape in shapes:
        joined[colour] = joined.get(colour, "") + shape
    return joined


def symbol(name: str, drawing: str, fit: str | None = None) -> str:
    """`fit` is for a box of another shape, if the drawing is not to stand in its middle."""
    anchor = f' preserveAspectRatio="{fit}"' if fit else ""
    return f'<symbol id="{name}" viewBox="0 0 {WIDTH} {HEIGHT}"{anchor}>{drawing}</symbol>'
