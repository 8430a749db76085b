"""An export as editors, chat apps and faults hand it back: the same records, or a refusal by cause."""

import datetime
import json
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mahjong_connect.records.totals import Kind, Record, Records

from app.saves import backup
from app.saves.backup import Backup
from app.saves.fields import LARGEST
from app.settings import Settings
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.records.days import Days, Score
from mahjong_connect.records.tally import Tally
from mahjong_connect.slides import SLIDES
from tests.app import veteran
from tests.app.fakes import RECORDS, VERSION_1
from tests.app.spoiling import damaged


@pytest.fixture(params=["format 1", "format 2"], scope="module")
def text(request):
    return (
        (VERSION_1 / "export.json").read_text() if request.param == "format 1" else veteran.export().decode()
    )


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
    "padded": (lambda text: text + " " * backup.LARGEST_FILE, "too large"),
    "newer": (replacing('"version": ', '"version": 1'), "newer version"),
    "code fence": (lambda text: f"```json\n{text}```", "not whole JSON"),
    "comment": (lambda text: f"// mine\n{text}", "not whole JSON"),
    "trailing comma": (lambda text: text.rstrip()[:-1] + ",}", "not whole JSON"),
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
    with pytest.raises(ValueError, match="not JSON text"):
        backup.read(b"\x89PNG\r\n")


@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_file_is_refused_or_reads_as_something_sound(text, data):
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
        mine = {name: getattr(tab.records, name) for name in ("kinds", "days", "arcade", "puzzles")}
        assert mine.items() <= vars(veteran.documents()[RECORDS]).items()


def test_a_lifetime_of_play_on_ten_devices_can_be_imported():
    games = Tally({f"{device:016x}": (99_999, 9_999) for device in range(10)})
    record = Record(games, 99, 999, 100_000, 100_000, (3_600_000,) * 20)
    months = {f"{year}-{month:02}": "w" * 28 for year in range(2026, 2106) for month in range(1, 13)}
    days = (
        Days().merged(Days(months)).after(datetime.date(2026, 12, 25), Score(1, 0, 0, 0, traps=(True,) * 28))
    )
    kinds = dict.fromkeys(map(Kind._make, product(SIZES, STYLES, (None, *SLIDES))), record)
    everything = Backup(Records(kinds, days, puzzles="p" * 120), Settings())
    assert backup.read(backup.write(everything).encode()) == everything


def test_play_after_importing_the_largest_counts_can_still_be_exported(tab):
    record = Record(Tally({"a": (LARGEST, LARGEST)}), LARGEST, LARGEST)
    tab.store.records.save(Records({tab.kind: record}, origin="a"))
    tab.win()
    assert backup.read(tab.export()).records.of(tab.kind).streak == LARGEST


def test_an_import_that_would_outgrow_an_export_is_refused():
    crowd = Record(Tally({f"{device:032x}": (1, 1) for device in range(12_000)}))
    with pytest.raises(ValueError, match="too large to be kept together"):
        backup.check_room(Backup(replace(Records(), kinds={Kind("small", "classic"): crowd}), Settings()))
