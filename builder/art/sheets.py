"""The art that the page fetches only when it needs it: a stylesheet for a tile set, and one for a world.

Each drawing is a background image. So a tile is one node however fine its face, and the browser reads a
drawing only when it is first on screen.
"""

import base64
import io
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import cycle
from urllib.parse import quote

from app.text.tiles import EMOJI_SETS, TILE_NAMES
from mahjong_connect.journey import chapter_of
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import WORLDS, World

from ..project import Files
from . import emoji

NAMED = (*PICTURES.values(), *(name for tiles in EMOJI_SETS for name in TILE_NAMES[tiles].values()))
"""The emoji whose names the player sees or hears."""

_FACE_PIXELS = 200  # the widest tile, on a screen with two pixels to each
_COVER_PIXELS = 288  # the end of a world shows it large
_SCENERY_PIXELS = {"landmark": 200, "tree": 144, "plant": 96, "creature": 96}
_COVERS = {
    "garden": "sunflower",
    "winter": "snowflake",
    "harbour": "anchor",
    "castle": "castle",
    "arcade": "stopwatch",
}
# Each chapter takes the next of each kind. The lists differ in length, so that no two chapters look alike.
_SCENERY = {
    "garden": {
        "landmark": "house with garden, fountain, mountain, tractor, mount fuji, tent, hut",
        "tree": "deciduous tree, deciduous tree, evergreen tree",
        "plant": "tulip, sunflower, hyacinth, herb, rose, sheaf of rice, mushroom, hibiscus",
        "creature": "honeybee, snail, bird, lady beetle, chipmunk",
    },
    "winter": {
        "landmark": "snow-capped mountain, house, mount fuji",
        "tree": "evergreen tree",
        "plant": "evergreen tree, snowflake",
        "creature": "deer, penguin, rabbit, seal, owl",
    },
    "harbour": {
        "landmark": "ship, desert island, sailboat",
        "tree": "palm tree",
        "plant": "coral, spiral shell",
        "creature": "crab, dolphin, tropical fish, octopus, turtle",
    },
    "castle": {
        "landmark": "castle, mountain, Japanese castle",
        "tree": "evergreen tree, deciduous tree",
        "plant": "rose, rock",
        "creature": "horse, dragon, eagle, unicorn, swan",
    },
}


def sheets() -> dict[str, bytes]:
    """By the name that the page asks for."""
    found = {tiles: _sheet(_faces(tiles)) for tiles in EMOJI_SETS}
    return found | {world.name: _sheet(_world(world)) for world in WORLDS}


def samples() -> Files:
    """One face of each set, to choose it by."""
    faces = {tiles: emoji.tile_face(TILE_NAMES[tiles]["1m"]) for tiles in EMOJI_SETS}
    return {f"{tiles}.svg": emoji.document(face).encode() for tiles, face in faces.items()}


def _faces(tiles: str) -> Iterator[tuple[str, str]]:
    for face, name in TILE_NAMES[tiles].items():
        yield f'svg[data-art="{tiles}-{face}"]', _bitmap(emoji.tile_face(name), _FACE_PIXELS)


def _world(world: World) -> Iterator[tuple[str, str]]:
    for number in sorted(PICTURES.keys() & world.levels):
        yield f'svg[data-art="picture-{number}"]', _vector(PICTURES[number])
    for card, name in _COVERS.items():
        yield f'svg[data-art="{card}"]', _bitmap(emoji.drawing(name), _COVER_PIXELS)
    chapters = range(chapter_of(world.first), chapter_of(world.last) + 1)
    for kind, names in _SCENERY[world.name].items():
        for chapter, name in zip(chapters, cycle(names.split(", "))):
            yield (
                f'.chapter[data-table="{chapter}"] .{kind}',
                _bitmap(emoji.drawing(name), _SCENERY_PIXELS[kind]),
            )


def _vector(name: str) -> str:
    return "data:image/svg+xml," + quote(emoji.document(emoji.drawing(name)), safe=' <>="/:,()')


@cache
def _bitmap(drawing: str, pixels: int) -> str:
    """For what is shown many times over: a browser paints it in a fifth of the time that a drawing takes."""
    webp = io.BytesIO()
    emoji.render(drawing, pixels).save(webp, "webp", quality=80, alpha_quality=60)
    return "data:image/webp;base64," + base64.b64encode(webp.getvalue()).decode()


def _sheet(rules: Iterable[tuple[str, str]]) -> bytes:
    """From selectors and their images. An image hides any shape that has stood in for it."""
    selectors = defaultdict(list)
    for selector, image in rules:
        selectors[image].append(selector)
    return "\n".join(
        f"{','.join(users)}{{background-image:url('{image}');color:#0000}}"
        for image, users in selectors.items()
    ).encode()
