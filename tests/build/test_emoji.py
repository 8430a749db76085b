"""The drawings and names that come from Noto Emoji and the CLDR."""

import gzip
import re
import xml.etree.ElementTree as ET
from urllib.parse import unquote

import pytest

from builder import catalogues
from builder.art import emoji, sheets
from builder.project import BuildError
from mahjong_connect.journey import COUNT, level
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import WORLDS


def test_every_picture_level_wins_a_drawing_of_its_own():
    assert sorted(PICTURES) == [number for number in range(1, COUNT + 1) if level(number).picture]
    assert len({emoji.drawing(name) for name in PICTURES.values()}) == len(PICTURES)


def test_no_drawing_is_heavy():
    assert [name for name in sheets.NAMED if len(emoji.drawing(name)) > 30_000] == []


@pytest.mark.parametrize("tag", [path.stem for path in sorted(catalogues.LOCALES.glob("*.po"))])
def test_every_language_has_names_of_its_own(tag):
    names = emoji.translations(sheets.NAMED, tag)
    assert sum(english == theirs for english, theirs in names.items()) < len(names) / 8


def test_an_unknown_name_stops_the_build():
    with pytest.raises(BuildError, match="no emoji “gryphon”"):
        emoji.drawing("gryphon")


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_every_drawing_of_a_world_is_a_whole_image(world):
    rules = [rule for rule in sheets.sheets()[world.name].decode().splitlines() if "picture-" in rule]
    images = [re.fullmatch(r".*url\('data:image/svg\+xml,([^'#\\]*)'\).*", rule)[1] for rule in rules]
    assert {ET.fromstring(unquote(image)).tag for image in images} == {"{http://www.w3.org/2000/svg}svg"}


def test_sheets_stay_small():
    assert [name for name, sheet in sheets.sheets().items() if len(gzip.compress(sheet)) > 260_000] == []
