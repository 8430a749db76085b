"""Wiring: boot.js calls `start` once the engine is installed."""

import gc

from app.controller import Controller
from view import browser, early
from view.controls import Controls
from view.page import Page


def start() -> None:
    before_python = early.take_over()
    controller = Controller(browser.BrowserWorld(), before_python.seed)
    page = Page(controller, before_python.markup)
    Controls(controller, page).start(before_python)
    # Collection is off while Python starts. What exists now is here to stay, so it need never be scanned.
    gc.freeze()
    gc.enable()
    browser.root.toggleAttribute("data-ready", True)
