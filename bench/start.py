"""How soon there is a board and the game takes input, against the stock page, and what that downloads.

The two pages take turns. A first visit is a new browser on an empty profile on disk; ours stays open
until it is ready for offline play. The repeat visit is another new browser on that profile. Times run
from the start of the navigation. A board counts once a frame with visible tiles has been painted; the
stock page has none, so its time is that to `data-ready`. Ratios are of medians. Bytes are response
bodies as the server sent them, so the service worker's are among them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.browser.pages_server import SUB_PATH, PagesServer, Request

from . import baseline
from .lab import SLOWDOWN, Lab, probed_page
from .tables import NO_TARGET, Row, number, table, verdict

STOCK, OURS = "/stock/", SUB_PATH
MEGABITS, LATENCY_MS = 10, 40
BOARD_RATIO, READY_RATIO, MOST_MEGABYTES = 0.15, 0.5, 6.0
# A browser that has just been launched is still busy with itself.
_LAUNCH_MS = 700
_HEAD = ("Measured", "Stock", "Ratio", "Target", "Result")


@dataclass(frozen=True)
class Visit:
    ready: float
    board: float
    downloaded: float
    shift: float
    requests: list[Request]


def report(lab: Lab) -> Iterator[str]:
    lab.server.sites[STOCK] = lab.scratch / "stock"
    baseline.build(lab.site, lab.server.sites[STOCK])
    _warm(lab.server)

    first, repeat = _visits(lab, lab.count(9, quick=1), slow=False)
    title = f"Full speed: median (worst) of {len(first[OURS])}"
    yield table((title, *_HEAD), [*_times(first, repeat), *_traffic(first)])
    first, repeat = _visits(lab, lab.count(3, quick=1), slow=True)
    title = (
        f"CPU slowed {SLOWDOWN}×, {MEGABITS} Mbit/s, {LATENCY_MS} ms: median (worst) of {len(first[OURS])}"
    )
    yield table((title, *_HEAD), _times(first, repeat))


Visits = dict[str, list[Visit]]


def _warm(server: PagesServer) -> None:
    """The server gzips a file when first asked for it. No visit should pay for that."""
    with closing(HTTPConnection(server.origin.removeprefix("http://"))) as connection:
        for prefix, folder in server.sites.items():
            for file in filter(Path.is_file, folder.rglob("*")):
                path = prefix + file.relative_to(folder).as_posix()
                connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
                connection.getresponse().read()


def _visits(lab: Lab, rounds: int, *, slow: bool) -> tuple[Visits, Visits]:
    first: Visits = {STOCK: [], OURS: []}
    repeat: Visits = {STOCK: [], OURS: []}
    for turn in range(rounds):
        for path in (OURS, STOCK) if turn % 2 else (STOCK, OURS):
            with TemporaryDirectory(dir=lab.scratch, ignore_cleanup_errors=True) as profile:
                for visits in (first, repeat):
                    visits[path].append(_visit(lab, Path(profile), path, slow=slow))
    return first, repeat


def _visit(lab: Lab, profile: Path, path: str, *, slow: bool) -> Visit:
    with lab.profile(profile) as context:
        page, session = probed_page(context, "start", slowdown=SLOWDOWN if slow else 1)
        if slow:
            speed = MEGABITS * 1e6 / 8
            line = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.wait_for_timeout(_LAUNCH_MS)
        lab.server.requests.clear()
        page.goto(lab.server.origin + path, wait_until="commit")
        seen = page.evaluate("probe.start()")
        if path == STOCK:
            seen["board"] = seen["ready"]
        else:
            page.evaluate("probe.flagged('data-offline-ready')")
        return Visit(**seen, requests=list(lab.server.requests))


def _times(first: Visits, repeat: Visits) -> Iterator[Row]:
    for name, visits, moment, limit in (
        ("Board on screen, first visit", first, "board", BOARD_RATIO),
        ("Board on screen, repeat visit", repeat, "board", BOARD_RATIO),
        ("`data-ready`, first visit", first, "ready", None),
        ("`data-ready`, repeat visit", repeat, "ready", READY_RATIO),
    ):
        ours, stock = ([getattr(visit, moment) for visit in visits[path]] for path in (OURS, STOCK))
        ratio = median(ours) / median(stock)
        target = (f"≤ {limit} × stock", verdict(ratio <= limit)) if limit else NO_TARGET
        yield (name, _millis(ours), _millis(stock), f"{ratio:.2f}", *target)

    leads = [visit.downloaded - visit.board for visit in first[OURS]]
    ahead = f"{sum(lead > 0 for lead in leads)} of {len(leads)}, by {number(median(leads))} ms"
    yield ("Board before the runtime had downloaded", ahead, "", "", "always", verdict(min(leads) > 0))
    shift = max(visit.shift for visit in first[OURS] + repeat[OURS])
    yield ("Layout shift, worst visit", f"{shift:.2g}", "", "", "0", verdict(shift == 0))


def _traffic(first: Visits) -> Iterator[Row]:
    ours, stock = (
        max(sum(request.size for request in visit.requests) for visit in first[path]) / 1e6
        for path in (OURS, STOCK)
    )
    target = (f"≤ {MOST_MEGABYTES} MB", verdict(ours <= MOST_MEGABYTES))
    yield ("All bytes of a first visit", f"{ours:.2f} MB", f"{stock:.2f} MB", f"{ours / stock:.2f}", *target)
    twice = sorted({path for visit in first[OURS] for path in _sent_twice(visit.requests)})
    yield ("Files fetched twice", ", ".join(twice) or "none", "", "", "none", verdict(not twice))


def _sent_twice(requests: list[Request]) -> list[str]:
    sent = Counter(request.path for request in requests if request.size)
    return [path for path, times in sent.items() if times > 1]


def _millis(samples: Sequence[float]) -> str:
    return f"{median(samples):,.0f} ({max(samples):,.0f}) ms"
