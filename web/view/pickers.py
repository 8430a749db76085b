"""The dialogs that are filled from the records as they open: puzzles, Arcade's levels and a day's result."""

import datetime

from app.language import _, later
from app.session import Session
from app.words import names, results, statistics
from app.words.names import Viewpoint
from mahjong_connect import Board
from mahjong_connect.arcade import LEVELS
from mahjong_connect.puzzles import CHAPTERS, COUNT
from mahjong_connect.records.totals import PERFECT, SOLVED, Records

from . import dialogs
from .browser import document, element
from .markup import Markup, icon, joined, tag

_PUZZLE_LABELS = {SOLVED: later("Puzzle {number}, solved"), PERFECT: later("Puzzle {number}, perfect")}
_PUZZLE_ICONS = {SOLVED: "check", PERFECT: "star"}


def show_puzzles(session: Session) -> None:
    records, current = session.store.records.value, session.state.round.puzzle
    chapters = [
        _group(_(name), [_puzzle(number, records, current=number == current) for number in numbers])
        for name, numbers in zip(names.CHAPTERS, CHAPTERS, strict=True)
    ]
    if mistakes := session.modes.puzzles.mistakes():
        chapters.insert(0, _group(_("Your own mistakes"), [_mistake(board) for board in reversed(mistakes)]))
    progress = _("Solved: {solved} of {all}", solved=statistics.solved(records), all=COUNT)
    element("#puzzle-progress").textContent = progress
    element("#puzzle-list").innerHTML = joined(chapters)
    dialogs.show("#picker")
    if here := document.querySelector("#puzzle-list [aria-current]"):
        here.focus()


def show_levels(session: Session, view: Viewpoint) -> None:
    furthest = max(session.store.records.value.arcade.furthest, 1)
    element("#level-list").innerHTML = joined(
        tag(
            "button",
            names.number(number),
            icon(f"slide-{view.slide_name(level.slide)}"),
            data_command="level",
            data_value=number,
            aria_label=_("Level {level}: {slide}", level=number, slide=view.slide(level.slide)),
            aria_disabled=str(number > furthest).lower(),
        )
        for number, level in enumerate(LEVELS, 1)
    )
    dialogs.show("#levels")


def show_result(session: Session, day: datetime.date) -> None:
    score = session.store.records.value.days.scores[day]
    element("#result-heading").textContent = names.date(day)
    element("#result-text").innerHTML = joined(
        tag("p", line) for line in (results.outcome(score), results.squares(score))
    )
    for command in ("share-day", "daily"):
        element(f"#result [data-command={command}]").setAttribute("data-value", day.isoformat())
    dialogs.show("#result")


def _group(heading: str, buttons: list[Markup]) -> Markup:
    return joined([tag("h3", heading), tag("div", *buttons, class_="numbers")])


def _puzzle(number: int, records: Records, *, current: bool) -> Markup:
    mark = records.puzzle(number)
    return tag(
        "button",
        names.number(number),
        icon(_PUZZLE_ICONS[mark]) if mark in _PUZZLE_ICONS else "",
        data_command="puzzle",
        data_value=number,
        data_mark=mark,
        aria_label=_(_PUZZLE_LABELS.get(mark, "Puzzle {number}"), number=number),
        aria_current="true" if current else None,
    )


def _mistake(board: Board) -> Markup:
    label = _("Tiles: {tiles}", tiles=len(board.tiles))
    return tag("button", label, class_="wide", data_command="mistake", data_value=board.code())
