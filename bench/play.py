"""How a Classic game answers: to a tap, to Hint, and once it has ended."""

from collections.abc import Iterator
from itertools import chain

from mahjong_connect.slides import SLIDES

from . import saves
from .lab import SLOWDOWN, Lab, slow_down
from .player import REVIEW, Player, button, cells, playing
from .tables import SPREAD_HEAD, spread, table
from .taps import time_taps, time_tasks

_READING_SECONDS = 0.7  # a card ignores taps while it arrives


def report_taps(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser, playing(lab, browser) as player:
        # The tab's first game is traced: the first sound and the first win cost most.
        tasks = time_tasks(browser, player)
        still = [list(chain(*time_taps(player)[0].values())) for _ in range(lab.count(2, quick=1))]
        slow_down(player.session, SLOWDOWN)
        [slowed] = time_taps(player)
        slow_down(player.session, 1)
        # This slide moves tiles in two directions.
        [sliding] = time_taps(player, slide="inwards")
        tasks += time_tasks(browser, player)
    rows = [
        spread("A tap on a still board", list(chain(*still)), 8, rank=99),
        spread(f"A tap that removes a pair, processor slowed {SLOWDOWN}×", slowed["removal"]),
        spread("A tap that slides tiles", sliding["slide"], 16, rank=99),
        spread("Tasks, still and sliding", tasks, 50),
    ]
    yield table(("Large, ms", *SPREAD_HEAD), rows)


def report_hints(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser, playing(lab, browser, verdict=True) as player:
        slices = [millis for _ in range(lab.count(2, quick=1)) for millis in _time_slices(player)]
    with lab.browser() as browser, playing(lab, browser) as player:
        still, _guesses = _time_hints(player, "large", ("still",))
        large, _guesses = _time_hints(player, "large", SLIDES[:: lab.count(6, quick=12)])
        medium, guesses = _time_hints(player, "medium", SLIDES[:: lab.count(3, quick=12)])
    rows = [
        spread("Hint on a still board", still, 500),
        spread("Hint on a sliding board", large, 1000),
        spread(f"– on Medium, where {guesses / len(medium):.1%} were guesses", medium, 1000),
        spread("A slice of the solver's work", slices, 8),
    ]
    yield table(("Large unless named, ms", *SPREAD_HEAD), rows)


def report_review(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser, playing(lab, browser, **saves.full_history()) as player:
        games = range(lab.count(5, quick=1))
        wins, losses = ([_time_review(player, won=won) for _ in games] for won in (True, False))
        traps = [_time_traps(player) for _ in range(lab.count(10, quick=1))]
    rows = [
        spread("Opening the review of a win, Large", wins, 100),
        spread("– of a stuck game", losses, 100),
        spread("Counting the traps after a win, Medium", traps, 2000, rank=95),
    ]
    yield table(("ms", *SPREAD_HEAD), rows)


def _time_hints(player: Player, size: str, slides: tuple[str, ...]) -> tuple[list[float], int]:
    """A hint straight after every move of a random game with each slide; and how many were guesses."""
    times, guesses = [], 0
    for slide in slides:
        game = player.new_game(size=size, slide=slide)
        while pair := player.random_move(game.board):
            times.append(player.time(button("hint"), "hint", after=pair))
            game = saves.classic_game(player.page.evaluate("probe.saveAtHint"))
            guesses += game.verdict.status == "unknown"
    return times, guesses


def _time_slices(player: Player) -> list[float]:
    """In a game with the verdict on show. The last slice of a search draws its result too."""
    board = player.new_game().board
    while pair := player.random_move(board):
        player.script(*cells(pair))
        player.page.evaluate("probe.decided()")
        board = board.play(*pair)
    slices: list[float] = player.page.evaluate("probe.takeSlices()")
    return slices


def _time_review(player: Player, *, won: bool) -> float:
    player.script(*cells(*player.random_ending(player.new_game(), won=won)))
    player.pause(_READING_SECONDS)
    # After so many scripted taps at once, the card may have begun to arrive late.
    player.page.wait_for_function("() => !document.getElementById('ending').getAnimations().length")
    return player.time(REVIEW, "review")


def _time_traps(player: Player) -> float:
    """From the last tap. The moves come too fast for the page to work anything out between them."""
    *taps, last = cells(*player.random_ending(player.new_game(size="medium"), won=True))
    player.script(*taps)
    return player.time(last, "traps")
