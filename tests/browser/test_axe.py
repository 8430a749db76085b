"""axe-core finds nothing, in any state, theme or screen."""

import datetime

import pytest
from mahjong_connect.records.totals import Record, Records
from playwright.sync_api import expect

from app.saves import backup
from app.settings import Settings
from builder.project import ROOT
from mahjong_connect.records.days import Days, Score
from mahjong_connect.records.tally import Tally
from tests.browser.harness import PATIENCE_MS, TILES
from tests.browser.player import (
    PHONE,
    ask_for_hint,
    button,
    cell,
    choose,
    finish_animations,
    open_review,
    paste_link,
    press,
    rush_pairs,
    stat,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, game_on, open_saved, spoiled_games
from tests.browser.storage import HISTORY, SMALL, offer

AXE = ROOT / "node_modules/axe-core/axe.min.js"
AUDIT = """async (exclude) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ exclude }, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}"""
RECORDS = Records(
    {SMALL: Record(Tally({"b": (3, 2)}), 2, 2, 10**7, None, (10**7, 2 * 10**7))},
    Days({"2026-06": "cl.w" + "." * 26}, {datetime.date(2026, 6, 4): Score(90_000, 0, 1, 0, traps=(True,))}),
    puzzles="pst",
)
EXPORT = backup.write(backup.Backup(HISTORY, Settings())).encode()
NOTHING_TO_SHARE_BY = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"


def tour(page, moves, fatal):
    """Goes through every state, and names each when it is on screen."""
    yield "playing"
    cell(page, ask_for_hint(page)[0]).click()
    paste_link(page, "#daily=never")
    yield "a hint, a pick and a warning"
    button(page, "Dismiss").click()

    button(page, "Menu").click()
    yield "menu"
    page.keyboard.press("Escape")
    dialogs = {
        "abandon": lambda: press(page, "New game"),
        "settings": lambda: choose(page, "Settings"),
        "copy": lambda: choose(page, "Challenge a friend"),
        "result": lambda: press(page, "June 4,"),
        "reset": lambda: press(page, "Reset records"),
        "import": lambda: offer(page, b"{}"),
        "fault": lambda: page.locator("#fault").evaluate("(dialog) => dialog.showModal()"),
    }
    for name, show in dialogs.items():
        show()
        expect(page.locator(f"dialog#{name}")).to_be_visible()
        yield f"{name} dialog"
        page.keyboard.press("Escape")

    expect(button(offer(page, EXPORT), "Make these changes")).to_be_visible()
    yield "import dialog, with changes"
    page.keyboard.press("Escape")

    button(page, "Pause").click()
    yield "paused"
    button(page, "Resume").click()

    page.keyboard.press("Escape")
    rush_pairs(page, moves[fatal:])
    expect(button(page, "Where did I go wrong")).to_be_visible()
    yield "stuck"
    open_review(page)
    yield "review"
    button(page, "Play on from here").click()
    win(page)
    expect(stat(page, "traps")).to_be_visible()
    yield "won"

    press(page, "Today")
    win(page)
    yield "today's game won"

    press(page, "Puzzles")
    yield "a puzzle"
    press(page, "All puzzles")
    yield "picker"
    page.keyboard.press("Escape")

    press(page, "Arcade")
    take_a_pair(page)
    yield "Arcade"
    press(page, "Levels")
    yield "levels"
    page.keyboard.press("Escape")
    win(page)
    yield "between levels"
    press(page, "Next level")
    page.clock.fast_forward(115_000)
    yield "the last seconds on a sliding board"
    page.clock.fast_forward(6_000)
    expect(text(page, "ending")).to_have_text("Time is up")
    yield "lost"


def audit(page, state):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())  # a script tag would need the CSP turned off
    finish_animations(page)
    # The panels below the board are slow to audit, and look the same in every state.
    return [f"{state}: {fault}" for fault in page.evaluate(AUDIT, [] if state == "playing" else [".more"])]


@pytest.mark.parametrize(("screen", "theme"), [(PHONE, "light"), ({}, "dark")], ids=["phone", "desktop"])
def test_axe_finds_nothing_in_any_state(new_context, screen, theme):
    page = new_context(**screen, color_scheme=theme).new_page()
    page.add_init_script(NOTHING_TO_SHARE_BY)
    page.clock.install(time=f"{NOON}Z")
    board, moves, fatal = next(spoiled_games())

    open_saved(page, game_on(board, moves[:fatal]), records=RECORDS, verdict=True, twins=True)
    faults = [fault for state in tour(page, moves, fatal) for fault in audit(page, state)]

    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_while_python_loads_or_when_it_cannot(new_context, server, theme):
    page = new_context(**PHONE, color_scheme=theme).new_page()

    server.spoil("*.wasm", "stall")
    page.goto("./")
    expect(page.locator(TILES).first).to_be_visible()
    faults = audit(page, "a board before Python")
    page.goto("./?link#daily")
    faults += audit(page, "the progress bar")

    server.spoil("*.wasm", "garbled")
    page.reload()
    expect(page.locator("#loading-details")).to_be_visible(timeout=PATIENCE_MS)
    faults += audit(page, "a failed start")

    assert not faults, "\n".join(faults)
