"""Art that is fetched late: when, what happens without it, and that it stays offline."""

from playwright.sync_api import expect

from app.model.records import Records
from app.modes.journey.rules import STARS
from tests.browser.harness import clear_http_cache, open_game, wait_until_offline_ready
from tests.browser.player import button, cell, finish_animations, paste_link, press, take_a_pair, win
from tests.browser.scenes import EASY, dealt_game, game_on, open_saved

DRAWN = "(all) => all.filter((node) => getComputedStyle(node).backgroundImage.includes('data:image')).length"


def expect_drawn(page, selector, count):
    drawn = f"(count) => ({DRAWN})([...document.querySelectorAll('{selector}')]) === count"
    page.wait_for_function(drawn, arg=count)


def art_fetched(server):
    return {
        request.path.split("/art/")[1].split(".")[0] for request in server.requests if "/art/" in request.path
    }


def test_a_set_and_a_picture_are_fetched_when_they_are_needed_and_then_work_offline(page, server):
    open_game(page)
    wait_until_offline_ready(page)
    assert art_fetched(server) == set()

    press(page, "Animals")
    expect_drawn(page, "#tiles svg", 112)
    paste_link(page, "#level=1")
    win(page)
    expect_drawn(page, ".prize .picture", 1)
    assert art_fetched(server) == {"animals", "garden"}

    server.stop()
    clear_http_cache(page)
    open_game(page)
    press(page, "Map")
    expect_drawn(page, "#map .picture", 90)
    expect_drawn(page, ".prize .picture", 1)


def test_a_returning_player_has_their_set_and_its_names_before_python(slow_start):
    page = open_saved(slow_start.page, game_on(EASY), tiles="food", language="de")
    expect_drawn(page, "#tiles svg", 4)
    slow_start.arrive_at_a_board()
    assert page.locator("#tiles svg").evaluate_all(DRAWN) == 4
    name = cell(page, (0, 0)).get_attribute("aria-label")
    slow_start.start_python()
    assert (name.split(",")[0], slow_start.boards_drawn) == ("Erdbeere", 1)
    expect(cell(page, (0, 0))).to_have_accessible_name(name)


def test_without_its_art_play_goes_on_and_says_so_until_the_art_comes(slow_start, server, problems):
    problems.expect("Failed to load resource")
    server.spoil("*/art/*", "cut")
    page = open_saved(slow_start.page, dealt_game(), tiles="animals")
    expect(page.locator(".toast")).to_contain_text("Your tiles could not be downloaded")
    expect(page.locator("#tiles .cornered")).to_have_count(60)
    assert "fox" not in page.get_by_role("grid").aria_snapshot()
    take_a_pair(page)

    server.mend()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_drawn(page, "#tiles svg", 58)


def test_with_reduced_motion_the_picture_is_simply_there_and_a_missed_star_is_hollow(new_context):
    page = new_context(reduced_motion="reduce", forced_colors="active").new_page()
    open_saved(page, address="#level=4", records=Records({STARS.part: "333"}), language="fr")
    page.keyboard.press("h")
    expect(page.locator("[data-hint]")).to_have_count(2)
    win(page)
    expect(page.locator("#ending .facts")).to_have_text("conifère")
    assert page.locator(".prize").evaluate("prize => prize.getAnimations({ subtree: true }).length") == 0
    expect(page.locator(".prize .picture")).to_have_css("opacity", "1")
    expect(page.locator(".prize .shape")).to_have_css("opacity", "0")
    won, missed, _won = (star.bounding_box()["width"] for star in page.locator(".stars .icon").all())
    assert missed < won
    expect(page.locator(".stars use").nth(1)).to_have_attribute("href", "#hollow-star")


def test_a_large_font_leaves_the_header_two_rows_and_the_tiles_large(new_context):
    page = new_context(viewport={"width": 360, "height": 740}).new_page()
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    open_saved(page, address="#level=290", sound=True)
    finish_animations(page)
    tops = "all => new Set(all.map((node) => node.offsetTop)).size"
    assert page.locator(".tabs button:visible").evaluate_all(tops) == 1
    assert page.locator(".top").bounding_box()["height"] == page.locator(".readings").bounding_box()["height"]
    assert cell(page, (0, 0)).bounding_box()["height"] >= 36
    press(page, "Menu")
    press(page.get_by_role("dialog"), "Mute")
    expect(page.locator("html")).to_have_attribute("data-sound", "off")
    expect(button(page, "Mute")).to_be_hidden()
