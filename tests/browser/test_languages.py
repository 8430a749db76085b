"""Which language is shown, from which frame, and that nothing escapes it."""

import json
import re
import string
from dataclasses import replace

import pytest
from babel.messages import pofile
from playwright.sync_api import expect

from builder import catalogues
from mahjong_connect import deal
from tests.browser.harness import (
    cached_files,
    clear_http_cache,
    open_game,
    reload_game,
    wait_until_offline_ready,
)
from tests.browser.player import (
    cell,
    command,
    expect_board,
    paste_link,
    read_board,
    settle,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import NOON, dealt_game, lost_game, open_at, open_saved
from tests.browser.storage import FIXTURES, HISTORY, SETTINGS, document, open_with, recorded, store

CATALOGUES = catalogues.read()
TITLE = "Mahjong Connect – free tile-matching game"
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
    """A message that a language lacks shows in English."""
    found = CATALOGUES.get(tag, {}).get(message)
    return (found and found.string) or message


def press(page, *commands):
    for name in commands:
        command(page, name).last.dispatch_event("click")
        settle(page)


def switch(page, tag):
    page.locator("#menu [data-command=settings]").dispatch_event("click")
    page.locator("[name=language]").select_option(tag)


def prefer(page, *tags):
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }})")


def expect_language(page, tag):
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page).to_have_title(said(tag, TITLE))


def pseudo(english):
    return english and MARKUP + re.sub(
        r"\{\w+\}|(.)", lambda found: (found[1] or "").translate(WIDE) or found[0], english
    )


def with_pseudo_language(checkout):
    """In the place of Japanese, whose dates have no Latin letters either."""
    catalogue = catalogues.messages()
    catalogue.locale = "ja"
    for message in filter(lambda message: message.id, catalogue):
        message.string = (pseudo(message.id[1]),) if message.pluralizable else pseudo(message.id)
    with (checkout.root / "web/locales/ja.po").open("wb") as file:
        pofile.write_po(file, catalogue)
    return checkout.build()


def test_no_string_escapes_a_pseudo_language_and_its_markup_stays_text(page, server, checkout):
    server.publish(with_pseudo_language(checkout))
    game = replace(lost_game(deal("medium", 3).board), size="medium", shuffles=3)
    open_saved(page, game, "#board=2x2ab", millis=1, language="ja", verdict=True)
    page.evaluate(COLLECT)

    press(page, "dismiss", "review", "next-step", "next-step", "move-by", "next-step", "play-on")
    press(page, "hint", "undo", "pause", "pause", "menu", "choices", "close", "new-game", "abandon")
    for at in ((3, 3), (4, 4), (0, 0)):
        cell(page, at).click()
    for key in "tls":
        page.keyboard.press(key)
        settle(page)
    press(page, "new-game", "abandon", "today")
    paste_link(page, "#daily&time=200&left=0&hints=1&shuffles=0")
    win(page)
    expect(page.locator("[data-stat=traps]")).not_to_be_empty()
    page.locator("#ending [data-command=day-table]").dispatch_event("click")
    press(page, "friend", "close")
    press(page, "close", "review", "move-by", "next-step", "replay", "puzzles", "list", "close", "journey")
    win(page)
    page.locator("#ending [data-command=list]").dispatch_event("click")
    press(page, "arcade")
    page.locator(".toolbar [data-command=list]").dispatch_event("click")
    press(page, "close")
    win(page)
    press(page, "next-level", "hint")
    page.locator("input[type=file]").set_input_files(FIXTURES / "version-1/export.json")
    page.locator("[data-command=confirm-import]").click()

    texts = {each.replace(MARKUP, "") for each in page.evaluate("[...texts]")}
    assert len(texts) > 400
    assert [each for each in texts if re.search("[A-Za-z]", each)] == []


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
    page.evaluate("early.language")
    page.wait_for_function("() => frames_seen.size")
    assert page.evaluate("[...frames_seen]") == [said(tag, "Hint")]
    assert fetched == {tag} - {"en"}
    manifest = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()
    assert manifest["lang"] == tag
    assert manifest["description"] == page.locator("[name=description]").get_attribute("content")


@pytest.mark.parametrize("browser_knows", [True, False])
def test_the_week_begins_as_in_the_players_region_whatever_the_language(page, without_python, browser_knows):
    monday, saturday, sunday = 0, 5, 6
    first_days = {"en-US": sunday, "en-GB": monday, "ja": sunday, "de": monday, "ar-EG": saturday}
    first_days |= {"fi,en-US": monday, "fa-IR": saturday}  # Both are shown English.
    page.add_init_script("Object.defineProperty(navigator, 'languages', { value: name.split(',') })")
    if not browser_knows:
        page.add_init_script(
            "for (const name of ['getWeekInfo', 'weekInfo']) delete Intl.Locale.prototype[name]"
        )
    open_game(page)
    for tags, first_day in first_days.items():
        page.evaluate("tags => { window.name = tags }", tags)
        reload_game(page)
        assert page.evaluate("early.language")["firstWeekday"] == first_day, tags


@pytest.mark.parametrize(("files", "fault"), [("*/de/", "missing"), ("*/languages/de.*.bin", "garbled")])
def test_a_language_that_fails_once_comes_at_the_next_visit(new_context, server, problems, files, fault):
    problems.expect("/de[./]")
    page = new_context(service_workers="block").new_page()
    prefer(page, "C", "en_US@posix", "de")  # Some systems name a locale that is no language tag.
    server.spoil(files, fault)
    open_game(page)
    expect_language(page, "en")
    take_a_pair(page)
    assert document(page, SETTINGS)["language"] is None

    server.mend()
    clear_http_cache(page)
    reload_game(page)

    expect_language(page, "de")
    expect(page.get_by_role("grid")).to_have_attribute("aria-label", said("de", "Board"))


def test_arabic_mirrors_the_page_but_not_the_board_and_no_region_changes_digits_or_calendar(new_context):
    page = new_context(locale="fa-IR").new_page()
    prefer(page, "fa-IR", "ar-SA", "th-TH", "hi-u-nu-deva", "en-u-nu-arab-ca-persian")
    open_at(page, NOON, dealt_game(slide="left", left=29), millis=83_000, records=HISTORY, language=None)

    def left_of(first, second):
        return first.bounding_box()["x"] < second.bounding_box()["x"]

    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    assert left_of(command(page, "today"), command(page, "classic"))
    assert left_of(cell(page, (0, 0)), cell(page, (0, 1)))
    arrow = page.locator(".slide-mark use").filter(visible=True)
    expect(arrow).to_have_attribute("href", "#slide-left")
    assert arrow.evaluate("arrow => arrow.getScreenCTM().a") > 0  # A mirror would make it negative.
    cell(page, (1, 1)).press("ArrowRight")
    expect(cell(page, (1, 2))).to_be_focused()
    for tag in ("ar", "th", "hi", "en"):
        switch(page, tag)
        expect_language(page, tag)
        press(page, "close")
        expect(page.locator("#month")).to_contain_text("2026")
        expect(page.locator("#calendar [aria-current]")).to_have_accessible_name(re.compile("15.*2026"))
        expect(text(page, "clock")).to_have_text("1:23")
        assert set(re.findall(r"\d", page.locator("main").aria_snapshot())) <= set(string.digits)
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
    assert left_of(command(page, "classic"), command(page, "today"))


def test_switching_keeps_the_game_and_offline_it_works_or_says_why_not(new_context, server, problems):
    problems.expect("/ru/")
    page = open_saved(new_context().new_page(), dealt_game(left=20))
    board = read_board(page)
    wait_until_offline_ready(page)
    expect(page.locator("#calendar th").first).to_have_attribute("abbr", "Sunday")

    switch(page, "de")
    expect_language(page, "de")
    expect(page.locator("[name=language] [value=ru]")).to_have_text("Русский")
    expect(page.locator("#calendar th").first).to_have_attribute("abbr", "Sonntag")
    expect(page.locator("[data-stat=win-rate]")).to_have_text("0 %")
    expect(page.get_by_role("grid", include_hidden=True)).to_have_attribute("aria-label", said("de", "Board"))
    expect_board(page, board)

    page.context.set_offline(True)
    server.stop()
    reload_game(page)
    expect_language(page, "de")
    switch(page, "ru")
    why = said("de", "That language could not be downloaded. Check your connection.")
    expect(page.locator("#settings [data-text=notice]")).to_have_text(why)
    expect(page.locator("[name=language]")).to_have_value("de")
    switch(page, "en")
    expect_language(page, "en")
    expect_board(page, board)


@pytest.mark.parametrize(("address", "browsers"), [("./", "ko-KR"), ("ko/?from=a+search", "de")])
def test_a_first_visit_downloads_nothing_twice_and_works_offline_in_its_language(
    new_context, server, without_python, address, browsers
):
    page = open_game(new_context(locale=browsers).new_page(), address)
    wait_until_offline_ready(page)
    paths = [request.path for request in server.requests]
    assert len(paths) == len(set(paths))
    server.stop()
    clear_http_cache(page)

    reload_game(page)

    expect_language(page, "ko")
    assert page.evaluate("early.language")["tag"] == "ko"


@pytest.mark.parametrize(
    ("address", "chosen", "shown"),
    [
        ("ja/", None, "ja"),
        ("ja/index.html#guide", None, "ja"),
        ("en/", None, "en"),
        ("ja/", "ar", "ar"),
        ("ar/", "en", "en"),
        ("ja/?shared#daily", None, "de"),
    ],
)
def test_a_languages_page_opens_in_it_unless_another_was_chosen_or_the_link_was_shared(
    new_context, without_python, address, chosen, shown
):
    page = new_context(locale="de").new_page()
    store(page, {SETTINGS: json.dumps({"language": chosen})})
    page.add_init_script(FRAMES)

    open_game(page, address)

    expect_language(page, shown)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if shown == "ar" else "ltr")
    page.wait_for_function("() => frames_seen.size")
    assert page.evaluate("[...frames_seen]") == [said(shown, "Hint")]


@pytest.mark.parametrize("address", ["ru/", "ru/#daily"])
def test_the_first_screen_is_in_the_language_before_python(slow_start, address):
    def first_screen():
        return [text(slow_start.page, name).all_text_contents() for name in ("title", "shuffles")]

    slow_start.arrive_at_a_board(address)
    before = first_screen()
    slow_start.start_python()
    assert before == first_screen()


def test_the_pages_are_one_game_and_offline_a_link_to_an_unvisited_one_opens(page, server):
    open_game(page, "ja/#level=3")
    expect(page.get_by_role("grid")).to_have_attribute("aria-label", said("ja", "Board"))
    take_a_pair(page)
    board = read_board(page)
    wait_until_offline_ready(page)
    assert page.url == f"{server.url}ja/#level=3"
    server.stop()
    clear_http_cache(page)

    open_game(page, "fr/?shared#level=3")

    expect_language(page, "en")
    expect_board(page, board)
    assert page.url == f"{server.url}#level=3"
    assert len(cached_files(page)) == 1


def test_a_player_from_release_1_stays_in_english_and_is_offered_theirs_once(new_context):
    page = new_context(locale="fr-CA").new_page()
    open_with(page, recorded("version-1/storage"))
    offer = page.get_by_role("button", name=said("fr", "Play in English"))
    expect(offer).to_be_visible()
    expect_language(page, "en")

    other = open_game(page.context.new_page())
    expect(other.locator("#countdown")).not_to_be_empty()
    expect(other.locator("#banner-button")).to_be_hidden()

    offer.click()
    expect_language(page, "fr")
    expect(offer).to_be_hidden()
    expect_language(other, "fr")
