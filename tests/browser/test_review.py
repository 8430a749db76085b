"""Hints, undo and refusals during a game, and the review after it."""

import random
import re
from itertools import combinations

from playwright.sync_api import expect

from app.review.loss import story_steps
from app.saves.history import Finished
from mahjong_connect import Board, solve
from mahjong_connect.board import terrain, twins
from mahjong_connect.work import finish
from tests.browser.player import (
    PHONE,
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
    hinted,
    open_review,
    paste_link,
    picked,
    press,
    read_board,
    resize,
    rush_pairs,
    shuffle,
    solution,
    stat,
    stop_animations,
    text,
    win,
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


def test_a_hint_waits_visibly_for_the_search_while_taps_do_not_and_hints_clear_the_board(page):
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
    assert cells_of(hinted(page)) == ask_for_hint(page)
    expect(text(page, "hints")).to_have_text("1 used")

    left = 30 - len(moves) - 1
    for _ in range(left):
        page.keyboard.press("h")
        rush_pairs(page, [cells_of(hinted(page))])
    expect(text(page, "facts")).to_contain_text(f"{left} hints")
    expect_figures(page, "1", "1")


def test_a_dead_board_is_kept_secret_until_a_hint_or_the_live_verdict_tells(page):
    open_saved(page, game_on(BOARD, MOVES[:FATAL]))
    verdict, offer = text(page, "verdict"), button(page, "Where did I go wrong")

    click_pairs(page, [MOVES[FATAL]])
    game = page.get_by_role("region", name="Game", exact=True)
    expect(game).not_to_contain_text("cannot be cleared", ignore_case=True, use_inner_text=True)
    expect(offer).to_be_hidden()
    assert ask_for_hint(page) in read_board(page).pairs()
    expect(text(page, "status")).to_contain_text("cannot be cleared any more")
    expect(offer).to_be_visible()
    page.keyboard.press("u")
    expect(verdict).to_be_hidden()

    change_setting(page, "can still be cleared")
    expect(verdict).to_be_visible()
    expect(verdict).to_have_text("Can be cleared")
    rush_pairs(page, [MOVES[FATAL]])
    expect(verdict).to_have_text("Cannot be cleared")
    expect(announcement(page)).to_contain_text("Cannot be cleared")
    expect(offer).to_be_visible()
    page.keyboard.press("u")
    expect(verdict).to_have_text("Can be cleared")
    win(page)
    expect(text(page, "facts")).to_contain_text("Warnings on")

    # The trap was taken, though it was taken back.
    expect(stat(page, "traps")).not_to_be_empty()
    press(page, "Review")
    while marked(page, "played") != MOVES[FATAL]:
        button(page, "Next step").click()
    expect(text(page, "review")).to_contain_text("You paired the two tiles marked ✕")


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

    expect(text(page, "undos")).to_have_text("5 used")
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


def test_the_story_of_a_loss_is_followed_by_keyboard_and_its_advice_stays_until_used(page):
    open_saved(page, STUCK)
    heading, next_step = text(page, "review-heading"), button(page, "Next step")

    open_review(page)
    expect(heading).to_have_text(f"Move {FATAL + 1} blocked the board")
    expect(text(page, "review")).to_contain_text(re.compile("could have seen|hard to foresee"))
    expect_board(page, BEFORE_THE_MISTAKE)
    expect(text(page, "tiles")).to_have_text(str(len(BEFORE_THE_MISTAKE.tiles)))
    expect(button(page, "Shuffle")).to_be_disabled()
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

    boards, rescue = [BEFORE_THE_MISTAKE], []
    while better not in rescue:
        page.keyboard.press("Enter")
        expect(heading).to_have_text(f"A way to win: move {FATAL + 1 + len(rescue)}")
        expect_board(page, boards[-1])
        rescue.append(marked(page, "better"))
        boards.append(boards[-1].play(*rescue[-1]))

    press(page, "Play on from here")
    expect(page.locator("#review")).to_be_hidden()
    expect_board(page, boards[-2])
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    assert marked(page, "better") == better
    rush_pairs(page, [better])
    assert not marked(page, "better")
    win(page)
    expect(text(page, "facts")).to_contain_text("1 undo")
    expect_figures(page, "1", "1")


def test_a_lost_board_stays_in_view_looking_changes_nothing_and_playing_on_is_practice(new_context):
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
    expect(text(page, "undos")).to_be_empty()

    open_review(page)
    press(page, "Previous move")
    press(page, "Play on from here")
    expect(text(page, "title")).to_contain_text("Practice")
    expect_board(page, STUCK.positions[FATAL - 1].board)
    win(page)
    expect_figures(page, "1", "0", "0%", "0", "0", "—")


def test_the_review_of_a_win_shows_the_longest_searches_the_traps_and_any_move(page):
    earlier = Finished("earlier", "small/classic", when=1, outcome="won", millis=90_000, pace=3_000)
    open_at(page, NOON, game_on(BOARD, MOVES[:FATAL]), millis=0, history=(earlier,))
    heading, slider = text(page, "review-heading"), page.get_by_role("slider", name="Move")
    expect(stat(page, "slowest-move")).to_be_empty()
    moves = [*MOVES[:FATAL], *solution(page)]
    boards = [position.board for position in game_on(BOARD, moves).positions]
    stalls = {FATAL: 9, FATAL + 1: 21, FATAL + 2: 5}
    for move, seconds in stalls.items():
        page.clock.fast_forward(seconds * 1000)
        rush_pairs(page, [moves[move]])
    ask_for_hint(page)
    rush_pairs(page, moves[FATAL + 3 :])
    expect(stat(page, "slowest-move")).to_have_text(str(FATAL + 2))
    expect(stat(page, "traps")).not_to_be_empty()
    traps = int(stat(page, "traps").text_content())

    press(page, "Review")
    expect(page.locator("#review")).to_be_focused()
    expect(page.locator("#review .searches")).to_be_visible()
    expect(page.locator("#review :is(.usual, .mark.bulb)")).to_have_count(2)
    expect(text(page, "usual")).to_contain_text("3 s")
    for move in sorted(stalls, key=stalls.get, reverse=True):
        pairs = boards[move].pairs()
        expect(heading).to_have_text(f"A long search: move {move + 1}")
        expect(announcement(page)).to_contain_text(f"You looked for {stalls[move]} s. {len(pairs)} pair")
        expect_board(page, boards[move])
        assert set(marked(page, "highlighted")) == {at for pair in pairs for at in pair}
        expect(page.locator("#board .route.open")).to_have_count(len(pairs))
        expect(slider).to_have_value(str(move + 1))
        press(page, "Next step")

    faces = set()
    for step in range(4, traps + 4):
        expect(text(page, "review-step")).to_have_text(f"{step}/{traps + 3}")
        expect(announcement(page)).to_contain_text("You avoided it")
        board, trap = read_board(page), marked(page, "played")
        assert (solve(board).status, solve(board.play(*trap)).status) == ("clearable", "dead")
        faces.add(board.tiles[trap[0]])
        press(page, "Next step")
    assert len(faces) == traps
    assert BEFORE_THE_MISTAKE.tiles[MOVES[FATAL][0]] in faces

    def expect_move(number):
        expect(heading).to_have_text(f"Move {number} of {len(moves)}")
        expect_board(page, boards[number - 1])
        assert marked(page, "highlighted") == tuple(sorted(moves[number - 1]))

    for control, key, number in (
        (slider, "Home", 1),
        (slider, "ArrowRight", 2),
        (button(page, "Next move"), "Enter", 3),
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
