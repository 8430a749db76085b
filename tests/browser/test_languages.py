"""Which language is shown, from which frame, and that nothing escapes it."""

import base64
import json
import re
import string
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from builder import catalogues
from builder.project import ROOT
from mahjong_connect import deal
from tests.browser.harness import faces, open_game, reload_game, wait_until_offline_ready, wait_until_ready
from tests.browser.player import cell, expect_board, read_board, settle, take_a_pair, win
from tests.browser.scenes import dealt_game, lost_game, open_saved
from tests.browser.storage import open_with

CATALOGUES = catalogues.read()
MARKUP = "\"><q id=leak>'"
# Letters that nothing but a catalogue has.
WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in string.ascii_letters}
# Every text that the page has held, seen or not, but for the names of keys and of languages.
COLLECT = """() => {
    const skipped = "script, noscript, kbd, textarea, [name=language], .sprite";
    const attributes = ["aria-label", "title", "abbr", "alt"];
    window.texts = new Set();
    const collect = () => {
        for (const node of document.querySelectorAll(`:not(:is(${skipped}), :is(${skipped}) *)`)) {
            for (const child of node.childNodes) if (child.nodeType === Node.TEXT_NODE) texts.add(child.data);
            for (const name of attributes) texts.add(node.getAttribute(name) ?? "");
        }
        if (document.querySelector("#leak")) texts.add("markup reached the page");
    };
    collect();
    new MutationObserver(collect).observe(document, { subtree: true, childList: true });
}"""
FRAMES = """
    window.frames_seen = new Set();
    (function look() {
        const label = document.querySelector("[data-command=hint] span");
        if (label?.checkVisibility({ visibilityProperty: true })) frames_seen.add(label.textContent);
        requestAnimationFrame(look);
    })();
"""


def said(tag, message):
    return CATALOGUES[tag][message].string


def press(page, command):
    page.locator(f"[data-command={command}]:visible").first.dispatch_event("click")
    settle(page)


def switch(page, tag):
    page.locator("#menu [data-value=settings]").dispatch_event("click")
    page.locator("[name=language]").select_option(tag)


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page).to_have_title("Mahjong Connect" if tag == "en" else said(tag, "Mahjong Connect"))


def pseudo(text):
    return text and MARKUP + re.sub(
        r"\{\w+\}|(.)", lambda found: (found[1] or "").translate(WIDE) or found[0], text
    )


def serve_pseudo_language(route):
    """In the place of Japanese, whose dates have no Latin letters either."""
    catalogue = catalogues.messages()
    for message in filter(lambda message: message.id, catalogue):
        message.string = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
    texts = {text: pseudo(text) if text in catalogue else text for text in route.fetch().json()["texts"]}
    route.fulfill(
        json={"texts": texts, "catalogue": base64.b64encode(catalogues.compiled(catalogue)).decode()}
    )


def test_no_string_escapes_a_pseudo_language_and_its_markup_stays_text(new_context):
    page = new_context(service_workers="block").new_page()
    page.route("**/languages/ja.*.json", serve_pseudo_language)
    game = replace(lost_game(deal("medium", 3).board), size="medium", shuffles=3)
    open_saved(page, game, "#board=2x2ab", millis=1, language="ja", verdict=True)
    page.evaluate(COLLECT)

    for command in ("dismiss", "review", "play-on", "hint", "undo", "pause", "pause", "new-game", "abandon"):
        press(page, command)
    for at in ((3, 3), (4, 4), (0, 0)):
        cell(page, at).click()
    for key in "tls":
        page.keyboard.press(key)
        settle(page)
    press(page, "day")
    press(page, "abandon")
    win(page)
    page.locator("[data-stat=traps]").wait_for()
    for command in ("arcade", "day", "puzzles", "picker", "close", "arcade", "levels", "close"):
        press(page, command)
    win(page)
    press(page, "next-level")
    take_a_pair(page)
    page.locator("#calendar [aria-current]").click()
    press(page, "close")
    export = ROOT / "tests/browser/fixtures/version-1/export.json"
    page.locator("input[type=file]").set_input_files(export)
    page.locator("[data-command=confirm-import]").click()

    texts = {text.replace(MARKUP, "") for text in page.evaluate("[...texts]")}
    assert len(texts) > 400
    assert [text for text in texts if re.search("[A-Za-z]", text)] == []


@pytest.mark.parametrize(
    ("browsers", "tag"),
    [
        ("de-AT", "de"),
        ("zh-HK", "zh-Hant"),
        ("zh-SG", "zh-Hans"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("fi", "en"),
    ],
)
def test_a_new_visitor_has_the_browsers_language_from_the_first_frame(
    new_context, without_python, browsers, tag
):
    page = new_context(locale=browsers).new_page()
    page.add_init_script(FRAMES)
    fetched = set()
    page.on("request", lambda request: fetched.update(re.findall(r"languages/([\w-]+)\.", request.url)))

    open_game(page)

    expect_language(page, tag)
    page.wait_for_function("() => frames_seen.size")
    assert page.evaluate("[...frames_seen]") == ["Hint" if tag == "en" else said(tag, "Hint")]
    assert fetched == {tag} - {"en"}
    manifest = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()
    assert manifest["lang"] == tag
    assert manifest["description"] == page.locator("[name=description]").get_attribute("content")


def test_a_system_locale_that_is_no_language_tag_is_passed_over(page):
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: ['C', 'en_US@posix', 'de'] })"
    )
    open_game(page)
    expect_language(page, "de")


def test_switching_keeps_the_game_and_offline_it_works_or_says_why_not(new_context, server, problems):
    problems.expect("languages/ru")
    page = open_saved(new_context().new_page(), dealt_game(left=20))
    board = read_board(page)
    wait_until_offline_ready(page)
    expect(page.locator("#calendar th").first).to_have_attribute("abbr", "Sunday")

    switch(page, "de")
    expect_language(page, "de")
    expect(page.locator("[name=language] [value=ru]")).to_have_text("Русский")
    expect(page.locator("#calendar th").first).to_have_attribute("abbr", "Montag")
    expect(page.locator("[data-stat=win-rate]")).to_have_text("0 %")
    expect(page.get_by_role("grid", include_hidden=True)).to_have_attribute("aria-label", said("de", "Board"))
    expect_board(page, board)

    page.context.set_offline(True)
    server.stop()
    reload_game(page)
    expect_language(page, "de")
    switch(page, "ru")
    why = said("de", "That language could not be downloaded. It needs a connection the first time.")
    expect(page.locator("#language-failure")).to_have_text(why)
    expect(page.locator("[name=language]")).to_have_value("de")
    switch(page, "en")
    expect_language(page, "en")
    expect_board(page, board)


def test_a_first_visit_works_offline_in_its_language(new_context, server):
    page = open_game(new_context(locale="ko-KR").new_page())
    before = faces(page)
    wait_until_offline_ready(page)
    server.stop()

    reload_game(page)

    expect_language(page, "ko")
    assert faces(page) == before


def test_a_player_from_release_1_stays_in_english_and_is_offered_theirs_once(new_context):
    page = new_context(locale="fr-CA").new_page()
    open_with(page, json.loads((ROOT / "tests/browser/fixtures/version-1/storage.json").read_text()))
    offer = page.get_by_role("button", name=said("fr", "Play in English"))
    expect(offer).to_be_visible()
    expect_language(page, "en")

    other = page.context.new_page()
    other.goto("./")
    wait_until_ready(other)
    expect(other.locator("#countdown")).not_to_be_empty()
    expect(other.locator("#language-offer")).to_be_hidden()

    offer.click()
    expect_language(page, "fr")
    expect(offer).to_be_hidden()
