"""After one visit the game needs no server, and it shares its origin politely."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    cached_files,
    clear_http_cache,
    evict,
    faces,
    open_game,
    take_hinted_pair,
    wait_until_offline_ready,
)
from tests.browser.hollow import optional_file
from tests.browser.pages_server import SUB_PATH

without_python = pytest.mark.usefixtures("without_python")

READY = "html[data-offline-ready]"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
FETCH = "async (path) => (await fetch(path)).text()"
# Each try to fill the cache ends by toggling the flag.
COUNT_TRIES = """{
    const { toggleAttribute } = Element.prototype;
    window.tries = 0;
    Element.prototype.toggleAttribute = function (name, ...force) {
        if (name === "data-offline-ready") tries++;
        return toggleAttribute.call(this, name, ...force);
    };
}"""


def visit(page, address=""):
    open_game(page, address)
    wait_until_offline_ready(page)


def go_offline(page, server):
    server.stop()
    clear_http_cache(page)


def wait_for_tries(page, count):
    page.wait_for_function("count => tries >= count", arg=count)


def fail_to_install(page, server, files="*/notices.txt"):
    page.clock.install()
    page.add_init_script(COUNT_TRIES)
    server.spoil(files, "cut")
    open_game(page)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)
    wait_for_tries(page, 1)
    expect(page.locator(READY)).to_have_count(0)
    assert cached_files(page) == {}


def test_the_game_starts_and_plays_with_the_server_stopped(page, server):
    visit(page)
    take_hinted_pair(page)
    board = faces(page)
    go_offline(page, server)

    visit(page)
    assert faces(page) == board
    take_hinted_pair(page)
    assert "Mozilla Public License" in page.evaluate(FETCH, "notices.txt")


@without_python
@pytest.mark.parametrize(
    "redirects",
    [{}, {SUB_PATH: "index.html"}, {f"{SUB_PATH}index.html": "./"}],
    ids=["no redirect", "to index.html", "from index.html"],
)
def test_one_visit_is_enough_for_every_address_of_the_page(page, server, redirects):
    server.redirects = redirects
    visit(page, "./?utm_source=friend")
    visit(page)
    evict(page, ".wasm")
    visit(page)
    go_offline(page, server)
    for address in ("./", "./?from=a+chat+app", "index.html"):
        visit(page, address)


@without_python
def test_a_repeat_visit_downloads_nothing(page, server):
    visit(page)
    clear_http_cache(page)
    server.requests.clear()
    visit(page)
    assert {request.path.rpartition("/")[2] for request in server.requests} <= {"sw.js"}


@without_python
def test_the_cache_leaves_out_what_play_does_not_need(page):
    visit(page)
    [files] = cached_files(page).values()
    assert not [url for url in files for part in ("first-boards", "link-preview", "languages") if part in url]


@without_python
def test_an_evicted_cache_is_filled_again(page, server):
    visit(page)
    whole = cached_files(page)
    for files in ("", ".wasm"):
        evict(page, files)
        clear_http_cache(page)
        visit(page)
        assert cached_files(page) == whole
    go_offline(page, server)
    visit(page)


@without_python
def test_a_cache_evicted_under_an_open_page_is_not_announced_until_it_is_whole_again(page, server):
    page.add_init_script(COUNT_TRIES)
    visit(page)
    visit(page)
    evict(page, ".wasm")
    go_offline(page, server)
    page.evaluate(COME_BACK)
    wait_for_tries(page, 2)
    expect(page.locator(READY)).to_have_count(0)

    server.start()
    page.evaluate(COME_BACK)
    wait_until_offline_ready(page)


@without_python
def test_another_apps_worker_does_not_vouch_for_the_game(page, server, hollow_site):
    server.sites["/"] = hollow_site
    visit(page, "/")
    page.add_init_script(COUNT_TRIES)
    server.spoil(f"{SUB_PATH}notices.txt", "cut")
    open_game(page)
    wait_for_tries(page, 1)
    expect(page.locator(READY)).to_have_count(0)


@without_python
@pytest.mark.parametrize(
    ("files", "event"), [("*/notices.txt", COME_BACK), ("*/sw.js", "dispatchEvent(new Event('online'))")]
)
def test_a_failed_install_is_tried_again_when_there_is_new_hope(page, server, problems, files, event):
    problems.expect("fetching the script")
    fail_to_install(page, server, files)
    server.mend()
    page.evaluate(event)
    wait_until_offline_ready(page)
    page.clock.resume()
    go_offline(page, server)
    visit(page)


@without_python
def test_a_failed_install_promises_nothing_and_is_tried_again_after_a_pause(page, server):
    fail_to_install(page, server)
    page.locator("#menu").evaluate("menu => menu.showModal()")
    promise = page.get_by_text("Ready to play offline").filter(visible=True)
    expect(promise).to_have_count(0)
    server.mend()
    page.clock.fast_forward("00:05")
    expect(promise).to_have_count(2)  # In the menu and the footer.


@without_python
def test_the_tries_come_to_an_end(page, server):
    fail_to_install(page, server)
    for count in range(2, 6):
        page.clock.fast_forward("10:00")
        wait_for_tries(page, count)
    page.evaluate("navigator.serviceWorker.register = async () => void (window.askedAgain = true); null")
    page.clock.fast_forward("10:00:00")
    assert page.evaluate("window.askedAgain") is None


@without_python
def test_an_optional_file_is_kept_once_it_is_named_or_fetched_whole(page, server):
    named, fetched, garbled = (optional_file(name, "old") for name in ("first", "second", "third"))
    page.add_init_script(f"""addEventListener("DOMContentLoaded", () => {{
        for (const path of {[named, garbled, "languages/unknown.json"]}) {{
            document.head.insertAdjacentHTML("beforeend", `<link data-keep href="${{path}}">`);
        }}
    }})""")
    server.spoil(f"*/{garbled}", "garbled")
    visit(page)
    page.evaluate(FETCH, fetched)
    page.evaluate(FETCH, garbled)

    go_offline(page, server)
    visit(page)
    [files] = cached_files(page).values()
    assert [url.removeprefix(server.url) for url in files if "languages" in url] == [named, fetched]
    assert page.evaluate(FETCH, named) == page.evaluate(FETCH, fetched) == "old"


def test_the_game_plays_where_service_workers_are_refused(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new DOMException('refused') } })"
    )
    open_game(page)
    take_hinted_pair(page)
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)
