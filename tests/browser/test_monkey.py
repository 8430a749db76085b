"""Random gestures, keys, links, resizes and reloads, after each of which page, save and engine agree.

For a longer run or another seed: MONKEY_STEPS=20000 MONKEY_SEED=2 pytest tests/browser/test_monkey.py
"""

import datetime
import os
import random
from collections import Counter
from itertools import cycle

from app.modes import MODES
from mahjong_connect import Board
from tests.browser.hands import Fingers, Mouse
from tests.browser.harness import open_game, wait_until_ready
from tests.browser.player import read_board
from tests.browser.scenes import CROSSED, EASY
from tests.browser.sight import Sight

STEPS = int(os.environ.get("MONKEY_STEPS", "600"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

SITUATIONS = set(MODES)
SITUATIONS |= {"sliding", "stones", "map", "paused", "reviewing", "stuck", "won"}
SLIDING = Board.parse("1m 2p 2p 3s\n3s 1m 4s 4s", slide="down")
BOARDS = [f"board={board.code()}" for board in (CROSSED, SLIDING, EASY)]
YESTERDAY = datetime.datetime.now(datetime.UTC).date() - datetime.timedelta(1)
LINKS = [
    f"daily={YESTERDAY}",
    BOARDS[0],
    "arcade",
    BOARDS[1],
    "puzzle=5",
    "daily",
    BOARDS[2],
    "level=30",
    "puzzle=40",
]
SCREENS = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720)]
KEYS = [
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "h", "u"] * 3,
    *["Escape", "Home", "End", "Tab", "Shift+Tab", "PageDown", "Control+z", "Control+y", *"snfrptlxH"],
]
BUTTONS, TILE = "button, input, summary", "[role=gridcell]"
PREPARE = """(seed) => {
    // The same deals on every run. The state outlives a reload, or game ids would repeat.
    crypto.getRandomValues = (numbers) => {
        let state = Number(sessionStorage.chance ?? seed);
        numbers.forEach((_, index) => {
            state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
            numbers[index] = state >>> 24;
        });
        sessionStorage.chance = state;
        return numbers;
    };
    // A window in native full screen cannot be resized, and the footer leads out of the game.
    Object.defineProperty(document, "fullscreenEnabled", { value: false });
    addEventListener("click", (event) => event.target.closest("footer a") && event.preventDefault());
}"""
CENTRE = """([selector, chance]) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const nodes = [...scope.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const node = nodes[Math.floor(chance * nodes.length)];
    if (!node) return [1, 1];
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
FOLLOW = """(link) => new Promise((followed) => {
    history.replaceState(null, "", "#");
    addEventListener("hashchange", () => followed());
    location.hash = link;
})"""


class Monkey:
    """A step is one tap or key, or one link, resize or reload."""

    def __init__(self, page, seed):
        self.page, self.chance, self.links = page, random.Random(seed), cycle(LINKS)
        self.fingers, self.mouse = Fingers(page), Mouse(page)
        self.sight = Sight(page)
        self.steps, self.reached = 0, Counter()

    def act(self):
        weights = self.inclinations() | {self.hold_a_key: 0.4, self.resize: 0.3, self.reload: 0.03}
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        print(self.steps, action.__name__)  # shown when the test fails
        action()
        before, self.sight = self.sight, Sight(self.page)
        self.sight.check()
        self.sight.check_follows(before)
        self.reached.update(self.sight.situations - before.situations)

    def inclinations(self):
        if self.sight.shown["covered"]:
            return {self.press_a_button: 12, self.press_a_key: 2, self.tap_anywhere: 2, self.escape: 2}
        anytime = {self.press_a_key: 4, self.tap_anywhere: 0.5, self.press_a_main_button: 1}
        if self.sight.state != "playing" or self.sight.save.phase != "playing":
            return anytime | {self.press_what_is_offered: 8, self.follow_a_link: 1}
        looks_for_the_map = self.sight.mode == "journey" and not self.reached["map"]
        return anytime | {
            self.take_a_pair: 9,
            self.take_a_pair_with_two_thumbs: 3,
            self.tap_a_tile: 2,
            self.press_a_button: 0.3,
            self.open_the_menu_or_a_list: 20 if looks_for_the_map else 0.6,
            self.follow_a_link: 0.3 if self.steps < STEPS else 6,  # in overtime, to where it has not been
        }

    def find(self, selector):
        return self.page.evaluate(CENTRE, [selector, self.chance.random()])

    def tap(self, place, *, doubles=0.25):
        taps = 1 + (self.chance.random() < doubles)
        self.steps += taps
        self.chance.choice([self.fingers, self.mouse]).tap(*[place] * taps)

    def press(self, key):
        self.steps += 1
        self.page.keyboard.press(key)

    def a_pair(self):
        return [
            f"[data-row='{row}'][data-col='{col}']" for row, col in self.chance.choice(self.sight.save.pairs)
        ]

    def take_a_pair(self):
        for selector in ["[aria-selected=true]"] * len(self.sight.shown["picked"]) + self.a_pair():
            self.tap(self.find(selector), doubles=0.03)

    def take_a_pair_with_two_thumbs(self):
        self.steps += 2
        thumbs = list(enumerate(map(self.find, self.a_pair())))
        self.fingers.rest()
        for finger, place in thumbs:
            self.fingers.press(place, finger)
        for finger, place in self.chance.sample(thumbs, 2):
            self.fingers.release(place, finger)

    def tap_a_tile(self):
        self.tap(self.find(TILE))

    def tap_anywhere(self):
        self.tap([self.chance.randrange(side) for side in self.page.viewport_size.values()])

    def press_a_button(self):
        self.tap(self.find(BUTTONS))

    def press_a_main_button(self):
        self.tap(self.find(".game button"))

    def press_what_is_offered(self):
        self.tap(self.find(".card button, #offer button, [data-phase=stuck] [data-command=shuffle]"))

    def open_the_menu_or_a_list(self):
        self.tap(self.find(".game [data-command=menu], .game [data-command=list]"))

    def press_a_key(self):
        self.press(self.chance.choice(KEYS))

    def hold_a_key(self):
        self.steps += 1
        self.mouse.key(self.chance.choice(["Enter", " ", *"hnpsu"]), repeats=4)

    def escape(self):
        self.press("Escape")

    def follow_a_link(self):
        self.steps += 1
        self.page.evaluate(FOLLOW, next(self.links))

    def resize(self):
        self.steps += 1
        width, height = self.chance.choice(SCREENS)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        """Play goes on as soon as there is a board, which is mostly before Python."""
        self.steps += 1
        self.page.reload()
        self.page.wait_for_selector(TILE)
        assert read_board(self.page) == self.sight.save.board
        if self.sight.save.pairs:
            self.take_a_pair()
        wait_until_ready(self.page)


def test_page_save_and_engine_always_agree(new_context):
    page = new_context(has_touch=True).new_page()
    page.add_init_script(f"({PREPARE})({SEED})")
    page.on("filechooser", lambda _: None)  # with a listener, no native dialog opens
    monkey = Monkey(open_game(page), SEED)
    # Timing can send a seeded run down another path, so it goes on until it has been everywhere.
    while (missed := SITUATIONS - monkey.reached.keys()) or monkey.steps < STEPS:
        assert monkey.steps < STEPS + 5_000, f"never reached: {missed}"
        monkey.act()
    print(f"In {monkey.steps} steps, reached:", dict(monkey.reached))
