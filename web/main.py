"""Wiring: boot.js calls `start` once the engine is installed."""

from app.controller import Controller
from view import browser, early
from view.controls import Controls
from view.page import Page


def start() -> None:
    before_python = early.take_over()
    controller = Controller(browser.BrowserWorld(), before_python.seed)
    page = Page(controller, before_python.markup)
    Controls(controller, page).start(before_python)
    browser.root.toggleAttribute("data-ready", True)
