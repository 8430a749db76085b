"""What a tab's main thread did, from Chromium's trace. The Long Tasks API cannot see below 50 ms."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"]

Durations = dict[str, list[float]]


@contextmanager
def tracing(browser: Browser, page: Page) -> Iterator[Durations]:
    """After the block, holds the milliseconds of each event within it, by name. A task is a "RunTask"."""
    durations: Durations = defaultdict(list)
    browser.start_tracing(page=page, categories=_CATEGORIES)
    page.evaluate("void performance.mark('began')")
    yield durations
    page.evaluate("void performance.mark('ended')")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    began, ended = (next(event for event in events if event["name"] == mark) for mark in ("began", "ended"))
    for event in events:
        on_main_thread = (event["pid"], event["tid"]) == (began["pid"], began["tid"])
        millis = event.get("dur", 0) / 1000
        if on_main_thread and began["ts"] < event["ts"] < ended["ts"] - 1000 * millis:
            durations[event["name"]].append(millis)
