"""A browser's worth of platform for plain pytest, and a player to sit in it."""

import datetime
import html
import random
import re
from functools import partial

from app.model.answers import choose
from app.model.calendar import DAY_MILLIS, EPOCH
from app.model.events import Shared
from app.model.platform import StorageError
from app.model.viewpoint import Viewpoint
from app.modes.kinds import KINDS
from app.review import findings
from app.runtime.commands import links, saved_data
from app.runtime.commands.moves import at
from app.runtime.commands.review import replay_on
from app.runtime.session import Session
from app.screen import statistics
from builder.project import ROOT
from mahjong_connect import Board, deal

GAME, RECORDS, SETTINGS, ARCADE, PUZZLES, MISTAKES = (
    f"mahjong-connect:{name}" for name in ("game", "records", "settings", "arcade", "puzzles", "mistakes")
)
VERSION_1 = ROOT / "tests/browser/fixtures/version-1"
DAMAGED = "Some saved data was damaged. The rest is safe."
NEWER = "A newer version of the game has saved data here. Reload the page to use it."
A_DAY = datetime.timedelta(1)

# Taking the top two 1m leaves the other two and the 2m crossed.
TRAP = Board.parse("1m 1m --\n1m 2m --\n2m 1m --\n3m 3m --")
FATAL, SPARE = ((0, 0), (0, 1)), ((3, 0), (3, 1))

# A way to each mode, on a small board where there is a choice.
LINKS = {
    "classic": None,
    "practice": f"#board={deal('small', 1, 'tricky').board.code()}&style=tricky",
    "today": "#daily",
    "yesterday": "#daily=2026-12-24",
    "journey": "#level=26",
    "puzzles": "#puzzle=30",
    "arcade": "#arcade",
}


class Crash(BaseException):
    """The tab is killed."""


class FakePlatform:
    """One browser: the tabs that are given the same platform share its storage."""

    def __init__(self, stored=None, seed=0):
        self.stored = dict(stored or {})
        self.millis = 0
        self.millis_per_look = 0
        self.date = datetime.date(2026, 12, 25)
        self.time_of_day = DAY_MILLIS // 2
        self.blocked = self.full = False
        self.crash_at = None
        self._chance = random.Random(f"{seed} {stored}")

    def slow_down(self):
        """From now on a slice of work is a single step."""
        self.millis_per_look = 25

    def ticks(self):
        self.millis += self.millis_per_look
        return self.millis

    def now(self):
        return (self.date - EPOCH).days * DAY_MILLIS + self.time_of_day

    def entropy(self):
        return self._chance.getrandbits(64)

    def read(self, key):
        if self.blocked:
            raise StorageError
        return self.stored.get(key)

    def write(self, key, text):
        if key == self.crash_at:
            self.crash_at = None
            raise Crash
        if self.blocked or (self.full and text is not None):
            raise StorageError
        if text is None:
            self.stored.pop(key, None)
        else:
            self.stored[key] = text


class Tab(Session):
    @property
    def settings(self):
        return self.store.settings.value

    @property
    def today(self):
        return self.now.today

    @property
    def dialog(self):
        return self.screen.dialog

    @property
    def warnings(self):
        return self.screen.warnings

    @property
    def state(self):
        return "asking" if self.dialog and self.dialog.name == "abandon" else self.play.state

    @property
    def records(self):
        return self.store.records.value

    @property
    def record(self):
        """Of the kind of board on screen, or else of the one last chosen."""
        return self.records.of(KINDS).of(self.game.kind or self.settings.kind)

    @property
    def scene(self):
        return self.screen.scene(self.now, Viewpoint(self.settings.tiles))

    @property
    def details(self):
        return statistics.panel(self.now, Viewpoint(), details=True)

    @property
    def step(self):
        """Of the review."""
        return findings.on_show(self.now)

    @property
    def steps(self):
        return findings.steps(self.now)

    def text(self, *names):
        """Of some parts of the scene, without their markup."""
        scene = self.scene
        texts = {**scene.texts, "status": scene.status}
        parts = (texts.get(name) or plain(scene.html.get(name, "")) for name in names)
        return " ".join(filter(None, parts))

    def buttons(self, *regions):
        """The commands on offer in some regions of the scene."""
        markup = "".join(self.scene.html.get(region, "") for region in regions)
        return re.findall('data-command="([^"]*)"', markup)

    def let_pass(self, millis=0, days=0):
        self.platform.millis += millis
        self.platform.date += days * A_DAY
        self.act(replay_on)
        return self.wait()

    def press(self, *names):
        """Give commands, and wait for none of them."""
        for name in names:
            self.run(name)

    def do(self, name, value=""):
        """Give a command, wait for it, and return what happened."""
        self.run(name, str(value))
        return self.wait()

    def wait(self):
        while self.play.waiting:
            self.work()
        return self.take_events()

    def idle(self):
        """Let all background work finish."""
        while self.jobs.next:
            self.work()

    def review(self):
        """Open it, and wait for its story but for no other work."""
        self.do("review")
        while self.steps[0].topic == "pending":
            self.work()

    def reloaded(self):
        self.leave()
        tab = Tab(self.platform)
        if address := self.game.address:
            tab.do("link", address)
        return tab

    def set(self, name, value):
        self.run("set", f"{name}={str(value).lower() if isinstance(value, bool) else value}")

    def change_settings(self, **changes):
        self.act(choose(**changes))

    def choose(self, **choices):
        """In the panel for a new Classic game. It stops at a question."""
        self.do("choices")
        for name, value in choices.items():
            self.do(name, value)
        return self.do("start")

    def shared(self, command="share", value=""):
        """It gives no name, if it is asked for one."""
        events = self.do(command, value) + self.do("no-name")
        (found,) = (event for event in events if isinstance(event, Shared))
        return found

    def go_to(self, mode):
        return self.do("link", LINKS[mode]) if LINKS[mode] else self.do(mode)

    def open(self, board, rest=""):
        return self.do("link", f"#board={board.code()}{rest}")

    def remove(self, *pairs, pace=0):
        """Tap the cells of each pair, after thinking for `pace` milliseconds."""
        for pair in pairs:
            self.platform.millis += pace
            for cell in pair:
                self.run("pick", at(cell))
        return self.take_events()

    def win(self, pace=0):
        while self.game.verdict.status == "unknown":
            assert self.work() or self.jobs.next
        return self.remove(*self.game.verdict.solution, pace=pace)

    def abandon(self):
        """Begin the game, and give it up for a new one."""
        for name in ("hint", "new-game", "abandon"):
            self.do(name)

    def get_stuck(self):
        self.remove(*dead_end(self.game.board))
        assert self.game.phase in ("stuck", "lost")

    def lose(self):
        while self.game.can_shuffle:
            self.do("shuffle")
        self.get_stuck()

    def paste(self, text):
        self.act(lambda now: links.follow_pasted(now, text))
        self.wait()

    def export(self):
        return saved_data.exported(self.now).encode()

    def offer(self, data):
        """Choose a file to import, and give the lines of the preview."""
        self.act(partial(saved_data.offer_import, data))
        return self.plan

    @property
    def plan(self):
        return [html.unescape(line) for line in re.findall("<li>(.*?)</li>", self.scene.html["import-plan"])]

    def restore(self, data, *, same_games=False):
        self.offer(data)
        if same_games:
            self.do("answer", "doubt=same")
        self.do("confirm-import")


def any_value(command, tab, chance):
    """One that the page might send with a command."""
    cells = [at(cell) for cell in tab.game.board.tiles] or ["0,0"]
    days = [tab.today - back * A_DAY for back in range(3)]
    values = {
        **dict.fromkeys(("pick", "twins"), cells),
        **dict.fromkeys(("day", "practise-day", "share-day", "day-table"), days),
        "friend": [0, 1],
        "name": ["", "Ana"],
        **dict.fromkeys(("move-by", "month"), (-1, 1)),
        **dict.fromkeys(("move", "level", "puzzle", "arcade-level"), (1, 2, 7, 26, 35)),
        "world": ["garden"],
        "size": ["small"],
        "style": ["relaxed", "tricky"],
        "slide": ["still", "inwards"],
        "kind": ["small/tricky"],
        "set": [f"{name}={value}" for name in ("verdict", "clock", "twins") for value in ("true", "false")],
        "mistake": [TRAP.code()],
        "link": [
            *filter(None, LINKS.values()),
            "#board=",
            "#daily&name=Ana&time=9&left=0&hints=0&shuffles=0",
        ],
    }
    return str(chance.choice(values.get(command, [""])))


def plain(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def dead_end(start, tries=300):
    """Random moves that leave tiles but no pair; none if every try wins."""
    chance = random.Random(0)
    for _ in range(tries):
        board, moves = start, []
        while pairs := board.pairs():
            moves.append(chance.choice(pairs))
            board = board.play(*moves[-1])
        if board.tiles:
            return moves
    return []
