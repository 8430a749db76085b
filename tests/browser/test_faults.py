"""Errors that Python does not expect, provoked by breaking the DOM under it, and the page's policy."""

import re

from playwright.sync_api import expect

from tests.browser.harness import open_game, wait_until_offline_ready, wait_until_ready
from tests.browser.pages_server import PagesServer
from tests.browser.player import (
    abandon,
    button,
    click_pairs,
    expect_board,
    expect_figures,
    expect_tiles,
    press,
    text,
    win,
)
from tests.browser.scenes import dealt_game, open_saved, seed_storage
from tests.browser.storage import HISTORY, HISTORY_FIGURES

PLAYED = dealt_game(left=4)
NEXT_PAIR = PLAYED.solution[-4]
SABOTAGE = """([kind, name]) => {
    const { prototype } = window[kind];
    const working = prototype[name];
    prototype[name] = () => { throw new Error("sabotage") };
    window.repair = () => { prototype[name] = working };
}"""
JAM_THE_COUNTER = """() => {
    const counter = document.querySelector("[data-text=tiles]");
    const set = () => { throw new Error("sabotage") };
    Object.defineProperty(counter, "textContent", { set, configurable: true });
    window.repair = () => { delete counter.textContent };
}"""


def provoke_fault(page, *sabotage):
    """The dialog that follows a move which could be saved, but not drawn."""
    open_saved(page, PLAYED, records=HISTORY)
    wait_until_offline_ready(page)  # or the sabotage would hit the scripts too
    click_pairs(page, [NEXT_PAIR[:1]])
    page.evaluate(*sabotage)
    click_pairs(page, [NEXT_PAIR[1:]])
    dialog = page.get_by_role("dialog", name=re.compile("went wrong"))
    expect(dialog).to_be_visible()
    return dialog


def test_a_fault_offers_its_traceback_and_the_game_carries_on(page):
    fault = provoke_fault(page, SABOTAGE, ["Element", "removeAttribute"])
    details = fault.get_by_label("Details").input_value()
    assert details.startswith("Traceback")
    assert re.search(r'view/\w+\.py", line \d+', details)
    assert "sabotage" in details

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(fault, "Copy").click()
    expect(fault.get_by_role("status")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == details

    page.evaluate("delete Navigator.prototype.clipboard")
    press(fault, "Copy")
    expect(fault.get_by_role("status")).to_contain_text("selected")
    selected = fault.get_by_label("Details").evaluate("box => box.selectionEnd - box.selectionStart")
    assert selected == len(details)

    page.evaluate("repair()")
    button(fault, "Keep playing").click()
    expect_board(page, PLAYED.board.play(*NEXT_PAIR))
    win(page)
    expect_figures(page, "10", "8")


def test_what_a_fault_left_half_drawn_is_drawn_again_and_one_that_lasts_waits_for_a_reload(page):
    fault = provoke_fault(page, JAM_THE_COUNTER)
    page.evaluate("repair()")
    press(fault, "Keep playing")
    expect(text(page, "tiles")).to_have_text(str(len(PLAYED.board.tiles) - 2))

    page.evaluate(JAM_THE_COUNTER)
    page.keyboard.press("u")
    for close in (lambda: press(fault, "Keep playing"), lambda: page.keyboard.press("Escape")):
        close()
        expect(fault).to_be_visible()
    assert page.evaluate("'repair' in window"), "the page reloaded itself"

    with page.expect_navigation():
        button(fault, "Reload").click()
    wait_until_ready(page)
    expect_board(page, PLAYED.board)
    expect_figures(page, *HISTORY_FIGURES)
    expect(fault).to_be_hidden()

    # One in a coroutine is shown too, and can be left for another board.
    page.evaluate(SABOTAGE, ["FileList", "item"])
    page.set_input_files("input[type=file]", {"name": "a.json", "mimeType": "text/plain", "buffer": b"{}"})
    expect(page.get_by_label("Details")).to_have_value(re.compile("^Traceback.*sabotage", re.DOTALL))

    press(page.get_by_role("dialog"), "New game")
    abandon(page)

    expect_tiles(page, 60)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_fault_at_every_start_is_no_reload_loop_and_loses_nothing(page):
    seed_storage(page, PLAYED, records=HISTORY)
    page.add_init_script(
        f"""sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
        if (sessionStorage.loads <= 2) ({SABOTAGE})(["Element", "setAttribute"]);"""
    )
    page.goto("./")
    for loads in ("1", "2"):
        page.wait_for_selector("html[data-load-failed]", state="attached")
        expect(page.locator("#loading-details")).to_contain_text(re.compile("Traceback.*sabotage", re.DOTALL))
        assert page.evaluate("sessionStorage.loads") == loads
        with page.expect_navigation():
            button(page, "Try again").click()
    wait_until_ready(page)
    expect_board(page, PLAYED.board)
    expect_figures(page, *HISTORY_FIGURES)


def test_the_policy_is_strict_comes_before_any_script_and_is_enforced(page, site, problems):
    open_game(page)
    policy = page.get_attribute("meta[http-equiv=Content-Security-Policy]:has(~ script)", "content")
    sources = {name: set(allowed) for name, *allowed in map(str.split, policy.split(";"))}
    assert sources["default-src"] == sources["form-action"] == {"'none'"}
    assert sources["base-uri"] == {"'self'"}
    guard, early = (source for source in sources["script-src"] if source.startswith("'sha256-"))
    assert sources.pop("img-src") == {"'self'", "data:"}
    assert set().union(*sources.values()) == {"'none'", "'self'", "'wasm-unsafe-eval'", guard, early}
    expect(page.locator("script ~ meta[http-equiv]")).to_have_count(0)

    with PagesServer(site) as elsewhere:
        problems.expect("Content Security Policy")
        problems.expect(re.escape(elsewhere.origin))
        page.evaluate(
            """async (elsewhere) => {
                window.refused = new Set();
                addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) => {
                    refused.add(`${effectiveDirective} ${blockedURI.split(":")[0]}`);
                });
                const add = (tag, properties) =>
                    document.body.appendChild(Object.assign(document.createElement(tag), properties));
                add("script", { textContent: "window.ran = true" });
                add("script", { src: `${elsewhere}early.js` });
                add("img", { src: `${elsewhere}icons/icon.svg` });
                add("style", { textContent: "body { display: none }" });
                add("p", { innerHTML: "<b onclick='window.ran = true'></b>" }).firstChild.click();
                await fetch(elsewhere).catch(() => {});
                setTimeout("window.ran = true");
            }""",
            elsewhere.url,
        )
        page.wait_for_function("() => refused.size >= 7")
        assert elsewhere.requests == []
    assert page.evaluate("window.ran") is None
    assert set(page.evaluate("[...refused]")) == {
        "script-src eval",
        "script-src-elem inline",
        "script-src-elem http",
        "script-src-attr inline",
        "style-src-elem inline",
        "img-src http",
        "connect-src http",
    }
