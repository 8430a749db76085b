"""Play before Python, and how Python takes it over. test_input.py has the gestures."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from mahjong_connect import solve
from tests.browser.hands import Fingers, centre
from tests.browser.harness import open_game, wait_until_ready
from tests.browser.player import (
    ask_for_hint,
    button,
    cell,
    cells_of,
    click_pairs,
    command,
    expect_board,
    expect_tiles,
    finish_animations,
    hinted,
    key_pairs,
    picked,
    read_board,
    rush_pairs,
    set_hidden,
    settle,
    stat,
    stop_animations,
    take_a_pair,
    text,
    walk,
)
from tests.browser.scenes import CROSSED, EASY, LAST_PAIR, dealt_game, game_on, open_saved
from tests.browser.storage import GAME, document

STARTING = "Starting…"
# The wait for a second tap lasts however slow the test. Notes whether a tile is up when the runtime is made.
WATCH_THE_START = """() => {
    const { setTimeout } = window, { secondTap } = early, { instantiate } = WebAssembly;
    window.setTimeout = (ring, delay, ...rest) => (delay === 700 ? 0 : setTimeout(ring, delay, ...rest));
    early.secondTap = () => (window.awaited = secondTap());
    WebAssembly.instantiate = (...parts) => {
        window.interrupted ||= Boolean(document.querySelector("[role=gridcell][aria-selected=true]"));
        return instantiate(...parts);
    };
}"""
# VoiceOver presses the wrong cell with no size, and Firefox lets go of a mouse on the document.
ODD_POINTERS = """(cell) => {
    const send = (to, kind, more) => to.dispatchEvent(new PointerEvent(kind, { bubbles: true, ...more }));
    for (const kind of ["pointerdown", "pointerup"]) send(cell.nextSibling, kind, { width: 0, height: 0 });
    send(cell, "click", { detail: 1 });
    send(cell, "pointerdown", { pointerType: "mouse" });
    send(document, "pointerup", { pointerType: "mouse", clientX: -500 });
}"""


@pytest.fixture
def page(slow_start):
    return slow_start.page


def expect_faces(page, state):
    expect(page.locator("html")).to_have_attribute("data-faces", state)
    expect(page.locator("#tiles .tile use").first).to_be_visible(visible=state == "shown")


def expect_to_wait(page, faces, reason=STARTING):
    """A tap on any tile is refused."""
    expect(text(page, "status")).to_have_text(reason)
    expect_faces(page, faces)
    stop_animations(page)
    tile = min(read_board(page).tiles)
    cell(page, tile).click()
    assert (cells_of(page.locator("[data-shake]")), cells_of(picked(page))) == ((tile,), ())


def test_pairs_go_wrong_ones_shake_and_python_keeps_the_moves_and_the_very_nodes(page, slow_start):
    board = slow_start.arrive_at_a_board()
    (a, b), keyed, *_ = solve(board).solution
    twins = (pair for pair in combinations(board.tiles, 2) if board.tiles[pair[0]] == board.tiles[pair[1]])
    held, blocked = next(
        pair for pair in twins if not board.route(*pair) and {*pair}.isdisjoint({a, b, *keyed})
    )
    stop_animations(page)

    cell(page, held).click()
    for wrong in (blocked, next(at for at, face in board.tiles.items() if face != board.tiles[held])):
        cell(page, wrong).click()
        assert (cells_of(picked(page)), cells_of(page.locator("[data-shake]"))) == ((held,), (wrong,))
    page.keyboard.press("Escape")
    expect(picked(page)).to_have_count(0)

    click_pairs(page, [(a, b)])
    assert read_board(page) == board.play(a, b)
    expect(page.locator(".popped")).to_have_count(2)
    assert page.get_attribute(".route.flash .core", "d").count("L") == len(board.route(a, b)) - 1
    finish_animations(page)
    expect(page.locator(".popped, .route")).to_have_count(0)
    key_pairs(page, [keyed])
    expect(text(page, "tiles")).to_have_text("108")
    cell(page, held).click()

    slow_start.start_python()
    assert slow_start.boards_drawn == 1
    assert read_board(page) == board.play(a, b).play(*keyed)
    assert cells_of(picked(page)) == cells_of(page.locator(":focus")) == (held,)
    saved = document(page, GAME)
    assert (saved["start"], len(saved["moves"])) == (board.code(), 2)


def test_a_whole_first_board_is_won_before_python_and_counted_once(page, slow_start):
    page.clock.install()
    *pairs, last = solve(slow_start.arrive_at_a_board()).solution
    rush_pairs(page, pairs)
    page.clock.fast_forward("10:00")
    rush_pairs(page, [last])
    expect_tiles(page, 0)
    expect(text(page, "status")).to_contain_text("You won!")
    page.clock.fast_forward("30:00")

    slow_start.start_python()
    expect(page.locator("#ending")).to_be_visible()
    slow_start.arrive()
    expect(page.locator("#ending")).to_contain_text("10:")
    expect(page.locator("button[data-command]:enabled")).to_have_count(0)
    slow_start.start_python()
    expect(button(page, "New game")).to_be_enabled()
    expect(stat(page, "won")).to_have_text("1")
    expect(stat(page, "best-time")).to_contain_text("10:")


def test_only_pause_is_ready_and_the_rest_comes_with_python(page, slow_start):
    board = slow_start.arrive_at_a_board()
    ready = page.locator("button[data-command]:enabled")
    assert ready.evaluate_all("all => all.map((one) => one.dataset.command)") == ["pause", "pause"]
    expect(command(page, "hint")).not_to_have_css("opacity", "1")
    expect(page.locator("#statistics").get_by_text(STARTING)).to_be_visible()
    for key in "hns":
        page.keyboard.press(key)
    cell(page, (3, 3)).evaluate(ODD_POINTERS)
    assert cells_of(picked(page)) == ((3, 3),)

    slow_start.start_python()
    expect(page.locator("button[data-command]:disabled")).to_have_count(0)
    assert (read_board(page), cells_of(hinted(page))) == (board, ())
    ask_for_hint(page)


def test_the_clock_runs_exactly_while_the_faces_can_be_read_and_closing_the_tab_loses_nothing(
    page, slow_start
):
    page.clock.install()
    board = slow_start.arrive_at_a_board()
    first, second, *_ = solve(board).solution
    page.clock.fast_forward("05:00")
    expect(text(page, "clock")).to_have_text("0:00")
    cell(page, first[0]).click()
    page.clock.fast_forward("10:00")
    expect(text(page, "clock")).to_contain_text("10:")

    covers = [
        lambda _on: page.keyboard.press("p"),
        lambda on: set_hidden(page, hidden=on),
        lambda on: page.evaluate("on => scrollTo({ top: on * innerHeight, behavior: 'instant' })", on),
    ]
    for cover in covers:
        cover(True)
        expect_faces(page, "hidden")
        rush_pairs(page, [first[1:]])
        page.clock.fast_forward("30:00")
        cover(False)
        expect_faces(page, "shown")
        assert read_board(page) == board
    cell(page, first[1]).click()

    assert slow_start.arrive_at_a_board() == board.play(*first)
    click_pairs(page, [second])
    Fingers(page).tap(*[centre(button(page, "Pause"))] * 2)
    expect(button(page, "Resume")).to_be_visible()
    slow_start.arrive()
    expect_faces(page, "hidden")
    slow_start.start_python()
    assert read_board(page) == board.play(*first).play(*second)
    saved = document(page, GAME)
    assert (saved["paused"], saved["millis"] // 60_000) == (True, 10)


def test_a_returning_player_resumes_and_plays_on_after_a_shuffle(page, slow_start):
    open_saved(page, dealt_game("large", left=60), millis=83_000, theme="dark", takeover=True)
    page.keyboard.press("s")
    settle(page)
    hint, board = ask_for_hint(page), read_board(page)
    page.keyboard.press("p")

    assert slow_start.arrive_at_a_board() == board
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for name, shown in {"tiles": "120", "hints": "1", "shuffles": "2", "clock": "1:"}.items():
        expect(text(page, name)).to_contain_text(shown)
    button(page, "Resume").press("Enter")
    assert cells_of(hinted(page)) == hint
    other = next(at for at, face in board.tiles.items() if face != board.tiles[hint[0]])
    click_pairs(page, [[other], hint])
    expect(hinted(page)).to_have_count(0)

    slow_start.start_python()
    assert read_board(page) == board.play(*hint)
    expect_faces(page, "shown")
    assert slow_start.boards_drawn == 1


def test_with_no_pair_left_the_player_waits_and_the_clock_too(page, slow_start):
    page.clock.install()
    open_saved(page, game_on(CROSSED))
    slow_start.arrive_at_a_board()
    click_pairs(page, [LAST_PAIR])
    expect_to_wait(page, "hidden", "No pair joins. Shuffle will be ready in a moment.")
    page.clock.fast_forward("30:00")
    slow_start.start_python()
    expect_faces(page, "shown")
    expect(text(page, "clock")).to_contain_text("0:")
    assert document(page, GAME)["millis"] < 600_000


def test_a_sliding_board_waits_and_shows_its_faces_only_until_its_clock_has_started(page, slow_start):
    open_saved(page, dealt_game(slide="down"))
    slow_start.arrive_at_a_board()
    expect_to_wait(page, "shown")
    slow_start.start_python()
    take_a_pair(page)
    slow_start.arrive_at_a_board()
    expect_to_wait(page, "hidden")


def test_a_board_with_specials_is_shown_and_waits(page, slow_start):
    board = read_board(open_game(page, "#level=480"))
    assert slow_start.arrive_at_a_board("#level=480") == board
    expect_to_wait(page, "shown")


def test_an_arcade_run_comes_back_paused_and_waits(page, slow_start):
    take_a_pair(open_game(page, "#arcade"))
    board, score = read_board(page), stat(page, "score").inner_text()
    assert slow_start.arrive_at_a_board("#arcade") == board
    expect(stat(page, "score")).to_have_text(score)
    button(page, "Resume").press("Enter")
    expect_to_wait(page, "hidden")
    slow_start.start_python()
    expect_faces(page, "shown")


def test_arrows_and_labels_turn_with_the_screen(page, slow_start):
    slow_start.arrive_at_a_board()
    page.set_viewport_size({"width": 390, "height": 844})
    expect(page.locator("html")).to_have_attribute("data-turned", "yes")
    walk(page, (0, 0), (3, 1))
    page.keyboard.press("Space")
    assert cells_of(picked(page)) == ((1, 3),)
    assert picked(page).get_attribute("aria-label").endswith("row 4, column 2")

    drawn = slow_start.boards_drawn
    slow_start.start_python()
    assert (cells_of(picked(page)), slow_start.boards_drawn) == (((1, 3),), drawn)


def test_a_link_that_came_meanwhile_gets_no_pick_and_the_first_board_keeps_its_move(page, slow_start):
    board = slow_start.arrive_at_a_board()
    first, second, *_ = solve(board).solution
    click_pairs(page, [first, second[:1]])
    page.evaluate("code => { location.hash = `board=${code}` }", EASY.code())
    slow_start.start_python()
    assert (read_board(page), cells_of(picked(page))) == (EASY, ())
    assert len(document(page, GAME)["moves"]) == 1


def test_python_does_not_start_between_the_two_taps_of_a_pair(page, slow_start, server):
    board = slow_start.arrive_at_a_board()
    a, b = board.pairs()[0]
    page.evaluate(WATCH_THE_START)
    cell(page, a).click()
    server.mend()
    page.wait_for_function("() => Boolean(window.awaited)")

    cell(page, b).click()
    wait_until_ready(page)
    assert page.evaluate("window.interrupted") is False
    expect_board(page, board.play(a, b))
