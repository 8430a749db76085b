"""Play as a person does, by the page's hooks, and set up the situations that take long to reach."""

import datetime
import json
import re
import secrets
from dataclasses import replace

from playwright.sync_api import expect

from app.round import Round
from app.saves import game as game_format
from app.saves import records as records_format
from app.saves import settings as settings_format
from app.saves.document import PREFIX
from app.settings import STILL, Settings
from builder.project import ROOT
from mahjong_connect import Board, deal, solve
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.game import Game
from tests.browser.harness import TILES, open_game
from tests.engine.exhaustive import careless_game

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
FIGURES = ("played", "won", "win-rate", "streak", "best-streak", "best-time")
NEW_RECORD = ("0", "0", "0%", "0", "0", "—")
NOON = "2026-06-15T12:00"

# Two moves from a win.
EASY = Board.parse("1m 1m 2p 2p")
# Taking the 3s leaves two crossed pairs, which no line joins.
CROSSED = Board.parse("1m 2p 3s\n2p 1m 3s")
LAST_PAIR = ((0, 2), (1, 2))

# As text, which reaches the test many times sooner than objects do.
READ_GRID = """() => {
    const grid = document.querySelector("[role=grid]");
    const cells = [...grid.querySelectorAll("[role=gridcell]")].map(({ dataset }) => dataset);
    return JSON.stringify([grid.dataset.slide, cells.map(({ row, col, face }) => [+row, +col, face])]);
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


def door(page, name):
    """Classic, Today, Arcade or Puzzles."""
    return button(page.get_by_role("navigation"), name)


def text(page, name):
    """A text that Python keeps current: title, status, tiles, clock, hints, shuffles, undos..."""
    return page.locator(f"[data-text={name}]")


def stat(page, name):
    return page.locator(f"[data-stat={name}]")


def picked(page):
    return page.locator("[role=gridcell][aria-selected=true]")


def ringed(page):
    return page.locator("[role=gridcell][data-hint]")


def announcement(page):
    """The last thing said to a screen reader."""
    return page.get_by_role("log").locator("> :last-child")


def cells_of(locator):
    places = locator.evaluate_all("cells => cells.map(({ dataset }) => [+dataset.row, +dataset.col])")
    return tuple(sorted(map(tuple, places)))


def read_board(page):
    slide, cells = json.loads(page.evaluate(READ_GRID))
    rows, cols = (max(found[axis] for found in cells) + 1 for axis in (0, 1))
    return Board(rows, cols, {(row, col): face for row, col, face in cells if face}, slide=slide)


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
    expect(ringed(page)).to_have_count(2)
    return cells_of(ringed(page))


def shuffle(page):
    press(page, "Shuffle")
    settle(page)
    return read_board(page)


def choose(page, *names):
    """Choose from the three-dot menu. A size, a difficulty and a slide are dealt together."""
    menu = page.locator("#menu")
    press(page, "Menu")
    for name in names:
        press(menu, name)
    if menu.is_visible():
        button(menu, "Deal").press("Enter" if button(menu, "Deal").is_enabled() else "Escape")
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


def show_record(page, size, style="classic", slide=STILL):
    """Choose which record the statistics panel shows."""
    for label, value in (("Board size", size), ("Difficulty", style), ("Sliding", slide)):
        page.locator("#statistics").get_by_label(label).select_option(value)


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


def share(scope, name):
    """Press a button that shares, and give the text that reaches the share sheet."""
    page = button(scope, name).page
    page.evaluate("() => { window.shared = null; navigator.share = async ({ text }) => { shared = text } }")
    press(scope, name)
    return page.wait_for_function("() => shared").json_value()


# Setting the scene


def game_on(board, moves=(), solution=None, **fields):
    """A game that counts in Small's record, on any board, after `moves`."""
    game = replace(Game.on(secrets.token_hex(8), board, solution), size="small")
    for a, b in moves:
        game = game.play(tuple(a), tuple(b))
    return replace(game, **fields)


def dealt_game(size="small", seed=7, style="classic", slide=None, *, left=None, **fields):
    """A game as the page would deal it, played along its solution until `left` pairs remain."""
    dealt = deal(size, seed, style, slide)
    moves = () if left is None else dealt.solution[: len(dealt.solution) - left]
    return game_on(dealt.board, moves, size=size, style=style, solution=dealt.solution, **fields)


def spoiled_games():
    """Games that ended with no pair left: each a board, its moves and the index of the fatal one."""
    for line in (ROOT / "tests/engine/cases/spoiled.jsonl").read_text().splitlines():
        case = json.loads(line)
        moves = [(tuple(move[:2]), tuple(move[2:])) for move in case["moves"]]
        if case["spoiled_by"] is not None:
            yield Board.parse(case["board"]), moves, case["spoiled_by"]


def lost_game(board):
    """The first of many careless games on this board that loses."""
    games = (game_on(board, careless_game(board, Rng(seed))) for seed in range(1000))
    game = next((game for game in games if game.board.tiles), None)
    assert game, "this board forgives everything"
    return game


def seed_storage(page, game=None, *, millis=None, records=None, arcade=None, **settings):
    """Have the next page in this tab find a saved game, records and settings. Reloads keep what follows."""
    documents = {}
    if arcade:
        documents["arcade"] = game_format.FORMAT.dump(arcade)
    if game:
        documents["game"] = game_format.FORMAT.dump(Round(game, millis))
        kind = {"size": game.size or "medium", "style": game.style, "slide": game.board.slide or STILL}
        settings = kind | settings
    if records:
        documents["records"] = records_format.FORMAT.dump(records)
    if settings:
        documents["settings"] = settings_format.FORMAT.dump(Settings(**settings))
    items = {PREFIX + name: json.dumps(value) for name, value in documents.items()}
    once = f"seeded-{secrets.token_hex(4)}"
    page.add_init_script(
        f"""if (location.protocol === "http:" && !sessionStorage["{once}"]) {{
            sessionStorage["{once}"] = true;
            Object.assign(localStorage, {json.dumps(items)});
        }}"""
    )


def open_saved(page, game=None, address="", **saved):
    """Open the game as a returning player. Takes what `seed_storage` takes."""
    seed_storage(page, game, **saved)
    return open_game(page, address)


def open_at(page, moment, game=None, address="", **saved):
    """Open the game with time standing still at an ISO moment in UTC. Move it on with `page.clock`."""
    then = datetime.datetime.fromisoformat(moment).replace(tzinfo=datetime.UTC)
    # Frames must go on, since start-up waits for one.
    page.context.add_init_script("window.realFrames = { requestAnimationFrame, cancelAnimationFrame }")
    page.clock.install(time=then - datetime.timedelta(hours=1))
    page.clock.pause_at(then)
    page.context.add_init_script("Object.assign(window, realFrames)")
    return open_saved(page, game, address, **saved)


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
    """Change the screen, and wait until the board has turned with it."""
    page.set_viewport_size({"width": width, "height": height})
    expect(page.locator("[role=grid][data-turned]")).to_have_count(int(height >= width))
