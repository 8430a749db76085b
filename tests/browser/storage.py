"""Look into localStorage, and put there what a test needs, behind the game's back."""

import json
from pathlib import Path

from app.model.records import Records
from app.modes.days import DAYS
from app.modes.kinds import KINDS
from app.saves.document import EARLY_KEY, OLD_PICTURE_KEY, PREFIX
from mahjong_connect.records.days import Days
from mahjong_connect.records.kinds import Kind, Kinds, Record
from mahjong_connect.records.tally import Tally
from tests.browser.harness import open_game
from tests.browser.player import press

GAME, RECORDS, SETTINGS, PICTURE = (PREFIX + name for name in ("game", "records", "settings", "picture"))
FIXTURES = Path(__file__).with_name("fixtures")

SMALL = Kind("small", "classic")
HISTORY = Records(
    {
        KINDS: Kinds({SMALL: Record(Tally({"a": (9, 7)}), 2, 4, 61_000, 75_000, (75_000, 61_000))}),
        DAYS: Days({"2025-02": "cwl".ljust(28, ".")}),
    }
)
HISTORY_FIGURES = ("9", "7", "78%", "2", "4", "1:01")

FILL = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("another-app", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


def recorded(name):
    """The items that a release left in storage, such as "version-1/storage"."""
    return json.loads((FIXTURES / f"{name}.json").read_bytes())


def stored(page):
    return page.evaluate("({ ...localStorage })")


def document(page, key):
    return json.loads(stored(page)[key])


def documents(page):
    """All that is stored, but for the pictures that only speed up a start."""
    spare = (PICTURE, OLD_PICTURE_KEY, EARLY_KEY)
    return {key: text for key, text in sorted(stored(page).items()) if key not in spare}


def wait_for_writes(writer, reader):
    """Tabs may be separate processes, so a write takes a moment to arrive."""
    items = list(documents(writer).items())
    reader.wait_for_function("items => items.every(([key, text]) => localStorage[key] === text)", arg=items)


def warnings(page):
    return page.locator("#warnings > *")


def leave(page):
    """Go to a page of the same origin that runs nothing. The game saves as it is left."""
    blank = "<link rel=icon href=data:,>"
    page.route("/elsewhere", lambda route: route.fulfill(body=blank, content_type="text/html"), times=1)
    page.goto("/elsewhere")


def store(page, items):
    """Leave the game, and make these the origin's only items."""
    leave(page)
    page.evaluate("items => { localStorage.clear(); Object.assign(localStorage, items) }", items)


def open_with(page, items):
    store(page, items)
    return open_game(page)


def export(page):
    """Press Export, and give the bytes of the file."""
    with page.expect_download() as download:
        press(page, "Export")
    assert download.value.suggested_filename.endswith(".json")
    return download.value.path().read_bytes()


def offer(page, file):
    """Choose a file to import, and give the dialog that answers."""
    with page.expect_file_chooser() as chooser:
        press(page, "Import")
    chooser.value.set_files({"name": "export.json", "mimeType": "application/json", "buffer": file})
    dialog = page.get_by_role("dialog")
    dialog.wait_for()
    return dialog
