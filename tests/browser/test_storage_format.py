"""What earlier releases wrote must open for ever. fixtures/record.py had the real page write it."""

import datetime
import re

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from mahjong_connect.puzzles import puzzle
from tests.browser.harness import open_game
from tests.browser.player import (
    button,
    cells_of,
    expect_figures,
    expect_tiles,
    press,
    read_board,
    ringed,
    show_record,
    stat,
    text,
    win,
)
from tests.browser.storage import FIXTURES, offer, open_with, recorded, warnings

IN_PLAY = Board.parse(
    """
    9s 9m 1m 2f 9p 6p 7z 1m 7z 3z
    9p 4s 2s 1f 3z 9p 9s 6p 7m 9m
    7m 1m 1f 4p 4s 3z 7z 6p 2f 4z
    1f 2s 7m 7s 9m 2s -- -- 7m 3z
    2f -- 7z 1f 9p 1m 7s 9m 9s 2s
    4s -- 6p 4z 2f -- 9s -- 4s 4p
    """
)


@pytest.fixture(autouse=True)
def _on_the_day_of_recording(page):
    """Time stands still, so that the game's clock reads as it was saved."""
    then = datetime.datetime(2026, 12, 1, 18, tzinfo=datetime.UTC)
    page.add_init_script(f"Date.now = () => {then.timestamp() * 1000}; performance.now = () => 0")


def expect_the_recorded_settings(page):
    for control in ("[value=dark]", "[value=bold]", "[name=twins]"):
        expect(page.locator(f"#settings {control}")).to_be_checked()
    expect(page.locator("#settings [name=sound]")).not_to_be_checked()


def expect_the_other_figures_of_version_1(page):
    expect(stat(page, "daily-streak")).to_have_text("2")
    show_record(page, "medium")
    expect_figures(page, "2", "2", "100%", "2", "2", "3:16")
    expect(stat(page, "best-clean-time")).to_have_text("4:14")
    show_record(page, "medium", "tricky")
    expect_figures(page, "1", "0", "0%", "0", "0", "—")
    show_record(page, "large", "relaxed")
    expect_figures(page, "1", "1", "100%", "1", "1", "7:02")
    expect(warnings(page)).to_have_count(0)


def test_version_1_storage_opens_whole(page):
    open_with(page, recorded("version-1/storage"))
    assert read_board(page) == IN_PLAY
    assert cells_of(ringed(page)) == ((0, 9), (3, 9))
    for name, shown in {"clock": "0:44", "hints": "1", "undos": "1", "shuffles": "2"}.items():
        expect(text(page, name)).to_have_text(shown)
    expect_figures(page, "4", "3", "75%", "1", "2", "1:10")
    expect_the_recorded_settings(page)

    button(page, "Redo").click()
    assert read_board(page) == IN_PLAY.play((5, 0), (5, 8))
    win(page)
    expect_figures(page, "5", "4", "80%", "2", "2", "0:44")
    expect_the_other_figures_of_version_1(page)


def test_a_version_1_challenge_opens_whole(page):
    open_with(page, recorded("version-1/storage-challenge"))
    assert len(read_board(page).tiles) == 58
    expect(text(page, "title")).to_contain_text("1:40")
    win(page)
    expect(text(page, "comparison")).to_contain_text("2 hints")
    expect_figures(page, "5", "3", "60%", "0", "2", "1:10")
    expect(warnings(page)).to_have_count(0)


def test_a_version_1_export_imports_whole(page):
    open_game(page)
    offer(page, (FIXTURES / "version-1/export.json").read_bytes())
    page.click("[data-command=confirm-import]")
    expect_the_recorded_settings(page)
    show_record(page, "small")
    expect_figures(page, "4", "3", "75%", "1", "2", "1:10")
    expect_the_other_figures_of_version_1(page)


def expect_the_records_of_version_2(page):
    for kind, figures in {
        ("small", "classic", "still"): ("1", "1", "100%", "1", "1", "1:35"),
        ("small", "classic", "down"): ("1", "1", "100%", "1", "1", "1:20"),
        ("medium", "tricky", "still"): ("1", "0", "0%", "0", "0", "—"),
        ("medium", "classic", "still"): ("2", "2", "100%", "2", "2", "3:10"),
    }.items():
        show_record(page, *kind)
        expect_figures(page, *figures)
    others = {"best-clean-time": "4:10", "daily-streak": "2", "runs": "1", "best-score": "1450"}
    for name, figure in others.items():
        expect(stat(page, name)).to_have_text(figure)

    press(page, "Today")
    expect(page.get_by_role("dialog")).to_contain_text("Cleared in 3:10. Help used: 1 hint.")
    press(page, "Close")
    press(page, "Puzzles")
    press(page, "All puzzles")
    for label in ("Puzzle 1, perfect", "Puzzle 2, solved"):
        expect(button(page, label)).to_be_visible()
    expect_the_recorded_settings(page)
    expect(page.locator("#settings [name=clock]")).not_to_be_checked()
    expect(warnings(page)).to_have_count(0)


def test_version_2_storage_opens_whole(page):
    open_with(page, recorded("version-2/storage"))
    expect(text(page, "title")).to_have_text("Small · Inwards")
    expect(ringed(page)).to_have_count(2)
    for name, shown in {"tiles": "54", "clock": "0:40", "hints": "1", "undos": "1", "shuffles": "2"}.items():
        expect(text(page, name)).to_have_text(shown)
    press(page, "Redo")
    expect_tiles(page, 52)

    press(page, "Arcade")
    press(page, "Resume")
    for shown, figure in (
        (stat(page, "level"), "2"),
        (stat(page, "score"), "1450"),
        (text(page, "clock"), "1:40"),
        (text(page, "hints"), "3"),
    ):
        expect(shown).to_have_text(figure)
    expect_tiles(page, 58)

    expect_the_records_of_version_2(page)
    expect(text(page, "title")).to_have_text("Puzzle 70")
    expect_tiles(page, len(puzzle(70).tiles) - 2)
    press(page, "Tiles:")
    win(page)
    expect(text(page, "title")).to_have_text("Your own mistake")


def test_a_version_2_challenge_opens_whole_with_the_reviews_advice(page):
    open_with(page, recorded("version-2/storage-challenge"))
    expect(page.locator("[data-better]")).to_have_count(2)
    win(page)
    expect(text(page, "comparison")).to_contain_text(re.compile("1:40.*2 hints, 3 undos, 1 shuffle.*verdict"))
    expect(warnings(page)).to_have_count(0)


def test_a_version_2_export_imports_whole(page):
    open_game(page)
    offer(page, (FIXTURES / "version-2/export.json").read_bytes())
    page.click("[data-command=confirm-import]")
    expect_the_records_of_version_2(page)
