"""Every screen of the game at every size of window and font, and in every language on the narrowest phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import ask_for_hint, cell, finish_animations
from tests.browser.scenes import dealt_game, open_saved
from tests.browser.tour import open_as_regular, tour, unlike_screens

CHECK = Path(__file__).with_name("layout.js").read_text()
NARROWEST = (320, 568, 16)
# Width, height and the browser's font size. The upright ones come first, so that the board seldom turns.
WINDOWS = (
    *(NARROWEST, (360, 640, 16), (390, 844, 16), (768, 1024, 16), (360, 640, 24), (320, 568, 32)),
    *((320, 180, 32), (320, 180, 16), (360, 300, 16), (568, 320, 16), (844, 390, 16), (844, 390, 24)),
    *((1280, 720, 32), (2560, 1440, 16), (1280, 720, 16)),
)
# Between them these have every row whose words must share one line. On other screens text simply wraps.
CROWDED = {"review of a loss", "playing", "settings", "panels", "today won", "stuck", "last seconds"}


class Sweep:
    def __init__(self, page):
        self.page, self.complaints = page, []
        self._browser = page.context.new_cdp_session(page)

    def window(self, width, height, font):
        self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        self.page.set_viewport_size({"width": width, "height": height})
        # Media queries report before the next frame, and the board turns with them.
        self.page.evaluate("() => new Promise(requestAnimationFrame)")
        finish_animations(self.page)

    def language(self, tag):
        if self.page.locator("html").get_attribute("lang") != tag:
            self.page.locator("[name=language]").select_option(tag, force=True)
        expect(self.page.locator("html")).to_have_attribute("lang", tag)

    def check(self, screen, *where):
        said = self.page.evaluate(CHECK, ".more" if screen.startswith("panels") else ".game")
        self.complaints += [f"{screen} {where}: {complaint}" for complaint in said]


@pytest.fixture
def sweep(new_context):
    sweep = Sweep(new_context(reduced_motion="reduce").new_page())
    yield sweep
    assert not sweep.complaints, "\n".join(sweep.complaints)


def test_every_screen_fits_every_window_in_a_language_of_long_words(sweep):
    for screen in unlike_screens(open_as_regular(sweep.page, language="de", verdict=True)):
        for window in WINDOWS:
            sweep.window(*window)
            sweep.check(screen, *window)


def test_the_narrowest_phone_fits_every_screen_in_arabic_and_the_crowded_ones_in_every_language(sweep):
    sweep.window(*NARROWEST)
    page = open_as_regular(sweep.page, language="ar")
    languages = page.locator("[name=language] option").evaluate_all("all => all.map(({ value }) => value)")
    assert len(languages) > 1

    for screen in tour(page):
        finish_animations(page)
        for tag in [*languages * (screen in CROWDED), "ar"]:
            sweep.language(tag)
            sweep.check(screen, tag)


def test_tiles_stay_large_on_a_phone_in_a_split_screen_and_under_zoom(sweep):
    page = open_saved(sweep.page, dealt_game("large"))

    def side(*window):
        sweep.window(*window)
        box = cell(page, (0, 0)).bounding_box()
        return min(box["width"], box["height"])

    ask_for_hint(page)
    assert side(360, 640, 16) >= 30
    # Zoom is a smaller screen with larger pixels.
    sides = [zoom * side(round(1280 / zoom), round(720 / zoom), 16) for zoom in (1, 1.25, 1.5, 2, 3, 4)]
    assert min(sides) == sides[0], sides
    sweep.window(360, 300, 16)
    assert page.get_by_role("grid").bounding_box()["width"] >= 360 * 3 / 4
