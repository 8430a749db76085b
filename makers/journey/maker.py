"""Finds a layout that is fair, and as hard as its brief asks. Each game won proves it clearable."""

from collections.abc import Iterator, Sequence

from mahjong_connect import Board, Cell
from mahjong_connect.board import twins
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey.worlds import world_of
from mahjong_connect.routes import Terrain
from mahjong_connect.specials import Special
from mahjong_connect.tiles import Face

from ..chance import RandomPlay
from .layouts import Planter, faces
from .players import StillPlay
from .special_traps import sites, special_trap_rate
from .syllabus import Brief

SEED = 1

_DISTINCT_FACES = 100  # levels
_DRAWN_AS_A_KEY = "9p"  # in the Pictures set
_FIRST_PAIRS = 3
_GLANCE, _LOOK = 50, 500  # games, in a rough trial and in the one that decides
_ROUGHLY = 0.05  # how far out a rough trial may be
_MOST_TRAPS = 10
_EASING = 0.03  # of the brief, each time that those were too few: some shapes cannot be made hard
_PROOF = 1500  # more games in a row that the watchful player must win, on a board with specials
_GENTLE = 0.72  # a level that random play should win more often than this needs no special trap
_OFTEN = 0.15  # how often a game must meet one otherwise
_CHOICES = 6
_SWAPS = 100  # before giving up on a layout


def make(number: int, brief: Brief, seed: int = SEED) -> Board:
    """Each level is seeded apart from the others."""
    rng = Rng("level", seed, number)
    own = world_of(number).specials
    names = faces(bool(own) or number <= _DISTINCT_FACES, rng)
    if "key" in own:
        names.remove(_DRAWN_AS_A_KEY)
    if own:
        return _with_specials(brief, own, names, rng)
    return (_sliding if brief.slide else _still)(brief, names, rng)


def _sliding(brief: Brief, names: list[Face], rng: Rng) -> Board:
    shape, (least, _) = brief.shape, brief.chances
    planter = Planter(shape)
    while True:
        board = shape.filled(planter.layout(0, names, rng), brief.slide)
        play = RandomPlay(board)
        if len(board.pairs()) >= _FIRST_PAIRS and all(
            play.sample(plays, rng) >= least for plays in (_GLANCE, _LOOK)
        ):
            return board


def _still(brief: Brief, names: list[Face], rng: Rng) -> Board:
    return next(_candidates(brief, Planter(brief.shape), names, rng))


def _with_specials(brief: Brief, own: Sequence[Special], names: list[Face], rng: Rng) -> Board:
    """Mending may undo a planted trap, so a level is kept only if play still meets one of the world's own."""
    traps = sites(brief.shape, own)
    wanted = bool(traps) and brief.chances[0] < _GENTLE
    return next(
        board
        for board in _candidates(brief, Planter(brief.shape, traps), names, rng)
        if not wanted or special_trap_rate(board, own, _GLANCE, rng) >= _OFTEN
    )


def _candidates(brief: Brief, planter: Planter, names: list[Face], rng: Rng) -> Iterator[Board]:
    """Plant one trap more each time, and give the layouts that are still hard enough once mended."""
    least, most = brief.chances
    while True:
        for traps in range(_MOST_TRAPS):
            mended = _mended(brief.shape.filled(planter.layout(traps, names, rng)), least, most, rng)
            if mended and len(mended.pairs()) >= _FIRST_PAIRS:
                yield mended
        most += _EASING


def _mended(board: Board, least: float, most: float, rng: Rng) -> Board | None:
    """Swap away a tile from each loss until the board is fair and easy enough; None if it gets too easy."""
    for _ in range(_SWAPS):
        watchful, random = StillPlay(board, watchful=True), StillPlay(board)
        for plays, doubt in ((_GLANCE, _ROUGHLY), (_LOOK, 0)):
            if stuck := watchful.first_loss(plays, rng):
                break
            chance = random.sample(plays, rng)
            if chance > most + doubt:
                return None
            if chance < least - doubt and (stuck := random.first_loss(_LOOK, rng)):
                break
        else:
            if not (board.specials and (stuck := watchful.first_loss(_PROOF, rng))):
                return board
        board = _swapped(board, stuck[rng.below(len(stuck))], rng)
    return None


def _swapped(board: Board, cell: Cell, rng: Rng) -> Board:
    """Among many stones a blind swap does as much harm as good, so take the best of a few."""
    tiles, cells = board.tiles, twins(board)
    bare = Terrain(board.rows, board.cols, board.stones)

    def kept_apart(other: Cell) -> int:
        moves = ((cell, other), (other, cell))
        return sum(
            not bare.joins(new, twin) for old, new in moves for twin in cells[tiles[old]] if twin != old
        )

    others = [other for other in tiles if tiles[other] != tiles[cell]]
    best = min((others[rng.below(len(others))] for _ in range(_CHOICES)), key=kept_apart)
    swapped = {**tiles, cell: tiles[best], best: tiles[cell]}
    return Board(board.rows, board.cols, swapped, stones=board.stones, specials=board.specials)
