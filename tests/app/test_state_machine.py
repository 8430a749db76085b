"""Two tabs on one storage, doing anything in any order, in every mode."""

import json
from itertools import chain

from app.activities import Reviewing
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from app import commands, early, navigation, screen
from app.saves import backup
from app.words import coach as coach_words
from app.words import play as words
from app.words.names import Viewpoint
from tests.app.fakes import A_DAY, TRAP, FakePlatform, Tab, dead_end
from tests.engine.reference import after, clears

IN_THE_GAME = ["hint", "shuffle", "undo", "redo", "pause", "review", "traps", "play-on", "put-back"]
WAYS_OUT = [
    *((name, "") for name in ("new-game", "next-level", "retry", "classic", "today", "arcade", "puzzles")),
    *(("link", link) for link in ("#daily", "#puzzle=5", "#puzzle=70", f"#board={TRAP.code()}", "#board=")),
    ("daily", "2026-12-01"),
    ("level", "1"),
    ("mistake", TRAP.code()),
    ("slide", "inwards"),
    ("style", "tricky"),
]
TABS = st.sampled_from([0, 0, 0, 1])


class TwoTabs(RuleBasedStateMachine):
    @initialize(way=st.sampled_from(WAYS_OUT))
    def open_two_tabs(self, way):
        self.platform = FakePlatform()
        Tab(self.platform).choose(size="small", style="tricky")
        self.platform.millis_per_look = 1  # so that jobs outlast a slice
        self.tabs = [Tab(self.platform), Tab(self.platform)]
        self.saved, self.results, self.runs = {}, {}, set()
        self.leave(0, way, "abandon")
        self.give(0, "hint")

    def give(self, index, name, value=""):
        commands.run(self.tabs[index], name, value)
        self.tally()

    def tally(self):
        """Count results by the rules, from the saved games alone."""
        for mode in (self.tabs[0].modes.classic, self.tabs[0].modes.arcade):
            document = self.tabs[0].store.round(mode.saved_as)
            document.text, document.value = self.saved.get(mode.name, (None, None))
            before = document.value
            if document.refresh():
                self.saved[mode.name] = document.text, document.value
                (self.count_run if mode.name == "arcade" else self.count_game)(before, document.value)

    def count_game(self, before, now):
        if before and before.game.id != now.game.id and before.game.begun and not before.game.practice:
            self.results.setdefault(before.game.id, False)
        if now.game.over and not now.game.practice:
            self.results.setdefault(now.game.id, now.game.phase == "won")

    def count_run(self, before, now):
        if before and before.game.id != now.game.id and now.run.level == 1 and not before.game.practice:
            self.runs |= {before.game.id} if before.game.begun or before.run.level > 1 else set()
        if now.game.phase == "lost" and not now.game.practice:
            self.runs.add(now.game.id)

    @rule(index=TABS, names=st.lists(st.sampled_from(IN_THE_GAME), min_size=1, max_size=3))
    def press(self, index, names):
        for name in names:
            self.give(index, name)

    @rule(index=TABS, row=st.integers(0, 5), col=st.integers(0, 9))
    def tap(self, index, row, col):
        commands.pick(self.tabs[index], (row, col))

    @rule(index=TABS, moves=st.sampled_from([1, 3, 60]), chance=st.randoms(use_true_random=True))
    def take_pairs(self, index, moves, chance):
        tab = self.tabs[index]
        self.wait(index)
        self.give(index, "pause" if tab.activity == "paused" else "put-back")
        for _ in range(moves):
            for cell in chance.choice(tab.game.board.pairs() or [()]):
                commands.pick(tab, cell)

    @rule(
        index=TABS, way=st.sampled_from(WAYS_OUT), answer=st.sampled_from(["abandon", "keep-playing", "hint"])
    )
    def leave(self, index, way, answer):
        for command in (way, ["deal"], [answer]):
            self.give(index, *command)
        self.wait(index)

    @rule(index=TABS, shuffles=st.sampled_from([0, 3]), pages=st.integers(0, 4))
    def go_wrong_and_read_why(self, index, shuffles, pages):
        tab = self.tabs[index]
        for _ in range(shuffles):
            self.give(index, "shuffle")
            self.wait(index)
        for cell in chain(*dead_end(tab.game.board, tries=4)):
            commands.pick(tab, cell)
        for page in range(pages):
            self.give(index, "step" if page else "review", "1")
            self.wait(index)

    @rule(index=TABS)
    def wait(self, index):
        while self.tabs[index].activity == "waiting":
            self.tabs[index].work()
        self.tally()

    @rule(index=TABS, slices=st.sampled_from([1, 100]))
    def work(self, index, slices):
        for _ in range(slices):
            self.tabs[index].work()

    @rule(index=TABS, on=st.booleans())
    def switch_the_verdict(self, index, on):
        self.tabs[index].set("verdict", on)

    @rule(index=TABS)
    def reload(self, index):
        self.tabs[index] = self.tabs[index].reloaded()

    @rule(index=TABS, midnight=st.booleans())
    def let_time_pass(self, index, midnight):
        tab = self.tabs[index]
        self.platform.millis += 70_000
        self.platform.date += midnight * A_DAY
        tab.tick()
        tab.run("daily", lambda: navigation.turn_the_day(tab))

    @invariant()
    def every_result_is_counted_once_and_all_that_is_stored_is_sound(self):
        self.tally()
        copy = Tab(FakePlatform(self.platform.stored))
        copy.modes.puzzles.document.refresh()
        copy.modes.puzzles.mistakes()
        games = [record.games for record in backup.read(copy.export()).records.kinds.values()]
        assert sum(tally.played for tally in games) == len(self.results)
        assert sum(tally.won for tally in games) == sum(self.results.values())
        assert copy.records.arcade.runs.played == len(self.runs)
        assert copy.store.warnings == self.tabs[0].store.warnings == self.tabs[1].store.warnings == []

    @invariant()
    def each_tab_is_sound(self):
        for tab in self.tabs:
            game, state = tab.game, tab.state
            assert game.board == after(game.start, game.moves)
            assert state.picked is None or state.picked in game.board.tiles
            assert game.hinted is None or game.board.route(*game.hinted)
            assert game.solution is None or clears(game.start, game.solution)
            assert not state.clock.running or (tab.activity in ("playing", "waiting") and not game.over)
            assert tab.activity != "playing" or not state.round.paused
            if state.mode.document.text == self.platform.stored[f"mahjong-connect:{state.mode.saved_as}"]:
                assert game == state.mode.document.value.game

    @invariant()
    def each_tab_can_be_shown_spoken_and_shared(self):
        for tab, view in zip(self.tabs, (Viewpoint(), Viewpoint("bold", turned=True)), strict=True):
            said = [line for event in tab.take_events() for line in words.spoken(event, tab.game, view)]
            if isinstance(tab.state.activity, Reviewing):
                said.append(coach_words.places(tab.state.activity.page, view))
            texts = [*said, *screen.live(tab, view).texts.values(), *tab.state.mode.shared(tab.state.round)]
            assert not any("{" in text for text in texts if text)
            assert json.dumps(early.picture(tab, view))


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=20, stateful_step_count=25)
