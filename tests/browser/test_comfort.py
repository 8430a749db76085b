"""Pause, settings, keyboards, sound and themes."""

import re

from playwright.sync_api import expect

from mahjong_connect import Board
from mahjong_connect.board import twins
from mahjong_connect.dealing.tiles import FACES
from tests.browser.harness import reload_game
from tests.browser.player import (
    PHONE,
    button,
    cell,
    cells_of,
    change_setting,
    choose,
    dealt_game,
    expect_board,
    expect_tiles,
    game_on,
    open_at,
    open_saved,
    picked,
    ringed,
    rush_pairs,
    take_a_pair,
    text,
)

COUNT_TONES = """{
    const start = OscillatorNode.prototype.start;
    window.tones = 0;
    OscillatorNode.prototype.start = function (...when) { window.tones++; start.apply(this, when) };
}"""
# Sound is made in a message sent by the tap, so it is over once a later message has arrived.
TONES_SO_FAR = """() => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => requestAnimationFrame(() => resolve(window.tones));
    port2.postMessage(0);
})"""


def press(page, key, code, **modifiers):
    """A key as another layout reports it."""
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code, **modifiers})


def is_dark(page):
    colour = page.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    return sum(map(int, re.findall(r"\d+", colour)[:3])) < 384


def test_pause_hides_the_faces_stops_the_clock_and_takes_no_moves(page):
    game = dealt_game(left=20)
    open_at(page, "2026-06-15T12:00", game, millis=10_000)
    art = page.locator("[data-face] use").filter(visible=True)

    page.keyboard.press("p")
    expect(art).to_have_count(0)
    assert "row 1" not in str(page.context.new_cdp_session(page).send("Accessibility.getFullAXTree"))
    page.clock.fast_forward("10:00")
    rush_pairs(page, game.board.pairs()[:1])
    for key in "hsurt":
        page.keyboard.press(key)
    button(page, "Resume").click()

    expect(art.first).to_be_visible()
    expect_board(page, game.board)
    expect(ringed(page)).to_have_count(0)
    page.clock.fast_forward(2_000)
    expect(text(page, "clock")).to_have_text("0:12")
    button(page, "Pause").click()
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    page.keyboard.press("p")
    take_a_pair(page)
    expect_tiles(page, 38)


def test_twin_highlights_and_take_over_are_off_until_chosen_and_then_remembered(page):
    game = dealt_game()
    open_saved(page, game)
    first, second = list(twins(game.board).values())[:2]
    highlighted = page.locator("[data-twin]")

    cell(page, first[0]).click()
    cell(page, second[0]).click()
    assert cells_of(picked(page)) == (first[0],)
    expect(highlighted).to_have_count(0)

    change_setting(page, "Highlight the twins")
    change_setting(page, "takes over")
    reload_game(page)
    cell(page, first[0]).click()
    assert cells_of(highlighted) == tuple(first[1:])
    cell(page, second[0]).click()
    assert cells_of(picked(page)) == (second[0],)
    assert cells_of(highlighted) == tuple(second[1:])


def test_single_letter_keys_can_be_turned_off_leaving_arrows_and_chords(page):
    game = dealt_game(left=20)
    open_saved(page, game)

    change_setting(page, "Single-letter keys", on=False)
    for key in "hsnfup":
        page.keyboard.press(key)

    expect_board(page, game.board)
    expect(ringed(page)).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("button", name=re.compile("Pause|Full screen"), pressed=True)).to_have_count(0)
    page.keyboard.press("Control+z")
    expect_tiles(page, 42)
    page.keyboard.press("ArrowDown")
    expect(cell(page, (1, 0))).to_be_focused()


def test_letter_keys_work_with_caps_lock_and_on_other_layouts(page):
    open_saved(page, dealt_game(left=20))
    undo_keys = {
        "Caps Lock": ("U", "KeyU"),
        "Russian": ("г", "KeyU"),
        "Greek": ("θ", "KeyU"),
        "Hebrew": ("ו", "KeyU"),
        "Hindi": ("ह", "KeyU"),
        "Dvorak": ("u", "KeyF"),
    }

    for count, (layout, key) in enumerate(undo_keys.items(), start=1):
        press(page, *key)
        expect(text(page, "undos"), layout).to_have_text(str(count))
    press(page, "я", "KeyZ", ctrlKey=True)
    expect(text(page, "undos")).to_have_text("7")

    # These are the browser's.
    press(page, "s", "KeyS", ctrlKey=True)
    press(page, "s", "KeyS", altKey=True)
    press(page, "р", "KeyH")
    expect(ringed(page)).to_have_count(2)
    expect(text(page, "shuffles")).to_have_text("3")


def test_moves_make_sounds_until_muted_and_mute_is_remembered(page):
    page.add_init_script(COUNT_TONES)
    open_saved(page, dealt_game())
    take_a_pair(page)
    page.wait_for_function("() => window.tones > 0")

    button(page, "Mute").click()
    reload_game(page)
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    take_a_pair(page)
    assert page.evaluate(TONES_SO_FAR) == 0

    change_setting(page, "Sound")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "false")
    take_a_pair(page)
    page.wait_for_function("() => window.tones > 0")


def test_the_theme_follows_the_system_until_one_is_chosen(page):
    open_saved(page, dealt_game())
    assert not is_dark(page)
    page.emulate_media(color_scheme="dark")
    assert is_dark(page)

    change_setting(page, "Light")
    reload_game(page)
    assert not is_dark(page)

    page.emulate_media(color_scheme="light")
    change_setting(page, "Dark")
    assert is_dark(page)
    change_setting(page, "System")
    assert not is_dark(page)


def test_chinese_faces_have_corner_marks_legible_on_a_phone_unless_turned_off(new_context):
    page = open_saved(new_context(**PHONE).new_page(), dealt_game("large"))
    heights = "marks => marks.map((mark) => mark.getBoundingClientRect().height)"

    for face in (face for face in FACES if face.endswith("m") or face in ("1z", "2z", "3z", "4z")):
        # About the capitals of an 11 px font.
        assert min(page.locator(f"[data-face='{face}'] .corner").evaluate_all(heights)) >= 7, face

    change_setting(page, "Corner numerals", on=False)
    expect(page.locator("[data-face] .corner").filter(visible=True)).to_have_count(0)


def test_the_bold_set_redraws_and_renames_the_same_game(page):
    board = Board.parse("1m 1m 7z 7z")
    open_saved(page, game_on(board))
    tile = cell(page, (0, 0))
    tile.click()

    change_setting(page, "Bold")

    expect_board(page, board)
    expect(tile).to_have_accessible_name(re.compile("^Star.*picked"))
    reload_game(page)
    expect(tile.locator("use")).to_have_attribute("href", "#bold-1m")
    expect(tile.locator("use")).to_be_visible()
    choose(page, "Settings")
    expect(page.get_by_label("Bold")).to_be_checked()
