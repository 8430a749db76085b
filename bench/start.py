"""How soon Python is ready, against the stock page, and what a visit downloads."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tests.browser.pages_server import SUB_PATH

from . import baseline
from .lab import SETTLE_MS, SLOWDOWN, VIEWPORT, Lab, probed_page
from .tables import RATIO_HEAD, Row, duration, judged, ratio, table

STOCK = "/stock/"
READY_RATIO, MOST_MEGABYTES = 0.5, 6.0


class Line(NamedTuple):
    megabits: float
    latency: int

    def __str__(self) -> str:
        return f"{self.megabits:g} Mbit/s and {self.latency} ms"


class Visit(NamedTuple):
    ready: float
    shift: float
    megabytes: float


# By our page's language, or STOCK.
Visits = dict[str, list[Visit]]


def report(lab: Lab) -> Iterator[str]:
    _publish(lab)
    repeats, other = lab.count(3, quick=1), lab.languages[-1]
    first, repeat = _visits(lab, lab.languages, repeats)
    slowed = _visits(lab, ["en"], lab.count(2, quick=1), slowdown=SLOWDOWN)
    size, stock = (
        max(visit.megabytes for name in names for visit in first[name]) for names in (lab.languages, [STOCK])
    )
    shift = max(visit.shift for name in lab.languages for visit in first[name] + repeat[name])
    megabytes = judged(f"{size:.2f} MB", met=size <= MOST_MEGABYTES)
    rows = [
        _ready("Python ready, first visit", first),
        _ready("Python ready, repeat visit", repeat),
        _ready(f"– in the largest language, `{other}`", repeat, other),
        _ready(f"Processor slowed {SLOWDOWN}×, first visit", slowed[0]),
        _ready("– repeat visit", slowed[1]),
        (
            "Bytes of a first visit, in that language",
            megabytes,
            f"{size / stock:.2f} × stock",
            f"≤ {MOST_MEGABYTES} MB",
        ),
        ("Layout shift", judged(f"{shift:.2g}", met=not shift), "", 0),
    ]
    yield table((f"Median of {repeats}", *RATIO_HEAD), rows)


def report_slow(lab: Lab) -> Iterator[str]:
    """A slow line makes the times steady, so one visit is enough."""
    poor = Line(1.6, 150)
    with lab.browser() as browser:
        page = _page(browser.new_context(viewport=VIEWPORT), poor, 1, "early")
        page.goto(lab.server.url, wait_until="commit")
        paired, ready = page.evaluate("probe.paired"), page.evaluate("probe.start()")["ready"]
    rows: list[Row] = [
        (f"{poor}: first pair gone, first visit", duration(paired), "", ""),
        ("– Python ready", duration(ready), "", ""),
    ]
    yield table(("One visit", *RATIO_HEAD), rows)


def _ready(name: str, visits: Visits, language: str = "en") -> Row:
    ours, stock = ([visit.ready for visit in visits[page]] for page in (language, STOCK))
    return ratio(name, ours, "stock", stock, READY_RATIO)


def _publish(lab: Lab) -> None:
    lab.server.sites[STOCK] = lab.scratch / "stock"
    baseline.build(lab.site, lab.server.sites[STOCK])
    lab.warm_server()


def _visits(lab: Lab, languages: list[str], repeats: int, slowdown: int = 1) -> tuple[Visits, Visits]:
    """A first visit is a new browser on an empty profile. The repeat visit is another on that profile."""
    first: Visits = defaultdict(list)
    repeat: Visits = defaultdict(list)
    for turn in range(repeats):
        for name in [STOCK, *languages][:: -1 if turn % 2 else 1]:
            path, language = (STOCK, "en") if name == STOCK else (SUB_PATH, name)
            with TemporaryDirectory(dir=lab.scratch, ignore_cleanup_errors=True) as profile:
                for visits in (first, repeat):
                    with lab.profile(Path(profile), language) as context:
                        visits[name].append(_visit(lab, _page(context, None, slowdown), path, language))
    return first, repeat


def _page(context: BrowserContext, line: Line | None, slowdown: int, *probes: str) -> Page:
    page, session = probed_page(context, "start", *probes, slowdown=slowdown)
    if line:
        speed = line.megabits * 1e6 / 8
        limits = {"latency": line.latency, "downloadThroughput": speed, "uploadThroughput": speed}
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **limits})
    page.wait_for_timeout(SETTLE_MS)
    return page


def _visit(lab: Lab, page: Page, path: str, language: str) -> Visit:
    lab.server.requests.clear()
    page.goto(lab.server.origin + path, wait_until="commit")
    seen = page.evaluate("probe.start()")
    if page.get_attribute("html", "lang") != language:
        raise RuntimeError(f"The page did not start in {language}.")
    if path != STOCK:
        page.evaluate("probe.flagged('data-offline-ready')")
    return Visit(**seen, megabytes=sum(request.size for request in lab.server.requests) / 1e6)
