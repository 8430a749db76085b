"""What the solver has found out about a game, as pages to step through on the board."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from mahjong_connect import Board, Cell, Pair, Review, Verdict
from mahjong_connect.board import twins
from mahjong_connect.game import Game, Position, replay
from mahjong_connect.solving.deadlock import deadlock_steps
from mahjong_connect.solving.review import review_steps
from mahjong_connect.solving.solver import DEFAULT_BUDGET, PAGE_BUDGET
from mahjong_connect.solving.traps import trap_steps
from mahjong_connect.tiles import Face
from mahjong_connect.work import Work

from .language import later

_SLIDING_RESCUE = 3  # moves

Topic = Literal["mistake", "other way", "deadlock", "resume", "first", "rescue", "way on", "trap", "fallen"]


class Rescue(NamedTuple):
    """Where to play on from, and how."""

    played: int
    verdict: Verdict
    better: Pair


class Page(NamedTuple):
    topic: Topic
    board: Board
    face: Face | None = None
    bad: Pair | None = None
    good: Pair | None = None
    lit: frozenset[Cell] = frozenset()
    rescue: Rescue | None = None


# Or a message that says why there is nothing to show.
Story = tuple[Page, ...] | str


def budget(board: Board) -> int:
    return PAGE_BUDGET if board.slide else DEFAULT_BUDGET


def story_steps(game: Game) -> Work[Story]:
    """The move that lost the game, the deadlock that it led to, and the rescue."""
    review = yield from review_steps(game.start, game.moves, budget(game.start), game.guide)
    if review.status == "sound":
        return later("No move was to blame: this board could still be cleared.")
    if review.status == "dead":
        return later("No move was to blame: this board could not be cleared from the start.")
    if review.clearable_at is None or not review.solution:
        return later("This game is too tangled to tell which move lost it.")
    rescue = Rescue(
        review.clearable_at, Verdict("clearable", review.solution), review.better or review.solution[0]
    )
    pages = _sliding(game, review, rescue) if game.start.slide else (yield from _still(game, rescue))
    return tuple(page._replace(rescue=rescue) for page in pages)


def trap_pages_steps(game: Game) -> Work[tuple[Page, ...]]:
    """A page for each face that was a trap. Falling into one outweighs having avoided it before."""
    pages: dict[Face, Page] = {}
    for start, moves in game.stretches:
        positions = replay(Position(start), moves)
        for trap in (yield from trap_steps(start, moves[: len(positions) - 1])):
            if trap.fell or trap.face not in pages:
                topic: Topic = "fallen" if trap.fell else "trap"
                pages[trap.face] = _wrong_pair(topic, positions[trap.played].board, trap.pair)
    return tuple(sorted(pages.values(), key=lambda page: -len(page.board.tiles)))


def _still(game: Game, rescue: Rescue) -> Work[list[Page]]:
    board, *since = (position.board for position in game.positions[rescue.played : game.played + 1])
    mistake = _wrong_pair("mistake", board, game.moves[rescue.played])
    face = board.tiles[rescue.better[0]]
    pages = [mistake, Page("other way", board, face, good=rescue.better, lit=_others(board, rescue.better))]
    if deadlock := (yield from deadlock_steps(since, face)):
        pages.append(Page("deadlock", since[deadlock.position], face, lit=deadlock.cells))
    for board, pair in _line(board, rescue):  # noqa: B020
        if pair == rescue.better:
            return [*pages, Page("rescue", board, face, good=pair)]
        pages.append(Page("first", board, board.tiles[pair[0]], good=pair, lit=frozenset(rescue.better)))
    return pages


def _sliding(game: Game, review: Review, rescue: Rescue) -> list[Page]:
    board = game.positions[rescue.played].board
    opening = Page("resume", board)
    if review.spoiled_by is not None:
        fatal = game.moves[review.spoiled_by]
        opening = Page("mistake", board, board.tiles[fatal[0]], bad=fatal)
    line = zip(range(_SLIDING_RESCUE), _line(board, rescue), strict=False)
    return [opening, *(Page("way on", on, on.tiles[pair[0]], good=pair) for _, (on, pair) in line)]


def _line(board: Board, rescue: Rescue) -> Iterator[tuple[Board, Pair]]:
    for pair in rescue.verdict.solution or ():
        yield board, pair
        board = board.play(*pair)


def _wrong_pair(topic: Topic, board: Board, pair: Pair) -> Page:
    return Page(topic, board, board.tiles[pair[0]], bad=pair, lit=_others(board, pair))


def _others(board: Board, pair: Pair) -> frozenset[Cell]:
    return frozenset(twins(board)[board.tiles[pair[0]]]) - set(pair)
