"""Journey's worlds. Levels and chapters are numbered on through all of them."""

from typing import NamedTuple


class World(NamedTuple):
    name: str
    first: int
    last: int

    @property
    def levels(self) -> range:
        return range(self.first, self.last + 1)


WORLDS = (World("garden", 1, 300),)


def world_of(number: int) -> World:
    return next(world for world in WORLDS if number <= world.last)
