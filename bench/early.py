"""Play before Python: how soon a new player has a board, and how soon a pair goes."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from tests.browser.pages_server import SUB_PATH

from .lab import SETTLE_MS, SLOWDOWN, VIEWPORT, Lab, probed_page
from .tables import RATIO_HEAD, Row, ratio, table

STATIC = "/static/"
BOARD_RATIO, PAIR_RATIO = 1.1, 1.25


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser:
        _publish_static_pages(lab, browser)
        for slowdown, visits in ((1, lab.count(9, quick=2)), (SLOWDOWN, lab.count(5, quick=1))):
            head = "Median" if slowdown == 1 else f"Processor slowed {slowdown}×, median"
            yield table((f"{head} of {visits}", *RATIO_HEAD), _rows(lab, browser, slowdown, visits))


def _rows(lab: Lab, browser: Browser, slowdown: int, visits: int) -> Iterator[Row]:
    tag, pairs = lab.languages[-1], []
    pages = [(STATIC, "en"), (SUB_PATH, "en")]
    pages += [(f"{STATIC}{tag}/", tag), (f"{SUB_PATH}{tag}/", tag), (SUB_PATH, tag)]
    boards: list[list[float]] = [[] for _ in pages]
    for _ in range(visits):
        for times, (path, language) in zip(boards, pages, strict=True):
            taps = (path, language) == (SUB_PATH, "en")
            with _visit(lab, browser, slowdown, path, language, taps=taps) as page:
                times.append(page.evaluate("probe.board()"))
                if taps:
                    pairs.append(page.evaluate("probe.paired"))

    static, english, static_other, other, bare = boards
    yield ratio("Board on screen", english, "static", static, BOARD_RATIO)
    yield ratio(f"– at `{tag}/`, the largest language", other, "static", static_other, BOARD_RATIO)
    yield ratio("– in that language at the bare address", bare, "static", static_other, BOARD_RATIO)
    yield ratio("First pair gone", pairs, "static", static, PAIR_RATIO)


def _publish_static_pages(lab: Lab, browser: Browser) -> None:
    lab.server.sites[STATIC] = site = shutil.copytree(lab.site, lab.scratch / "static")
    for folder in ("", f"{lab.languages[-1]}/"):
        lab.server.spoil("*.wasm", "stall")
        with _visit(lab, browser, 1, SUB_PATH + folder, "en") as page:
            page.wait_for_selector("html[data-board=shown]:not([data-preparing])", state="attached")
            # The security policy would refuse the board's size, which is a style attribute.
            html = re.sub(r"<script.*?</script>|<meta http-equiv.*?>", "", page.content(), flags=re.DOTALL)
        lab.server.mend()
        (site / folder / "index.html").write_text(html, "utf-8")
    lab.warm_server()


@contextmanager
def _visit(
    lab: Lab, browser: Browser, slowdown: int, path: str, language: str, *, taps: bool = False
) -> Iterator[Page]:
    with browser.new_context(viewport=VIEWPORT, locale=language) as context:
        page, _session = probed_page(context, "start", *["early"] * taps, slowdown=slowdown)
        page.wait_for_timeout(SETTLE_MS)
        page.goto(lab.server.origin + path, wait_until="commit")
        yield page
