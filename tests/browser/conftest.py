"""Fixtures for tests of the built site in Chromium.

A test usually takes `page` and calls `harness.open_game`. It fails on any console error, uncaught
exception or request to another origin that it has not declared with `problems.expect`.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, BrowserContext, Page, expect, sync_playwright

from builder import chromium
from tests.browser import hollow
from tests.browser.harness import PATIENCE_MS, Problems
from tests.browser.pages_server import PagesServer
from tests.browser.slow_start import SlowStart

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        # No test runs long enough to repay optimising the WebAssembly, which is a third of a start's work.
        yield playwright.chromium.launch(executable_path=chromium.find(), args=["--js-flags=--liftoff-only"])


@pytest.fixture
def server(site: Path) -> Iterator[PagesServer]:
    """The site under a sub-path. Each test has its own server, to stop or spoil as it likes."""
    with PagesServer(site) as server:
        yield server


@pytest.fixture(scope="session")
def hollow_site(tmp_path_factory: pytest.TempPathFactory) -> Path:
    return hollow.build(tmp_path_factory.mktemp("hollow"), "old")


@pytest.fixture
def without_python(server: PagesServer, hollow_site: Path) -> None:
    """Serve a release that starts at once, for tests of loading and caching alone."""
    server.publish(hollow_site)


@pytest.fixture
def problems(server: PagesServer) -> Iterator[Problems]:
    problems = Problems(server.origin)
    yield problems
    if unexpected := problems.unexpected():
        pytest.fail("\n".join(unexpected), pytrace=False)


@pytest.fixture
def new_context(
    browser: Browser, server: PagesServer, problems: Problems
) -> Iterator[Callable[..., BrowserContext]]:
    """Makes watched browser profiles, from Playwright's options: viewport, timezone_id, has_touch..."""
    contexts = []

    def make(**options: Any) -> BrowserContext:
        context = browser.new_context(**{"base_url": server.url, "locale": "en-US", **options})
        context.set_default_timeout(PATIENCE_MS)
        problems.watch(context)
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_context: Callable[..., BrowserContext]) -> Page:
    """A blank tab in a fresh profile."""
    return new_context().new_page()


@pytest.fixture
def slow_start(new_context: Callable[..., BrowserContext], server: PagesServer) -> SlowStart:
    """A tab that can be held before Python. It has no service worker, so every visit needs the server."""
    return SlowStart(new_context(service_workers="block", has_touch=True).new_page(), server)
