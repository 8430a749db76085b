"""Sizes for older eyes and fingers, colours, motion, the mirrored page, and the browser that is too old."""

from itertools import product

import pytest
from playwright.sync_api import expect

from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, level
from mahjong_connect.journey.worlds import WORLDS
from tests.browser.harness import open_game
from tests.browser.player import cell, finish_animations, paste_link, resize, stop_animations
from tests.browser.tour import arcade, open_as_regular, run, tour

TALL_PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Hidden parts count too: their sizes are known without showing them. A chart's text is scaled with it.
SMALL_TEXT = """() => [...document.querySelectorAll("body :not(svg, svg *), .chart text")]
    .filter((node) => parseFloat(getComputedStyle(node).fontSize) * (node.getCTM?.()?.a ?? 1)
        < (node.matches("select, input, textarea") ? 16 : 14))
    .map((node) => node.cloneNode().outerHTML)"""
LOW_CONTROLS = """() => [...document.querySelectorAll("button, select, label, summary")]
    .filter((node) => node.checkVisibility({ contentVisibilityAuto: true }) && node.offsetHeight < 44)
    .map((node) => node.ariaLabel ?? node.textContent)"""
ANIMATIONS = """() => document.getAnimations()
    .map(({ animationName, effect }) => [animationName, effect.getComputedTiming().endTime])"""
# What reduced motion keeps: two that fade, one that only ignores taps, and one that orders drawing.
WITHOUT_MOTION = {"fade", "toast", "untouchable", "start-first"}
# Of the ink, the quiet ink and the main button's label, against what lies behind each.
LEAST_CONTRAST = """(node) => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    const linear = (part) => ((part / 255 + 0.055) / 1.055) ** 2.4;
    const light = (name) => {
        node.style.color = `var(--${name})`;
        pen.fillStyle = getComputedStyle(node).color;
        pen.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map(linear);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const backs = ["table", "table-centre", "paper"];
    const pairs = ["ink", "quiet"].flatMap((ink) => backs.map((back) => [ink, back]));
    const ratios = [...pairs, ["on-accent", "accent"]].map((pair) => pair.map(light));
    return Math.min(...ratios.map(([a, b]) => Math.max(a / b, b / a)));
}"""


def shorter_side(page):
    finish_animations(page)
    box = cell(page, (0, 0)).bounding_box()
    return min(box["width"], box["height"])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_the_first_screen_is_large_on_a_phone_either_way_up_and_a_long_menu_shows_it(new_context):
    page = open_game(new_context(**TALL_PHONE).new_page())

    for width, height in ((390, 844), (844, 390)):
        resize(page, width, height)
        assert page.evaluate(SMALL_TEXT) == []
        assert page.evaluate(LOW_CONTROLS) == []
        assert shorter_side(page) >= 43
        assert page.locator(".game").bounding_box()["height"] == height

    run(page, "menu")
    finish_animations(page)
    menu = page.locator("#menu")
    x, box = middle(menu)[0], menu.bounding_box()

    def has_an_arrow():
        y = box["y"] + box["height"] - 14
        arrow, beside = (
            page.screenshot(clip={"x": x + aside, "y": y, "width": 4, "height": 4}) for aside in (-2, 40)
        )
        return arrow != beside

    assert has_an_arrow()
    menu.evaluate("(menu) => menu.scrollTo(0, menu.scrollHeight)")
    assert not has_an_arrow()

    resize(page, 360, 640)
    assert page.evaluate(SMALL_TEXT) == []


def test_every_screen_has_large_text_and_controls_and_its_animations_end(new_context):
    page = open_as_regular(new_context(**TALL_PHONE).new_page())
    stop_animations(page)
    seen = {}

    for screen in tour(page):
        animations = page.evaluate(ANIMATIONS)
        assert all(end <= 10_000 for _name, end in animations), screen
        seen[screen] = {name for name, _end in animations}
        page.emulate_media(reduced_motion="reduce")
        assert {name for name, _end in page.evaluate(ANIMATIONS)} <= {*WITHOUT_MOTION, None}, screen
        page.emulate_media(reduced_motion="no-preference")
        finish_animations(page)
        assert page.evaluate(SMALL_TEXT) + page.evaluate(LOW_CONTROLS) == [], screen

    assert "spread" in seen["won"]
    assert "fly" in seen["record"] - seen["won"]
    assert "flare" in seen["combo"]
    assert "snap" in seen["combo broken"]


def test_arcades_last_card_ignores_a_hurried_tap_and_counts_that_are_left_stand_out(new_context):
    page = open_as_regular(new_context(**TALL_PHONE, reduced_motion="reduce").new_page())
    stop_animations(page)
    *_, last = arcade(page)
    assert last == "time is up"
    new_run = page.locator(".main-button button")

    page.evaluate("document.getElementById('ending').getAnimations()[0].currentTime = 1000")
    page.touchscreen.tap(*middle(new_run))
    expect(page.locator("html")).to_have_attribute("data-card", "lost")
    finish_animations(page)
    assert new_run.evaluate(
        "(button, at) => button === document.elementFromPoint(...at)", list(middle(new_run))
    )

    expect(page.locator("[data-text=hints]")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator("[data-text=hints-left]")).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_journey_has_large_cells_upright_pictures_and_a_readable_table_for_each_chapter(new_context):
    page = open_game(new_context(**TALL_PHONE).new_page())
    run(page, "set", "tiles=traditional")  # until it is answered, the question has a line of its own
    medium = shorter_side(page)
    # The first level of each height and width stands for the others.
    frames = {(level(number).board.rows, level(number).board.cols): number for number in range(COUNT, 0, -1)}
    for number in frames.values():
        paste_link(page, f"#level={number}")
        assert shorter_side(page) >= (48 if number <= 100 else medium), number
        expect(page.locator("[role=grid][data-turned]")).to_have_count(0)

    pictures = (number for number in range(1, COUNT + 1) if level(number).picture)
    page.set_viewport_size({"width": 1280, "height": 720})
    paste_link(page, f"#level={max(pictures, key=lambda number: level(number).board.rows)}")
    expect(page.locator("[role=grid][data-turned]")).to_have_count(0)

    run(page, "list")
    for world, theme in product(WORLDS, ("light", "dark")):
        run(page, "world", world.name)
        page.emulate_media(color_scheme=theme)
        chapters = page.locator(".chapter")
        skies = chapters.evaluate_all("all => all.map((node) => getComputedStyle(node).backgroundImage)")
        assert len(set(skies)) == len(world.levels) // CHAPTER_LENGTH
        assert min(chapters.evaluate_all(f"all => all.map({LEAST_CONTRAST})")) >= 4.5


def test_right_to_left_mirrors_the_page_but_not_the_board(page):
    open_game(page)
    finish_animations(page)
    parts = page.locator(".game :is(nav button, .tools button, .toolbar button, .readings):visible")
    board = page.locator("[role=gridcell], .border")
    middles = """nodes => nodes.map((node) => node.getBoundingClientRect())
        .map(({ left, right }) => (left + right - innerWidth) / 2)"""
    parts_before, board_before = parts.evaluate_all(middles), board.evaluate_all(middles)

    page.evaluate("document.dir = 'rtl'")

    assert [-across for across in parts.evaluate_all(middles)] == pytest.approx(parts_before, abs=1)
    assert board.evaluate_all(middles) == pytest.approx(board_before, abs=1)


def test_a_browser_that_is_too_old_gets_the_message_alone_and_downloads_no_python(page, server):
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto("./")

    expect(page.locator("html")).to_have_attribute("data-load-failed", "old")
    expect(page.locator("[data-failure=old]")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
    assert page.evaluate("document.styleSheets.length") == 0
    assert not [request for request in server.requests if "pyodide" in request.path]
