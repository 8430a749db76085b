"""The hooks of docs/interfaces.md, used as an outside program would."""

import re

from playwright.sync_api import expect

from mahjong_connect import deal
from tests.browser.harness import TILES, open_game
from tests.browser.player import cell, command, settle, take_a_pair, win


def test_the_hooks_of_release_1_work_as_they_did(page):
    dealt = deal("small", 1)
    open_game(page, f"#board={dealt.board.code()}")
    a, b = dealt.solution[0]

    def named(name, scope=page):
        return scope.get_by_role("button", name=re.compile(f"^{name}"))

    expect(cell(page, a)).to_have_attribute("data-face", dealt.board.tiles[a])
    cell(page, a).click()
    expect(cell(page, a)).to_have_attribute("aria-selected", "true")
    cell(page, b).click()
    expect(page.locator(TILES)).to_have_count(58)
    named("Undo").click()
    expect(page.locator(TILES)).to_have_count(60)
    named("Hint").click()
    expect(page.locator("[role=gridcell][data-hint]")).to_have_count(2)
    named("Shuffle").click()
    expect(page.locator("[data-hint]")).to_have_count(0)
    named("New game").click()
    expect(page.locator(TILES)).to_have_count(112)
    take_a_pair(page)
    named("New game").press("Enter")
    named("Abandon", page.locator("dialog")).click()
    expect(page.locator(TILES)).to_have_count(112)

    win(page)
    figures = {"played": "2", "won": "1", "win-rate": "50%", "streak": "1", "best-streak": "1"}
    for name, figure in (figures | {"best-time": re.compile(r"^\d+:\d\d$")}).items():
        expect(page.locator(f"[data-stat={name}]")).to_have_text(figure)


def test_commands_and_figures_have_names_that_need_no_language(page):
    open_game(page, "#daily")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator("[role=grid]:not([data-slide])")).to_have_count(1)

    def run(name):
        command(page, name).first.dispatch_event("click")
        settle(page)

    def expect_stat(name, figure):
        expect(page.locator(f"[data-stat={name}]")).to_have_text(figure)

    run("shuffle")
    run("hint")
    for hinted in page.locator("[data-hint]").element_handles():
        hinted.dispatch_event("click")
    for name, left in (("undo", 112), ("redo", 110), ("pause", 110), ("pause", 110)):
        run(name)
        expect(page.locator(TILES)).to_have_count(left)
    expect(page.locator("[role=timer]")).to_have_text(re.compile(r"^\d+:\d\d$"))
    win(page)
    expect_stat("traps", re.compile(r"^\d+$"))
    expect_stat("slowest-move", re.compile(r"^[1-9]\d*$"))
    expect_stat("daily-streak", "1")
    expect_stat("best-daily-streak", "1")

    with page.expect_download() as download:
        run("export")
    run("new-game")
    run("hint")
    run("new-game")
    run("abandon")
    expect_stat("played", "2")
    run("mute")
    page.set_input_files("input[type=file]", download.value.path())
    run("confirm-import")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "false")

    run("arcade")
    expect(page).to_have_url(re.compile("#arcade$"))
    expect_stat("level", "1")
    expect_stat("score", "0")
    win(page)
    run("next-level")
    expect_stat("level", "2")
    expect_stat("score", re.compile(r"^[1-9]\d{3}$"))
    expect(page.locator("[role=grid]")).to_have_attribute("data-slide", "rows-apart")

    run("journey")
    expect(page).to_have_url(re.compile("#level=1$"))
    win(page)
    expect_stat("stars", "3")
    run("next-level")
    expect(page).to_have_url(re.compile("#level=2$"))
    run("puzzles")
    expect(page).to_have_url(re.compile("#puzzle=1$"))
    run("classic")
    expect(page.locator(TILES)).to_have_count(112)
    expect(page).not_to_have_url(re.compile("#"))
    run("today")
    expect(page.locator(TILES)).to_have_count(0)
