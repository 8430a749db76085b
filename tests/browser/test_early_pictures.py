"""Which picture a visit shows before Python, that Python would draw the same, and that it is not trusted."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from app.saves.document import EARLY_KEY
from mahjong_connect import daily
from tests.browser.harness import open_game
from tests.browser.player import (
    change_setting,
    click_pairs,
    expect_board,
    read_board,
    resize,
    take_a_pair,
    text,
)
from tests.browser.scenes import CROSSED, EASY, LAST_PAIR, dealt_game, game_on, open_saved
from tests.browser.storage import GAME, PICTURE, document, leave, store, stored

LANDSCAPE, PORTRAIT = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
DAY = datetime.timedelta(days=1)
LAYOUT = """() => [...document.querySelectorAll(".game :is([role=gridcell], [role=timer], button)")]
    .filter((node) => node.checkVisibility())
    .map((node) => [node.ariaLabel ?? node.innerText, node.getBoundingClientRect().toJSON()])"""


@pytest.fixture
def page(slow_start):
    return slow_start.page


@pytest.fixture
def build_day(site):
    """The pictures begin a day before it."""
    return datetime.date.fromisoformat(min(site.glob("first-boards/*/*-*.json")).stem) + DAY


def set_day(page, day):
    page.clock.set_fixed_time(datetime.datetime.combine(day, datetime.time(12), datetime.UTC))


@pytest.mark.parametrize("screen", [LANDSCAPE, PORTRAIT], ids=["landscape", "portrait"])
def test_nothing_moves_when_python_takes_over_a_new_players_board(page, slow_start, screen):
    page.set_viewport_size(screen)
    board, layout = slow_start.arrive_at_a_board(), page.evaluate(LAYOUT)
    assert len(board.tiles) == 112
    slow_start.start_python()
    assert page.evaluate(LAYOUT) == layout
    assert slow_start.boards_drawn == 1
    assert document(page, GAME)["start"] == board.code()


@pytest.mark.parametrize(("tiles", "slide"), [("Traditional", None), ("Pictures", "left")])
def test_the_script_draws_the_same_markup_as_python(page, slow_start, tiles, slide):
    open_saved(page, dealt_game("large", slide=slide, left=60))
    change_setting(page, tiles)
    by_python = []
    for screen in (PORTRAIT, LANDSCAPE):
        resize(page, **screen)
        by_python.append((screen, page.inner_html("#tiles")))
    for screen, expected in by_python:
        page.set_viewport_size(screen)
        slow_start.arrive_at_a_board()
        assert page.inner_html("#tiles") == expected


def test_todays_game_has_a_picture_for_400_days_and_then_the_progress_bar(page, slow_start, site, build_day):
    days = [build_day + offset * DAY for offset in range(401)]
    assert {str(day) for day in days} <= {path.stem for path in site.glob("first-boards/*/*")}
    for day, link in ((days[0], "#daily"), (days[-1], f"#daily={days[-1]}")):
        set_day(page, day)
        assert slow_start.arrive_at_a_board(link) == daily(day).board

    later = build_day + 410 * DAY
    set_day(page, later)
    slow_start.arrive_at_the_progress_bar("#daily")
    slow_start.start_python()
    assert read_board(page) == daily(later).board
    assert slow_start.boards_drawn == 1


def test_todays_game_begun_before_python_counts_and_keeps_the_links_challenge(page, slow_start, build_day):
    set_day(page, build_day)
    open_saved(page, dealt_game(), tiles="bold")
    board = slow_start.arrive_at_a_board(f"#daily={build_day}&time=200&left=0&hints=0&shuffles=0")
    assert board == daily(build_day).board
    expect(page.locator("nav [aria-current=true]")).to_have_text(["Today"])
    pair = take_a_pair(page)

    slow_start.start_python()
    assert read_board(page) == board.play(*pair)
    assert slow_start.boards_drawn == 1
    saved = document(page, GAME)
    assert (saved["day"], saved["practice"]) == (str(build_day), False)
    expect(text(page, "title")).to_contain_text("3:20")
    expect(text(page, "status")).not_to_contain_text("This is the game")
    assert "#" not in page.url


def test_a_link_to_any_other_board_shows_the_progress_bar(page, slow_start, build_day):
    set_day(page, build_day)
    for link in (f"#daily={build_day - DAY}", "#arcade", "#puzzle=3"):
        slow_start.arrive_at_the_progress_bar(link)
    slow_start.arrive_at_the_progress_bar(f"#board={EASY.code()}")
    slow_start.start_python()
    assert read_board(page) == EASY
    assert slow_start.boards_drawn == 1

    click_pairs(page, EASY.pairs()[:1])
    slow_start.arrive_at_the_progress_bar("#daily")  # Only Python may ask whether to abandon a game.


def test_yesterdays_untouched_game_is_not_shown(page, slow_start, build_day):
    set_day(page, build_day)
    open_game(page, "#daily")
    leave(page)
    set_day(page, build_day + DAY)
    slow_start.arrive_at_the_progress_bar()
    slow_start.start_python()
    assert read_board(page) == daily(build_day + DAY).board
    assert slow_start.boards_drawn == 1


def test_a_stale_or_damaged_picture_is_not_shown(page, slow_start):
    open_saved(page, dealt_game(left=20))
    leave(page)
    items, picture = stored(page), document(page, PICTURE)
    changes = [
        {"save": "another"},
        {"faces": [["<img src=missing.png>"]]},
        {"faces": [["1m"] * 1000] * 2},
        {"settings": {"tiles": "icons/icon.svg#"}},
        {"hinted": [[99, 99]]},
        {"millis": "soon"},
        {"texts": None},
    ]
    for bad in [items[PICTURE][:-100], "null", *(json.dumps(picture | change) for change in changes)]:
        store(page, {**items, PICTURE: bad})
        slow_start.arrive_at_the_progress_bar()
    slow_start.start_python()
    expect_board(page, dealt_game(left=20).board)


def test_a_tampered_picture_puts_no_markup_in_the_page_and_no_illegal_move_in_the_save(page, slow_start):
    open_saved(page, game_on(CROSSED))
    leave(page)
    picture, crossed = document(page, PICTURE), [[0, 0], [1, 1]]
    picture["routes"].append(crossed)
    picture["texts"]["status"] = "<img src='missing.png'>"
    picture["flags"] |= {"ready": "on", "theme": "dark' onload='x"}
    store(page, {**stored(page), PICTURE: json.dumps(picture)})

    slow_start.arrive_at_a_board()
    expect(page.locator(".game img")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    click_pairs(page, [crossed, LAST_PAIR])
    assert len(document(page, EARLY_KEY)["moves"]) == 2

    slow_start.start_python()
    expect_board(page, CROSSED)
    assert document(page, GAME)["moves"] == []
    assert EARLY_KEY not in stored(page)
