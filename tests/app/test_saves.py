import json
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.saves import backup, mending
from app.words import faults
from tests.app.fakes import GAME, RECORDS, SETTINGS, Crash, FakeWorld, Tab

KEYS = [GAME, RECORDS, SETTINGS]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.integers(-1, 5),
    lambda values: st.lists(values, max_size=4) | st.dictionaries(st.text(max_size=3), values, max_size=3),
    max_leaves=6,
)


@cache
def veteran():
    """A tab with something in every field."""
    tab = Tab(FakeWorld())
    tab.do(tab.lobby.daily, tab.table.world.date)
    tab.win()
    tab.do(tab.lobby.new_game, size="small")
    tab.do(tab.play.shuffle)
    tab.table.world.millis += 1234
    tab.take(*tab.game.solution[:5])
    tab.do(tab.play.undo)
    tab.do(tab.play.hint)
    return tab


def stored():
    return dict(veteran().table.world.stored)


def parts(tab):
    return {GAME: tab.game, RECORDS: tab.table.records, SETTINGS: tab.table.settings}


def exported():
    return backup.write(backup.Backup(veteran().table.records, veteran().table.settings))


def spoil(data, value):
    """Replace one value, at any depth."""
    if isinstance(value, dict | list) and value and data.draw(st.integers(0, 9)):
        key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        value[key] = spoil(data, value[key])
        return value
    return data.draw(JSON)


def damage(data, text):
    at = data.draw(st.integers(0, len(text)))
    match data.draw(st.sampled_from(["value", "value", "cut", "noise"])):
        case "value":
            return json.dumps(spoil(data, json.loads(text)))
        case "cut":
            return text[:at]
    return text[:at] + data.draw(st.text('[]{}",:\\9e-x', max_size=4)) + text[at + 1 :]


def test_everything_comes_back():
    tab = Tab(FakeWorld(stored()))
    assert parts(tab) == parts(veteran())
    assert (tab.game.solution, tab.table.clock.millis, tab.table.warnings) == (
        veteran().game.solution,
        1234,
        [],
    )


@pytest.mark.parametrize("key", KEYS)
@given(data=st.data())
def test_damage_costs_no_other_part_and_is_never_overwritten(key, data):
    text = damage(data, stored()[key])
    world = FakeWorld({**stored(), key: text})
    tab = Tab(world)
    assert all(parts(tab)[other] == parts(veteran())[other] for other in KEYS if other != key)
    if tab.table.warnings:
        assert text in world.stored.values()
    tab.do(tab.play.hint)
    assert Tab(world).table.warnings in ([], [faults.newer(key.split(":")[1])])


def test_a_game_keeps_its_moves_up_to_an_illegal_one():
    save = json.loads(stored()[GAME])
    save["moves"][2] = save["moves"][0]
    tab = Tab(FakeWorld({**stored(), GAME: json.dumps(save)}))
    assert (tab.game.moves, tab.game.practice) == (veteran().game.moves[:2], False)


def test_a_game_whose_time_is_damaged_cannot_set_a_record():
    tab = Tab(FakeWorld({**stored(), GAME: stored()[GAME].replace('"millis":1234', '"millis":-1')}))
    assert (tab.game.board, tab.game.practice) == (veteran().game.board, True)


@pytest.mark.parametrize(
    "tail", ['"da', '"days":' + "[" * 100_000, '"days":' + "9" * 10_000 + "}"], ids=["cut", "deep", "huge"]
)
def test_records_keep_their_sound_parts(tail):
    text = stored()[RECORDS].partition('"days"')[0] + tail
    tab = Tab(FakeWorld({**stored(), RECORDS: text}))
    assert tab.table.records.kinds == veteran().table.records.kinds
    assert tab.table.warnings == [faults.damaged("records")]


@given(JSON.filter(lambda value: "NaN" not in json.dumps(value)), st.data())
def test_mending_reads_whole_text_and_never_fails_on_damaged_text(value, data):
    text = json.dumps([value])
    assert mending.parse(text) == (json.loads(text, parse_int=float), True)
    assert not mending.parse(text[: data.draw(st.integers(0, len(text) - 1))])[1]


@pytest.mark.parametrize("key", KEYS)
def test_data_from_a_newer_version_is_left_untouched(key):
    world = FakeWorld({**stored(), key: '{"version": 2, "shape": "new"}'})
    tab = Tab(world)
    tab.win()
    tab.do(tab.lobby.new_game, size="large")
    assert world.stored[key] == '{"version": 2, "shape": "new"}'
    assert len(tab.table.warnings) == 1


@pytest.mark.parametrize("fault", ["blocked", "full"])
def test_without_storage_the_game_plays_on_and_says_so_once(world, fault):
    setattr(world, fault, True)
    tab = Tab(world)
    for _ in range(2):
        tab.win()
        tab.do(tab.lobby.new_game)
    assert (tab.record.won, tab.table.warnings) == (2, [faults.CANNOT_SAVE])


def test_a_crash_before_a_win_is_recorded_neither_drops_nor_doubles_it(tab, world):
    world.crash_at = RECORDS
    with pytest.raises(Crash):
        tab.win()
    assert [Tab(world).record.won for _ in range(2)] == [1, 1]


def test_a_crash_after_an_abandonment_is_recorded_does_not_double_it(tab, world):
    tab.do(tab.play.hint)
    tab.do(tab.lobby.new_game)
    world.crash_at = GAME
    with pytest.raises(Crash):
        tab.abandon()
    tab = Tab(world)
    tab.win()
    assert (tab.record.played, tab.game.practice) == (1, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_resaved_export_imports_whole_and_twice_is_once(tab, encoding):
    text = json.dumps(json.loads(exported()), indent="\t", sort_keys=True).replace("\n", "\r\n")
    for _ in range(2):
        tab.restore(backup.read(text.encode(encoding)))
        assert tab.table.records.kinds == veteran().table.records.kinds
        assert tab.table.records.days == veteran().table.records.days
        assert tab.table.settings == veteran().table.settings


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda _: b"", "empty"),
        (lambda _: b"\x89PNG\r\n", "not JSON text"),
        (lambda _: b'{"name": "other"}', "not a Mahjong Connect export"),
        (lambda data: data[:-30], "cut short"),
        (lambda data: data + b" " * backup.LARGEST_FILE, "too large"),
        (lambda data: data.replace(b'"version": 1', b'"version": 2'), "newer version"),
        (lambda data: data.replace(b'"won": 1', b'"won": 5'), "records.kinds.medium/classic.won"),
    ],
)
def test_a_bad_file_is_refused_by_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        backup.read(change(exported().encode()))


@given(st.data())
def test_a_damaged_file_is_refused_or_reads_as_something_sound(data):
    try:
        found = backup.read(damage(data, exported()).encode())
    except ValueError as error:
        refusal = str(error)
    else:
        assert backup.read(backup.write(found).encode()) == found
        return
    assert refusal.startswith("That file")
