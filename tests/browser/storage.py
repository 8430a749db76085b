"""Look into localStorage, and put there what a test needs, behind the game's back."""

import json

from app.saves.document import PREFIX
from mahjong_connect.records.days import Days
from mahjong_connect.records.tally import Tally
from mahjong_connect.records.totals import Kind, Record, Records
from tests.browser.harness import open_game
from tests.browser.player import button

GAME, RECORDS, SETTINGS, PICTURE = (PREFIX + name for name in ("game", "records", "settings", "picture"))

HISTORY = Records(
    {Kind("small", "classic", None): Record(Tally({"a": (9, 7)}), 2, 4, 61_000, 75_000, (75_000, 61_000))},
    Days({"2025-02": "cwl".ljust(28, ".")}),
)
HISTORY_FIGURES = ("9", "7", "78%", "2", "4", "1:01")


def stored(page):
    return page.evaluate("({ ...localStorage })")


def document(page, key):
    return json.loads(stored(page)[key])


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
        button(page, "Export").click()
    assert download.value.suggested_filename.endswith(".json")
    return download.value.path().read_bytes()


def offer(page, file):
    """Choose a file to import, and give the dialog that answers."""
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files({"name": "export.json", "mimeType": "application/json", "buffer": file})
    dialog = page.get_by_role("dialog")
    dialog.wait_for()
    return dialog
