"""Play as a person does, by the page's hooks."""

import json
import re

from playwright.sync_api import expect

from mahjong_connect import Board, solve
from tests.browser.harness import TILES

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FIGURES = ("played", "won", "win-rate", "streak", "best-streak", "best-time")
NEW_RECORD = ("0", "0", "0%", "0", "0", "—")

# As text, which reaches the test many times sooner than objects do.
READ_GRID = """() => {
    const grid = document.querySelector("[role=grid]");
    const cells = [...grid.querySelectorAll("[role=gridcell]")].map(({ dataset }) => dataset);
    const found = cells.map(({ row, col, face, stone, special }) => [+row, +col, face, stone, special]);
    return JSON.stringify([grid.dataset.slide, found]);
}"""


# Finding things


def cell(page, at):
    return page.locator(f"[role=gridcell][data-row='{at[0]}'][data-col='{at[1]}']")


def button(scope, name):
    """The visible button whose accessible name begins with `name`."""
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))


def command(page, name):
    """The visible control for a command, in any language."""
    return page.locator(f"[data-command={name}]:visible")


def tab_button(page, name):
    """Classic, Today, Journey or Puzzles."""
    return button(page.get_by_role("navigation"), name)


def text(page, name):
    """A text that Python keeps current: title, status, tiles, clock, hints, shuffles, undos..."""
    return page.locator(f"[data-text={name}]")


def stat(page, name):
    return page.locator(f"[data-stat={name}]")


def picked(page):
    return page.locator("[role=gridcell][aria-selected=true]")


def hinted(page):
    return page.locator("[role=gridcell][data-hint]")


def announcement(page):
    """The last thing said to a screen reader."""
    return page.get_by_role("log").locator("> :last-child")


def cells_of(locator):
    places = locator.evaluate_all("cells => cells.map(({ dataset }) => [+dataset.row, +dataset.col])")
    return tuple(sorted(map(tuple, places)))


def read_board(page):
    return board_from(page.evaluate(READ_GRID))


def board_from(grid):
    slide, cells = json.loads(grid)
    rows, cols = (max(found[axis] for found in cells) + 1 for axis in (0, 1))
    tiles = {(row, col): face for row, col, face, *_ in cells if face}
    stones = [(row, col) for row, col, _face, stone, _special in cells if stone == ""]
    specials = {(row, col): special for row, col, *_, special in cells if special}
    return Board(rows, cols, tiles, slide, stones, specials)


def expect_board(page, board):
    """Wait until the page shows this position."""
    expect(page.locator("[role=gridcell]")).to_have_count(board.rows * board.cols)
    for _ in range(len(board.tiles) + 1):
        wrong = board.tiles.items() - read_board(page).tiles.items()
        if not wrong:
            break
        at, face = min(wrong)
        expect(cell(page, at)).to_have_attribute("data-face", face)
    expect_tiles(page, len(board.tiles))
    assert read_board(page) == board


def expect_tiles(page, count):
    expect(page.locator(TILES)).to_have_count(count)


def expect_figures(page, *figures):
    """The figures of the statistics panel, in the order of FIGURES. The last ones may be left out."""
    for name, figure in zip(FIGURES, figures, strict=False):
        expect(stat(page, name)).to_have_text(figure)


# Playing


def settle(page):
    """Wait until no deal, shuffle, hint or review is being worked out."""
    expect(page.locator("[aria-busy=true]")).to_have_count(0, timeout=60_000)


def click_pairs(page, pairs):
    """With the real mouse, tile by tile. Slow: for a whole game see `rush_pairs`."""
    for pair in pairs:
        for at in pair:
            cell(page, at).click()


def rush_pairs(page, pairs):
    """Click from inside the page, faster than any hand."""
    page.evaluate(
        """cells => cells.forEach(([row, col]) =>
            document.querySelector(`[role=gridcell][data-row='${row}'][data-col='${col}']`).click())""",
        [list(at) for pair in pairs for at in pair],
    )


def key_pairs(page, pairs):
    """With arrows and Enter, on a landscape screen, from a cell that has the focus."""
    (cursor,) = cells_of(page.locator("[role=gridcell]:focus"))
    for at in (at for pair in pairs for at in pair):
        walk(page, cursor, at)
        page.keyboard.press("Enter")
        cursor = at


def walk(page, start, end):
    """Move the cursor between two places on the screen."""
    for steps, back, forth in ((end[0] - start[0], "Up", "Down"), (end[1] - start[1], "Left", "Right")):
        for _ in range(abs(steps)):
            page.keyboard.press(f"Arrow{forth if steps > 0 else back}")


def solution(page):
    pairs = solve(read_board(page)).solution
    assert pairs is not None, "the board cannot be cleared"
    return pairs


def win(page):
    """Clear whatever is on the board, with no help from the page."""
    settle(page)
    rush_pairs(page, solution(page))
    expect_tiles(page, 0)


def take_a_pair(page):
    """Make one move that keeps the board clearable, and give that pair."""
    settle(page)
    left, pair = page.locator(TILES).count(), solution(page)[0]
    rush_pairs(page, [pair])
    expect_tiles(page, left - 2)
    return pair


def press(scope, name):
    """A button, by keyboard. A test's mouse is so quick that two clicks in one place are a double tap."""
    button(scope, name).first.press("Enter")


def ask_for_hint(page):
    press(page, "Hint")
    expect(hinted(page)).to_have_count(2)
    return cells_of(hinted(page))


def shuffle(page):
    press(page, "Shuffle")
    settle(page)
    return read_board(page)


def choose(page, *names):
    """From the three-dot menu, one visit for each: an item, a size, a difficulty or a slide."""
    for name in names:
        press(page, "Menu")
        if not button(page.locator("#menu"), name).count():
            press(page.locator("#menu"), "Difficulty and sliding")
        press(page.locator("dialog[open]"), name)
        if name != "Difficulty and sliding" and command(page, "start").count():
            command(page, "start").press("Enter")
        settle(page)


def open_arcade(page):
    """It is entered from Journey's map."""
    tab_button(page, "Journey").press("Enter")
    press(page.locator(".toolbar"), "Map")
    press(page.get_by_role("dialog"), "Arcade")
    settle(page)


def abandon(page):
    press(page.get_by_role("dialog"), "Abandon")
    settle(page)


def change_setting(page, label, *, on=True):
    choose(page, "Settings")
    control = page.get_by_role("dialog").get_by_label(re.compile(re.escape(label)))
    if control.is_checked() != on:
        control.press("Space")
    press(page, "Done")


def show_record(page, kind):
    """Choose which kind of board the statistics show, such as "small/classic/down"."""
    page.locator("[name=kind]").select_option(kind)


def open_review(page):
    press(page, "Where did I go wrong")
    expect(page.locator("#review")).to_be_visible()


def paste_link(page, fragment):
    """Change the address of an open tab, and wait until the game has taken the link."""
    page.evaluate(
        """fragment => new Promise((resolve) => {
            const before = location.hash;
            addEventListener("hashchange", () => resolve(), { once: true });
            location.hash = fragment;
            if (location.hash === before) resolve();
        })""",
        fragment,
    )
    settle(page)


# The window


def set_hidden(page, *, hidden):
    """As when the tab goes to the background, which a headless browser never does."""
    page.evaluate(
        """hidden => {
            const visibilityState = hidden ? "hidden" : "visible";
            for (const [name, value] of Object.entries({ hidden, visibilityState })) {
                Object.defineProperty(document, name, { value, configurable: true });
            }
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def stop_animations(page):
    """Keeps what is shown only briefly on screen, however slow the test."""
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})


def finish_animations(page):
    """Skip to where everything comes to rest."""
    page.evaluate(
        """() => document.getAnimations()
            .filter(({ effect }) => effect.getComputedTiming().endTime < Infinity)
            .forEach((animation) => animation.finish())"""
    )


def resize(page, width, height):
    """Change the screen, and wait until a dealt board has turned with it."""
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator("[role=grid][data-turned]")).to_have_count(int(height >= width))
