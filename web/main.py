"""Wiring: boot/python.js calls `start` once the engine is installed."""

import gc

from view import browser, early, languages
from view.commands import Commands
from view.input import Input
from view.lifecycle import Lifecycle
from view.page import Page


async def start() -> None:
    language = await languages.adopt()
    # From here to the end nothing waits, so no input falls between the two sets of listeners.
    handover = early.Handover()
    session = handover.resume(language)
    page = Page(session, handover.grid)
    commands = Commands(session, page)
    Lifecycle(session, page).start()
    Input(session, page, commands).listen()
    handover.finish(page, commands)
    # Collection is off while Python starts. What exists now is here to stay, so it need never be scanned.
    gc.freeze()
    gc.enable()
    browser.root.toggleAttribute("data-ready", True)
