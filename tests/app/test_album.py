"""Pictures to win, the cards that show them, and the map."""

import re

import pytest

from app.model.answers import Change
from app.modes.journey.rules import STARS
from mahjong_connect.journey import COUNT
from mahjong_connect.journey.pictures import PICTURES
from mahjong_connect.journey.worlds import WORLDS


def give(tab, marks):
    """Stars as a release or an import leaves them."""
    tab.act(Change(records=lambda records: records.changed(STARS.part, marks)))


def clear(tab, number):
    tab.do("level", number)
    tab.win()


def in_colour(markup):
    return [int(number) for number in re.findall(r'class="picture won" data-art="picture-(\d+)"', markup)]


def test_a_picture_level_wins_its_drawing_and_name_and_is_special_the_first_time(tab):
    for celebration in ("big", "small"):
        clear(tab, 4)
        scene = tab.scene
        assert (in_colour(scene.html["celebration"]), tab.text("facts")) == ([4], "evergreen tree")
        assert scene.flags["celebration"] == celebration
    clear(tab, 5)
    assert (in_colour(tab.scene.html["celebration"]), tab.text("facts")) == ([], "")


@pytest.mark.parametrize(
    ("marks", "number", "goal"),
    [
        ("3", 2, "2 levels to the next picture"),
        ("33", 3, "1 level to the next picture"),
        ("3" * 39, 5, "2 levels to the next picture"),
        ("3" * 7 + "." + "3" * 291, 299, "2 levels to the next picture"),
        ("3" * 298, 299, "1 level left in this world"),
    ],
)
def test_a_card_counts_the_levels_that_are_left_before_the_nearest_goal(tab, marks, number, goal):
    give(tab, marks)
    clear(tab, number)
    assert tab.text("ending-more") == f"Cleared No hint No stuck tiles {goal}"


def test_a_chapter_shows_its_three_pictures_once_it_is_finished(tab):
    give(tab, "3.33333333")
    clear(tab, 2)
    assert (tab.text("ending"), tab.scene.flags["celebration"]) == ("Chapter 1 complete!", "big")
    assert in_colour(tab.scene.html["ending-more"]) == [1, 4, 8]
    assert tab.text("ending-more").startswith("red heart evergreen tree sailboat")
    clear(tab, 2)
    assert (tab.text("ending"), in_colour(tab.scene.html["ending-more"])) == ("Level 2 cleared!", [])


@pytest.mark.parametrize(("marks", "last"), [("", COUNT), ("3" * 6 + "." + "3" * (COUNT - 7), 7)])
def test_the_last_level_ends_the_journey_and_leads_to_the_map(tab, marks, last):
    give(tab, marks)
    clear(tab, last)
    assert (tab.text("ending"), tab.buttons("main-button")) == ("You have finished the journey!", ["list"])
    assert "next-level" not in tab.buttons("other-buttons")


@pytest.mark.parametrize(
    ("marks", "last", "headline", "caption", "next_world"),
    [
        ("", 300, "Level 300 cleared!", "The garden is in bloom", "Winter"),
        ("." * 300 + "3" * 59, 360, "Winter complete!", "The last ice has melted", "Harbour"),
        ("", 420, "Harbour 60 cleared!", "The ship sets sail", "Castle"),
    ],
)
def test_a_worlds_last_level_has_its_own_ending_and_leads_on(tab, marks, last, headline, caption, next_world):
    give(tab, marks)
    clear(tab, last)
    assert (tab.text("ending"), tab.text("facts"), tab.scene.flags["celebration"]) == (
        headline,
        caption,
        "big",
    )
    assert tab.text("main-button") == f"New world: {next_world}"
    tab.do("next-level")
    assert tab.text("title") == f"{next_world} 1"


def test_chapters_are_counted_within_their_world(tab):
    give(tab, "." * 370 + "3" * 9)
    clear(tab, 380)
    assert tab.text("ending") == "Chapter 2 complete!"


@pytest.mark.parametrize(
    ("marks", "number", "offered"),
    [
        ("3" * 19, 20, [301]),
        ("3" * 32 + "." + "3" * 7, 33, [361]),
        ("." * 420 + "33", 60, [423]),
        ("3" * 29, 30, []),
        ("3" * 18, 19, []),
        ("3" * 360, 20, []),
    ],
)
def test_the_cards_of_chapters_2_4_and_6_each_offer_a_world_that_is_not_finished(tab, marks, number, offered):
    give(tab, marks)
    clear(tab, number)
    assert list(map(int, re.findall(r'data-value="(\d+)"', tab.scene.html["ending-more"]))) == offered


def test_the_map_shows_and_counts_the_pictures_of_stars_from_any_release(tab):
    give(tab, "2..1")
    tab.press("journey", "list")
    markup = tab.scene.html["map"]
    assert (tab.buttons("map"), in_colour(markup)) == (["level"] * 300, [1, 4])
    assert markup.count("data-art") == 90
    assert tab.text("album") == f"Pictures: 2 of {len(PICTURES)} · 3 stars"
    assert re.findall("<span>([^<]*)", markup) == ["red heart", "evergreen tree"]
    assert re.findall('aria-label="([^"]*)" aria-current', markup) == ["Level 2"]


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_each_world_has_its_own_levels_and_art_and_one_stop_for_the_tab_key(tab, world):
    tab.press("journey", "list")
    tab.do("world", world.name)
    markup = tab.scene.html["map"]
    assert [int(number) for number in re.findall(r'data-value="(\d+)"', markup)] == list(world.levels)
    assert (markup.count('tabindex="0"'), world.name in tab.scene.art) == (1, True)


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_the_place_stays_in_a_world_until_that_is_finished(tab, world):
    clear(tab, world.last)
    tab.press("classic", "journey")
    assert tab.game.number == world.first


def test_arcade_is_a_card_among_the_worlds_with_its_best_score_and_waiting_run(tab):
    def card():
        tab.do("list", "journey")
        return tab.text("worlds").partition("Arcade")[2].strip()

    assert (card(), tab.buttons("worlds")) == ("", ["world"] * len(WORLDS) + ["arcade"])
    tab.do("arcade")
    tab.win(pace=1000)
    assert card().endswith("At level 2")
    tab.do("next-level")
    tab.let_pass(3_600_000)
    assert card() == f"Best: {tab.game.points}"


def test_a_worlds_art_is_wanted_once_a_level_is_begun_and_for_good_once_one_is_cleared(tab):
    tab.do("journey")
    assert tab.scene.art == {"traditional"}
    tab.do("hint")
    assert "garden" in tab.scene.art
    tab.win()
    tab.do("classic")
    assert "garden" in tab.reloaded().scene.art
