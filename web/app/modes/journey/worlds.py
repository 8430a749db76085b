"""What each world is called, what its first levels teach, and how it ends."""

from app.modes.numbered import UNMARKED
from app.text import _, later, names
from mahjong_connect.journey.worlds import WORLDS, World, world_of

from .rules import JourneyGame

# Note: these four are the worlds of Journey. Keep them short.
NAMES = {
    "garden": later("Garden"),
    "winter": later("Winter"),
    "harbour": later("Harbour"),
    "castle": later("Castle"),
}
# Note: these four are captions, in large letters, for the last level of each world. Keep them short.
ENDINGS = {
    "garden": later("The garden is in bloom"),
    "winter": later("The last ice has melted"),
    "harbour": later("The ship sets sail"),
    "castle": later("Every gate is open"),
}
_LESSONS = {
    "winter": (
        later("Ice melts when you remove a tile beside it."),
        later("Thick ice melts one layer at a time."),
        later("If only its twin touches the ice, do not leave those two for last."),
    ),
    "harbour": (
        later("A crate blocks lines until you remove a tile beside it."),
        later("Only the tiles must go, so some crates may stay."),
        later("If crates keep two twins apart, do not leave those two for last."),
    ),
    "castle": (
        later("Remove each tile with a key, and the locks open."),
        later("Gates block lines until the last key is gone."),
        later("If the key’s twin is locked, do not leave those two for last."),
    ),
}


def number_within(number: int) -> int:
    return number - world_of(number).first + 1


def title(number: int) -> str:
    """Garden's levels were released under their plain numbers."""
    world = world_of(number)
    if world is WORLDS[0]:
        return _("Level {number}", number=number)
    # Note: a level's title, such as "Winter 12".
    return _("{world} {number}", world=_(NAMES[world.name]), number=names.number(number_within(number)))


def cleared(number: int) -> str:
    if world_of(number) is WORLDS[0]:
        return _("Level {number} cleared!", number=number)
    # Note: {level} is a title, such as "Winter 12".
    return _("{level} cleared!", level=title(number))


def invitation(world: World) -> str:
    # Note: a button that leads to another of Journey's worlds, such as Winter.
    return _("New world: {world}", world=_(NAMES[world.name]))


def lesson(game: JourneyGame, marks: str) -> str:
    """A first level's own idea, while it applies. Who skips those levels is told the first idea, once."""
    world, index = world_of(game.number), number_within(game.number) - 1
    if not (game.board.specials and world.name in _LESSONS):
        return ""
    lessons = _LESSONS[world.name]
    if index < len(lessons):
        return _(lessons[index])
    is_new = all(marks[number - 1] == UNMARKED for number in world.levels)
    return _(lessons[0]) if is_new and not game.begun else ""
