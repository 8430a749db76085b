"""Two tabs on one storage, doing anything in any order, in every mode."""

import json
import random

import pytest

from app.model.commands import COMMANDS
from app.model.viewpoint import Viewpoint
from app.modes import MODES
from app.modes.arcade.rules import BEST
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import KINDS
from app.runtime import early
from app.saves.document import PREFIX
from app.text import spoken
from mahjong_connect.records.days import LATE, UNPLAYED
from tests.app.fakes import A_DAY, LINKS, FakePlatform, Tab, any_value, dead_end
from tests.engine.reference import after, clears

STEPS = 50
IN_THE_GAME = ["hint", "shuffle", "undo", "redo", "pause", "review", "put-back", "next-level", "retry"]
IN_THE_REVIEW = ["next-step", "move", "move-by", "replay", "play-on", "pause"]


class TwoTabs:
    def __init__(self, mode, chance):
        self.platform, self.mode, self.chance = FakePlatform(seed=chance.random()), mode, chance
        first = Tab(self.platform)
        first.choose(size="small", style="tricky")
        first.go_to(mode)
        self.platform.millis_per_look = 1  # so that jobs outlast a slice
        self.tabs, self.reader = [first, Tab(self.platform)], Tab(FakePlatform())
        self.reader.platform.stored = self.platform.stored
        self.saved, self.results, self.runs, self.stars = {}, {}, set(), {}

    def step(self):
        self.index = self.chance.choice([0, 0, 0, 1])
        actions = [self.press, self.remove_pairs, self.leave, self.go_wrong_and_read_why, self.work]
        self.chance.choice([*actions, *actions, self.come_back, self.reload, self.let_time_pass, self.win])()

    @property
    def tab(self):
        return self.tabs[self.index]

    def give(self, *names):
        for name in names:
            self.tab.run(name, any_value(name, self.tab, self.chance))
            self.count()

    def wait(self):
        while self.tab.play.waiting:
            self.tab.work()
        self.count()

    def count(self):
        """Count results by the rules, from the saved games alone."""
        for name in ("classic", "today", "yesterday", "arcade", "journey"):
            document, before = self.reader.store.games[name], self.saved.get(name)
            document.read()
            if not document.take_news():
                continue
            now = self.saved[name] = document.value
            replaced = before and before.id != now.id and not before.practice
            if name == "journey":
                if now.phase == "won":
                    self.stars[now.number] = max(now.stars, self.stars.get(now.number, 0))
            elif name == "arcade":
                if (
                    replaced
                    and (now.run.level == 1 or now.practice)
                    and (before.begun or before.run.level > 1)
                ):
                    self.runs.add(before.id)
                if now.phase == "lost" and not now.practice:
                    self.runs.add(now.id)
            else:
                given_up = before and before.id == now.id and now.practice and not before.practice
                if (replaced or given_up) and before.begun:
                    self.results.setdefault(before.id, False)
                if now.over and not now.practice:
                    self.results.setdefault(now.id, now.phase == "won")

    # What a player does.

    def press(self):
        self.give(*self.chance.choices(IN_THE_GAME, k=3))

    def remove_pairs(self):
        self.wait()
        self.give("pause" if self.tab.game.paused else "put-back")
        for _ in range(self.chance.choice([1, 3, 60])):
            self.tab.remove(*self.chance.sample(pairs := self.tab.game.board.pairs(), bool(pairs)), pace=900)

    def win(self):
        self.tab.remove(*self.tab.game.verdict.solution or ())

    def leave(self):
        way = self.chance.choice(sorted(COMMANDS.keys() - {"reset"}))
        self.give(way, self.chance.choice(["abandon", "close", "hint"]))
        self.wait()

    def come_back(self):
        self.give(self.mode, "abandon")

    def go_wrong_and_read_why(self):
        for _ in range(self.chance.choice([0, 3])):
            self.give("shuffle")
            self.wait()
        self.tab.remove(*dead_end(self.tab.game.board, tries=3))
        self.give("review")
        self.work()
        self.give(*self.chance.choices(IN_THE_REVIEW, k=self.chance.randrange(4)))

    def work(self):
        for _ in range(self.chance.choice([1, 100])):
            self.tab.work()

    def reload(self):
        self.tabs[self.index] = self.tab.reloaded()

    def let_time_pass(self):
        self.platform.millis += 70_000
        self.platform.date += self.chance.randrange(2) * A_DAY
        self.tab.act()

    # What must hold.

    def check_the_statistics(self):
        self.count()
        records = self.reader.store.records
        records.read()
        games = [record.games for record in records.value.of(KINDS).records.values()]
        # Today's game stays in storage as it was when it is given up for a second try.
        for day in map(self.saved.get, ("today", "yesterday")):
            if day and not (day.over or day.practice) and records.value.has(day.id):
                self.results.setdefault(day.id, False)
        assert sum(tally.played for tally in games) == len(self.results)
        marks = "".join(records.value.of(DAYS).months.values())
        assert len(self.results) >= len(marks) - marks.count(UNPLAYED) - marks.count(LATE)
        assert sum(tally.won for tally in games) == sum(self.results.values())
        assert records.value.of(BEST).runs.played == len(self.runs)
        marks = enumerate(records.value.of(STARS.part), 1)
        assert {number: int(mark) for number, mark in marks if mark.isdigit()} == self.stars

    def check_the_tab(self):
        tab, game, document = self.tab, self.tab.game, self.tab.store.games[self.tab.game.mode]
        assert game.board == after(game.start, game.moves)
        assert tab.play.picked is None or tab.play.picked in game.board.tiles
        assert game.hinted is None or game.board.route(*game.hinted)
        assert game.solution is None or clears(game.start, game.solution)
        assert (len(game.searches), min(game.searches, default=0) >= 0) == (game.removed, True)
        assert tab.clock.running == (tab.now.readable and game.millis is not None and not game.over)
        if document.text == self.platform.stored[document.key]:
            assert (game.id, game.board) == (document.value.id, document.value.board)
        assert not any(key.startswith(f"{PREFIX}damaged") for key in self.platform.stored)

    def check_what_is_shown_spoken_and_shared(self):
        tab, view = self.tab, (Viewpoint(), Viewpoint("bold", turned=True))[self.index]
        scene = tab.screen.scene(tab.now, view)
        said = [line for event in tab.take_events() for line in spoken.sentences(event, tab.game, view)]
        named = tab.now._replace(settings=tab.settings.changed(name_asked=True))
        texts = [
            *said,
            *scene.texts.values(),
            *scene.alerts.values(),
            scene.status,
            *_shared(MODES[tab.game.mode].share(named, tab.game)),
        ]
        assert not any("{" in text for text in texts if text)
        assert {cell for cell, _mark in scene.marks} <= scene.board.tiles.keys()
        assert json.dumps(early.snapshot(tab, view, None))


def _shared(answer):
    return answer[-1] if isinstance(answer, list) else answer


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("mode", LINKS)
def test_every_result_counts_once_and_every_game_stays_whole(mode, seed):
    tabs = TwoTabs(mode, random.Random(f"{mode} {seed}"))
    for _ in range(STEPS):
        tabs.step()
        tabs.check_the_statistics()
        tabs.check_the_tab()
        tabs.check_what_is_shown_spoken_and_shared()
    copy = Tab(FakePlatform(tabs.platform.stored))
    assert copy.offer(copy.export()) == ["Everything in this file is here already."]
    assert copy.warnings == []
