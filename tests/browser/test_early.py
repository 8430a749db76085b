"""A board before Python. The server holds the runtime back for as long as a test needs."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from mahjong_connect import daily
from tests.browser.harness import TILES, clear_http_cache, open_game, reload_game, wait_until_ready
from tests.browser.player import (
    EASY,
    button,
    cell,
    cells_of,
    click_pairs,
    dealt_game,
    expect_board,
    key_pairs,
    open_saved,
    picked,
    read_board,
    solution,
    take_a_pair,
    text,
    walk,
)
from tests.browser.storage import GAME, PREVIEW, SETTINGS, leave, store, stored

LANDSCAPE, PORTRAIT = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
SCREENS = pytest.mark.parametrize("screen", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])

WATCH = """{
    // However slow the test, the runtime that it holds back is not to be reported as a stall.
    const { setTimeout } = window;
    window.setTimeout = (ring, delay, ...rest) => (delay >= 10_000 ? 0 : setTimeout(ring, delay, ...rest));

    window.boardsShown = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (node.role === "grid") boardsShown.push(node);
        }
    }).observe(document, { childList: true, subtree: true });
}"""
LAYOUT = """() => Object.fromEntries(
    [...document.querySelectorAll("[role=gridcell], .game button, .game [role=timer]")].map((node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        const { row, col, command, value } = node.dataset;
        const name = [row, col, command, value, node.title, node.id].join(" ").trim() || node.ariaLabel;
        return [name, [x, y, width, height]];
    }).filter(([, box]) => box[2])
)"""


@pytest.fixture
def page(new_context):
    """Without a service worker, so that a second visit needs the server too."""
    page = new_context(service_workers="block", viewport=LANDSCAPE).new_page()
    page.add_init_script(WATCH)
    return page


@pytest.fixture
def arrive(page, server):
    """Opens the page, and lets it get as far as it can without Python."""

    def arrive(address="./"):
        leave(page)
        clear_http_cache(page)
        server.spoil("*.wasm", "stall")
        page.goto(address)
        page.wait_for_function("() => document.getElementById('loading-bar').value > 0.3")

    return arrive


@pytest.fixture
def start_python(page, server):
    def start_python():
        expect(page.locator("html[data-ready]")).to_have_count(0)
        server.mend()
        wait_until_ready(page)

    return start_python


def early_board(page):
    expect(page.locator(TILES).first).to_be_visible()
    return read_board(page)


def boards_shown(page):
    return page.evaluate("boardsShown.length")


def expect_only_progress(page):
    expect(page.locator("#loading-bar")).to_be_visible()
    assert boards_shown(page) == 0


@SCREENS
def test_a_new_players_early_board_is_their_first_game(page, arrive, start_python, screen):
    page.set_viewport_size(screen)
    arrive()
    board, layout = early_board(page), page.evaluate(LAYOUT)
    assert len(board.tiles) == 112

    start_python()
    assert page.evaluate(LAYOUT) == layout
    assert boards_shown(page) == 1
    pair = take_a_pair(page)
    reload_game(page)
    assert read_board(page) == board.play(*pair)


@SCREENS
@pytest.mark.parametrize("rotated", [False, True], ids=["held still", "rotated"])
def test_a_returning_player_sees_their_game(page, arrive, start_python, screen, rotated):
    game = dealt_game("large", left=60, hints=2, shuffles=1)
    page.set_viewport_size({"width": screen["height"], "height": screen["width"]} if rotated else screen)
    open_saved(page, game, millis=83_000, theme="dark", tiles="bold")
    leave(page)
    page.set_viewport_size(screen)

    arrive()
    assert early_board(page) == game.board
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for name, shown in {"tiles": "120", "hints": "2", "shuffles": "2"}.items():
        expect(text(page, name)).to_have_text(shown)
    layout = page.evaluate(LAYOUT)

    start_python()
    assert read_board(page) == game.board
    assert page.evaluate(LAYOUT) == layout
    # The grid's rows are the screen's, so a turned screen needs new ones.
    assert boards_shown(page) == 1 + rotated


def test_early_taps_and_keys_show_at_once_and_are_played_in_order(page, arrive, start_python):
    arrive()
    board = early_board(page)
    tapped, keyed, undone, (held, _), *_ = solution(page)

    cell(page, tapped[0]).click()
    assert cells_of(picked(page)) == (tapped[0],)
    cell(page, tapped[1]).click()
    key_pairs(page, [keyed])
    assert set(keyed) <= set(cells_of(picked(page)))
    click_pairs(page, [undone])
    button(page, "Undo").click()
    page.keyboard.press("r")
    page.keyboard.press("u")
    cell(page, held).click()

    start_python()
    assert read_board(page) == board.play(*tapped).play(*keyed)
    expect(text(page, "undos")).to_have_text("2")
    assert cells_of(picked(page)) == (held,)
    assert cells_of(page.locator(":focus")) == (held,)
    assert boards_shown(page) == 1


def test_early_arrows_follow_a_portrait_screen(page, arrive, start_python):
    page.set_viewport_size(PORTRAIT)
    arrive()
    early_board(page)
    walk(page, (0, 0), (3, 1))
    page.keyboard.press("Space")
    assert cells_of(picked(page)) == ((1, 3),)
    start_python()
    assert cells_of(picked(page)) == ((1, 3),)


def test_early_input_cannot_answer_a_question_that_nobody_has_seen(page, arrive, start_python):
    game = dealt_game(left=20)
    open_saved(page, game)
    arrive()
    early_board(page)
    button(page, "New game").click()
    page.keyboard.press("s")
    start_python()
    button(page.get_by_role("dialog"), "Keep playing").click()
    assert read_board(page) == game.board


@pytest.mark.parametrize("returning", [False, True], ids=["new", "returning"])
@pytest.mark.parametrize("link", ["board", "daily"])
def test_a_link_shows_the_progress_bar_and_then_its_own_board(page, arrive, start_python, link, returning):
    now = datetime.datetime(2030, 5, 6, 12, tzinfo=datetime.UTC)
    page.clock.set_fixed_time(now)
    if returning:
        open_saved(page, dealt_game())
    arrive(f"./#board={EASY.code()}" if link == "board" else "./#daily")
    expect_only_progress(page)
    start_python()
    assert read_board(page) == (EASY if link == "board" else daily(now.date()).board)
    assert boards_shown(page) == 1


def test_yesterdays_untouched_game_is_not_shown(page, arrive, start_python):
    now = datetime.datetime(2030, 5, 6, 12, tzinfo=datetime.UTC)
    page.clock.set_fixed_time(now - datetime.timedelta(days=1))
    open_game(page, "#daily")
    leave(page)
    page.clock.set_fixed_time(now)
    arrive()
    expect_only_progress(page)
    start_python()
    assert read_board(page) == daily(now.date()).board
    assert boards_shown(page) == 1


def test_a_stale_or_tampered_preview_is_not_shown(page, arrive, start_python, problems):
    problems.expect("inline event handler")  # Chromium reports one even in markup that is only parsed
    open_saved(page, dealt_game(left=20))
    stale = stored(page)[PREVIEW]
    take_a_pair(page)
    board = read_board(page)
    leave(page)
    items = stored(page)
    preview = json.loads(items[PREVIEW])

    def with_markup(extra):
        drawn = {**preview["board"], "markup": preview["board"]["markup"] + extra}
        return json.dumps({**preview, "board": drawn})

    for bad in [
        stale,
        items[PREVIEW][:-100],
        "null",
        with_markup("<script>window.hacked = true</script>"),
        with_markup("<img src='missing.png' onerror='window.hacked = true'>"),
        with_markup("<svg onload='window.hacked = true'></svg>"),
        with_markup("<svg><use href='icons/icon.svg#x'/></svg>"),
        with_markup("<div data-command='confirm-reset'></div>"),
    ]:
        store(page, {**items, PREVIEW: bad})
        arrive()
        expect_only_progress(page)
        assert page.evaluate("window.hacked") is None

    start_python()
    assert read_board(page) == board


def test_python_believes_the_save_and_not_the_preview(page, arrive, start_python):
    game = dealt_game(left=20)
    open_saved(page, game)
    leave(page)
    items = stored(page)
    preview = json.loads(items[PREVIEW])
    preview["board"]["markup"] = preview["board"]["markup"].replace("data-face='", "data-face='x")
    preview["texts"]["status"] = "<img src='missing.png'>"
    preview["flags"] |= {"ready": "on", "theme": "dark' onload='x"}
    store(page, {GAME: items[GAME], SETTINGS: items[SETTINGS], PREVIEW: json.dumps(preview)})

    arrive()
    expect(page.locator(".game img")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    start_python()
    expect_board(page, game.board)
