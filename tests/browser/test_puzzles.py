"""The puzzles, their picker, the tutorial and the player's own mistakes."""

import re

from playwright.sync_api import expect

from app.review.loss import story_steps
from mahjong_connect.puzzles import COUNT, TUTORIAL, puzzle
from mahjong_connect.work import finish
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    NEW_RECORD,
    PHONE,
    button,
    cell,
    expect_board,
    expect_figures,
    open_review,
    press,
    read_board,
    rush_pairs,
    tab_button,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, game_on, lost_game, open_at, spoiled_games
from tests.browser.storage import MISTAKES


def open_picker(page):
    press(page, "All puzzles")
    return page.get_by_role("dialog", name="Puzzles")


def test_a_new_visitor_is_offered_the_tutorial_until_they_have_begun_to_play(new_context):
    page = open_game(new_context(**PHONE).new_page())
    first_board, lessons = read_board(page), set()
    expect(text(page, "status")).to_have_text("Which tiles do you like?")
    expect(page.get_by_role("dialog")).to_have_count(0)

    button(page, "Learn").tap()
    for number in range(1, TUTORIAL + 1):
        expect_board(page, puzzle(number))
        assert cell(page, (0, 0)).bounding_box()["width"] >= 44
        lessons.add(text(page, "status").inner_text())
        win(page)
        expect(text(page, "ending")).to_have_text("Perfect!")
        press(page, "Next puzzle")
    assert len(lessons) == TUTORIAL

    tab_button(page, "Classic").tap()
    expect_board(page, first_board)
    expect(button(page, "Learn")).to_be_hidden()
    expect_figures(page, *NEW_RECORD)


def test_a_link_opens_a_puzzle_whose_wrong_line_is_explained_and_whose_progress_is_kept(page):
    open_game(page, "#puzzle=30")
    expect_board(page, puzzle(30))
    expect(page.get_by_role("timer")).to_be_hidden()
    expect(button(page, "Shuffle")).to_be_hidden()

    rush_pairs(page, lost_game(puzzle(30)).moves)
    open_review(page)
    expect(text(page, "review-heading")).to_contain_text("blocked the board")
    press(page, "Restart")
    expect_board(page, puzzle(30))
    win(page)
    expect(text(page, "ending")).to_have_text("Solved!")

    press(open_picker(page), f"Puzzle {COUNT}")
    expect_board(page, puzzle(COUNT))
    expect(page).to_have_url(re.compile(f"#puzzle={COUNT}$"))
    pair = take_a_pair(page)
    reload_game(page)
    expect_board(page, puzzle(COUNT).play(*pair))
    win(page)

    picker = open_picker(page)
    expect(picker).to_contain_text(f"Solved: 2 of {COUNT}")
    expect(button(picker, "Puzzle ")).to_have_count(COUNT)
    expect(button(picker, "Puzzle 30")).to_have_accessible_name("Puzzle 30 · Solved")
    expect(button(picker, f"Puzzle {COUNT} · Perfect")).to_be_focused()
    expect(button(picker, f"Puzzle {COUNT}")).to_be_in_viewport()


def test_the_board_before_a_mistake_that_could_be_seen_is_kept_with_its_picture_and_date(page):
    board, moves, fatal = next(
        case for case in spoiled_games() if finish(story_steps(game_on(*case[:2])))[0].topic == "seen"
    )
    open_at(page, NOON, game_on(board, moves[:fatal], shuffles=3))
    before = read_board(page)
    rush_pairs(page, moves[fatal:])
    page.wait_for_function("key => key in localStorage", arg=MISTAKES)
    tab_button(page, "Puzzles").click()

    picker = open_picker(page)
    mistake = button(picker, "Jun 15, 2026")
    expect(picker).to_contain_text("Your own mistakes")
    expect(mistake).to_be_focused()
    expect(mistake.locator(".outline")).to_be_in_viewport()
    mistake.press("Enter")

    expect_board(page, before)
    expect(text(page, "title")).to_have_text("Your own mistake")
    win(page)
    open_picker(page)
    expect(mistake).to_have_accessible_name(re.compile("Solved$"))
