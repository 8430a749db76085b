"""Random taps, keys, dialogs, resizes and reloads, after each of which page, save and engine agree.

For a longer run or another seed: MONKEY_STEPS=20000 MONKEY_SEED=2 pytest tests/browser/test_monkey.py
"""

import json
import os
import random
from collections import Counter
from functools import lru_cache

from mahjong_connect import Board
from tests.browser.harness import open_game, reload_game
from tests.browser.player import CROSSED, EASY, paste_link
from tests.browser.storage import GAME, PREVIEW, RECORDS, SETTINGS

STEPS = int(os.environ.get("MONKEY_STEPS", "2000"))
SEED = int(os.environ.get("MONKEY_SEED", "1"))

SCREENS = [(360, 640), (390, 844), (844, 390), (768, 1024), (1280, 720)]
KEYS = [
    *["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Space", "h", "u"] * 3,
    *["Escape", "Home", "End", "Tab", "Shift+Tab", "PageDown", "Control+z", "Control+y", *"snfrptlxH"],
]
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
LOOK = """async () => {
    const one = (selector) => document.querySelector(selector);
    const all = (selector) => [...document.querySelectorAll(selector)];
    const place = ({ dataset }) => [+dataset.row, +dataset.col];
    for (const patience = performance.now() + 120_000; one("[aria-busy=true]"); ) {
        if (performance.now() > patience) throw new Error("The page stays busy");
        await new Promise(requestAnimationFrame);
    }
    return JSON.stringify({
        flags: { ...document.documentElement.dataset },
        tiles: all("[role=gridcell][data-face]").map((cell) => [...place(cell), cell.dataset.face]),
        picked: all("[aria-selected=true]").map(place),
        ringed: all("[data-hint]").map(place),
        texts: Object.fromEntries(all("[data-text], [data-stat]").map((node) =>
            [node.dataset.text ?? node.dataset.stat, node.textContent])),
        covered: Boolean(one("dialog[open], :popover-open")),
        complaints: one("#fault-details").value + one("#warnings").textContent,
        stored: { ...localStorage },
    });
}"""
CENTRE = """([selector, chance]) => {
    const scope = document.querySelector("dialog[open], :popover-open") ?? document;
    const nodes = [...scope.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const node = nodes[Math.floor(chance * nodes.length)];
    if (!node) return [1, 1];
    node.scrollIntoView({ block: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


@lru_cache(maxsize=256)
def replay(start, moves):
    """The position after a save's moves, by the engine alone. An illegal move raises."""
    if not moves:
        return Board.from_code(start)
    return replay(start, moves[:-1]).play(moves[-1][:2], moves[-1][2:])


class Sight:
    """The page and its storage at one moment."""

    def __init__(self, page):
        self.shown = json.loads(page.evaluate(LOOK))
        self.stored = {key: json.loads(text) for key, text in self.shown.pop("stored").items()}
        self.game = game = self.stored[GAME]
        self.records = self.stored.get(RECORDS, {"kinds": {}, "counted": []})
        self.settings = self.stored.get(SETTINGS, {"size": "medium", "style": "classic"})
        self.board = replay(game["start"], tuple(map(tuple, game["moves"])))
        self.pairs = self.board.pairs()
        self.played = sum(record["played"] for record in self.records["kinds"].values())
        begun = any(game[name] for name in ("moves", "hints", "undos", "shuffles"))
        self.counts = begun and not game["practice"]

    @property
    def phase(self):
        if self.pairs:
            return "playing"
        if not self.board.tiles:
            return "won"
        return "stuck" if self.game["shuffles"] < 3 else "lost"

    def check(self):
        shown, game, texts = self.shown, self.game, self.shown["texts"]
        assert shown["complaints"] == ""
        assert shown["flags"]["phase"] == self.phase
        if shown["flags"]["mode"] != "review":
            assert {(row, col): face for row, col, face in shown["tiles"]} == self.board.tiles
            hinted = game["hinted"]
            assert sorted(shown["ringed"]) == (sorted([hinted[:2], hinted[2:]]) if hinted else [])
        assert len(shown["picked"]) <= 1
        assert all(tuple(at) in self.board.tiles for at in shown["picked"])
        counts = [len(self.board.tiles), game["hints"], game["undos"], 3 - game["shuffles"]]
        assert [int(texts[name]) for name in ("tiles", "hints", "undos", "shuffles")] == counts

        kind = game if game["size"] else self.settings
        record = self.records["kinds"].get("{size}/{style}".format(**kind), {})
        for name in ("played", "won", "streak", "best_streak"):
            assert int(texts[name.replace("_", "-")]) == record.get(name, 0)
        if picture := self.stored[PREVIEW]["board"]:
            assert picture["code"] == self.board.code()

    def check_follows(self, before):
        """A game counts when it ends or is replaced, once, and at no other time."""
        ended = self.counts and self.phase in ("won", "lost")
        replaced = before.counts and before.game["id"] != self.game["id"]
        due = {sight.game["id"] for sight, is_due in ((self, ended), (before, replaced)) if is_due}
        assert due <= set(self.records["counted"])
        if self.records["kinds"]:  # or the monkey has reset them
            assert self.played == before.played + len(due - set(before.records["counted"]))


class Monkey:
    def __init__(self, page, seed):
        self.page, self.chance = page, random.Random(seed)
        self.sight = Sight(page)
        self.steps, self.phases = 0, Counter()

    def act(self):
        shown = self.sight.shown
        if shown["covered"]:
            weights = {self.press_a_button: 12, self.press_a_key: 2, self.tap_anywhere: 2, self.escape: 4}
        elif shown["flags"]["mode"] != "play" or not self.sight.pairs:
            weights = {self.press_a_main_button: 12, self.press_a_key: 6, self.tap_anywhere: 2}
        else:
            weights = {
                self.take_a_pair: 10,
                self.press_a_key: 5,
                self.tap_a_tile: 2,
                self.tap_anywhere: 0.5,
                self.press_a_main_button: 1,
                self.press_a_button: 0.3,
                self.open_the_menu: 0.3,
                self.follow_a_link: 0.03,
            }
        weights |= {self.resize: 0.4, self.reload: 0.1}
        (action,) = self.chance.choices(list(weights), list(weights.values()))
        print(self.steps, action.__name__)  # shown when the test fails
        action()
        before, self.sight = self.sight, Sight(self.page)
        self.sight.check()
        self.sight.check_follows(before)
        self.phases[self.sight.phase] += self.sight.phase != before.phase

    def tap(self, selector):
        self.steps += 1
        self.page.mouse.click(*self.page.evaluate(CENTRE, [selector, self.chance.random()]))

    def press(self, key):
        self.steps += 1
        self.page.keyboard.press(key)

    def take_a_pair(self):
        for row, col in [*self.sight.shown["picked"], *self.chance.choice(self.sight.pairs)]:
            self.tap(f"[data-row='{row}'][data-col='{col}']")

    def tap_a_tile(self):
        self.tap("[role=gridcell]")

    def tap_anywhere(self):
        self.steps += 1
        self.page.mouse.click(*(self.chance.randrange(side) for side in self.page.viewport_size.values()))

    def press_a_button(self):
        self.tap("button, input, a[href^='#']")

    def press_a_main_button(self):
        self.tap(".game button")

    def open_the_menu(self):
        self.tap("[popovertarget=menu]")

    def press_a_key(self):
        self.press(self.chance.choice(KEYS))

    def escape(self):
        self.press("Escape")

    def follow_a_link(self):
        self.steps += 1
        paste_link(self.page, f"#board={self.chance.choice([CROSSED, EASY]).code()}")

    def resize(self):
        self.steps += 1
        width, height = self.chance.choice(SCREENS)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.steps += 1
        reload_game(self.page)
        assert Sight(self.page).board == self.sight.board


def test_page_save_and_engine_always_agree(page):
    page.add_init_script(f"({PREPARE})({SEED})")
    page.on("filechooser", lambda _: None)  # with a listener, no native dialog opens
    monkey = Monkey(open_game(page), SEED)
    # Timing can send a seeded run down another path, so it goes on until it has seen a game end.
    while monkey.steps < STEPS or not (monkey.phases["won"] or monkey.phases["lost"]):
        assert monkey.steps < STEPS + 5_000, "no game ever ends"
        monkey.act()
    print("Reached:", dict(monkey.phases))
