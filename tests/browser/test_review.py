"""Where did I go wrong?"""

from playwright.sync_api import expect

from mahjong_connect import review, solve
from tests.browser.harness import reload_game
from tests.browser.player import (
    CROSSED,
    LAST_PAIR,
    PHONE,
    announcement,
    button,
    cell,
    cells_of,
    click_pairs,
    expect_board,
    expect_figures,
    game_on,
    lost_game,
    open_saved,
    picked,
    read_board,
    resize,
    rush_pairs,
    shuffle,
    spoiled_games,
    text,
    win,
)

COVERED_TILES = """() => [...document.querySelectorAll("[role=gridcell][data-face]")].filter((cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return !cell.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).length"""


def open_review(page):
    button(page, "Where did I go wrong").click()
    expect(page.locator("#review")).to_be_visible()


def test_the_review_shows_the_fatal_move_and_looking_changes_nothing(page):
    board, moves, fatal = next(spoiled_games())
    game = game_on(board, moves)
    open_saved(page, game_on(board))
    rush_pairs(page, moves)

    open_review(page)

    expect_board(page, game.position(fatal))
    expect(page.locator("#review")).to_contain_text(f"Move {fatal + 1}")
    assert cells_of(page.locator("[data-played]")) == moves[fatal]
    assert cells_of(page.locator("[data-better]")) == review(board, moves).better
    expect(page.locator("#board .route.played")).to_have_count(1)
    expect(page.locator("#board .route.better")).to_have_count(1)
    expect(announcement(page)).to_contain_text("Better: row")
    cell(page, moves[fatal][0]).click()
    expect(picked(page)).to_have_count(0)

    for leave in (button(page, "Back to the game").click, lambda: page.keyboard.press("Escape")):
        leave()
        expect_board(page, game.board)
        expect(page.locator("#board .route.played")).to_have_count(0)
        open_review(page)
    reload_game(page)
    expect_board(page, game.board)
    expect(text(page, "undos")).to_have_text("0")


def test_playing_on_from_a_stuck_board_counts_as_an_undo(page):
    board, moves, fatal = next(spoiled_games())
    game = game_on(board, moves)
    open_saved(page, game)

    open_review(page)
    button(page, "Play on from here").click()

    expect_board(page, game.position(fatal))
    expect(text(page, "undos")).to_have_text("1")
    expect(text(page, "title")).not_to_contain_text("Practice")
    win(page)
    expect(text(page, "summary")).to_contain_text("1 undo")
    expect_figures(page, "1", "1")


def test_playing_on_after_a_loss_is_practice(page):
    board, moves, _ = next(spoiled_games())
    open_saved(page, game_on(board, moves[:-1], shuffles=3))
    click_pairs(page, moves[-1:])
    expect_figures(page, "1", "0")

    open_review(page)
    button(page, "Play on from here").click()

    expect(text(page, "title")).to_contain_text("Practice")
    win(page)
    expect_figures(page, "1", "0", "0%", "0", "0", "—")


def test_a_lost_board_stays_in_view_and_can_be_tried_again(new_context):
    board, moves, _ = next(spoiled_games())
    page = open_saved(new_context(**PHONE).new_page(), game_on(board, moves[:-1], shuffles=3))
    click_pairs(page, moves[-1:])
    expect(page.get_by_role("heading", name="lost")).to_be_visible()

    for width, height in ((1280, 720), (844, 390), (360, 640)):
        resize(page, width, height)
        expect(button(page, "Try this board again")).to_be_in_viewport(ratio=1)
        expect(button(page, "Where did I go wrong")).to_be_in_viewport(ratio=1)
        assert page.evaluate(COVERED_TILES) == 0

    button(page, "Try this board again").click()
    expect_board(page, board)
    expect(text(page, "title")).to_contain_text("Practice")
    expect_figures(page, "1", "0")


def test_the_review_covers_the_stretch_since_the_last_shuffle(page):
    board, moves, _ = next(spoiled_games())
    open_saved(page, game_on(board, moves[:2]))
    shuffled = shuffle(page)
    lost = lost_game(shuffled)
    rush_pairs(page, lost.moves)

    open_review(page)

    fatal = review(shuffled, lost.moves).spoiled_by
    expect_board(page, lost.position(fatal))
    assert solve(read_board(page)).status == "clearable"


def test_no_move_is_blamed_on_a_board_that_never_could_be_cleared(page):
    open_saved(page, game_on(CROSSED, [LAST_PAIR]))

    button(page, "Where did I go wrong").click()

    expect(text(page, "status")).to_contain_text("from the start")
    expect(page.locator("#review")).to_be_hidden()
