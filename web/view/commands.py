"""The commands that need the browser. The others are in app/runtime/commands/ and app/modes/."""

from functools import partial

from app.model import Answer, Context, command
from app.model.answers import Banner, Notice, choose
from app.model.commands import BOARD_ON_SHOW
from app.model.events import Told
from app.runtime.commands import moves, review
from app.runtime.input import cursor
from app.text import _, spoken

from . import browser, device, languages
from .board import cell_of
from .browser import document, element, window
from .page import Page


def declare(page: Page) -> None:
    _for_the_cursor(page)
    _for_the_window(page)


async def switch_language(page: Page, tag: str, *, chosen: bool) -> None:
    """Only a choice is saved, and only once it has arrived."""
    session, page.language_asked_for = page.session, tag
    if not await languages.switch(tag):
        session.act(Notice(_("That language could not be downloaded. Check your connection.")))
    elif chosen:
        session.act(choose(language=tag))
    page.forget()
    page.draw()


def _for_the_cursor(page: Page) -> None:
    board = page.board

    def step(key: str, now: Context, _value: str) -> Answer:
        """In the review, left and right go through the moves, unless the focus is on the board."""
        on_the_board = document.activeElement and cell_of(document.activeElement)
        if now.play.review and key in ("ArrowLeft", "ArrowRight") and not on_the_board:
            return review.move_by(now, str(cursor.STEPS[key][1]))
        board.focus(cursor.stepped(board.position, board.cursor, key, board.view))
        return None

    for key in cursor.STEPS:
        command(key, BOARD_ON_SHOW, keys=(key,), repeats=True)(partial(step, key))

    @command("pick-here", BOARD_ON_SHOW, keys=("Enter", " "))
    def pick(now: Context, _value: str) -> Answer:
        if not board.position.tiles:
            return None
        board.focus()
        return None if now.play.review else moves.pick(now, moves.at(board.cursor))

    @command("next-twin", BOARD_ON_SHOW, keys=("t",))
    def next_twin(_now: Context, _value: str) -> Answer:
        if board.cursor not in board.position.tiles:
            return Told(_("There is no tile here."))
        board.focus(cursor.next_twin(board.position, board.cursor, board.view))
        return None

    @command("look-around", BOARD_ON_SHOW, keys=("l",))
    def look_around(_now: Context, _value: str) -> Answer:
        return Told(spoken.surroundings(board.position, board.cursor, board.view))


def _for_the_window(page: Page) -> None:
    @command("full-screen", keys=("f",))
    def full_screen(_now: Context, _value: str) -> None:
        page.full_screen = not page.full_screen
        device.set_full_screen(on=page.full_screen)

    @command("go-to")
    def go_to(_now: Context, section: str) -> None:
        """Back returns to the board. A fragment would take the place of the mode's in the address."""
        page.full_screen = False
        device.set_full_screen(on=False)
        page.draw()
        page.history.go_to_section()
        element(f"#{section}").scrollIntoView()
        browser.focus_in_place(element(f"#{section}"))
        page.check_in_view()

    @command("language", keeps_dialog=True)
    def language(_now: Context, value: str) -> None:
        page.session.screen.banner = Banner()
        browser.spawn(switch_language(page, value.rpartition("=")[2], chosen=True))

    @command("reload")
    def reload(_now: Context, _value: str) -> None:
        window.location.reload()

    @command("copy", keeps_dialog=True)
    def copy_text(_now: Context, _value: str) -> None:
        async def copy() -> None:
            box = document.querySelector("dialog[open] textarea")
            box.select()  # shows what is copied, and lets the player do it if the browser will not
            done = await device.copy(box.value)
            page.act(
                Notice(
                    _("Copied. Paste it anywhere.") if done else _("Please copy the selected text yourself.")
                )
            )

        browser.spawn(copy())
