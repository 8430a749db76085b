"""How a new release replaces an old one."""

import pytest
from playwright.sync_api import expect

from tests.browser import hollow
from tests.browser.harness import (
    cached_files,
    clear_http_cache,
    evict,
    faces,
    open_game,
    reload_game,
    take_hinted_pair,
    wait_until_offline_ready,
    wait_until_ready,
)

# The second release marks each of its three parts, so that a mixture would show.
OLD, NEW = [False] * 3, [True] * 3
PARTS = """() => [
    Boolean(window.newPython), Boolean(window.newEngine), document.head.innerHTML.includes("new.example"),
]"""
LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    const outcome = new Promise((resolve) => registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", (event) => resolve(event.target.state));
    }));
    document.dispatchEvent(new Event("visibilitychange"));
    return outcome;
}"""


@pytest.fixture(scope="session")
def new_site(tmp_path_factory):
    return hollow.build(tmp_path_factory.mktemp("hollow"), "new")


@pytest.fixture
def playing(page, without_python):
    """A tab with the old release cached."""
    open_game(page)
    wait_until_offline_ready(page)
    return page


def accept_update(page):
    with page.expect_navigation():
        page.click("#update")
    wait_until_ready(page)
    wait_until_offline_ready(page)


def test_a_real_release_is_offered_quietly_and_keeps_the_game(page, server, checkout):
    checkout.append("engine/mahjong_connect/__init__.py", "NEW = True")
    checkout.append(
        "web/main.py",
        "import js, mahjong_connect\njs.newPython = True\njs.newEngine = hasattr(mahjong_connect, 'NEW')",
    )
    open_game(page)
    wait_until_offline_ready(page)
    expect(page.locator("#update")).to_be_hidden()
    server.publish(checkout.build("--site-url", "https://new.example/"))
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    expect(page.locator("#update")).to_be_visible()
    expect(page.locator("#update")).not_to_be_focused()
    expect(page.locator("dialog[open]")).to_have_count(0)
    take_hinted_pair(page)
    board = faces(page)

    reload_game(page)
    assert page.evaluate(PARTS) == OLD

    server.stop()  # All of it is already here.
    clear_http_cache(page)
    accept_update(page)
    assert page.evaluate(PARTS) == NEW
    assert faces(page) == board
    assert len(cached_files(page)) == 1
    expect(page.locator("#update")).to_be_hidden()


def test_an_unchanged_runtime_is_not_downloaded_again(playing, server, new_site):
    server.publish(new_site)
    clear_http_cache(playing)
    server.requests.clear()
    playing.evaluate(LOOK_FOR_UPDATE)
    accept_update(playing)
    assert playing.evaluate(PARTS) == NEW
    assert not [r.path for r in server.requests if "pyodide" in r.path or "stdlib" in r.path]


@pytest.mark.parametrize(("files", "fault"), [("*.whl", "missing"), ("*/page.*", "cut"), ("*/", "garbled")])
def test_a_release_installs_whole_or_not_at_all(playing, server, new_site, files, fault):
    before = cached_files(playing)
    server.publish(new_site)
    server.spoil(files, fault)
    assert playing.evaluate(LOOK_FOR_UPDATE) == "redundant"
    expect(playing.locator("#update")).to_be_hidden()
    assert cached_files(playing) == before
    reload_game(playing)
    assert playing.evaluate(PARTS) == OLD

    server.mend()
    playing.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    accept_update(playing)
    assert playing.evaluate(PARTS) == NEW


def test_an_update_brings_its_own_version_of_each_optional_file_that_was_held(playing, server, new_site):
    fetch = "async (path) => (await fetch(path)).text()"
    assert playing.evaluate(fetch, hollow.optional_file("second", "old")) == "old"
    server.publish(new_site)
    server.spoil("*/languages/*", "missing")
    assert playing.evaluate(LOOK_FOR_UPDATE) == "redundant"
    server.mend()
    assert playing.evaluate(LOOK_FOR_UPDATE) == "installed"

    server.stop()
    clear_http_cache(playing)
    accept_update(playing)
    [files] = cached_files(playing).values()
    kept = hollow.optional_file("second", "new")
    assert [url for url in files if "languages" in url] == [server.url + kept]
    assert playing.evaluate(fetch, kept) == "new"


def test_an_update_in_one_tab_leaves_the_other_as_it_is(playing, server, new_site):
    other = open_game(playing.context.new_page())
    wait_until_offline_ready(other)
    server.publish(new_site)
    other.evaluate(LOOK_FOR_UPDATE)
    accept_update(other)

    playing.bring_to_front()
    assert playing.evaluate(PARTS) == OLD
    accept_update(playing)
    assert playing.evaluate(PARTS) == NEW


@pytest.mark.parametrize("files", ["", ".whl"], ids=["all", "part"])
def test_an_evicted_cache_recovers_into_a_release_published_since(playing, server, new_site, files):
    evict(playing, files)
    server.publish(new_site)
    clear_http_cache(playing)
    reload_game(playing)
    assert playing.evaluate(PARTS) == NEW
    wait_until_offline_ready(playing)
    expect(playing.locator("#update")).to_be_hidden()


def test_retry_leads_from_a_release_that_cannot_start_to_the_one_that_waits(playing, server, new_site):
    server.publish(new_site)
    playing.evaluate(LOOK_FOR_UPDATE)
    playing.add_init_script("""if (!sessionStorage.failed) {
        sessionStorage.failed = true;
        WebAssembly.instantiate = () => Promise.reject(new RangeError("Out of memory"));
    }""")
    playing.reload()
    playing.wait_for_selector("html[data-load-failed]", state="attached")
    expect(playing.locator("#loading-details")).to_contain_text("Out of memory")
    with playing.expect_navigation():
        playing.click("#loading-retry")
    wait_until_ready(playing)
    assert playing.evaluate(PARTS) == NEW


def test_other_apps_and_other_copies_keep_their_caches(playing, server, hollow_site, new_site):
    playing.evaluate("caches.open('another-app').then((cache) => cache.put('/theirs', new Response('x')))")
    playing.evaluate("localStorage.setItem('another-app', 'theirs')")
    ours = cached_files(playing).keys() - {"another-app"}
    copies = ["/mahjong-2/", "/mahjong/beta/"]
    for path in copies:
        server.sites[path] = hollow_site
        copy = open_game(playing.context.new_page(), path)
        wait_until_offline_ready(copy)
        copy.close()
    theirs = {name: files for name, files in cached_files(playing).items() if name not in ours}
    assert len(theirs) == 3

    server.publish(new_site)
    playing.evaluate(LOOK_FOR_UPDATE)
    accept_update(playing)
    after = cached_files(playing)
    assert theirs.items() <= after.items()
    assert len(after) == 4
    assert playing.evaluate("localStorage.getItem('another-app')") == "theirs"

    server.stop()
    clear_http_cache(playing)
    assert open_game(playing, copies[0]).evaluate(PARTS) == OLD


def test_an_update_keeps_the_language_offline(new_context, server, without_python, new_site):
    page = open_game(new_context().new_page(), "ja/")
    wait_until_offline_ready(page)
    server.publish(new_site)
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    server.stop()
    clear_http_cache(page)

    accept_update(page)

    assert page.evaluate("newPython") is True
    assert page.evaluate("early.language")["tag"] == "ja"
