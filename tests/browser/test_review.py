"""Hints and refusals during a game, and the review after it."""

import random
import re
from itertools import combinations

from playwright.sync_api import expect

from app.model.history import Finished
from app.review.loss import story_steps
from mahjong_connect import Board, solve
from mahjong_connect.board import terrain, twins
from mahjong_connect.work import finish
from tests.browser.player import (
    PHONE,
    announcement,
    ask_for_hint,
    button,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    expect_tiles,
    finish_animations,
    hinted,
    open_review,
    paste_link,
    picked,
    press,
    read_board,
    resize,
    rush_pairs,
    solution,
    stop_animations,
    text,
)
from tests.browser.scenes import CROSSED, NOON, dealt_game, game_on, open_at, open_saved, spoiled_games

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
COVERED_TILES = """() => [...document.querySelectorAll("[role=gridcell][data-face]")].filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def has_a_whole_story(board, moves, _fatal):
    return {"deadlock", "first"} <= {step.topic for step in finish(story_steps(game_on(board, moves)))}


BOARD, MOVES, FATAL = next(case for case in spoiled_games() if has_a_whole_story(*case))
STUCK = game_on(BOARD, MOVES)
BEFORE_THE_MISTAKE = STUCK.positions[FATAL].board


def strayed(game):
    """Moves that leave the dealer's solution and still keep the board clearable."""
    chance, board, moves = random.Random(3), game.board, []
    while len(set(moves) - set(game.solution)) < 3:
        pair = chance.choice(board.pairs())
        if solve(board.play(*pair)).status == "clearable":
            board = board.play(*pair)
            moves.append(pair)
    return moves


def marked(page, mark):
    return cells_of(page.locator(f"[role=gridcell][data-{mark}]"))


def tab_to(page, control):
    for _ in range(10):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control.matches(':focus')"):
            return
    raise AssertionError("Tab does not lead there")


def test_a_hint_waits_visibly_for_the_search_while_taps_do_not(page):
    game = dealt_game()
    *moves, last = strayed(game)
    page.add_init_script(SLOW_DEVICE)
    open_saved(page, game)
    page.evaluate("holdWork()")
    rush_pairs(page, moves)

    page.keyboard.press("h")
    expect(button(page, "Hint")).to_have_attribute("aria-busy", "true")
    click_pairs(page, [last])
    expect_tiles(page, 60 - 2 * len(moves) - 2)
    expect(button(page, "Hint")).not_to_have_attribute("aria-busy", "true")

    page.keyboard.press("h")
    expect(button(page, "Hint")).to_have_attribute("aria-busy", "true")
    expect(hinted(page)).to_have_count(0)
    page.evaluate("releaseWork()")
    expect(hinted(page)).to_have_count(2)
    expect(button(page, "Hint")).not_to_have_attribute("aria-busy", "true")


def test_a_refused_pair_shows_why_without_slowing_the_next_move(page):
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

    paste_link(page, f"#board={CROSSED.code()}")
    finish_animations(page)
    click_pairs(page, [((0, 0), (1, 1))])
    assert cells_of(page.locator("[data-shake]")) == ((1, 1),)
    expect(page.locator("#reason .route .core.dot")).to_have_count(1)
    expect(text(page, "status")).to_contain_text("three turns")

    cell(page, (0, 1)).click()
    assert cells_of(page.locator("[data-shake]")) == ((0, 1),)
    expect(text(page, "status")).to_contain_text("These two tiles are different")
    expect(page.locator("#reason .route")).to_have_count(0)
    assert cells_of(picked(page)) == ((0, 0),)


def test_the_story_of_a_loss_is_followed_by_keyboard(page):
    open_saved(page, STUCK)
    heading, next_step = text(page, "review-heading"), button(page, "Next step")

    open_review(page)
    expect(heading).to_have_text(f"Move {FATAL + 1} blocked the board")
    expect(text(page, "review")).to_contain_text(re.compile("could have seen|hard to foresee"))
    expect_board(page, BEFORE_THE_MISTAKE)
    expect(text(page, "tiles")).to_have_text(str(len(BEFORE_THE_MISTAKE.tiles)))
    expect(button(page, "Shuffle")).to_be_hidden()
    assert marked(page, "played") == MOVES[FATAL]
    expect(page.locator("#board .route.played")).to_have_count(1)
    expect(page.locator("#review .mark.cross")).to_have_count(1)
    expect(announcement(page)).to_contain_text("Marked ✕")

    tab_to(page, next_step)
    page.keyboard.press("Enter")
    expect(heading).to_contain_text("Why")
    shown = read_board(page)
    assert not Board(
        shown.rows, shown.cols, {at: shown.tiles[at] for at in marked(page, "highlighted")}
    ).pairs()
    expect(page.locator("[data-face]:not([data-highlighted]) .tile").first).not_to_have_css("opacity", "1")

    page.keyboard.press("p")
    expect(page.locator("#review")).to_be_hidden()
    press(page, "Resume")
    expect(heading).to_contain_text("Why")
    expect(page.locator("#review")).to_be_focused()

    next_step.press("Enter")
    expect(heading).to_have_text("A better choice")
    better = marked(page, "better")
    assert len(set(better) & set(MOVES[FATAL])) == 1
    assert not marked(page, "played")

    press(page, "Play on from here")
    expect(page.locator("#review")).to_be_hidden()
    expect_board(page, BEFORE_THE_MISTAKE)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)


def test_a_lost_board_stays_in_view_under_its_card_and_its_review(new_context):
    page = open_saved(new_context(**PHONE).new_page(), game_on(BOARD, MOVES[:-1], shuffles=3))
    click_pairs(page, MOVES[-1:])
    expect(page.get_by_role("heading", name="No more pairs can join")).to_be_visible()
    for width, height in ((1280, 720), (844, 390), (360, 640)):
        resize(page, width, height)
        expect(button(page, "Try again")).to_be_in_viewport(ratio=1)
        expect(button(page, "Where did I go wrong")).to_be_in_viewport(ratio=1)
        assert page.evaluate(COVERED_TILES) == 0

    for leave in (button(page, "Close the review").click, lambda: page.keyboard.press("Escape")):
        open_review(page)
        assert page.evaluate(COVERED_TILES) == 0
        cell(page, MOVES[FATAL][0]).tap()
        expect(picked(page)).to_have_count(0)
        leave()
        expect_board(page, STUCK.board)
        expect(page.locator("#board .route.played")).to_have_count(0)


def test_the_review_of_a_win_draws_a_long_search_and_goes_to_any_move(page):
    earlier = Finished("earlier", "small/classic", when=1, outcome="won", millis=90_000, pace=3_000)
    open_at(page, NOON, game_on(BOARD, MOVES[:FATAL]), millis=0, history=(earlier,))
    heading, slider = text(page, "review-heading"), page.get_by_role("slider", name="Move")
    moves = [*MOVES[:FATAL], *solution(page)]
    boards = [position.board for position in game_on(BOARD, moves).positions]
    page.clock.fast_forward(21_000)
    rush_pairs(page, [moves[FATAL]])
    ask_for_hint(page)
    rush_pairs(page, moves[FATAL + 1 :])

    press(page, "Review")
    expect(page.locator("#review")).to_be_focused()
    expect(page.locator("#review .searches")).to_be_visible()
    expect(page.locator("#review :is(.usual, .mark.bulb)")).to_have_count(2)
    expect_board(page, boards[FATAL])
    expect(page.locator("#board .route.open")).to_have_count(len(boards[FATAL].pairs()))
    expect(slider).to_have_value(str(FATAL + 1))

    def expect_move(number):
        expect(heading).to_have_text(f"Move {number} of {len(moves)}")
        expect_board(page, boards[number - 1])
        assert marked(page, "highlighted") == tuple(sorted(moves[number - 1]))

    for control, key, number in (
        (slider, "Home", 1),
        (slider, "ArrowRight", 2),
        (button(page, "Next move"), "Enter", 3),
        (button(page, "Next move"), "ArrowRight", 4),
        (button(page, "Next move"), "ArrowLeft", 3),
    ):
        control.press(key)
        expect_move(number)
        expect(announcement(page)).to_contain_text(f"Move {number} of")
    press(page, "Watch")
    expect(button(page, "Watch")).to_have_attribute("aria-pressed", "true")
    for number in (4, 5):
        page.clock.fast_forward(1000)
        expect_move(number)
    slider.click(position={"x": slider.bounding_box()["width"] - 1, "y": 10})
    expect(heading).to_have_text("The end of the game")
    expect(button(page, "Watch")).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Escape")
    expect(page.locator("#ending")).to_be_focused()
