"""The commands that need the browser. The others are in app/commands/ and app/modes/."""

from functools import partial

from app.commands import saved_data
from app.commands.command import command
from app.commands.moves import at
from app.input import cursor
from app.language import _
from app.saves.backup import LARGEST_FILE
from app.session import Session
from app.words import spoken

from . import browser, device, languages
from .browser import element, window
from .page import Page

_BOARD_ON_SHOW = ("playing", "reviewing")


def declare(page: Page) -> None:
    _for_the_cursor(page)
    _for_the_window(page)
    _for_files(page)


async def switch_language(page: Page, tag: str, *, chosen: bool) -> None:
    """Only a choice is saved, and only once it has arrived."""
    session, page.language_asked_for = page.session, tag
    if not await languages.switch(tag):
        session.notice = _("That language could not be downloaded. Check your connection.")
    elif chosen:
        session.change_settings(language=tag)
    page.forget()
    page.draw()


def _for_the_cursor(page: Page) -> None:
    board = page.board

    def step(key: str, _session: Session, _value: str) -> None:
        board.focus(cursor.stepped(board.position, board.cursor, key, board.view))

    for key in cursor.STEPS:
        command(key, _BOARD_ON_SHOW, keys=(key,), repeats=True)(partial(step, key))

    @command("pick-here", _BOARD_ON_SHOW, keys=("Enter", " "))
    def pick(session: Session, _value: str) -> None:
        if board.position.tiles:
            board.focus()
            session.run("pick", at(board.cursor))

    @command("next-twin", _BOARD_ON_SHOW, keys=("t",))
    def next_twin(_session: Session, _value: str) -> None:
        if board.cursor in board.position.tiles:
            board.focus(cursor.next_twin(board.position, board.cursor, board.view))
        else:
            page.tell(_("There is no tile here."))

    @command("look-around", _BOARD_ON_SHOW, keys=("l",))
    def look_around(_session: Session, _value: str) -> None:
        page.tell(spoken.surroundings(board.position, board.cursor, board.view))


def _for_the_window(page: Page) -> None:
    @command("full-screen", keys=("f",))
    def full_screen(_session: Session, _value: str) -> None:
        page.full_screen = not page.full_screen
        device.set_full_screen(on=page.full_screen)

    @command("go-to")
    def go_to(session: Session, section: str) -> None:
        """Back returns to the board. A fragment would take the place of the mode's in the address."""
        page.full_screen = False
        device.set_full_screen(on=False)
        page.draw()
        window.history.pushState(None, "")
        element(f"#{section}").scrollIntoView()
        browser.focus_in_place(element(f"#{section}"))
        page.check_in_view()

    @command("language", keeps_dialog=True)
    def language(session: Session, value: str) -> None:
        session.language_offer = None
        browser.spawn(switch_language(page, value.rpartition("=")[2], chosen=True))

    @command("reload")
    def reload(_session: Session, _value: str) -> None:
        window.location.reload()

    @command("copy-fault", keeps_dialog=True)
    def copy_fault(session: Session, _value: str) -> None:
        async def copy() -> None:
            details = element("#fault-details")
            details.select()  # shows what is copied, and lets the player do it if the browser will not
            done = await device.copy(details.value)
            session.notice = (
                _("Copied. Paste it anywhere.") if done else _("Please copy the selected text yourself.")
            )
            page.draw()

        browser.spawn(copy())


def _for_files(page: Page) -> None:
    @command("export")
    def export(session: Session, _value: str) -> None:
        name = f"mahjong-connect-{session.today}.json"
        device.download(name, saved_data.exported(session))
        # Some browsers inside other apps ignore a download, and give no sign of it.
        session.notice = _(
            "Look for {file} in your downloads. If it is missing, try another browser.", file=name
        )

    @command("import")
    def choose_file(_session: Session, _value: str) -> None:
        element("#import-file").click()

    @command("import-file")
    def read_file(session: Session, _value: str) -> None:
        async def offer() -> None:
            saved_data.offer_import(
                session, await device.read_chosen_file(element("#import-file"), LARGEST_FILE + 1)
            )
            page.draw()

        browser.spawn(offer())
