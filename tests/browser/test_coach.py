"""Hints, undo, the live verdict and refusals that teach."""

import random
from itertools import combinations

from playwright.sync_api import expect

from mahjong_connect import solve
from mahjong_connect.board import terrain, twins
from tests.browser.player import (
    abandon,
    announcement,
    ask_for_hint,
    button,
    cell,
    cells_of,
    change_setting,
    choose,
    click_pairs,
    expect_board,
    expect_figures,
    expect_tiles,
    finish_animations,
    picked,
    read_board,
    ringed,
    rush_pairs,
    shuffle,
    stop_animations,
    text,
    win,
)
from tests.browser.scenes import CROSSED, dealt_game, game_on, open_saved, spoiled_games

# Background work asks for each slice by a message. While held, none arrives and time races, so that
# the slice run inside a tap gets nowhere either.
SLOW_DEVICE = """{
    const post = MessagePort.prototype.postMessage, now = performance.now.bind(performance);
    let held = null, skipped = 0;
    MessagePort.prototype.postMessage = function (...message) {
        const send = () => post.apply(this, message);
        held ? held.push(send) : send();
    };
    performance.now = () => now() + (skipped += held ? 50 : 0);
    window.holdWork = () => { held = [] };
    window.releaseWork = () => { const sends = held; held = null; sends.forEach((send) => send()) };
}"""


def strayed(game):
    """Moves that leave the dealer's solution and still keep the board clearable."""
    chance, board, moves = random.Random(3), game.board, []
    while len(set(moves) - set(game.solution)) < 3:
        pair = chance.choice(board.pairs())
        if solve(board.play(*pair)).status == "clearable":
            board = board.play(*pair)
            moves.append(pair)
    return moves


def follow_hints(page):
    while read_board(page).tiles:
        page.keyboard.press("h")
        expect(ringed(page)).to_have_count(2)
        rush_pairs(page, [cells_of(ringed(page))])


def test_hints_clear_a_board_played_differently_from_its_deal_and_the_same_hint_counts_once(page):
    game = dealt_game()
    moves = strayed(game)
    open_saved(page, game)
    rush_pairs(page, moves)

    first = ask_for_hint(page)
    assert ask_for_hint(page) == first
    expect(text(page, "hints")).to_have_text("1")
    follow_hints(page)

    expect(text(page, "summary")).to_contain_text(f"{30 - len(moves)} hints")
    expect_figures(page, "1", "1")


def test_a_hint_waits_visibly_for_the_search_and_taps_do_not(page):
    game = dealt_game("large")
    *moves, last = strayed(game)
    page.add_init_script(SLOW_DEVICE)
    open_saved(page, game)
    page.evaluate("holdWork()")
    rush_pairs(page, moves)

    page.keyboard.press("h")
    expect(button(page, "Hint")).to_have_attribute("aria-busy", "true")
    click_pairs(page, [last])
    expect_tiles(page, 144 - 2 * len(moves) - 2)
    expect(button(page, "Hint")).not_to_have_attribute("aria-busy", "true")

    page.keyboard.press("h")
    expect(button(page, "Hint")).to_have_attribute("aria-busy", "true")
    expect(ringed(page)).to_have_count(0)
    page.evaluate("releaseWork()")
    expect(ringed(page)).to_have_count(2)
    expect(button(page, "Hint")).not_to_have_attribute("aria-busy", "true")
    expect(text(page, "hints")).to_have_text("1")
    assert solve(read_board(page).play(*cells_of(ringed(page)))).status == "clearable"


def test_a_dead_board_is_kept_secret_until_a_hint_or_the_live_verdict_tells(page):
    board, moves, fatal = next(spoiled_games())
    open_saved(page, game_on(board, moves[:fatal]))
    verdict, offer = text(page, "verdict"), button(page, "Where did I go wrong")

    click_pairs(page, [moves[fatal]])
    game = page.get_by_role("region", name="Game", exact=True)
    expect(game).not_to_contain_text("cannot be cleared", ignore_case=True, use_inner_text=True)
    expect(offer).to_be_hidden()
    assert ask_for_hint(page) in read_board(page).pairs()
    expect(text(page, "status")).to_contain_text("cannot be cleared without an undo or a shuffle")
    expect(offer).to_be_visible()
    page.keyboard.press("u")
    expect(verdict).to_be_hidden()

    change_setting(page, "still clearable")
    expect(verdict).to_be_visible()
    expect(verdict).to_have_text("Still clearable")
    rush_pairs(page, [moves[fatal]])
    expect(verdict).to_have_text("Cannot be cleared")
    expect(announcement(page)).to_contain_text("Cannot be cleared")
    expect(offer).to_be_visible()
    page.keyboard.press("u")
    expect(verdict).to_have_text("Still clearable")
    win(page)
    expect(text(page, "summary")).to_contain_text("live verdict")


def test_undo_and_redo_work_by_button_letter_and_chord_and_a_retry_is_practice(page):
    game = dealt_game(left=28)
    before = game.positions[1].board
    open_saved(page, game)
    expect(button(page, "Redo")).to_be_disabled()

    for undo, redo in (("u", "r"), ("Control+z", "Control+y"), ("Meta+z", "Meta+Shift+Z")):
        page.keyboard.press(undo)
        expect_board(page, before)
        page.keyboard.press(redo)
        expect_board(page, game.board)
    button(page, "Undo").click()
    button(page, "Undo").click()
    expect_board(page, game.first)
    expect(button(page, "Undo")).to_be_disabled()

    expect(text(page, "undos")).to_have_text("5")
    button(page, "Redo").click()
    expect_board(page, before)
    click_pairs(page, [next(pair for pair in before.pairs() if pair != game.moves[1])])
    expect(button(page, "Redo")).to_be_disabled()

    shuffled = shuffle(page)
    page.keyboard.press("u")
    expect(text(page, "status")).to_contain_text("shuffle cannot be undone")
    assert read_board(page) == shuffled

    choose(page, "Try this board again")
    abandon(page)
    expect_board(page, game.first)
    expect(text(page, "title")).to_contain_text("Practice")


def test_a_twin_three_turns_away_is_refused_with_its_extra_corner_marked(page):
    open_saved(page, game_on(CROSSED))
    stop_animations(page)

    click_pairs(page, [((0, 0), (1, 1))])
    assert cells_of(page.locator("[data-shake]")) == ((1, 1),)
    expect(page.locator("#reason .route .core.dot")).to_have_count(1)
    expect(text(page, "status")).to_contain_text("three turns")

    cell(page, (0, 1)).click()
    assert cells_of(page.locator("[data-shake]")) == ((0, 1),)
    expect(text(page, "status")).to_contain_text("Different faces")
    expect(page.locator("#reason .route")).to_have_count(0)
    assert cells_of(picked(page)) == ((0, 0),)


def test_a_walled_in_twin_shows_its_blockers_without_slowing_the_next_move(page):
    game = dealt_game()
    pairs = (pair for cells in twins(game.board).values() for pair in combinations(cells, 2))
    a, b = next(pair for pair in pairs if not (game.board.route(*pair) or terrain(game.board).detour(*pair)))
    open_saved(page, game)
    stop_animations(page)

    click_pairs(page, [(a, b)])
    assert set(cells_of(page.locator("[data-blocker]"))) == set(terrain(game.board).nearest_blocked(a, b)[1])
    expect(text(page, "status")).to_contain_text("in the way")

    page.keyboard.press("Escape")
    click_pairs(page, game.solution[:1])
    expect_tiles(page, 58)
    expect(page.locator("[data-blocker], [data-shake], #reason .route")).to_have_count(0)
    expect(page.locator(".route.flash")).to_have_count(1)

    rush_pairs(page, [(a, game.solution[1][0])])
    expect(page.locator("[data-shake]")).to_have_count(1)
    finish_animations(page)
    expect(page.locator("#board .route, [data-shake]")).to_have_count(0)
