"""The progress link, the tab's copy, Back, and the wake lock: all that needs the browser's own history."""

import re

from playwright.sync_api import expect

from tests.browser.harness import open_game, reload_game
from tests.browser.player import PHONE, choose, command, paste_link, press, stat, take_a_pair, text, win
from tests.browser.scenes import open_at
from tests.browser.storage import warnings

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
)
# Runs before the game on the next load, after the page that is left has saved.
SWEEP = "if (sessionStorage.sweep) { localStorage.clear(); sessionStorage.clear(); }"
WAKE_LOCK = """window.locks = []; window.refusals = 1;
    WakeLock.prototype.request = async () => {
        if (refusals-- > 0) throw new DOMException("", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };"""


def test_safari_offers_the_link_once_and_it_can_be_pasted_into_the_installed_game(new_context, page):
    safari = new_context(user_agent=IPHONE, **PHONE).new_page()
    scripts = []
    safari.on("request", lambda request: "/qr." in request.url and scripts.append(request.url))
    open_game(safari, "#level=1")
    win(safari)
    expect(warnings(safari)).to_contain_text("may delete your progress")
    expect(safari.locator("#swept")).to_be_visible()
    assert not scripts
    press(safari.locator(".warnings"), "Progress link")
    expect(safari.locator("#qr-code svg")).to_be_visible()
    link = safari.locator("[name=progress]").input_value()

    open_game(page)
    expect(page.locator("#swept")).to_be_hidden()
    choose(page, "Paste a link")
    page.keyboard.insert_text(f"My stars: {link} See you!")
    press(page.get_by_role("dialog"), "Open")
    press(page.get_by_role("dialog"), "Make these changes")
    expect(stat(page, "stars")).to_have_text("3")


def test_the_tab_restores_swept_progress_until_it_is_reset(page):
    def sweep():
        page.evaluate("sessionStorage.sweep = true")
        reload_game(page)

    page.add_init_script(SWEEP)
    open_game(page, "#level=1")
    win(page)
    page.wait_for_function("() => history.state?.copy.includes('records')")
    sweep()
    expect(warnings(page)).to_contain_text("It is restored")
    expect(stat(page, "stars")).to_have_text("3")
    press(page, "Reset")
    press(page.get_by_role("dialog"), "Reset everything")
    page.wait_for_function("() => history.state.copy == '{}'")
    sweep()
    expect(warnings(page)).to_have_count(0)
    assert page.evaluate("localStorage['mahjong-connect:records']") is None


def test_back_closes_what_is_open_changes_no_game_and_then_leaves(page):
    page.goto("notices.txt")
    open_game(page, "#level=3")
    choose(page, "How to play")
    page.evaluate("scrollTo(0, 0)")
    win(page)
    press(page, "Next level")
    take_a_pair(page)
    page.go_back()
    expect(page).to_have_url(re.compile("#level=4$"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    for name in ("list", "menu"):
        command(page, name).first.press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.go_back()
        expect(page.get_by_role("dialog")).to_have_count(0)
    expect(text(page, "title")).to_contain_text("4")
    command(page, "menu").press("Enter")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    expect(page).to_have_url(re.compile("notices.txt$"))


def test_a_link_still_opens_after_back(page):
    open_game(page)
    command(page, "menu").press("Enter")
    page.go_back()
    paste_link(page, "#puzzle=7")
    expect(text(page, "title")).to_have_text("Puzzle 7")


def test_a_refused_wake_lock_is_asked_for_again_and_let_go_when_the_player_has_gone(page):
    page.add_init_script(WAKE_LOCK)
    open_at(page, "2026-12-01T12:00")
    press(page, "Hint")
    page.wait_for_function("() => refusals == 0")
    page.keyboard.press("ArrowRight")
    page.wait_for_function("() => locks.length == 1 && !locks[0].released")
    page.clock.fast_forward("06:00")
    page.wait_for_function("() => locks[0].released")


def test_the_browsers_bar_has_the_chosen_theme_before_python(page):
    page.add_init_script(
        "localStorage['mahjong-connect:settings'] = JSON.stringify({ version: 4, theme: 'dark' })"
    )
    page.route("**/*.wasm", lambda _route: None)
    page.goto("", wait_until="commit")
    expect(page.locator("#light-colour")).to_have_attribute("media", "not all")
