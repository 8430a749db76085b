"""Two tabs on one storage, doing anything in any order."""

import datetime
from functools import partial

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from app.words import play as words
from app.words.names import Viewpoint
from mahjong_connect import Board
from tests.app.fakes import TRAP, FakeWorld, Tab
from tests.engine.reference import clears
from view import scene

COMMANDS = ["hint", "shuffle", "undo", "redo", "pause", "review", "play_on", "put_back"]
TABS = st.sampled_from([0, 0, 0, 1])


class TwoTabs(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.world = FakeWorld()
        self.world.millis_per_look = 3  # so that jobs outlast a slice
        first = Tab(self.world)
        first.do(first.lobby.new_game, size="small")
        self.tabs = [first, Tab(self.world)]
        self.in_play = self.stored().game
        self.ended = {}

    def stored(self):
        return Tab(FakeWorld(self.world.stored))

    def give(self, tab, command, *args, **options):
        tab.run(partial(command, *args, **options))
        self.tally()

    def tally(self):
        """Count results by the rules, from the saved games alone."""
        game = self.stored().game
        if game.id != self.in_play.id and self.in_play.begun and not self.in_play.practice:
            self.ended.setdefault(self.in_play.id, False)
        if game.over and not game.practice:
            self.ended.setdefault(game.id, game.phase == "won")
        self.in_play = game

    @rule(index=TABS, name=st.sampled_from(COMMANDS))
    def press(self, index, name):
        self.give(self.tabs[index], getattr(self.tabs[index].play, name))

    @rule(index=TABS, row=st.integers(0, 5), col=st.integers(0, 9))
    def tap(self, index, row, col):
        self.give(self.tabs[index], self.tabs[index].play.pick, (row, col))

    @rule(index=TABS, moves=st.sampled_from([1, 3, 60]), chance=st.randoms(use_true_random=True))
    def take_pairs(self, index, moves, chance):
        tab = self.tabs[index]
        self.wait(index)
        tab.run(tab.play.put_back)
        for _ in range(moves):
            for cell in chance.choice(tab.game.board.pairs() or [()]):
                tab.run(partial(tab.play.pick, cell))
        self.tally()

    @rule(
        index=TABS,
        way=st.sampled_from(["new", "retry", "#daily", f"#board={TRAP.code()}"]),
        agree=st.booleans(),
    )
    def leave(self, index, way, agree):
        tab = self.tabs[index]
        self.wait(index)
        self.give(
            tab,
            {"new": tab.lobby.new_game, "retry": tab.lobby.retry}.get(way, partial(tab.lobby.follow, way)),
        )
        self.give(tab, tab.lobby.answer, abandon=agree)

    @rule(index=TABS)
    def wait(self, index):
        while self.tabs[index].table.wait:
            self.tabs[index].work()
        self.tally()

    @rule(index=TABS)
    def work_a_slice(self, index):
        self.tabs[index].work()
        self.tally()

    @rule(index=TABS)
    def reload(self, index):
        self.tabs[index].set_visible(visible=False)
        self.tabs[index] = Tab(self.world)

    @rule()
    def midnight(self):
        self.world.date += datetime.timedelta(1)

    @invariant()
    def every_result_is_counted_once(self):
        records = self.stored().table.records.kinds.values()
        assert sum(record.played for record in records) == len(self.ended)
        assert sum(record.won for record in records) == sum(self.ended.values())

    @invariant()
    def each_tab_is_sound_and_can_be_shown(self):
        assert self.stored().table.warnings == []
        for tab in self.tabs:
            game = tab.game
            assert Board.parse(str(game.board)) == game.position(len(game.moves))
            assert tab.table.picked is None or tab.table.picked in game.board.tiles
            assert game.hinted is None or game.board.route(*game.hinted)
            assert game.solution is None or clears(game.start, game.solution)
            if tab.table.game_slot.text == self.world.stored["mahjong-connect:game"]:
                assert game == self.in_play
            scene.live(tab, Viewpoint(), None)
            for event in tab.take_events():
                words.spoken(event, game, Viewpoint())


TestTwoTabs = TwoTabs.TestCase
TestTwoTabs.settings = settings(max_examples=20, stateful_step_count=30)
