from dataclasses import replace

import pytest
from app.keys import Press
from mahjong_connect.records.totals import Record

from app import keys
from app.events import Removed
from app.words import names, play, results, statistics
from app.words.names import Viewpoint
from builder.art.bold import PICTURES
from mahjong_connect.records.days import Score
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
        (Press("ि", "KeyF"), "full-screen"),  # Hindi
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
    presses = [Press("h", "KeyH"), Press("Enter", "Enter"), Press("z", "KeyZ", control=True)]
    assert [keys.command(press, letters=False) for press in presses] == [None, "pick", "undo"]


def test_pictures_are_called_what_they_show():
    assert [Viewpoint("bold").face(face) for face in FACES] == list(PICTURES)


def test_directions_follow_the_screen(tab):
    event = Removed("3p", ((0, 0), (-1, 0), (-1, 2), (0, 2)), slid={}, in_a_row=0, points=0)
    assert "3 of Dots: up 1, right 2, down 1" in play.spoken(event, tab.game, Viewpoint())[0]
    assert "left 1, down 2, right 1" in play.spoken(event, tab.game, Viewpoint(turned=True))[0]
    assert play.surroundings(TRAP, (1, 2), Viewpoint()).endswith("Left: 2 of Characters, 1 away.")


def test_durations():
    assert [names.duration(millis) for millis in (None, 999, 61_000, 3_600_000)] == [
        "—",
        "0:00",
        "1:01",
        "1:00:00",
    ]


@pytest.mark.parametrize(
    ("time", "left", "verdict"),
    [(70, 0, "0:10 faster"), (55, 0, "0:05 slower"), (60, 0, "tie"), (5, 8, "You got further")],
)
def test_a_challenge_is_compared(time, left, verdict):
    assert verdict in results.comparison(Score(60_900, 0, 0, 0), Score(time * 1000, left, 0, 0))


def test_only_new_bests_are_called_out():
    before = Record(streak=2, best_streak=3, best_millis=50, best_clean_millis=60)
    assert results.feats(before, replace(before, streak=3)) == ""
    assert results.feats(before, replace(before, best_clean_millis=55)) == "New best clean time!"
    assert (
        results.feats(before, replace(before, best_streak=4, best_millis=40))
        == "New best time! New best streak: 4 wins!"
    )


def test_the_countdown_to_the_next_board_gives_the_local_time():
    assert [statistics.countdown(minutes, "13:00") for minutes in (59, 61)] == [
        "Next board in 59 min, at 13:00 your time",
        "Next board in 1 h 1 min, at 13:00 your time",
    ]
