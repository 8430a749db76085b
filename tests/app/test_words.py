from dataclasses import replace

import pytest

from app.model.calendar import DAY_MILLIS
from app.model.events import Removed
from app.model.viewpoint import Viewpoint
from app.runtime.input import cursor, keys
from app.runtime.input.keys import Press
from app.text import names, results, spoken
from builder.art.bold import PICTURES
from mahjong_connect import Board
from mahjong_connect.records.kinds import Record
from mahjong_connect.records.score import Score
from mahjong_connect.tiles import FACES
from tests.app.fakes import TRAP


@pytest.mark.parametrize(
    ("press", "command"),
    [
        (Press("H", "KeyH"), "hint"),
        (Press("р", "KeyH"), "hint"),  # Russian
        (Press("h", "KeyJ"), "hint"),  # Dvorak
        (Press("ن", "KeyN"), "new-game"),  # Arabic
        (Press("σ", "KeyS"), "shuffle"),  # Greek
        (Press("ㅗ", "KeyH"), "hint"),  # Korean
        (Press("ु", "KeyU"), "undo"),  # Hindi
        (Press("Process", "KeyP"), "pause"),  # through an input method
        (Press("z", "KeyW", control=True), "undo"),  # French
        (Press("Dead", "KeyU"), None),
        (Press("ö", "KeyS"), None),
        (Press("s", "KeyS", control=True), None),
        (Press("ArrowLeft", "ArrowLeft", alt=True), None),
        (Press("я", "KeyZ", control=True), "undo"),
        (Press("Z", "KeyZ", control=True, shift=True), "redo"),
    ],
)
def test_keys(press, command):
    assert keys.command(press, letters=True) == command


def test_letter_keys_can_be_turned_off_and_leave_the_rest():
    presses = [Press("h", "KeyH"), Press("Escape", "Escape"), Press("z", "KeyZ", control=True)]
    assert [keys.command(press, letters=False) for press in presses] == [None, "put-back", "undo"]


def test_pictures_are_called_what_they_show():
    assert [names.face(Viewpoint("bold"), face) for face in FACES] == list(PICTURES)


def test_directions_follow_the_screen(tab):
    event = Removed("3p", ((0, 0), (-1, 0), (-1, 2), (0, 2)), slid={}, in_a_row=0, points=0, ended={})
    straight, turned = (
        spoken.sentences(event, tab.game, Viewpoint(turned=turned))[:4] for turned in (False, True)
    )
    assert straight == ["Removed: 3 of Dots.", "Up 1.", "Right 2.", "Down 1."]
    assert turned[1:] == ["Left 1.", "Down 2.", "Right 1."]
    assert spoken.surroundings(TRAP, (1, 2), Viewpoint()).endswith(
        "To the left: 2 of Characters, row 2, column 2."
    )


@pytest.mark.parametrize(
    ("board", "cell", "said"),
    [
        ("1m 2m\n1m 2m", (0, 1), "These two tiles are different."),
        ("1m 2m 3m\n2m 1m 3m\n4m 4m --", (1, 1), "A line cannot go from corner to corner."),
        (
            "1m 2m 2m\n3m 4m 3m\n4m 1m --",
            (2, 1),
            "That line needs three turns. Only two are allowed. Left 1.",
        ),
        ("1m 2m 3m 3m\n2m 4m 1m 4m\n5m 5m 6m 6m", (1, 2), "1 tile is in the way."),
        ("1m ## --\n## 1m ##\n2m 2m --", (1, 1), "A stone is in the way. Stone, row "),
    ],
)
def test_a_refused_pair_is_explained(tab, board, cell, said):
    tab.open(Board.parse(board))
    refusal = tab.remove([(0, 0), cell])[-1]
    assert said in " ".join(spoken.sentences(refusal, tab.game, Viewpoint()))


def test_the_cursor_follows_the_screen_and_stays_on_the_board():
    straight, turned = Viewpoint(), Viewpoint(turned=True)
    presses = ("ArrowUp", "ArrowRight", "End")
    assert [cursor.stepped(TRAP, (0, 0), key, straight) for key in presses] == [(0, 0), (0, 1), (0, 2)]
    assert [cursor.stepped(TRAP, (0, 0), key, turned) for key in presses] == [(0, 0), (1, 0), (3, 0)]
    assert [cursor.next_twin(TRAP, (0, 0), view) for view in (straight, turned)] == [(0, 1), (1, 0)]


def test_arrows_in_a_list_follow_the_screen_and_stay_in_the_list():
    def steps(index, *, mirrored):
        presses = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End")
        return [cursor.stepped_in_list(index, 300, key, 5, mirrored=mirrored) for key in presses]

    assert steps(9, mirrored=False) == [8, 10, 4, 14, 0, 299]
    assert steps(9, mirrored=True) == [10, 8, 4, 14, 0, 299]
    assert steps(299, mirrored=False) == [298, 299, 294, 299, 0, 299]


def test_durations():
    assert [names.duration(millis) for millis in (None, 999, 61_000, 3_600_000)] == [
        "—",
        "0:00",
        "1:01",
        "1:00:00",
    ]


@pytest.mark.parametrize(
    ("seconds", "left", "hints", "verdict"),
    [
        (70, 0, 1, "You were faster."),
        (55, 0, 1, "You were slower."),
        (60, 0, 1, "It is a tie."),
        (5, 8, 0, "You got further."),
        (5, 0, 56, "You used less help."),
        (900, 0, 0, "You used more help."),
    ],
)
def test_a_comparison_counts_tiles_then_help_and_only_then_time(seconds, left, hints, verdict):
    assert (
        results.comparison(Score(60_900, 0, 1, 0), Score(seconds * 1000, left, hints, 0), timed=True)
        == verdict
    )


def test_only_new_bests_are_called_out():
    before = Record(streak=2, best_streak=3, best_millis=50, best_clean_millis=60)

    def new_record(timed=True, **changes):
        return results.new_record(before, replace(before, **changes), timed=timed)

    assert new_record(streak=3) == ""
    assert new_record(best_clean_millis=55) == "New best time without help!"
    assert new_record(best_streak=4, best_millis=40) == "New best time!"
    assert new_record(best_streak=4, best_millis=40, timed=False) == "4 wins in a row!"


def test_the_countdown_to_the_next_board_gives_its_time():
    assert [names.countdown(DAY_MILLIS - minutes * 60_000) for minutes in (59, 61)] == [
        "Next board in 59 min, at 00:00",
        "Next board in 1 h 1 min, at 00:00",
    ]
