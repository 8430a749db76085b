"""Play before Python, and how Python takes it over. test_input.py has the gestures."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Mouse, centre
from tests.browser.harness import reload_game, wait_until_ready
from tests.browser.player import (
    ask_for_hint,
    button,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    finish_animations,
    key_pairs,
    picked,
    read_board,
    ringed,
    settle,
    stop_animations,
    text,
    walk,
)
from tests.browser.scenes import EASY, dealt_game, game_on, open_saved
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


@pytest.fixture
def page(slow_start):
    return slow_start.page


def separate_pairs(board):
    """Open pairs, each of another face."""
    return list({board.tiles[a]: (a, b) for a, b in board.pairs()}.values())


def twins_freed_by_open_pairs(board):
    """Open pairs, and twins that join only once those have gone."""
    for count in (1, 2, 3):
        for pairs in combinations(separate_pairs(board), count):
            after = board
            for pair in pairs:
                after = after.play(*pair)
            if freed := set(after.pairs()) - set(board.pairs()):
                return pairs, after, min(freed)
    raise AssertionError("no pair frees another")


def test_open_pairs_really_go_and_python_keeps_them_and_the_very_nodes(page, slow_start):
    board = slow_start.arrive_at_a_board()
    (a, b), keyed, (held, _), *_ = separate_pairs(board)
    stop_animations(page)

    cell(page, a).click()
    cell(page, held).click()
    assert cells_of(picked(page)) == (a,)
    assert cells_of(page.locator("[data-shake]")) == (held,)
    cell(page, a).click()
    expect(page.locator("[aria-selected=true], [data-shake]")).to_have_count(0)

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
    assert (saved["start"], saved["moves"]) == (board.code(), [[*a, *b], [*keyed[0], *keyed[1]]])


def test_twins_that_the_picture_cannot_vouch_for_wait_and_do_not_pile_up(page, slow_start):
    pairs, board, freed = twins_freed_by_open_pairs(slow_start.arrive_at_a_board())
    blocked = [
        (a, b)
        for a, b in combinations(sorted(board.tiles.keys() - set(freed)), 2)
        if board.tiles[a] == board.tiles[b] and not board.route(a, b)
    ]
    click_pairs(page, pairs)
    button(page, "Shuffle").click()  # It is meant for this board, so a pair after it withdraws it.
    for twins in (blocked[0], freed):
        click_pairs(page, [twins])
        assert cells_of(picked(page)) == twins
        expect(text(page, "status")).to_have_text(STARTING)
    assert read_board(page) == board

    slow_start.start_python()
    settle(page)
    assert read_board(page) == board.play(*freed)
    expect(picked(page)).to_have_count(0)
    expect(text(page, "shuffles")).to_have_text("3")
    expect(text(page, "status")).not_to_have_text(STARTING)


def test_only_the_last_command_waits_and_a_double_tap_across_the_start_is_one(page, slow_start):
    board, mouse = slow_start.arrive_at_a_board(), Mouse(page)
    page.keyboard.press("h")
    expect(text(page, "status")).to_have_text(STARTING)
    page.keyboard.press("Escape")
    expect(text(page, "status")).not_to_have_text(STARTING)
    for key in "hnsss":
        page.keyboard.press(key)
    shuffle = centre(button(page, "Shuffle"))
    mouse.tap(shuffle)
    assert read_board(page) == board

    slow_start.start_python()
    settle(page)
    mouse.tap_again(shuffle)
    settle(page)
    saved = document(page, GAME)
    assert (saved["first"], saved["hints"], saved["shuffles"]) == (board.code(), 0, 1)


def test_the_clock_runs_from_the_first_pick_and_closing_the_tab_loses_nothing(page, slow_start):
    page.clock.install()
    board = slow_start.arrive_at_a_board()
    first, second, *_ = separate_pairs(board)
    page.clock.fast_forward("05:00")
    expect(text(page, "clock")).to_have_text("0:00")
    cell(page, first[0]).click()
    page.clock.fast_forward("10:00")
    expect(text(page, "clock")).to_contain_text("10:")
    cell(page, first[1]).click()

    assert slow_start.arrive_at_a_board() == board.play(*first)
    click_pairs(page, [second])
    button(page, "Pause").click()
    expect(button(page, "Resume")).to_be_visible()
    page.clock.fast_forward("30:00")

    slow_start.arrive()
    expect(button(page, "Resume")).to_be_visible()
    expect(page.locator("#tiles use").first).to_be_hidden()
    slow_start.start_python()
    assert read_board(page) == board.play(*first).play(*second)
    saved = document(page, GAME)
    assert saved["paused"]
    assert saved["millis"] // 60_000 == 10
    expect(text(page, "clock")).to_contain_text("10:")


def test_a_returning_player_plays_on_and_a_question_waits_to_be_seen(page, slow_start):
    game = dealt_game("large", left=60, hints=2, shuffles=1)
    open_saved(page, game, millis=83_000, theme="dark", takeover=True)
    hint = ask_for_hint(page)

    assert slow_start.arrive_at_a_board() == game.board
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    for name, shown in {"tiles": "120", "hints": "3", "shuffles": "2", "clock": "1:"}.items():
        expect(text(page, name)).to_contain_text(shown)
    assert cells_of(ringed(page)) == hint
    other = next(at for at, face in game.board.tiles.items() if face != game.board.tiles[hint[0]])
    click_pairs(page, [[other], hint])
    expect(ringed(page)).to_have_count(0)
    button(page, "New game").click()

    slow_start.start_python()
    button(page.get_by_role("dialog"), "Keep playing").click()
    assert read_board(page) == game.board.play(*hint)
    assert slow_start.boards_drawn == 1


def test_a_game_won_before_python_is_counted_once(page, slow_start):
    open_saved(page, game_on(EASY))
    slow_start.arrive_at_a_board()
    click_pairs(page, EASY.pairs())
    expect(text(page, "status")).to_have_text(STARTING)
    slow_start.start_python()
    expect(page.locator("#ending")).to_be_visible()
    reload_game(page)
    expect(page.locator("[data-stat=won]")).to_have_text("1")


def test_a_sliding_board_vouches_for_nothing(page, slow_start):
    game = dealt_game(slide="down")
    open_saved(page, game)
    assert slow_start.arrive_at_a_board() == game.board
    click_pairs(page, game.solution[:1])
    expect(text(page, "status")).to_have_text(STARTING)
    assert read_board(page) == game.board
    slow_start.start_python()
    expect_board(page, game.board.play(*game.solution[0]))


def test_arrows_follow_an_upright_screen(page, slow_start):
    page.set_viewport_size({"width": 390, "height": 844})
    slow_start.arrive_at_a_board()
    walk(page, (0, 0), (3, 1))
    page.keyboard.press("Space")
    assert cells_of(picked(page)) == ((1, 3),)


def test_input_is_never_played_on_the_board_of_a_link_that_came_meanwhile(page, slow_start):
    slow_start.arrive_at_a_board()
    cell(page, (0, 0)).click()
    page.keyboard.press("s")
    page.evaluate("code => { location.hash = `board=${code}` }", EASY.code())
    slow_start.start_python()
    settle(page)
    assert read_board(page) == EASY
    expect(picked(page)).to_have_count(0)
    assert document(page, GAME)["shuffles"] == 0


def test_input_is_never_played_on_the_game_that_another_tab_dealt_meanwhile(page, slow_start, server):
    open_saved(page, game_on(EASY))
    slow_start.arrive_at_a_board()
    click_pairs(page, [EASY.pairs()[0], [(0, 2)]])
    server.faults.clear()  # The first tab's download still hangs.
    lookalike = game_on(EASY)
    other = page.context.new_page()
    other.route("**/*.wasm", lambda route: route.continue_())  # Or it would queue behind that one.
    open_saved(other, lookalike)

    slow_start.start_python()
    assert read_board(page) == EASY
    expect(picked(page)).to_have_count(0)
    assert (document(page, GAME)["id"], document(page, GAME)["moves"]) == (lookalike.id, [])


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
