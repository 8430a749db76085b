"""Every screen of the game in one start of Python, in any language."""

import datetime
import json
from dataclasses import replace
from functools import cache

from playwright.sync_api import expect

from mahjong_connect import deal
from mahjong_connect.journey import level, stuck_after
from mahjong_connect.records.kinds import RECENT_WINS
from tests.app import veteran
from tests.app.fakes import FATAL, SPARE, TRAP, FakePlatform, Tab, dead_end
from tests.browser.player import cell, cells_of, paste_link, rush_pairs, settle, solution, win
from tests.browser.scenes import NOON, open_at, spoiled_games

TODAY = datetime.datetime.fromisoformat(NOON).date()
NOTHING_TO_SHARE_BY = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard"
LEVEL_WITH_STONES = 104
SMALL = deal("small", 1).board


def friend(name, seconds, pairs=56):
    return f"&name={name}&pace={'r' * (pairs // 2)}&time={seconds}&left=0&hints=2&shuffles=1"


@cache
def regular():
    """A player who has played for a week, and has just lost on a Large board."""
    tab = Tab(FakePlatform())
    tab.platform.date = TODAY - datetime.timedelta(6)
    for day in range(6):
        tab.do("link", f"#daily={tab.today}{friend(('Kim', 'Maximiliane')[day % 2], 200 + 90 * day)}")
        if day % 3:
            tab.do("hint")
        tab.win(pace=4000 + 1700 * day)
        tab.idle()  # which adds the game to the history
        tab.let_pass(days=1)
    for number in range(1, 10):
        tab.do("level", number)
        if number % 4 == 0:
            tab.do("hint")
        tab.win()
        tab.do("puzzle", number)
        if number % 3 == 0:
            tab.do("hint")
        tab.win()
    tab.open(TRAP)
    tab.remove(SPARE, FATAL)
    tab.idle()
    tab.open(SMALL)
    tab.do("abandon")
    tab.do("classic")
    for game in range(RECENT_WINS // 2):
        tab.do("new-game")
        tab.win(pace=3000 + game * 1700 % 4000)
        tab.idle()
    tab.choose(size="large")
    tab.win(pace=5000)
    tab.do("new-game")
    while tab.game.can_shuffle:
        tab.do("shuffle")
    for move, pair in enumerate(dead_end(tab.game.board)):
        tab.remove(pair, pace=21_000 if move == 8 else 2000 + move * 1700 % 7000)
    tab.set_in_view(in_view=False)
    return tab


def open_as_regular(page, **settings):
    tab = Tab(FakePlatform(regular().platform.stored))
    tab.store.settings.save(replace(tab.settings, welcome=False, offer_tiles=False, **settings))
    page.add_init_script(NOTHING_TO_SHARE_BY)
    once = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(tab.platform.stored)})"
    page.add_init_script(f"if (location.protocol === 'http:') {once}")
    return open_at(page, NOON)


def run(page, name, value=None):
    """Press a control by its command, which is the same in every language."""
    which = "" if value is None else f"[data-value='{value}']"
    page.locator(f"[data-command={name}]{which}:visible").first.dispatch_event("click")
    settle(page)


def dialog(page, name, screen=None):
    """Stop at a dialog that is opening, and then close it."""
    expect(page.locator(f"dialog#{name}")).to_be_visible()
    yield screen or name
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)


def from_menu(page, name, value=None):
    run(page, "menu")
    run(page, name, value)


def a_loss(page):
    yield "lost"
    run(page, "review")
    yield "review of a loss"
    run(page, "next-step")
    yield "review, second step"
    run(page, "put-back")


def a_game(page):
    from_menu(page, "size", "medium")
    rush_pairs(page, solution(page)[:6])
    run(page, "undo")
    run(page, "hint")
    cell(page, cells_of(page.locator("[data-hint]"))[0]).dispatch_event("click")
    yield "playing"
    page.keyboard.press("Escape")
    paste_link(page, "#daily=never")
    yield "warning"
    run(page, "dismiss")
    run(page, "pause")
    yield "paused"
    run(page, "pause")
    run(page, "new-game")
    yield from dialog(page, "abandon")
    run(page, "menu")
    yield from dialog(page, "menu")
    for name, opens in (("choices", "choices"), ("settings", "settings"), ("challenge", "copy")):
        from_menu(page, name)
        yield from dialog(page, opens)
    win(page)
    yield "record"


def the_panels(page):
    from_menu(page, "go-to", "statistics")
    page.locator(".best-times").wait_for()
    yield "panels, folded"
    page.locator("details").evaluate_all("all => all.forEach((details) => { details.open = true })")
    yield "panels"
    run(page, "reset")
    yield from dialog(page, "reset")
    file = {"name": "export.json", "mimeType": "application/json", "buffer": veteran.export()}
    page.locator("#import-file").set_input_files(file)
    yield from dialog(page, "import")
    page.locator("#fault").evaluate("(dialog) => dialog.showModal()")
    yield from dialog(page, "fault")
    page.evaluate("scrollTo(0, 0)")


def with_friends(page):
    paste_link(page, f"#board={SMALL.code()}")
    win(page)
    yield "won"
    for seconds, name in enumerate(("", "\ufdfd" * 20, "Kim!", "Maximiliane"), 187):
        paste_link(page, f"#daily={TODAY}{friend(name, seconds)}")
    rush_pairs(page, solution(page)[:9])
    page.clock.fast_forward(65_000)
    yield "race"
    win(page)
    yield "today won"
    run(page, "review")
    yield "longest search"
    run(page, "put-back")
    paste_link(page, f"#daily={TODAY}{friend('Kim', 250)}")
    run(page, "friend")
    yield "name"
    run(page, "close")
    yield from dialog(page, "sheet", "week")


def puzzles(page):
    paste_link(page, "#puzzle=5")
    yield "puzzle"
    run(page, "list")
    yield from dialog(page, "sheet", "puzzle list")
    board, moves, _fatal = next(spoiled_games())
    paste_link(page, f"#board={board.code()}")
    rush_pairs(page, moves)
    page.locator("#offer button").wait_for()
    yield "stuck"
    run(page, "review")
    yield "fatal move"
    run(page, "put-back")


def blunder(board):
    """Pairs of which only the last leaves tiles stuck for good."""
    moves = dead_end(board)
    for count, pair in enumerate(moves, 1):
        if stuck_after(board, pair):
            return moves[:count]
        board = board.play(*pair)
    raise AssertionError("this level forgives everything")


def journey(page):
    paste_link(page, "#level=10")
    yield "level"
    win(page)
    yield "chapter complete"
    run(page, "next-level")
    run(page, "hint")
    win(page)
    yield "level cleared"
    run(page, "list")
    yield from dialog(page, "map")
    paste_link(page, "#level=480")
    yield "every special"
    paste_link(page, f"#level={LEVEL_WITH_STONES}")
    yield "stones"
    rush_pairs(page, blunder(level(LEVEL_WITH_STONES).board))
    yield "blunder"


def arcade(page):
    paste_link(page, "#arcade")
    rush_pairs(page, solution(page)[:8])
    yield "combo"
    page.clock.fast_forward(10_000)
    yield "combo broken"
    run(page, "list")
    yield from dialog(page, "sheet", "Arcade levels")
    win(page)
    yield "between levels"
    run(page, "next-level")
    left = page.locator("[data-text=clock]").text_content().split(":")
    page.clock.fast_forward((int(left[0]) * 60 + int(left[1]) - 9) * 1000)
    yield "last seconds"
    page.clock.fast_forward(10_000)
    expect(page.locator("#ending")).to_be_visible()
    yield "time is up"


STAGES = (a_loss, a_game, the_panels, with_friends, puzzles, journey, arcade)


def tour(page):
    """Names each screen while it is on show. The page is that of `open_as_regular`."""
    for stage in STAGES:
        yield from stage(page)


def unlike_screens(page):
    """For slow checks: the tour without the screens that have no part of their own."""
    repeats = {"panels, folded", "review, second step", "fatal move", "won", "level", "level cleared"}
    return (screen for screen in tour(page) if screen not in repeats | {"stones", "combo broken", "reset"})
