"""Which snapshot a visit shows before Python, that Python would draw the same, and that it is not trusted."""

import datetime
import json

import pytest
from playwright.sync_api import expect

from app.saves.document import EARLY_KEY, PREFIX
from mahjong_connect import Board, daily
from tests.browser.harness import open_game
from tests.browser.player import (
    button,
    click_pairs,
    expect_board,
    expect_figures,
    expect_tiles,
    read_board,
    resize,
    rush_pairs,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import CROSSED, EASY, LAST_PAIR, dealt_game, game_on, open_saved
from tests.browser.storage import GAME, PICTURE, document, leave, store, stored

LANDSCAPE, PORTRAIT = {"width": 1280, "height": 720}, {"width": 390, "height": 844}
DAY = datetime.timedelta(days=1)
STONY = Board.parse("1m! ## 1m ||\n2p* [] 2p@ --")
# The strip is left out, because in Classic the choice of tiles comes only with Python.
LAYOUT = """() => [...document.querySelectorAll(".game :is([role=gridcell], [role=timer], button)")]
    .filter((node) => node.checkVisibility() && !node.closest(".strip"))
    .map((node) => [node.ariaLabel ?? node.innerText, node.getBoundingClientRect().toJSON()])"""


@pytest.fixture
def page(slow_start):
    return slow_start.page


@pytest.fixture
def build_day(site):
    """The snapshots begin a day before it."""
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


@pytest.mark.parametrize(
    ("address", "tiles", "slide"),
    [("", "traditional", None), ("", "bold", "left"), (f"#board={STONY.code()}", "bold", None)],
    ids=["traditional", "sliding", "stones and specials"],
)
def test_the_script_draws_the_same_markup_as_python(page, slow_start, address, tiles, slide):
    open_saved(page, dealt_game("large", slide=slide, left=60), address, tiles=tiles)
    by_python = []
    for screen in (PORTRAIT, LANDSCAPE):
        resize(page, **screen)
        by_python.append((screen, page.inner_html("#tiles")))
    slow_start.arrive_at_a_board()
    for screen, expected in by_python:
        resize(page, **screen)
        assert page.inner_html("#tiles") == expected


@pytest.mark.parametrize(("address", "tab"), [("#puzzle=40", "Puzzles"), ("#level=20", "Journey")])
def test_the_game_last_played_goes_on_at_its_own_address_and_the_bare_one(page, slow_start, address, tab):
    board = read_board(open_game(page, address))
    assert bool(board.stones) == (tab == "Journey")
    for visit in (address, "./"):
        assert slow_start.arrive_at_a_board(visit) == board
        expect(page.locator("nav [aria-current=true]")).to_have_text([tab])
        board = board.play(*take_a_pair(page))
    slow_start.arrive_at_the_progress_bar(f"{address}0")
    slow_start.arrive_at_a_board(address)
    slow_start.start_python()
    assert (read_board(page), slow_start.boards_drawn) == (board, 1)


def test_todays_game_has_a_snapshot_for_400_days_and_then_the_progress_bar(page, slow_start, site, build_day):
    days = [build_day + offset * DAY for offset in range(401)]
    assert {str(day) for day in days} <= {path.stem for path in site.glob("first-boards/*/*")}
    for day, link in ((days[0], "#daily，我用了3分钟"), (days[-1], f"#daily={days[-1]}.")):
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
    open_saved(page, dealt_game(left=20), tiles="bold")
    board = slow_start.arrive_at_a_board(f"#daily={build_day}&time=200&left=0&hints=0&shuffles=0")
    assert board == daily(build_day).board
    expect(page.locator("nav [aria-current=true]")).to_have_text(["Today"])
    pair = take_a_pair(page)

    slow_start.start_python()
    assert read_board(page) == board.play(*pair)
    assert slow_start.boards_drawn == 1
    saved = document(page, PREFIX + "today")
    assert (saved["day"], saved["practice"]) == (str(build_day), False)
    expect(text(page, "rival")).to_contain_text("3:20")
    expect(text(page, "status")).not_to_contain_text("This is the game")
    assert "#" not in page.url


def test_todays_whole_game_outlasts_a_turned_phone_reloads_and_midnight_without_python(
    page, slow_start, build_day
):
    set_day(page, build_day)
    page.set_viewport_size(PORTRAIT)
    pairs = daily(build_day).solution
    slow_start.arrive_at_a_board("#daily")
    rush_pairs(page, pairs[:20])
    resize(page, 844, 390)
    click_pairs(page, pairs[20:21])
    board = read_board(page)
    assert len(board.tiles) == 70

    assert slow_start.arrive_at_a_board() == board
    rush_pairs(page, pairs[21:])
    expect_tiles(page, 0)
    slow_start.arrive("#daily")
    expect(text(page, "tiles")).to_have_text("0")
    expect_tiles(page, 0)

    leave(page)
    set_day(page, build_day + DAY)
    slow_start.arrive_at_the_progress_bar("#daily")
    slow_start.start_python()
    assert read_board(page) == daily(build_day + DAY).board
    expect_figures(page, "1", "1")
    won = page.locator("#calendar").get_by_role("button", name="Won without help")
    if (build_day + DAY).day == 1:
        button(page, "Previous month").click()
    expect(won).to_have_attribute("data-value", str(build_day))


def test_a_link_to_any_other_board_shows_the_progress_bar(page, slow_start, build_day):
    set_day(page, build_day)
    for link in (f"#daily={build_day - DAY}", "#arcade", "#puzzle=3"):
        slow_start.arrive_at_the_progress_bar(link)
    slow_start.arrive_at_the_progress_bar(f"#board={EASY.code()}")
    slow_start.start_python()
    assert read_board(page) == EASY
    assert slow_start.boards_drawn == 1


def test_moves_that_python_has_not_seen_are_not_lost_to_another_board(page, slow_start, build_day):
    set_day(page, build_day)
    slow_start.arrive_at_a_board()
    take_a_pair(page)
    slow_start.arrive_at_the_progress_bar("#daily")
    slow_start.start_python()
    assert (read_board(page), len(document(page, GAME)["moves"])) == (daily(build_day).board, 1)


def test_the_next_morning_brings_the_new_days_board_unless_yesterdays_is_unfinished(
    page, slow_start, build_day
):
    set_day(page, build_day)
    win(open_game(page, "#daily"))
    leave(page)
    set_day(page, build_day + DAY)
    board = slow_start.arrive_at_a_board()
    assert board == daily(build_day + DAY).board
    pair = take_a_pair(page)
    slow_start.start_python()
    assert (read_board(page), slow_start.boards_drawn) == (board.play(*pair), 1)

    leave(page)
    set_day(page, build_day + 2 * DAY)
    slow_start.arrive_at_the_progress_bar("#daily")


def test_a_stale_or_damaged_snapshot_is_not_shown(page, slow_start):
    open_saved(page, dealt_game(left=20))
    leave(page)
    items, snapshot = stored(page), document(page, PICTURE)
    changes = [
        {"save": "another"},
        {"faces": [["<img src=missing.png>"]]},
        {"faces": [["1m"] * 1000] * 2},
        {"choices": {"tiles": "icons/icon.svg#"}},
        {"hinted": [[99, 99]]},
        {"millis": "soon"},
        {"texts": None},
        {"stones": None},
    ]
    for bad in [items[PICTURE][:-100], "null", *(json.dumps(snapshot | change) for change in changes)]:
        store(page, {**items, PICTURE: bad})
        slow_start.arrive_at_the_progress_bar()
    slow_start.start_python()
    expect_board(page, dealt_game(left=20).board)


def test_a_tampered_snapshot_puts_no_markup_in_the_page_and_no_illegal_move_in_the_save(page, slow_start):
    open_saved(page, game_on(CROSSED))
    leave(page)
    snapshot, crossed = document(page, PICTURE), [[0, 0], [1, 1]]
    snapshot["lines"]["0,0,1,1"] = "^"
    snapshot["faces"][1][0] = snapshot["faces"][0][1] = None
    snapshot["texts"]["status"] = "<img src='missing.png'>"
    snapshot["flags"] |= {"ready": "on", "theme": "dark' onload='x"}
    store(page, {**stored(page), PICTURE: json.dumps(snapshot)})

    slow_start.arrive_at_a_board()
    expect(page.locator("#status img")).to_have_count(0)
    expect(page.locator("html")).to_have_attribute("data-theme", "system")
    click_pairs(page, [crossed, LAST_PAIR])
    assert len(document(page, EARLY_KEY)["moves"]) == 2

    slow_start.start_python()
    expect_board(page, CROSSED)
    assert document(page, GAME)["moves"] == []
    assert EARLY_KEY not in stored(page)
