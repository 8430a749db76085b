"""Play before Python: how soon a new player has a board, and how soon its open pairs go.

Every visit has a fresh profile in one running browser, and the pages take turns. The static page is ours
as it stands once it has a board, without its scripts. Held back, the runtime's download stalls halfway.

A script clicks the open pairs as soon as they are seen, and keeps its pace even if the page does not. So
a pair's time runs from when its second tap was due, to the end of the first frame without it.
"""

import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, Page

from tests.browser.pages_server import SUB_PATH

from .lab import SETTLE_MS, SLOWDOWN, VIEWPORT, Lab, probed_page
from .tables import NO_TARGET, Row, against, millis, table, verdict

STATIC = "/static/"
BOARD_RATIO, PAIR_MS = 1.25, 100
_TAP_GAP_MS = 100  # at full speed
_MOST_PAIRS = 8


def report(lab: Lab) -> Iterator[str]:
    with lab.browser() as browser:
        _publish_static_page(lab, browser)
        for slowdown, rounds in ((1, lab.count(9, quick=2)), (SLOWDOWN, lab.count(3, quick=1))):
            speed = "full speed" if slowdown == 1 else f"CPU slowed {slowdown}×"
            head = (f"Before Python, {speed}: median (worst) of {rounds}", "Measured", "Static", "Ratio")
            yield table((*head, "Target", "Result"), _rows(lab, browser, slowdown, rounds))


def _rows(lab: Lab, browser: Browser, slowdown: int, rounds: int) -> Iterator[Row]:
    static, slowest = [], []
    boards: dict[str, list[float]] = defaultdict(list)
    pairs: dict[str, list[float]] = defaultdict(list)
    for _ in range(rounds):
        with _visit(lab, browser, slowdown, path=STATIC) as page:
            static.append(page.evaluate("probe.board()"))
        with _held_back(lab), _visit(lab, browser, slowdown, pairs=1) as page:
            pairs["First pair gone, runtime held back"] += page.evaluate("probe.taken")
            boards["Board on screen, runtime held back"].append(page.evaluate("probe.board()"))
        with _visit(lab, browser, slowdown, pairs=_MOST_PAIRS) as page:
            taken = page.evaluate("probe.taken")
            pairs["First pair gone"].append(taken[0])
            slowest.append(max(taken))
            boards["Board on screen"].append(page.evaluate("probe.board()"))
        for language in lab.languages[1:]:
            with _visit(lab, browser, slowdown, language=language) as page:
                boards[f"Board on screen, in `{language}`"].append(page.evaluate("probe.board()"))

    for name, times in boards.items():
        yield against(name, times, static, BOARD_RATIO)
    for name, times in pairs.items():
        limit = PAIR_MS * slowdown
        yield (name, millis(times), "", "", f"≤ {limit} ms", verdict(median(times) <= limit))
    yield (f"– the slowest of up to {_MOST_PAIRS}, as Python starts", millis(slowest), "", "", *NO_TARGET)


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
