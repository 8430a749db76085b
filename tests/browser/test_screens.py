"""The first screen: fitting, turning, full screen, touch and installing."""

import re
import struct
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board
from tests.browser.harness import open_game, reload_game
from tests.browser.player import (
    PHONE,
    announcement,
    button,
    cell,
    cells_of,
    choose,
    click_pairs,
    expect_board,
    finish_animations,
    picked,
    press,
    resize,
    stop_animations,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import dealt_game, game_on, open_saved

VIEWPORTS = ((360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720), (1920, 1080))
CONTROLS = ("New game", "Hint", "Shuffle", "Undo", "Pause", "Full screen", "Menu")
NO_NATIVE_FULL_SCREEN = """
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.fullscreenEnabled;
    delete Document.prototype.fullscreenElement;
"""
# What is shown but is off the screen or under something else.
OUT_OF_REACH = """(nodes) => nodes.filter((node) => {
    const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    const over = document.elementFromPoint(left + width / 2, top + height / 2);
    // The title takes the taps on the numbers above it, which it does not hide.
    const uncovered = node.contains(over) || (node.dataset.text && over?.matches(".title"));
    return width && !(inside && uncovered);
}).map((node) => node.ariaLabel ?? node.textContent)"""


def expect_all_on_the_first_screen(page):
    finish_animations(page)
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth - innerWidth]") == [0, 0]
    for name in CONTROLS:
        assert button(page, name).is_visible(), name
    parts = page.locator("[role=gridcell], .game button, [data-text=tiles], [data-text=clock]")
    assert parts.evaluate_all(OUT_OF_REACH) == [], page.viewport_size
    expect(page.locator("#board .border rect")).to_be_in_viewport(ratio=0.99)


def test_every_size_of_board_fits_every_screen_with_its_controls(page):
    open_saved(page, dealt_game("medium"))

    for size in ("Small", "Medium", "Large"):
        choose(page, size)
        for width, height in VIEWPORTS:
            resize(page, width, height)
            expect_all_on_the_first_screen(page)
            box = cell(page, (0, 0)).bounding_box()
            assert min(box["width"], box["height"]) >= 30, (size, width, height)


def test_the_game_keeps_out_of_a_phones_notch_and_home_bar(new_context):
    page = open_saved(new_context(**PHONE).new_page(), dealt_game("large"))
    session = page.context.new_cdp_session(page)

    for (width, height), top, side in (((390, 844), 47, 0), ((844, 390), 0, 47)):
        resize(page, width, height)
        insets = {"top": top, "left": side, "right": side, "bottom": 21}
        session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
        finish_animations(page)
        for part in (page.get_by_role("grid"), *(button(page, name) for name in CONTROLS)):
            box = part.bounding_box()
            assert side <= box["x"] <= width - side - box["width"]
            assert top <= box["y"] <= height - 21 - box["height"]


def test_turning_a_phone_keeps_the_game_and_arrows_follow_the_screen(new_context):
    game = dealt_game("large", left=60)
    page = open_saved(new_context(**PHONE).new_page(), game)
    held = next(at for at in game.board.tiles if at[0] < 8 and at[1] < 15)
    row, col = held
    cell(page, held).tap()

    for screen, to_the_right in (((640, 360), (row, col + 1)), ((360, 640), (row + 1, col))):
        resize(page, *screen)
        expect_board(page, game.board)
        assert cells_of(picked(page)) == (held,)
        expect_all_on_the_first_screen(page)
        page.keyboard.press("ArrowRight")
        expect(cell(page, to_the_right)).to_be_focused()
        here, there = cell(page, held).bounding_box(), cell(page, to_the_right).bounding_box()
        assert there["x"] > here["x"]
        assert there["y"] == here["y"]
        page.keyboard.press("ArrowLeft")
        upright = "(art) => { const { a, b, c, d } = art.getScreenCTM(); return a > 0 && d > 0 && !b && !c }"
        assert cell(page, held).locator("use").first.evaluate(upright)


def test_routes_are_drawn_and_told_as_the_screen_shows_them(new_context):
    board = Board.parse("1m -- -- 1m\n2p 2p 3s 3s")
    page = open_saved(new_context(**PHONE).new_page(), game_on(board))
    stop_animations(page)

    click_pairs(page, [((0, 0), (0, 3))])

    expect(announcement(page)).to_contain_text("Down 3")
    start, end = cell(page, (0, 0)).bounding_box(), cell(page, (0, 3)).bounding_box()
    line = page.locator(".route.flash .core").evaluate("(path) => path.getBoundingClientRect().toJSON()")
    assert start["x"] < line["left"] <= line["right"] < start["x"] + start["width"]
    assert start["y"] < line["top"] < start["y"] + start["height"]
    assert end["y"] < line["bottom"] < end["y"] + end["height"]


def test_double_taps_neither_zoom_nor_select_but_a_pinch_zooms(new_context):
    page = open_saved(new_context(**PHONE).new_page(), dealt_game("large"))
    session = page.context.new_cdp_session(page)

    def touch(kind, *heights):
        fingers = [{"x": 180, "y": y, "id": finger} for finger, y in enumerate(heights)]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    for _ in range(2):
        page.touchscreen.tap(180, 300)
    for target in (cell(page, (4, 4)), text(page, "status")):
        target.dblclick()
        assert page.evaluate("[visualViewport.scale, getSelection().toString()]") == [1, ""]
    # Safari zooms on a double tap unless told this.
    expect(cell(page, (4, 4))).to_have_css("touch-action", "manipulation")

    touch("touchStart", 270, 330)
    for spread in range(45, 150, 15):
        touch("touchMove", 300 - spread, 300 + spread)
    touch("touchEnd")
    page.wait_for_function("() => visualViewport.scale > 1")


@pytest.mark.parametrize("native", [True, False], ids=["native", "window only"])
def test_every_control_and_dialog_is_reachable_in_full_screen(page, native):
    if not native:
        page.add_init_script(NO_NATIVE_FULL_SCREEN)
    open_saved(page, dealt_game())
    guide = page.get_by_role("region", name="How to play")

    def expect_full_screen(on):
        expect(button(page, "Full screen")).to_have_attribute("aria-pressed", str(on).lower())
        expect(guide).to_be_visible(visible=not on)
        expect(page.locator("html:fullscreen")).to_have_count(int(on and native))

    page.keyboard.press("f")
    expect_full_screen(True)
    expect_all_on_the_first_screen(page)
    take_a_pair(page)
    button(page, "New game").click()
    button(page, "Keep playing").click()
    choose(page, "Settings")
    button(page, "Done").click()
    win(page)
    button(page, "New game").click()
    expect_full_screen(True)
    button(page, "Full screen").click()
    expect_full_screen(False)

    press(page, "Full screen")
    expect_full_screen(True)
    button(page, "Menu").click()
    button(page, "How to play").click()
    expect_full_screen(False)
    expect(guide.get_by_role("heading").first).to_be_in_viewport()

    if native:
        press(page, "Full screen")
        expect_full_screen(True)
        page.evaluate("document.exitFullscreen()")  # as the browser's own Esc does
        expect_full_screen(False)


def test_the_page_can_be_installed_and_previewed(page, server):
    server.spoil("*.wasm", "stall")  # none of this needs Python
    page.goto("./")

    def linked(selector, attribute):
        return page.locator(selector).first.get_attribute(attribute)

    def picture_size(address):
        return struct.unpack(">II", page.request.get(urljoin(server.url, address)).body()[16:24])

    parsed = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert parsed["errors"] == []
    manifest = page.request.get(parsed["url"]).json()
    assert manifest["display"] == "standalone"
    assert urljoin(parsed["url"], manifest["start_url"]) == server.url
    assert {icon["purpose"] for icon in manifest["icons"]} == {"any", "maskable"}
    for icon in manifest["icons"]:
        assert "{}x{}".format(*picture_size(icon["src"])) == icon["sizes"]
    assert picture_size(linked("[rel=apple-touch-icon]", "href")) == (180, 180)
    assert picture_size(linked("[property='og:image']", "content"))[0] >= 1200
    assert page.title() == linked("[property='og:title']", "content")
    assert page.title().startswith(manifest["name"])
    assert linked("[name=description]", "content") == manifest["description"]
    assert re.fullmatch("#[0-9a-f]{6}", linked("[name=theme-color]", "content"))


def test_the_guide_is_folded_and_teaches_the_game_even_without_scripts(new_context):
    page = new_context(**PHONE, java_script_enabled=False).new_page()
    page.goto("./")
    guide = page.get_by_role("region", name="How to play")

    assert guide.bounding_box()["height"] < 1.25 * PHONE["viewport"]["height"]
    for topic in guide.locator("summary").all():
        topic.press("Enter")
    for topic in ("dashed line", "at most twice", "in the way", "third turn", "diagonal", "different faces"):
        expect(guide).to_contain_text(topic, ignore_case=True)
    assert guide.get_by_role("figure").count() >= 7
    assert {"Enter", "Space", "Esc", *"HSNFURPTL"} <= set(guide.locator("kbd").all_inner_texts())


def test_nothing_shifts_as_the_page_starts(page):
    page.add_init_script(
        """window.shifts = [];
        const note = (list) => shifts.push(...list.getEntries());
        new PerformanceObserver(note).observe({ type: "layout-shift" });"""
    )
    open_game(page)
    moved = "shifts.flatMap(({ sources }) => sources).map(({ node }) => node?.outerHTML ?? node?.textContent)"
    assert page.evaluate(moved) == []


def test_a_link_to_the_guide_opens_there_and_a_reload_keeps_the_place(page):
    open_game(page, "#guide")
    expect(page.locator("#guide h2")).to_be_in_viewport()
    place = page.evaluate("scrollBy({ top: 300, behavior: 'instant' }), scrollY")
    reload_game(page)
    page.wait_for_function("(place) => scrollY === place", arg=place)
