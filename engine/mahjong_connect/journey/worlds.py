"""Journey's worlds. Levels and chapters are numbered on through all of them."""

from typing import NamedTuple

from ..specials import Special


class World(NamedTuple):
    name: str
    first: int
    last: int
    specials: tuple[Special, ...] = ()  # that it brings

    @property
    def levels(self) -> range:
        return range(self.first, self.last + 1)


WORLDS = (
    World("garden", 1, 300),
    World("winter", 301, 360, ("ice",)),
    World("harbour", 361, 420, ("crate",)),
    World("castle", 421, 480, ("key", "lock", "gate")),
)


def world_of(number: int) -> World:
    return next(world for world in WORLDS if number <= world.last)
