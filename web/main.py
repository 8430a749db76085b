"""Wiring: boot/python.js calls `start` once the engine is installed."""

import gc

from view import browser, commands, early, languages, progress
from view.input import Input
from view.lifecycle import Lifecycle
from view.page import Page


async def start() -> None:
    await languages.adopt()
    # From here to the end nothing waits, so no input falls between the two sets of listeners.
    handover = early.Handover()
    page = Page(handover.resume(), handover.grid)
    commands.declare(page)
    progress.declare(page)
    Lifecycle(page).start()
    Input(page).listen()
    # Collection is off while Python starts. What exists now is here to stay, so it need never be scanned.
    gc.freeze()
    gc.enable()
    browser.root.toggleAttribute("data-ready", True)
