"""The tile faces and the icons."""

import gzip
import os
import re
import struct
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path

import pytest
import resvg_py

from builder import art
from builder.art import slides
from mahjong_connect.specials import SPECIALS

ROOT = Path(__file__).parents[2]
FONT_PACKAGE = ROOT / "node_modules/@fontsource/lxgw-wenkai-tc"
RANKS = {"m": 9, "p": 9, "s": 9, "z": 7, "f": 2}
FACES = [f"{rank}{suit}" for suit, count in RANKS.items() for rank in range(1, count + 1)]


@pytest.fixture(scope="module")
def sprite():
    return art.sprite(FONT_PACKAGE)


@pytest.fixture(scope="module")
def drawings(sprite):
    return {
        symbol.get("id"): "".join(ET.tostring(child, encoding="unicode") for child in symbol)
        for symbol in ET.fromstring(f"<svg>{sprite}</svg>")
    }


@pytest.fixture(scope="module")
def icons():
    return art.icons(FONT_PACKAGE)


def render(drawing):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 108">{drawing}</svg>'
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=200, skip_system_fonts=True))


def is_blank_under(drawing, mask):
    masked = f'<mask id="m" mask-type="alpha">{mask}</mask><g mask="url(#m)">{drawing}</g>'
    return render(masked) == render("")


def test_every_face_has_its_three_symbols_and_the_stone_and_each_special_one(sprite):
    symbols = ET.fromstring(f"<svg>{sprite}</svg>")
    expected = [f"{kind}-{face}" for kind in ("traditional", "corner", "bold") for face in FACES]
    assert [symbol.get("id") for symbol in symbols] == [
        "stone",
        "key",
        "lock",
        "ice",
        "crate",
        "gate",
        *expected,
    ]
    assert {symbol.get("viewBox") for symbol in symbols} == {"0 0 100 108"}


def test_symbols_are_a_few_unstyled_paths(sprite):
    for symbol in ET.fromstring(f"<svg>{sprite}</svg>"):
        assert {element.tag for element in symbol.iter()} <= {"symbol", "g", "path"}
        assert not any("style" in element.attrib for element in symbol.iter())
        assert len(list(symbol.iter("path"))) <= 8


@pytest.mark.parametrize("kind", ["traditional", "bold"])
def test_no_two_faces_look_alike(drawings, kind):
    assert len({render(drawings[f"{kind}-{face}"]) for face in FACES} - {render("")}) == 36


def test_ranks_and_winds_have_corner_marks_and_only_the_suits_share_them(drawings):
    marks = {face: drawings[f"corner-{face}"] for face in FACES}
    assert [face for face, mark in marks.items() if not mark] == ["5z", "6z", "7z", "1f", "2f"]
    assert len(set(marks.values()) - {""}) == 9 + 4


def test_the_stone_is_grey_unlike_any_face(drawings):
    def is_grey(drawing):
        colours = [bytes.fromhex(colour) for colour in re.findall(r"#(\w{6})", drawing)]
        return colours and all(max(colour) - min(colour) < 16 for colour in colours)

    assert [name for name, drawing in drawings.items() if is_grey(drawing)] == ["stone"]


def test_corner_marks_stay_clear_of_the_faces(drawings):
    assert not is_blank_under(drawings["traditional-1p"], drawings["bold-1m"]), "overlaps go unseen"
    overlapping = [
        face
        for face in FACES
        if not is_blank_under(drawings[f"traditional-{face}"], drawings[f"corner-{face}"])
    ]
    assert overlapping == []


def test_only_specials_reach_the_edge_of_the_tile(drawings):
    edge = '<path fill-rule="evenodd" d="M0 0H100V108H0ZM4 4H96V104H4Z"/>'
    assert {name for name, drawing in drawings.items() if not is_blank_under(drawing, edge)} == {*SPECIALS}


def test_ice_leaves_the_middle_of_its_tile_bare(drawings):
    assert is_blank_under(drawings["ice"], '<path d="M10 12H88V98H10Z"/>')


def test_icons_have_their_sizes(icons):
    sizes = {name: struct.unpack(">II", data[16:24]) for name, data in icons.items() if data[1:4] == b"PNG"}
    assert sizes == {
        "icon-192.png": (192, 192),
        "icon-512.png": (512, 512),
        "maskable-512.png": (512, 512),
        "apple-touch-icon.png": (180, 180),
        "link-preview.png": (1200, 630),
    }
    assert ET.fromstring(icons["icon.svg"]).tag == "{http://www.w3.org/2000/svg}svg"


def test_downloads_stay_small(sprite, icons):
    assert len(gzip.compress(sprite.encode())) <= 24_000
    assert sum(len(data) for name, data in icons.items() if name != "link-preview.png") <= 50_000


def test_another_process_draws_the_same_bytes(sprite, icons):
    script = (
        "import pathlib, sys; from builder import art; font = pathlib.Path(sys.argv[1]);"
        "sys.stdout.buffer.write(art.sprite(font).encode() + b''.join(art.icons(font).values()))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "random"}
    drawn = subprocess.check_output([sys.executable, "-c", script, FONT_PACKAGE], cwd=ROOT, env=environment)
    assert drawn == sprite.encode() + b"".join(icons.values())


@pytest.mark.parametrize(
    ("slide", "expected"),
    [
        ("down", {(0, 0): (0, 1)}),
        ("cols-together", {(-1, 0): (1, 0), (1, 0): (-1, 0)}),
        ("rows-shear", {(0, -1): (-1, 0), (0, 1): (1, 0)}),
        ("outwards", {(x, y): (x, y) for x in (-1, 1) for y in (-1, 1)}),
    ],
)
def test_each_arrow_stands_on_its_part_of_the_board_and_points_the_way_it_slides(slide, expected):
    def signs(*values):
        return tuple((value > 0.5) - (value < -0.5) for value in values)

    shafts = re.findall(r"M(\S+) (\S+?)L(\S+) (\S+?)L", slides.arrows()[slide])
    ends = [map(float, shaft) for shaft in shafts]
    assert {
        signs(x + to_x - 24, y + to_y - 24): signs(to_x - x, to_y - y) for x, y, to_x, to_y in ends
    } == expected
