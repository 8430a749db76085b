"""After one visit the game needs no server, and it shares its origin politely."""

from playwright.sync_api import expect

from tests.browser.harness import (
    cached_files,
    clear_http_cache,
    evict,
    faces,
    open_game,
    reload_game,
    take_hinted_pair,
    wait_until_offline_ready,
)


def visit(page, address=""):
    open_game(page, address)
    wait_until_offline_ready(page)


def go_offline(page, server):
    server.stop()
    clear_http_cache(page)


def test_the_game_starts_and_plays_with_the_server_stopped(page, server):
    visit(page)
    take_hinted_pair(page)
    board = faces(page)
    go_offline(page, server)

    for address in ("./", "./?from=a+chat+app", "index.html"):
        visit(page, address)
        assert faces(page) == board
    take_hinted_pair(page)
    assert "Mozilla Public License" in page.evaluate("async () => (await fetch('notices.txt')).text()")


def test_a_first_visit_by_a_link_with_a_query_string_is_enough(page, server):
    visit(page, "./?utm_source=friend")
    go_offline(page, server)
    visit(page)


def test_a_repeat_visit_downloads_nothing(page, server):
    visit(page)
    take_hinted_pair(page)
    clear_http_cache(page)
    server.requests.clear()
    reload_game(page)
    wait_until_offline_ready(page)
    assert {request.path.rpartition("/")[2] for request in server.requests} <= {"sw.js"}


def test_the_cache_leaves_out_the_first_boards_and_the_link_preview(page):
    visit(page)
    [files] = cached_files(page).values()
    assert not [url for url in files if "first-boards" in url or "link-preview" in url]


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


def test_a_cache_that_cannot_be_filled_is_not_announced_and_the_next_visit_mends_it(page, server):
    page.add_init_script("""{
        const { register } = ServiceWorkerContainer.prototype;
        ServiceWorkerContainer.prototype.register = async function (url) {
            const registration = await register.call(this, url);
            const worker = registration.installing;
            worker?.addEventListener("statechange", () => (window.workerState = worker.state));
            return registration;
        };
    }""")
    server.spoil("*/notices.txt", "cut")
    open_game(page)
    page.wait_for_function("() => window.workerState === 'redundant'")
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)
    assert cached_files(page) == {}

    server.mend()
    visit(page)


def test_the_game_plays_where_service_workers_are_refused(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new DOMException('refused') } })"
    )
    open_game(page)
    take_hinted_pair(page)
    expect(page.locator("html[data-offline-ready]")).to_have_count(0)
