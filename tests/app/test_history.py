"""The list of finished games: bounded, exported and merged."""

from functools import reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from app.model import history
from app.model.history import BEST_TIMES, Finished, best_wins, merged
from app.modes.kinds import BY_NAME
from app.saves.small_formats import HISTORY
from tests.app import veteran
from tests.app.fakes import A_DAY, FakePlatform, Tab

SEARCHES = " 3:12:1234" * 71


def finished(number, millis, kind="small/classic", outcome="won"):
    return Finished(f"{number:016x}", kind, 10**12 + number, outcome, millis, 3_000, SEARCHES)


def test_a_finished_game_is_kept_once_with_its_date_time_and_searches(tab, platform):
    tab.win(pace=2_000)
    tab.idle()
    again = tab.reloaded()
    again.idle()
    (game,) = veteran.documents(again)[again.store.history.key]
    assert game[:6] == (tab.game.id, "medium/classic", platform.now(), "clean", 110_000, 2_000)
    assert [search.millis for search in history.read_searches(game)] == [2_000] * 55


def test_a_game_is_kept_though_the_page_goes_at_the_moment_of_the_win(tab):
    tab.win(pace=2_000)
    again = tab.reloaded()
    assert [game.id for game in veteran.documents(again)[again.store.history.key]] == [tab.game.id]


def test_leaving_waits_for_no_work_that_is_not_stored(tab):
    tab.win()
    assert [job.key for job in tab.jobs.owed] == [("history", tab.game.id)]


def test_practice_is_not_kept(tab):
    tab.do("link", f"#daily={tab.today - 2 * A_DAY}")
    tab.win()
    tab.idle()
    assert tab.store.history.value == ()


def test_it_keeps_the_latest_games_and_the_best_of_each_kind_and_no_more():
    kinds = [*BY_NAME, "arcade", "journey", "puzzles"]
    games = [finished(number, 60_000 + number, kinds[number % len(kinds)]) for number in range(5_000)]
    kept = merged((), tuple(games))
    best = games[: BEST_TIMES * len(kinds)]
    assert [game.id for game in kept] == [game.id for game in (*best, *games[-100:])]
    assert [game for game in kept if game.searches] == games[-30:]
    assert len(str(HISTORY.dump(kept))) < 150_000


def test_a_quick_loss_is_no_best_time():
    games = (finished(0, 1, outcome="lost"), *(finished(number, 500 - number) for number in range(1, 200)))
    assert games[0].id not in {game.id for game in merged((), games)}


@settings(max_examples=20)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(1, 60) | st.none()), max_size=12), st.randoms())
def test_merging_in_any_order_however_often_keeps_what_one_device_would_have(steps, chance):
    """A device plays some games, or imports from the next one."""
    devices, everything = [(), (), ()], ()
    for at, count in steps:
        numbers = range(len(everything), len(everything) + (count or 0))
        games = tuple(finished(number, 1 + number * 7919 % 1009, chance.choice("ab")) for number in numbers)
        devices[at], everything = merged(devices[at], games or devices[at - 1]), everything + games
    a, b, c = devices
    together = merged(merged(a, b), c)
    assert together == merged(c, merged(b, a)) == merged(together, a) == merged((), everything)


def test_games_reach_the_other_device_in_either_direction_with_their_dates():
    phone, laptop = Tab(FakePlatform(seed=1)), Tab(FakePlatform(seed=2))
    phone.platform.date -= A_DAY
    for tab, pace in ((phone, 2_000), (laptop, 1_000)):
        tab.win(pace=pace)
        tab.idle()
    for _ in range(2):
        phone.restore(laptop.export())
        laptop.restore(phone.export())
        assert phone.store.history.value == laptop.store.history.value
        assert [game.millis for game in best_wins(phone.store.history.value)] == [55_000, 110_000]
    shown = phone.reloaded().details.html["details-classic"]
    assert shown.count("<li>") == 2
    assert "—" not in shown


def test_a_start_and_a_move_neither_read_nor_write_it():
    class Watched(FakePlatform):
        def read(self, key):
            assert not key.endswith((":history", ":mistakes"))
            return super().read(key)

    tab = Tab(Watched(veteran.stored()))
    tab.remove(tab.game.hinted)
    assert tab.scene.texts["tiles"] == "48"
    assert [key for key, text in veteran.stored().items() if tab.platform.stored[key] != text] == [
        "mahjong-connect:game"
    ]


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 2), st.integers(0, 2)), max_size=8), st.randoms())
def test_games_that_tie_or_share_an_id_merge_the_same_in_any_order(entries, chance):
    games = [(Finished(str(number), "a", when, "won", millis, 0),) for number, when, millis in entries]
    assert reduce(merged, games, ()) == reduce(merged, chance.sample(games, len(games)), ())
