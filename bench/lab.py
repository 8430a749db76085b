"""What every section works with: the served site, and browsers to open it in."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from multiprocessing import get_context
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, BrowserType, CDPSession, Page, ViewportSize

from builder import chromium
from tests.browser.pages_server import PagesServer

PROBES = Path(__file__).with_name("probes")
VIEWPORT: ViewportSize = {"width": 1280, "height": 720}
PATIENCE_MS = 90_000
SLOWDOWN = 4
# A new window keeps both cores busy for about a second, loading pages for its own address bar.
SETTLE_MS = 1500


@dataclass(frozen=True)
class Lab:
    chromium: BrowserType
    server: PagesServer
    site: Path
    scratch: Path
    quick: bool

    def count(self, full: int, *, quick: int) -> int:
        return quick if self.quick else full

    @property
    def languages(self) -> list[str]:
        """English, and the other language that has most to download."""
        files = sorted(self.site.glob("languages/*.bin"), key=lambda file: file.stat().st_size)
        return ["en", *(file.name.partition(".")[0] for file in files[-1:])]

    def warm_server(self) -> None:
        """The server gzips a file when first asked for it. No visit should pay for that."""
        with closing(HTTPConnection(self.server.origin.removeprefix("http://"))) as connection:
            for prefix, folder in self.server.sites.items():
                for file in filter(Path.is_file, folder.rglob("*")):
                    path = prefix + file.relative_to(folder).as_posix()
                    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
                    connection.getresponse().read()

    @contextmanager
    def browser(self) -> Iterator[Browser]:
        with self.chromium.launch(executable_path=chromium.find()) as browser:
            yield browser

    @contextmanager
    def profile(self, folder: Path, language: str) -> Iterator[BrowserContext]:
        """A browser with its caches on disk, as a player's are. Playwright's usual ones are in memory."""
        with self.chromium.launch_persistent_context(
            folder, executable_path=chromium.find(), viewport=VIEWPORT, locale=language
        ) as context:
            yield context


def workers() -> ProcessPoolExecutor:
    # Forked workers would inherit the pipes to the browser's driver.
    return ProcessPoolExecutor(mp_context=get_context("spawn"))


def probed_page(context: BrowserContext, *probes: str, slowdown: int = 1) -> tuple[Page, CDPSession]:
    """A blank tab in which these probes will run ahead of any page's own scripts."""
    page = context.new_page()
    page.set_default_timeout(PATIENCE_MS)
    page.add_init_script(
        "\n".join((PROBES / f"{name}.js").read_text("utf-8") for name in ("common", *probes))
    )
    session = context.new_cdp_session(page)
    slow_down(session, slowdown)
    return page, session


def slow_down(session: CDPSession, times: int) -> None:
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
