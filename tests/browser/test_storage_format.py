"""What earlier releases wrote must open for ever. fixtures/record.py had the real page write it."""

import datetime
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.harness import open_game
from tests.browser.player import (
    button,
    cells_of,
    choose,
    expect_figures,
    read_board,
    ringed,
    stat,
    text,
    win,
)
from tests.browser.storage import offer, open_with, warnings

VERSION_1 = Path(__file__).with_name("fixtures") / "version-1"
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


def expect_the_other_recorded_figures(page):
    expect(stat(page, "daily-streak")).to_have_text("2")
    choose(page, "Medium")
    expect_figures(page, "2", "2", "100%", "2", "2", "3:16")
    expect(stat(page, "best-clean-time")).to_have_text("4:14")
    choose(page, "Tricky")
    expect_figures(page, "1", "0", "0%", "0", "0", "—")
    choose(page, "Relaxed")
    choose(page, "Large")
    expect_figures(page, "1", "1", "100%", "1", "1", "7:02")
    expect(warnings(page)).to_have_count(0)


def test_version_1_storage_opens_whole(page):
    open_with(page, json.loads((VERSION_1 / "storage.json").read_bytes()))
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
    expect_the_other_recorded_figures(page)


def test_a_version_1_challenge_opens_whole(page):
    open_with(page, json.loads((VERSION_1 / "storage-challenge.json").read_bytes()))
    assert len(read_board(page).tiles) == 58
    expect(text(page, "title")).to_contain_text("1:40")
    win(page)
    expect(text(page, "comparison")).to_contain_text("2 hints")
    expect_figures(page, "5", "3", "60%", "0", "2", "1:10")
    expect(warnings(page)).to_have_count(0)


def test_a_version_1_export_imports_whole(page):
    open_game(page)
    offer(page, (VERSION_1 / "export.json").read_bytes())
    page.click("[data-command=confirm-import]")
    expect_the_recorded_settings(page)
    button(page, "New game").click()
    expect_figures(page, "4", "3", "75%", "1", "2", "1:10")
    expect_the_other_recorded_figures(page)
