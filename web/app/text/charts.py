"""The chart of winning times, and the review's strip of searches."""

from collections.abc import Iterable, Sequence

from app.model import Markup
from mahjong_connect.records.kinds import RECENT_WINS

from . import language, names
from .language import _
from .markup import tag

_WIDTH = 320
_AXIS, _TOP, _FOOT = 56, 10, 100  # of the chart
_MARKS, _STRIP = 14, 48  # the strip's heights


def times(wins: Sequence[int]) -> Markup:
    """Oldest first, with time up the side."""
    top = -(-max(*wins, 1) // 60_000) * 60_000
    step, best, shapes = (_WIDTH - _AXIS) / RECENT_WINS, wins.index(min(wins)), []
    for level in (0, top // 2, top):
        y = _FOOT - (_FOOT - _TOP) * level // top
        shapes.append(tag("path", d=f"M{_AXIS} {y}H{_WIDTH}", class_="axis"))
        shapes.append(tag("text", names.duration(level), x=_AXIS - 5, y=y + 5, text_anchor="end"))
    for index, millis in enumerate(wins):
        x, height = _AXIS + index * step, max(2, (_FOOT - _TOP) * millis // top)
        kind = "best" if index == best else "bar"
        shapes.append(
            tag("rect", x=f"{x + 2:.1f}", y=_FOOT - height, width=9, height=height, rx=2, class_=kind)
        )
        if index % 5 == 4 or not index:
            shapes.append(tag("text", str(index + 1), x=f"{x + 5:.1f}", y=_FOOT + 18, text_anchor="middle"))
    label = language.formats.listed(map(names.duration, wins))
    drawing = tag("svg", *shapes, viewBox=f"0 0 {_WIDTH} {_FOOT + 22}", role="img", aria_label=label)
    return tag(
        "figure",
        drawing,
        tag("figcaption", _("Your latest wins, from the oldest to the newest")),
        class_="chart",
    )


def strip(searches: Sequence[int], at: int, usual: int | None, marks: Iterable[tuple[int, str]]) -> Markup:
    """A bar for each search, under an icon for each marked move. The last place is the game's end."""
    step, longest = _WIDTH / (len(searches) + 1), max(*searches, 2 * (usual or 0), 1)

    def height(millis: int) -> float:
        return 2 + (_STRIP - _MARKS - 2) * millis / longest

    bars = "".join(
        [f"M{(move + 0.5) * step:.1f} {_STRIP}v-{height(millis):.1f}" for move, millis in enumerate(searches)]
    )
    shapes = [
        tag("rect", x=f"{at * step - 1:.1f}", width=f"{step + 2:.1f}", height=_STRIP, rx=2, class_="here"),
        tag("path", d=bars, stroke_width=f"{min(step * 0.7, 14):.1f}", class_="searches"),
        tag("path", d=f"M0 {_STRIP - height(usual):.1f}H{_WIDTH}", class_="usual") if usual else "",
    ]
    for move, name in marks:
        box = {"x": f"{(move + 0.5) * step - _MARKS / 2:.1f}", "width": _MARKS, "height": _MARKS}
        shapes.append(tag("use", href=f"#{name}", class_=f"mark {name}", **box))
    return tag("svg", *shapes, viewBox=f"0 0 {_WIDTH} {_STRIP}", aria_hidden="true")
