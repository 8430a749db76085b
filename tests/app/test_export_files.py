"""An export as editors, chat apps and faults hand it back: the same records, or a refusal by cause."""

import datetime
import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.model import history
from app.model.history import Finished
from app.model.records import Records
from app.model.settings import Settings
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import BY_NAME, KINDS
from app.modes.puzzles.rules import MARKS
from app.runtime.commands import saved_data
from app.saves.backup import LARGEST_FILE, Backup, BackupFile
from app.saves.fields import LARGEST
from mahjong_connect.records.days import Days
from mahjong_connect.records.friends import KEPT_DAYS, MOST_FRIENDS
from mahjong_connect.records.kinds import Kind, Kinds, Record
from mahjong_connect.records.score import Score
from mahjong_connect.records.tally import Tally
from tests.app import veteran
from tests.app.fakes import A_DAY, GAME, RECORDS, VERSION_1, FakePlatform, Tab
from tests.app.spoiling import damaged, places, with_value

backup = BackupFile(saved_data.RECORDS)


@pytest.fixture(params=["version-1", "version-2", "present"], scope="module")
def text(request):
    if request.param == "present":
        return veteran.export().decode()
    return (VERSION_1.with_name(request.param) / "export.json").read_text()


def backwards(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


def replacing(old, new):
    return lambda text: text.replace(old, new, 1)


RESAVED = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: f" \n{text}\n\n",
    "minified": lambda text: json.dumps(json.loads(text), separators=(",", ":")),
    "tabs and sorted keys": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True),
    "keys backwards": backwards,
    "12 as 12.0": lambda text: json.dumps(json.loads(text, parse_int=float)),
    "an unknown key": replacing("{", '{"note": "from my phone",'),
}
REFUSED = {
    "empty": (lambda _: "", "is empty"),
    "another app's": (lambda _: '{"name": "other"}', "not a Mahjong Connect export"),
    "cut": (lambda text: text[:-30], "cut short"),
    "nested without end": (lambda _: "[" * 500_000, "not a Mahjong Connect export"),
    "padded": (lambda text: text + " " * LARGEST_FILE, "too large"),
    "newer": (replacing('"version": ', '"version": 1'), "newer version"),
    "code fence": (lambda text: f"```json\n{text}```", "cut short or damaged"),
    "comment": (lambda text: f"// mine\n{text}", "cut short or damaged"),
    "trailing comma": (lambda text: text.rstrip()[:-1] + ",}", "cut short or damaged"),
    "numbers as text": (lambda text: json.dumps(json.loads(text, parse_int=str)), "“version”"),
    "capitals": (replacing('"size": "small"', '"size": "Small"'), "“settings.size”"),
    "null": (replacing('"size": "small"', '"size": null'), "“settings.size”"),
    "NaN": (replacing('"played": 2', '"played": NaN'), r"“records.kinds.medium/classic.*played”"),
    "more won than played": (replacing('"won": 2', '"won": 5'), r"“records.kinds.medium/classic.*won”"),
}


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_export_reads_the_same(text, resave):
    assert backup.read(resave(text).encode()) == backup.read(text.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_any_unicode_encoding_will_do(text, encoding):
    assert backup.read(text.encode(encoding)) == backup.read(text.encode())


@pytest.mark.parametrize(("change", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_by_cause(text, change, cause):
    with pytest.raises(ValueError, match=cause):
        backup.read(change(text).encode())


def test_a_picture_is_refused():
    with pytest.raises(ValueError, match="not a Mahjong Connect export"):
        backup.read(b"\x89PNG\r\n")


@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_reads_as_one_that_can_be_exported(text, data):
    try:
        found = backup.read(data.draw(damaged(text)).encode())
    except ValueError as error:
        refusal = str(error)
    else:
        assert backup.read(backup.write(found).encode()) == found
        return
    assert refusal.startswith("That file")


def test_an_export_imports_whole_and_twice_is_once(tab):
    for _ in range(2):
        tab.restore(veteran.export())
        assert tab.records.parts == veteran.documents()[RECORDS].parts
        assert tab.store.history.value == backup.read(veteran.export()).history != ()


def test_a_lifetime_of_play_on_ten_devices_can_be_imported():
    games = Tally({f"{device:016x}": (99_999, 9_999) for device in range(10)})
    record = Record(games, 99, 999, 100_000, 100_000, (3_600_000,) * 20)
    months = {f"{year}-{month:02}": "w" * 28 for year in range(2026, 2106) for month in range(1, 13)}
    days, score = Days().merged(Days(months)), Score(1, 0, 0, 0, traps=(True,) * 28, pace="z" * 28)
    for day, friend in product(range(KEPT_DAYS), range(MOST_FRIENDS)):
        date = datetime.date(2026, 12, 1 + day)
        days = days.with_friend(
            date, score._replace(hints=friend + 1, traps=None, name=chr(0x1F600 + friend) * 20)
        )
        days = days if friend else days.after(date, score)
    wins = (
        Finished(f"{number:016x}", kind, 10**12 + number, "won", 3_600_000, 9_000, " 3:12:1234" * 71)
        for number, kind in enumerate([*BY_NAME] * 12)
    )
    parts = {KINDS: Kinds(dict.fromkeys(BY_NAME.values(), record)), DAYS: days}
    parts |= {MARKS.part: "p" * 120, STARS.part: "3" * 300}
    everything = Backup(Records(parts), Settings(), history.merged((), tuple(wins)))
    assert backup.read(backup.write(everything).encode()) == everything


def test_play_after_importing_the_largest_counts_can_still_be_exported(tab):
    kind, record = tab.settings.kind, Record(Tally({"a": (LARGEST, LARGEST)}), LARGEST, LARGEST)
    tab.store.records.save(Records({KINDS: Kinds({kind: record})}, origin="a"))
    tab.win()
    assert backup.read(tab.export()).records.of(KINDS).of(kind).streak == LARGEST


def finish_and_carry_over(tab):
    """End the game on screen, and import what is then exported into a new browser."""
    tab.press("close", *["pause"] * tab.game.paused)
    if not tab.game.over:
        tab.idle()
        tab.win(pace=1_000) if tab.game.verdict.solution else tab.abandon()
    tab.idle()
    other = Tab(FakePlatform(seed=1))
    assert "Nothing was changed." not in other.offer(tab.export()), other.plan
    other.do("confirm-import")
    assert other.details.html
    again = Tab(other.platform)
    assert (veteran.documents(again)[RECORDS].parts.keys(), again.warnings) == (
        tab.records.parts.keys(),
        [],
    )


@pytest.mark.parametrize("millis", [0, LARGEST, 2 * LARGEST])
@pytest.mark.parametrize("mode", ["classic", "journey", "arcade"])
def test_a_game_with_any_time_on_its_clock_leads_to_an_export_that_imports(mode, millis):
    key = GAME if mode == "classic" else f"mahjong-connect:{mode}"
    tab = Tab(FakePlatform({key: json.dumps(json.loads(veteran.stored()[key]) | {"millis": millis})}))
    tab.do(mode)
    tab.platform.millis += 1
    finish_and_carry_over(tab)


NUMBERS = [0, 1, 13, 99, 2**31, 10**14, LARGEST - 1, LARGEST, 2 * LARGEST, 10**30]
TEXTS = ["", "0001-01-01", "9999-12-31", "z" * 32, "\ud800", "3" * 400]
DATES = [datetime.date(*date) for date in ((1969, 12, 31), (1970, 1, 1), (2026, 12, 25), (9999, 12, 30))]


@settings(max_examples=40)
@given(data=st.data())
def test_whatever_is_exported_can_be_imported(data):
    mode = data.draw(st.sampled_from(["game", "today", "journey", "puzzles", "arcade"]))
    stored = veteran.stored()
    for key in (f"mahjong-connect:{mode}", RECORDS):
        document = json.loads(stored[key])
        for _ in range(data.draw(st.integers(0, 4))):
            path = data.draw(st.sampled_from([path for path in places(document) if path != ("version",)]))
            value = data.draw(st.sampled_from(NUMBERS + TEXTS))
            document = with_value(document, path, value)
        month = data.draw(st.sampled_from(["2026-12", "0001-01", "9999-12"]))
        stored[key] = json.dumps(document).replace("2026-12", month)
    platform = FakePlatform(stored)
    platform.date = data.draw(st.sampled_from(DATES))
    tab = Tab(platform)
    if data.draw(st.booleans()):
        tab.do("link", f"#daily={platform.date - A_DAY}{veteran.FRIEND}")
    tab.do("classic" if mode == "game" else mode)
    finish_and_carry_over(tab)


def test_an_import_that_would_outgrow_an_export_is_refused():
    crowd = Record(Tally({f"{device:032x}": (1, 1) for device in range(12_000)}))
    with pytest.raises(ValueError, match="too large to keep together"):
        backup.check_room(Backup(Records({KINDS: Kinds({Kind("small", "classic"): crowd})}), Settings()))
