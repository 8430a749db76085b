"""Play before Python: how soon a new player has a board, and how soon a pair goes."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Page

from tests.browser.pages_server import SUB_PATH

from .lab import SETTLE_MS, SLOWDOWN, VIEWPORT, Lab, probed_page
from .tables import RATIO_HEAD, Row, duration, judged, ratio, table

STATIC = "/static/"
BOARD_RATIO, PAIR_MS = 1.25, 100
_TAP_GAP_MS = 100  # at full speed
_MOST_PAIRS = 8


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser:
        _publish_static_page(lab, browser)
        for slowdown, visits in ((1, lab.count(9, quick=2)), (SLOWDOWN, lab.count(3, quick=1))):
            head = "Median" if slowdown == 1 else f"Processor slowed {slowdown}×, median"
            yield table((f"{head} of {visits}", *RATIO_HEAD), _rows(lab, browser, slowdown, visits))


def _rows(lab: Lab, browser: Browser, slowdown: int, visits: int) -> Iterator[Row]:
    static, english, other, held_back, first, slowest = [], [], [], [], [], []
    for _ in range(visits):
        with _visit(lab, browser, slowdown, path=STATIC) as page:
            static.append(page.evaluate("probe.board()"))
        with _held_back(lab), _visit(lab, browser, slowdown, pairs=1) as page:
            held_back.append(page.evaluate("probe.taken")[0])
        with _visit(lab, browser, slowdown, pairs=_MOST_PAIRS) as page:
            pairs = page.evaluate("probe.taken")
            first.append(pairs[0])
            slowest.append(max(pairs))
            english.append(page.evaluate("probe.board()"))
        with _visit(lab, browser, slowdown, language=lab.languages[-1]) as page:
            other.append(page.evaluate("probe.board()"))

    yield ratio("Board on screen", english, "static", static, BOARD_RATIO)
    yield ratio(f"– in the largest language, `{lab.languages[-1]}`", other, "static", static, BOARD_RATIO)
    limit = PAIR_MS * slowdown
    for when, times in (("with Python's download held back", held_back), ("while Python loads", first)):
        measured = judged(duration(median(times)), met=median(times) <= limit)
        yield (f"First pair gone, {when}", measured, "", f"≤ {limit} ms")
    yield ("The slowest of the first few pairs", duration(median(slowest)), "", "")


def _publish_static_page(lab: Lab, browser: Browser) -> None:
    with _held_back(lab), _visit(lab, browser, 1) as page:
        page.evaluate("probe.board()")
        # The security policy would refuse the board's size, which is a style attribute.
        html = re.sub(r"<script.*?</script>|<meta http-equiv.*?>", "", page.content(), flags=re.DOTALL)
    lab.server.sites[STATIC] = folder = shutil.copytree(lab.site, lab.scratch / "static")
    (folder / "index.html").write_text(html, "utf-8")


@contextmanager
def _visit(
    lab: Lab, browser: Browser, slowdown: int, *, path: str = SUB_PATH, language: str = "en", pairs: int = 0
) -> Iterator[Page]:
    with browser.new_context(viewport=VIEWPORT, locale=language) as context:
        page, _session = probed_page(context, "start", "early", slowdown=slowdown)
        if pairs:
            page.add_init_script(f"probe.taken = probe.takePairs({_TAP_GAP_MS * slowdown}, {pairs})")
        page.wait_for_timeout(SETTLE_MS)
        page.goto(lab.server.origin + path, wait_until="commit")
        yield page


@contextmanager
def _held_back(lab: Lab) -> Iterator[None]:
    for pattern in ("*.wasm", "*.bin"):
        lab.server.spoil(pattern, "stall")
    yield
    lab.server.mend()
