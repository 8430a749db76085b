"""Every part of the page on every screen and font size, in the languages with the most awkward words."""

from dataclasses import replace
from pathlib import Path

import pytest

from mahjong_connect import deal
from tests.browser.player import ask_for_hint, cell, finish_animations, resize, rush_pairs, solution, win
from tests.browser.scenes import dealt_game, lost_game, open_saved

CHECK = Path(__file__).with_name("layout.js").read_text()
# Width, height and the browser's font size.
SCREENS = (
    *((320, 568, 16), (360, 640, 16), (390, 844, 16), (768, 1024, 16), (360, 640, 24), (320, 568, 32)),
    *((320, 180, 16), (360, 300, 16), (568, 320, 16), (844, 390, 16), (1280, 720, 16), (2560, 1440, 16)),
    *((844, 390, 24), (1280, 720, 32), (320, 180, 32)),
)
LANGUAGES = ("en", "de", "ru", "ja")


class Sweep:
    def __init__(self, page):
        self.page, self.complaints = page, []
        self._browser = page.context.new_cdp_session(page)

    def screen(self, width, height, font):
        self._browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        resize(self.page, width, height)
        finish_animations(self.page)

    def over(self, what, part=".game"):
        self.page.locator(part).wait_for()
        for screen in (*SCREENS, (1280, 720, 16)):
            self.screen(*screen)
            self.complaints += [
                f"{what} {screen}: {said}" for said in self.page.locator(part).evaluate(CHECK)
            ]

    def press(self, command):
        self.page.locator(f"[data-command={command}]:visible").first.dispatch_event("click")


@pytest.fixture
def sweep(new_context):
    sweep = Sweep(new_context(reduced_motion="reduce").new_page())
    yield sweep
    assert not sweep.complaints, "\n".join(sweep.complaints)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_lost_game_its_review_and_the_panels_fit(sweep, language):
    game = replace(lost_game(deal("large", 3).board), size="large", shuffles=3)
    page = open_saved(sweep.page, game, millis=754_000, language=language, verdict=True)
    sweep.over("lost")
    sweep.over("panels", ".more")
    sweep.press("review")
    page.locator("#review").wait_for()
    sweep.over("review")
    sweep.press("play-on")
    sweep.press("hint")
    sweep.over("playing")
    sweep.press("new-game")
    sweep.over("question", "#abandon")
    sweep.press("keep-playing")
    page.locator("[popovertarget]").click()
    sweep.over("menu", "#menu")
    page.locator("#menu [data-value=settings]").click()
    sweep.over("settings", "#settings")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_other_ways_to_play_fit(sweep, language):
    page = open_saved(sweep.page, address="#daily", language=language)
    win(page)
    page.locator("[data-stat=traps]").wait_for()
    sweep.over("today won")
    sweep.press("arcade")
    rush_pairs(page, solution(page)[:5])
    sweep.press("pause")
    sweep.over("Arcade paused")
    sweep.press("pause")
    win(page)
    sweep.over("between levels")
    sweep.press("puzzles")
    sweep.over("tutorial")
    sweep.press("picker")
    sweep.over("picker", "#picker")


def test_tiles_stay_large_on_a_phone_in_a_split_screen_and_under_zoom(sweep):
    page = open_saved(sweep.page, dealt_game("large"))

    def side(*screen):
        sweep.screen(*screen)
        box = cell(page, (0, 0)).bounding_box()
        return min(box["width"], box["height"])

    ask_for_hint(page)
    assert side(360, 640, 16) >= 30
    # Zoom is a smaller screen with larger pixels.
    sides = [zoom * side(round(1280 / zoom), round(720 / zoom), 16) for zoom in (1, 1.25, 1.5, 2, 3, 4)]
    assert min(sides) == sides[0], sides
    sweep.screen(360, 300, 16)
    assert page.get_by_role("grid").bounding_box()["width"] >= 360 * 3 / 4
