"""Keeping the player's progress, and moving it: files, the progress link, and the browser's storage."""

from contextlib import suppress
from functools import partial

from app.model import Answer, Context, Scene, command
from app.model.answers import Banner, Dialog, Notice
from app.runtime.commands import links, saved_data
from app.saves.backup import LARGEST_FILE
from app.text import _

from . import browser, device, languages
from .browser import JsException, element, window
from .page import Page


def declare(page: Page) -> None:
    element("#swept").hidden = not device.may_sweep_storage()

    @command("import-file")
    def read_file(_now: Context, _value: str) -> None:
        async def offer() -> None:
            data = await device.read_chosen_file(element("#import-file"), LARGEST_FILE + 1)
            page.act(partial(saved_data.offer_import, data))

        browser.spawn(offer())


@command("export")
def _export(now: Context, _value: str) -> Answer:
    name = f"mahjong-connect-{now.today}.json"
    device.download(name, saved_data.exported(now))
    # Some browsers inside other apps ignore a download, and give no sign of it.
    return Notice(_("Look for {file} in your downloads. If it is missing, try another browser.", file=name))


@command("import")
def _choose_file(_now: Context, _value: str) -> None:
    element("#import-file").click()


@command("open-pasted")
def _open_pasted(now: Context, _value: str) -> Answer:
    return links.follow_pasted(now, element("[name=pasted]").value)


@command("progress-link")
def _show_link(now: Context, _value: str) -> Answer:
    try:
        link = languages.address() + saved_data.progress_fragment(now)
    except ValueError as error:
        return Notice(str(error))

    def describe(_now: Context, scene: Scene) -> None:
        scene.values["progress"] = link
        scene.show("share-sheet", when=device.has_share_sheet())

    browser.spawn(_draw_code(link))
    return [Banner(), Dialog("progress", describe)]


@command("share-progress", keeps_dialog=True)
def _share_link(_now: Context, _value: str) -> None:
    browser.attempt(device.share(_("My progress in Mahjong Connect"), element("[name=progress]").value))


async def _draw_code(link: str) -> None:
    """There is none if the link is too long for a QR code, or if the script cannot be fetched."""
    element("#qr-code").innerHTML = ""
    with suppress(JsException):
        element("#qr-code").innerHTML = await window.qrCode(link)
