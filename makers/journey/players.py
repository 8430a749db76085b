"""Quick games on a still board, by two players who take a uniformly random legal pair.

random    takes any
watchful  takes any but a blunder
"""

from collections import Counter
from functools import reduce
from operator import or_

from mahjong_connect import Board, Cell
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.pairings import Link, Links, Tiles, pair_table_steps
from mahjong_connect.work import finish


class StillPlay:
    def __init__(self, board: Board, watchful: bool = False) -> None:
        self._cells, self._watchful = list(board.tiles), watchful
        self._table = finish(pair_table_steps(board))
        self._avoided = Counter[Tiles]()

    def sample(self, plays: int, rng: Rng) -> float:
        """The share of so many games that is won."""
        return sum(not self._play(rng) for _ in range(plays)) / plays

    def first_loss(self, plays: int, rng: Rng) -> list[Cell]:
        """Tiles that block one another in the first of so many games to be lost; none if all are won."""
        table = self._table
        left = next(filter(None, (self._play(rng) for _ in range(plays))), 0)
        for face in dict.fromkeys(link.face for link in table.links if link.tiles & left):
            # A face is a bystander if the others are stuck without it.
            others = left & ~reduce(or_, (link.tiles for link in table.each(face)))
            if others and all(link.tiles & ~others for link in table.each(table.open(others))):
                left = others
        return self._cells_of(left)

    def traps_met(self, plays: int, rng: Rng) -> list[tuple[list[Cell], float]]:
        """The tiles that the watchful player nearly left stuck, each with how often a game."""
        self._avoided.clear()
        self.sample(plays, rng)
        return [(self._cells_of(stuck), count / plays) for stuck, count in self._avoided.items()]

    def _cells_of(self, tiles: Tiles) -> list[Cell]:
        return [cell for index, cell in enumerate(self._cells) if tiles >> index & 1]

    def _play(self, rng: Rng) -> Tiles:
        table = self._table
        present, possible = table.all_tiles, table.all_links
        last_twos = [link for link in table.links if not link.rivals]
        while ready := table.open(present) & possible:
            link = self._any_of(ready, rng)
            if link in last_twos:
                last_twos.remove(link)
            else:
                rest = table.links[(link.pairing ^ link.bit).bit_length() - 1]
                if self._watchful and (stuck := self._stuck(rest, last_twos)):
                    self._avoided[stuck] += 1
                    possible ^= link.bit  # a blunder stays one, for stuck tiles never leave
                    continue
                last_twos.append(rest)
            present ^= link.tiles
            possible &= ~(link.bit | link.rivals)
        return present

    def _any_of(self, links: Links, rng: Rng) -> Link:
        for _ in range(rng.below(links.bit_count())):
            links &= links - 1
        return self._table.links[(links & -links).bit_length() - 1]

    def _stuck(self, rest: Link, last_twos: list[Link]) -> Tiles:
        """The rule of `journey.stuck_after`, on the table."""
        open_among = self._table.open
        if open_among(rest.tiles + sum(other.tiles for other in last_twos)) & rest.bit:
            return 0
        for other in (rest, *last_twos):
            if not open_among(rest.tiles | other.tiles) & (rest.bit | other.bit):
                return rest.tiles | other.tiles
        return 0
