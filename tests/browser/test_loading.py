"""Starting up: progress, the size of a first visit, and every way in which a start can fail."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    TILES,
    clear_http_cache,
    open_game,
    wait_until_offline_ready,
    wait_until_ready,
)

FAILED = "html[data-load-failed]"
FAILED_REQUEST = "Failed to load resource|valid digest in the 'integrity' attribute"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.5 Mobile/15E148 Safari/604.1"
)


def wait_for_failure(page):
    page.wait_for_selector(FAILED, state="attached")
    message = page.locator("#loading [data-failure]:visible")
    expect(message).to_be_in_viewport()
    return message


def wait_for_stall(page):
    while not page.query_selector(FAILED):  # The last bytes before the stall may still restart the timer.
        page.clock.fast_forward("00:30")
    return wait_for_failure(page)


def wait_for_progress(page, fraction):
    page.wait_for_function("at => document.getElementById('loading-bar').value > at", arg=fraction)


def press_retry(page):
    expect(page.locator("#loading-retry")).to_be_in_viewport()
    with page.expect_navigation():
        page.click("#loading-retry")


def retry(page):
    press_retry(page)
    wait_until_ready(page)


def test_a_first_visit_in_the_largest_language_is_small_and_fetches_nothing_twice(new_context, server, site):
    largest = max(site.glob("languages/*.bin"), key=lambda file: file.stat().st_size)
    page = open_game(new_context(locale=largest.name.partition(".")[0]).new_page())
    wait_until_offline_ready(page)
    assert sum(request.size for request in server.requests) <= 6_000_000
    assert [path for path, times in Counter(r.path for r in server.requests).items() if times > 1] == []
    assert {request.status for request in server.requests} == {200}


def test_the_bar_shows_how_much_has_arrived_and_a_stall_until_it_ends(page, server):
    page.clock.install()
    server.spoil("*.wasm", "stall")
    page.goto("./")
    wait_for_progress(page, 0.4)
    expect(page.locator("#loading-bar")).to_be_visible()
    assert page.evaluate("document.getElementById('loading-bar').value") < 0.8
    expect(wait_for_stall(page)).to_contain_text("The download has stopped")

    server.mend()
    page.wait_for_selector("html[data-ready]:not([data-load-failed])", state="attached")
    expect(page.locator("#loading-retry")).to_be_hidden()
    assert page.evaluate("document.getElementById('loading-bar').value") == 1


def test_each_of_pythons_files_is_reported_when_it_fails_and_retry_recovers(page, server, problems):
    problems.expect(FAILED_REQUEST)
    for files, fault in [
        ("*.wasm", "missing"),
        ("*.wasm", "cut"),
        ("*.asm.mjs", "cut"),
        ("*/pyodide.mjs", "missing"),
        ("*/stdlib.*", "missing"),
        ("*/stdlib.*", "cut"),
        ("*/page.*", "cut"),
        ("*.whl", "missing"),
    ]:
        page.goto("about:blank")
        clear_http_cache(page)
        server.spoil(files, fault)
        page.goto("./")
        expect(wait_for_failure(page), f"{files} {fault}").to_contain_text("could not be downloaded")
        expect(page.locator("#loading-details")).to_be_hidden()
        server.mend()
    retry(page)
    wait_until_offline_ready(page)


def test_each_of_pythons_files_is_reported_when_garbled_and_is_not_kept_for_the_retry(page, server, problems):
    problems.expect(r"pyodide\.asm\.mjs|exit\(1\)")  # Python's last words, when it has no library.
    for files, details in [
        ("*/pyodide.mjs", "SyntaxError"),
        ("*.asm.mjs", "SyntaxError"),
        ("*.wasm", "CompileError"),
        ("*/stdlib.*", "exit"),
        ("*/page.*", "marshal"),
        ("*.whl", "zip"),
    ]:
        page.goto("about:blank")
        clear_http_cache(page)
        server.spoil(files, "garbled")
        page.goto("./")
        expect(wait_for_failure(page), files).to_contain_text("could not start")
        expect(page.locator("#loading-details")).to_contain_text(details)
        server.mend()
    retry(page)


@pytest.mark.usefixtures("without_python")
@pytest.mark.parametrize("fault", ["missing", "cut", "garbled"])
@pytest.mark.parametrize("files", ["*/boot.*", "*/styles.*", "*.*s"])
def test_a_failed_script_or_stylesheet_says_so_and_retry_recovers(page, server, problems, files, fault):
    problems.expect(FAILED_REQUEST)
    server.spoil(files, fault)
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("could not be downloaded")
    server.mend()
    retry(page)


@pytest.mark.usefixtures("without_python")
def test_without_its_stylesheet_the_page_shows_the_message_alone(page, server, problems):
    problems.expect(FAILED_REQUEST)
    server.spoil("*/styles.*", "missing")
    page.goto("./")
    message = wait_for_failure(page).inner_text()
    assert page.inner_text("body").split() == [*message.split(), "Try", "again"]


@pytest.mark.usefixtures("without_python")
def test_a_script_that_the_browser_cannot_run_is_reported(page, problems):
    problems.expect("Too old")
    page.add_init_script("""Object.defineProperty(WebAssembly, "compileStreaming", {
        get() { throw new Error("Too old") },
    })""")
    page.goto("./")
    expect(wait_for_failure(page)).to_contain_text("could not start")
    expect(page.locator("#loading-details")).to_contain_text("Too old")


@pytest.mark.usefixtures("without_python")
@pytest.mark.parametrize("files", ["*.whl", "*/boot.*", "*/styles.*"])
def test_a_stalled_download_says_so_and_retry_recovers(page, server, files):
    page.clock.install()
    server.spoil(files, "stall")
    page.goto("./", wait_until="commit")
    page.wait_for_selector("footer", state="attached")
    expect(wait_for_stall(page)).to_contain_text("Check your connection")

    server.faults.clear()  # The first download still hangs.
    retry(page)


def test_a_failed_first_board_leaves_the_progress_bar(page, server, problems):
    problems.expect(FAILED_REQUEST)
    server.spoil("*/first-boards/*", "missing")
    server.spoil("*.wasm", "stall")
    with page.expect_response(lambda response: response.status == 404):
        page.goto("./")
    wait_for_progress(page, 0.4)
    expect(page.locator("#loading-bar")).to_be_visible()
    expect(page.locator(f"{FAILED}, {TILES}")).to_have_count(0)


WATCH_WEBASSEMBLY = """{
    const { promising, Instance, instantiate } = WebAssembly;
    Object.assign(window, { sideStacks: 0, exported: [] });
    const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
    WebAssembly.promising = (code) => (sideStacks++, promising(code));
    WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => note(new Instance(...given)) });
}"""


@pytest.mark.parametrize("user_agent", [IPHONE, None], ids=["iPhone", "desktop"])
def test_python_runs_without_what_can_crash_the_browser(new_context, user_agent):
    """Safari on iOS crashes on Pyodide's call trampoline, and Chromium on side stacks."""
    page = new_context(user_agent=user_agent).new_page()
    page.add_init_script(WATCH_WEBASSEMBLY)
    open_game(page)
    assert page.evaluate("exported.includes('trampoline_call')") == (user_agent != IPHONE)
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
import csv, dataclasses, datetime, gettext, importlib.util, io, json, pathlib, re, string, struct, traceback
import mahjong_connect

for codec in "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split():
    assert json.loads('["東"]'.encode(codec)) == ["東"]
assert datetime.datetime.strptime("2026-12-25", "%Y-%m-%d").strftime("%d %B") == "25 December"
assert re.fullmatch(r"\\N{EM DASH}", "—")
assert next(csv.reader(["1m;2m"], csv.Sniffer().sniff("1m;2m", ";"))) == ["1m", "2m"]
assert string.Template("$tiles left").substitute(tiles=2) == "2 left"
header = b"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n>1;"
catalogue = struct.pack("<9I", 0x950412DE, 0, 1, 20, 28, 0, 36, len(header), 36) + header + b"\\0"
assert gettext.GNUTranslations(io.BytesIO(catalogue)).plural(0) == 0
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
