"""Choosing a tile set, and what is left off the screen when it has nothing to say."""

import re

import pytest

from app.model import Viewpoint
from app.text import names
from app.text.tiles import TILE_NAMES
from mahjong_connect import Board
from tests.app.fakes import LINKS, Tab


@pytest.mark.parametrize("mode", LINKS)
def test_a_newcomer_is_asked_in_any_mode_until_the_first_game_ends(tab, mode):
    tab.go_to(mode)
    tab.idle()
    tab.remove(*tab.game.verdict.solution[:-1])
    assert "tile-offer" in tab.scene.shown & tab.reloaded().scene.shown
    tab.set_in_view(in_view=True)
    tab.press(*["pause"] * tab.game.paused)
    tab.win()
    tab.do("classic")
    assert "tile-offer" not in tab.scene.shown


@pytest.mark.parametrize("tiles", TILE_NAMES)
def test_any_answer_ends_the_question_and_is_kept(tab, platform, tiles):
    tab.set("tiles", tiles)
    scene = Tab(platform).scene
    assert (scene.view.tiles, scene.art, "tile-offer" in scene.shown) == (tiles, {tiles}, False)


def test_a_face_is_named_as_it_is_drawn():
    spoken = [names.cell(Viewpoint(tiles), Board.parse("1m 1m"), (0, 0)) for tiles in ("animals", "food")]
    assert spoken == ["fox, row 1, column 1", "strawberry, row 1, column 1"]


def test_statistics_that_are_all_zero_are_hidden_except_classics(tab):
    def hidden():
        regions = tab.scene.html.items()
        return {name[8:] for name, markup in regions if re.match("figures-", name) and " hidden" in markup}

    assert hidden() == {"today", "journey", "puzzles", "arcade"}
    tab.do("journey")
    tab.win()
    assert hidden() == {"today", "puzzles", "arcade"}
