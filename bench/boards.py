"""The wait for a new board: New game and Shuffle, with and without time for the page to prepare them."""

from collections import defaultdict
from collections.abc import Iterator

from .deals import DIFFICULTIES
from .lab import Lab
from .player import ABANDON, Player, button, cells, playing
from .tables import judged, listed, percentile, table

_BOARD_MS = 100
_PAUSE_SECONDS = 1.5
_HALF = 36  # of a Large board's pairs

Times = dict[str, list[float]]


def report(lab: Lab) -> Iterator[str]:
    repeats, columns = lab.count(5, quick=1), []
    with lab.browser() as browser:
        for style in DIFFICULTIES:
            with playing(lab, browser, style=style) as player:
                times: Times = defaultdict(list)
                for _ in range(repeats):
                    for name, millis in _repeat(player):
                        times[name].append(millis)
                columns.append(times)
    rows = ((name, *(_cell(times[name]) for times in columns)) for name in sorted(columns[0]))
    yield table((f"Large: median and worst of {repeats}, ms", *DIFFICULTIES.values()), rows)


def _repeat(player: Player) -> Iterator[tuple[str, float]]:
    for when, seconds in (("straight after a move", 0), ("after a pause", _PAUSE_SECONDS)):
        for board, pairs in (("full", 1), ("half-played", _HALF)):
            _play(player, pairs, seconds)
            yield f"Shuffle, {board} board, {when}", player.time(button("shuffle"), "board")
        _play(player, 1, seconds)
        player.script(button("new-game"))
        yield f"New game, {when}", player.time(ABANDON, "board")


def _play(player: Player, pairs: int, pause: float) -> None:
    moves = (player.game.solution or ())[:pairs]
    # The page ignores a quicker second click in one place.
    player.pause(0 if pause else 0.4)
    player.script(*cells(*moves))
    player.pause(pause)


def _cell(times: list[float]) -> str:
    return judged(listed([percentile(times, 50), max(times)]), met=max(times) < _BOARD_MS)
