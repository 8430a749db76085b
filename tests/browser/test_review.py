"""Where did I go wrong, and which traps did I avoid?"""

from app.coach import story_steps
from playwright.sync_api import expect

from mahjong_connect import Board, solve
from mahjong_connect.work import finish
from tests.browser.player import (
    PHONE,
    announcement,
    button,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    expect_figures,
    open_review,
    picked,
    press,
    read_board,
    resize,
    rush_pairs,
    stat,
    text,
    win,
)
from tests.browser.scenes import game_on, open_saved, spoiled_games

COVERED_TILES = """() => [...document.querySelectorAll("[role=gridcell][data-face]")].filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def has_deadlock(board, moves, _fatal):
    return any(page.topic == "deadlock" for page in finish(story_steps(game_on(board, moves))))


BOARD, MOVES, FATAL = next(case for case in spoiled_games() if has_deadlock(*case))
STUCK = game_on(BOARD, MOVES)
BEFORE_THE_MISTAKE = STUCK.positions[FATAL].board


def marked(page, mark):
    return cells_of(page.locator(f"[role=gridcell][data-{mark}]"))


def tab_to(page, control):
    for _ in range(5):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control.matches(':focus')"):
            return
    raise AssertionError("Tab does not lead there")


def test_the_story_of_a_loss_is_followed_by_keyboard_and_its_advice_stays_until_used(page):
    open_saved(page, STUCK)
    heading, next_step = text(page, "review-heading"), button(page, "Next step")

    open_review(page)
    expect(heading).to_contain_text(f"Move {FATAL + 1}")
    expect_board(page, BEFORE_THE_MISTAKE)
    expect(text(page, "tiles")).to_have_text(str(len(BEFORE_THE_MISTAKE.tiles)))
    expect(button(page, "Shuffle")).to_be_disabled()
    assert marked(page, "played") == MOVES[FATAL]
    expect(page.locator("#board .route.played")).to_have_count(1)
    expect(announcement(page)).to_contain_text("Marked ✕")

    tab_to(page, next_step)
    page.keyboard.press("Enter")
    expect(heading).to_contain_text("other way")
    better = marked(page, "better")
    assert len(set(better) & set(MOVES[FATAL])) == 1
    assert not marked(page, "played")

    page.keyboard.press("Enter")
    expect(heading).to_contain_text("Why")
    shown = read_board(page)
    assert not Board(shown.rows, shown.cols, {at: shown.tiles[at] for at in marked(page, "lit")}).pairs()
    expect(page.locator("[data-face]:not([data-lit]) .tile").first).not_to_have_css("opacity", "1")

    board, rescue = BEFORE_THE_MISTAKE, []
    while next_step.is_enabled():
        page.keyboard.press("Enter")
        expect(heading).to_contain_text(f"rescue: move {FATAL + 1 + len(rescue)}")
        expect_board(page, board)
        rescue.append(marked(page, "better"))
        board = board.play(*rescue[-1])
    assert rescue[-1] == better

    press(page, "Play on from here")
    expect_board(page, BEFORE_THE_MISTAKE)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    for pair in rescue:
        assert marked(page, "better") == better
        rush_pairs(page, [pair])
    assert not marked(page, "better")
    win(page)
    expect(text(page, "summary")).to_contain_text("1 undo")
    expect_figures(page, "1", "1")


def test_a_lost_board_stays_in_view_looking_changes_nothing_and_playing_on_is_practice(new_context):
    page = open_saved(new_context(**PHONE).new_page(), game_on(BOARD, MOVES[:-1], shuffles=3))
    click_pairs(page, MOVES[-1:])
    expect(page.get_by_role("heading", name="lost")).to_be_visible()
    for width, height in ((1280, 720), (844, 390), (360, 640)):
        resize(page, width, height)
        expect(button(page, "Try this board again")).to_be_in_viewport(ratio=1)
        expect(button(page, "Where did I go wrong")).to_be_in_viewport(ratio=1)
        assert page.evaluate(COVERED_TILES) == 0

    for leave in (button(page, "Back to the game").click, lambda: page.keyboard.press("Escape")):
        open_review(page)
        assert page.evaluate(COVERED_TILES) == 0
        cell(page, MOVES[FATAL][0]).tap()
        expect(picked(page)).to_have_count(0)
        leave()
        expect_board(page, STUCK.board)
        expect(page.locator("#board .route.played")).to_have_count(0)
    expect(text(page, "undos")).to_have_text("0")

    open_review(page)
    press(page, "Play on from here")
    expect(text(page, "title")).to_contain_text("Practice")
    win(page)
    expect_figures(page, "1", "0", "0%", "0", "0", "—")


def test_a_win_counts_the_traps_avoided_and_shows_each_one(page):
    open_saved(page, game_on(BOARD, MOVES[:FATAL]))
    win(page)
    expect(stat(page, "traps")).to_be_visible()
    count, faces = int(stat(page, "traps").inner_text()), set()
    expect(announcement(page)).to_contain_text(f"You avoided {count} trap")

    press(page, "Show me")
    for step in range(1, count + 1):
        expect(text(page, "review-step")).to_have_text(f"{step}/{count}")
        board, trap = read_board(page), marked(page, "played")
        assert (solve(board).status, solve(board.play(*trap)).status) == ("clearable", "dead")
        faces.add(board.tiles[trap[0]])
        press(page, "Next step")

    assert len(faces) == count
    assert BEFORE_THE_MISTAKE.tiles[MOVES[FATAL][0]] in faces
    page.keyboard.press("Escape")
    expect(page.locator("#ending")).to_be_focused()
