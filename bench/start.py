"""How soon there is a board and the game takes input, against the stock page, and what that downloads.

The pages take turns. A first visit is a new browser on an empty profile on disk; ours stays open
until it is ready for offline play. The repeat visit is another new browser on that profile. Times run
from the start of the navigation. A board counts once a frame with visible tiles has been painted; the
stock page has none, so its time is that to `data-ready`. Ratios are of medians. Bytes are response
bodies as the server sent them, so the service worker's are among them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.pages_server import SUB_PATH, PagesServer, Request

from . import baseline, early
from .lab import SETTLE_MS, SLOWDOWN, Lab, probed_page
from .tables import Row, against, table, verdict

STOCK = "/stock/"
MEGABITS, LATENCY_MS = 10, 40
BOARD_RATIO, READY_RATIO, MOST_MEGABYTES = 0.15, 0.5, 6.0
_HEAD = ("Measured", "Stock", "Ratio", "Target", "Result")


@dataclass(frozen=True)
class Visit:
    ready: float
    board: float
    shift: float
    requests: list[Request]


def report(lab: Lab) -> Iterator[str]:
    lab.server.sites[STOCK] = lab.scratch / "stock"
    baseline.build(lab.site, lab.server.sites[STOCK])
    _warm(lab.server)

    yield from early.report(lab)
    rounds = lab.count(9, quick=1)
    first, repeat = _visits(lab, lab.languages, rounds, slow=False)
    yield table(
        (f"Full speed: median (worst) of {rounds}", *_HEAD), [*_times(first, repeat), *_traffic(first)]
    )
    # One round takes a minute, and the throttles make it steady.
    title = f"CPU slowed {SLOWDOWN}×, {MEGABITS} Mbit/s, {LATENCY_MS} ms: one round"
    if not lab.quick:
        yield table((title, *_HEAD), _times(*_visits(lab, ["en"], 1, slow=True)))


# By our page's language, or STOCK.
Visits = dict[str, list[Visit]]


def _warm(server: PagesServer) -> None:
    """The server gzips a file when first asked for it. No visit should pay for that."""
    with closing(HTTPConnection(server.origin.removeprefix("http://"))) as connection:
        for prefix, folder in server.sites.items():
            for file in filter(Path.is_file, folder.rglob("*")):
                path = prefix + file.relative_to(folder).as_posix()
                connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
                connection.getresponse().read()


def _visits(lab: Lab, languages: list[str], rounds: int, *, slow: bool) -> tuple[Visits, Visits]:
    first: Visits = defaultdict(list)
    repeat: Visits = defaultdict(list)
    for turn in range(rounds):
        for name in [STOCK, *languages][:: -1 if turn % 2 else 1]:
            with TemporaryDirectory(dir=lab.scratch, ignore_cleanup_errors=True) as profile:
                for visits in (first, repeat):
                    visits[name].append(_visit(lab, Path(profile), name, slow=slow))
    return first, repeat


def _visit(lab: Lab, profile: Path, name: str, *, slow: bool) -> Visit:
    path, language = (STOCK, "en") if name == STOCK else (SUB_PATH, name)
    with lab.profile(profile, language) as context:
        page, session = probed_page(context, "start", slowdown=SLOWDOWN if slow else 1)
        if slow:
            speed = MEGABITS * 1e6 / 8
            line = {"latency": LATENCY_MS, "downloadThroughput": speed, "uploadThroughput": speed}
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **line})
        page.wait_for_timeout(SETTLE_MS)
        lab.server.requests.clear()
        page.goto(lab.server.origin + path, wait_until="commit")
        seen = page.evaluate("probe.start()")
        if page.get_attribute("html", "lang") != language:
            raise RuntimeError(f"The page did not start in {language}.")
        if path != STOCK:
            page.evaluate("probe.flagged('data-offline-ready')")
        return Visit(**seen, requests=list(lab.server.requests))


def _times(first: Visits, repeat: Visits) -> Iterator[Row]:
    for which, visits in (("first visit", first), ("repeat visit", repeat)):
        stock = [visit.ready for visit in visits[STOCK]]
        yield against(
            f"Board on screen, {which}", [visit.board for visit in visits["en"]], stock, BOARD_RATIO
        )
        for label, ours in _ours(visits):
            yield against(
                f"`data-ready`, {which}{label}", [visit.ready for visit in ours], stock, READY_RATIO
            )
    shift = max(visit.shift for _, ours in (*_ours(first), *_ours(repeat)) for visit in ours)
    yield ("Layout shift, worst visit", f"{shift:.2g}", "", "", "0", verdict(shift == 0))


def _traffic(first: Visits) -> Iterator[Row]:
    stock = _megabytes(first[STOCK])
    for label, visits in _ours(first):
        ours = _megabytes(visits)
        figures = (f"{ours:.2f} MB", f"{stock:.2f} MB", f"{ours / stock:.2f}")
        target = (f"≤ {MOST_MEGABYTES} MB", verdict(ours <= MOST_MEGABYTES))
        yield (f"All bytes of a first visit{label}", *figures, *target)
    twice = {path for _, visits in _ours(first) for visit in visits for path in _sent_twice(visit.requests)}
    yield ("Files fetched twice", ", ".join(sorted(twice)) or "none", "", "", "none", verdict(not twice))


def _ours(visits: Visits) -> list[tuple[str, list[Visit]]]:
    """Each language's visits, with the end of their rows' names."""
    return [
        ("" if name == "en" else f", in `{name}`", ours) for name, ours in visits.items() if name != STOCK
    ]


def _megabytes(visits: list[Visit]) -> float:
    return max(sum(request.size for request in visit.requests) for visit in visits) / 1e6


def _sent_twice(requests: list[Request]) -> list[str]:
    sent = Counter(request.path for request in requests if request.size)
    return [path for path, times in sent.items() if times > 1]
