"""Starting up: progress, the size of a first visit, and every way in which a start can fail."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.harness import open_game, wait_until_offline_ready, wait_until_ready

FAILED = "html[data-load-failed]"
FAILED_REQUEST = "Failed to load resource"


def wait_for_failure(page):
    page.wait_for_selector(FAILED, state="attached")
    expect(page.locator("#loading-text")).to_be_visible()
    return page.locator("#loading-text")


def wait_for_progress(page, fraction):
    page.wait_for_function("at => document.getElementById('loading-bar').value > at", arg=fraction)


def retry(page):
    with page.expect_navigation():
        page.click("#loading-retry")
    wait_until_ready(page)


def test_a_first_visit_is_small_and_fetches_nothing_twice(page, server):
    open_game(page)
    wait_until_offline_ready(page)
    assert sum(request.size for request in server.requests) <= 6_000_000
    assert [path for path, times in Counter(r.path for r in server.requests).items() if times > 1] == []
    assert {request.status for request in server.requests} == {200}


def test_the_bar_shows_how_much_has_arrived(page, server):
    server.spoil("*.wasm", "stall")
    page.goto("./")
    wait_for_progress(page, 0.4)
    expect(page.locator("#loading-bar")).to_be_visible()
    assert page.evaluate("document.getElementById('loading-bar').value") < 0.8

    server.mend()
    wait_until_ready(page)
    assert page.evaluate("document.getElementById('loading-bar').value") == 1


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ("*.wasm", "missing"),
        ("*.wasm", "cut"),
        ("*.asm.mjs", "cut"),
        ("*/pyodide.mjs", "missing"),
        ("*/stdlib.*", "missing"),
        ("*/stdlib.*", "cut"),
        ("*/page.*", "cut"),
        ("*.whl", "missing"),
    ],
)
def test_a_failed_download_says_so_and_retry_recovers(page, server, problems, files, fault):
    problems.expect(FAILED_REQUEST)
    server.spoil(files, fault)
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("could not be downloaded")
    expect(page.locator("#loading-details")).to_be_hidden()

    server.mend()
    retry(page)
    wait_until_offline_ready(page)


def test_a_damaged_download_is_not_kept_for_the_retry(page, server):
    server.spoil("*.whl", "garbled")
    page.goto("./")
    wait_for_failure(page)
    server.mend()
    retry(page)


def load_until_stalled(page, server):
    page.clock.install()
    server.spoil("*.wasm", "stall")
    page.goto("./")
    wait_for_progress(page, 0.4)
    while not page.query_selector(FAILED):  # The last bytes before the stall may still restart the timer.
        page.clock.fast_forward("00:30")


def test_a_stalled_download_says_so_and_retry_recovers(page, server):
    load_until_stalled(page, server)
    expect(wait_for_failure(page)).to_contain_text("stalled")

    server.faults.clear()  # The first download still hangs.
    retry(page)


def test_a_stalled_download_that_resumes_starts_the_game(page, server):
    load_until_stalled(page, server)

    server.mend()
    page.wait_for_selector("html[data-ready]:not([data-load-failed])", state="attached")
    expect(page.locator("#loading-retry")).to_be_hidden()


def test_a_runtime_that_the_browser_refuses_is_reported(page, server):
    server.spoil("*.wasm", "garbled")
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("could not start")
    expect(page.locator("#loading-details")).to_contain_text("CompileError")


def test_python_runs_without_the_side_stacks_that_can_crash_chromium(page):
    page.add_init_script("""{
        const { promising } = WebAssembly;
        window.sideStacks = 0;
        WebAssembly.promising = (code) => (sideStacks++, promising(code));
    }""")
    open_game(page)
    assert page.evaluate("sideStacks") == 0


def test_without_webassembly_the_page_says_so_and_downloads_nothing(page, server):
    page.add_init_script("delete window.WebAssembly")
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("WebAssembly")
    expect(page.locator("#loading-retry")).to_be_hidden()
    assert not [request for request in server.requests if "pyodide" in request.path]


def test_opened_as_a_file_the_page_says_how_to_serve_it(page, site, problems):
    problems.expect("file://")
    page.goto((site / "index.html").as_uri())
    expect(wait_for_failure(page)).to_contain_text("build.py serve")
    expect(page.locator("#loading-retry")).to_be_hidden()


def test_a_python_error_shows_its_traceback_and_never_reloads_by_itself(page, server, checkout):
    checkout.append("web/main.py", "def start():\n    shuffles = 3\n    return shufles")
    server.publish(checkout.build())
    page.clock.install()
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("could not start")
    details = page.locator("#loading-details")
    expect(details).to_be_visible()
    expect(details).to_contain_text('File "main.py"')
    expect(details).to_contain_text("NameError: name 'shufles' is not defined. Did you mean: 'shuffles'?")

    page.evaluate("window.samePage = true")
    page.clock.fast_forward("10:00")
    assert page.evaluate("window.samePage")
    assert page.evaluate("caches.keys()") == []


LATE_IMPORTS = """
import dataclasses, datetime, importlib.util, json, pathlib, re, traceback
import mahjong_connect

for codec in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split():
    assert json.loads('["東"]'.encode(codec)) == ["東"]
assert datetime.datetime.strptime("2026-12-25", "%Y-%m-%d").strftime("%d %B") == "25 December"
assert re.fullmatch(r"\\N{EM DASH}", "—")
assert json.decoder.WHITESPACE.fullmatch(" \\n") and json.decoder.WHITESPACE.flags & re.VERBOSE
assert dataclasses.make_dataclass("Tile", ["face"], slots=True)("1m").face == "1m"
try:
    mahjong_connect.Board.parse("東")
except ValueError:
    assert "raise ValueError" in traceback.format_exc()
else:
    raise AssertionError

engine = pathlib.Path(mahjong_connect.__file__).parent
assert next(engine.parent.glob("mahjong_connect-*.dist-info/INSTALLER")).read_text() == "micropip"
assert pathlib.Path(mahjong_connect.__spec__.cached).exists()
assert importlib.util.find_spec("sqlite3") is None
"""


def test_the_trimmed_library_has_what_is_imported_late_and_micropip_installed_the_engine(
    page, server, checkout
):
    server.publish(checkout.append("web/main.py", LATE_IMPORTS).build())
    open_game(page)
