"""Playing without sight, colour, motion or a mouse."""

import base64
import re
from itertools import combinations

from playwright.sync_api import expect

from mahjong_connect import Board, solve
from mahjong_connect.journey import COUNT, level, stuck_after
from mahjong_connect.tiles import FACES
from tests.browser.player import (
    announcement,
    button,
    cell,
    choose,
    expect_board,
    expect_tiles,
    finish_animations,
    paste_link,
    picked,
    press,
    rush_pairs,
    settle,
    stop_animations,
    take_a_pair,
    text,
    walk,
    win,
)
from tests.browser.scenes import (
    CROSSED,
    LAST_PAIR,
    NOON,
    dealt_game,
    game_on,
    open_at,
    open_saved,
    spoiled_games,
)

CELL_NAME = re.compile(r"(.+), row (\d+), column (\d+)")
PALETTES = (("light", "none"), ("dark", "none"), ("light", "active"))  # a scheme, and forced colours
# The share of pixels whose lightness plainly differs between two pictures.
GREY_DIFFERENCE = """async (pictures) => {
    const [a, b] = await Promise.all(pictures.map(async (picture) => {
        const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
        const bitmap = await createImageBitmap(new Blob([bytes]));
        const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        pen.filter = "grayscale(1)";
        pen.drawImage(bitmap, 0, 0);
        return pen.getImageData(0, 0, bitmap.width, bitmap.height).data.filter((_, at) => at % 4 === 0);
    }));
    return a.filter((grey, at) => Math.abs(grey - b[at]) > 64).length / a.length;
}"""
WATCH_TAB_STOPS = """() => {
    const stops = [];
    addEventListener("focusin", ({ target }) => stops.push({
        role: target.role,
        markup: target.cloneNode().outerHTML,
        marked: target.checkVisibility() && (getComputedStyle(target).outlineStyle !== "none"
            || getComputedStyle(target, "::after").borderStyle === "solid"),
    }));
    return stops;
}"""
# Routes may fade, which is no motion.
MOVING = """() => document.getAnimations().flatMap(({ effect }) => effect.getKeyframes())
    .flatMap(Object.keys).filter((property) => /transform|translate|scale|rotate/.test(property))"""
# The browser tells of a closed dialog in a later task. A quick key, or a redraw, can come before that.
CLOSE_AND_TYPE = """([how, key]) => {
    const dialog = document.querySelector("dialog[open]");
    if (how === "button") dialog.querySelector("[data-command=close]").click();
    else dialog.close();
    if (how === "Esc and a redraw") document.dispatchEvent(new Event("visibilitychange"));
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return new Promise((told) => dialog.addEventListener("close", () => told()));
}"""
# As Android does.
IGNORE_PREVENT_SCROLL = """() => {
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = function () { focus.call(this) };
}"""


def focus(page):
    return page.locator(":focus")


def hear_cell(page):
    """The face and the place that the focused cell says."""
    face, row, col = CELL_NAME.match(focus(page).get_attribute("aria-label")).groups()
    return face, (int(row) - 1, int(col) - 1)


def explore(page):
    """Walk over every cell, as far as the cursor goes, and make a board of what is heard."""
    heard, turn = {}, "ArrowRight"
    while (said := hear_cell(page))[1] not in heard:
        while said[1] not in heard:
            heard[said[1]] = said[0]
            page.keyboard.press(turn)
            said = hear_cell(page)
        page.keyboard.press("ArrowDown")
        turn = "ArrowLeft" if turn == "ArrowRight" else "ArrowRight"
    stand_ins = dict(zip(sorted(set(heard.values())), FACES, strict=False))
    rows, cols = max(heard)
    return Board(rows + 1, cols + 1, {at: stand_ins[name] for at, name in heard.items()}), heard


def first_blunder_among_stones():
    """A level with stones in which the very first pair can be a blunder: its number, board and that pair."""
    boards = ((number, level(number).board) for number in range(1, COUNT + 1))
    return next(
        (number, board, pair)
        for number, board in boards
        for pair in board.pairs()
        if board.stones and stuck_after(board, pair)
    )


def test_a_game_is_won_by_keys_names_and_announcements_alone(new_context):
    # In portrait, where what is heard must follow the turned board.
    page = open_saved(new_context(viewport={"width": 390, "height": 844}).new_page(), size="small")
    page.keyboard.press("Home")
    board, names = explore(page)
    assert (board.rows, board.cols) == (10, 6)
    cursor = hear_cell(page)[1]

    for a, b in solve(board).solution:
        walk(page, cursor, a)
        page.keyboard.press("Enter")
        for _ in range(3):
            page.keyboard.press("t")
            if (cursor := hear_cell(page)[1]) == b:
                break
        page.keyboard.press("Enter")
        board = board.play(a, b)
        removal = f"Removed: {names[a]}. (Up|Down|Left|Right) [0-9].* {len(board.tiles)} tiles left"
        expect(announcement(page)).to_contain_text(re.compile(removal))

    expect(announcement(page)).to_contain_text(re.compile("New best time!.*Without help"))


def test_cells_and_announcements_tell_state_refusals_hints_and_surroundings(page):
    open_saved(page, game_on(CROSSED))
    expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(2)

    def hear(keys, words):
        for key in keys.split():
            page.keyboard.press(key)
        expect(announcement(page)).to_contain_text(re.compile(words))

    hear("Enter", "Picked: 1 of Characters")
    expect(focus(page)).to_have_accessible_name("1 of Characters, row 1, column 1, picked")
    hear("ArrowRight Enter", "These two tiles are different")
    hear("ArrowDown Enter", "three turns|corner to corner")
    hear("l", "Above: 2 of Dots, row 1, column 2")
    hear("l", "Below: Border")
    hear("h", "3 of Bamboo, row 1, column 3 and 3 of Bamboo, row 2, column 3")
    hear("End Enter", "Picked: 3 of Bamboo")
    expect(focus(page)).to_have_accessible_name(re.compile("picked, hinted"))
    hear("t Enter", "Removed: 3 of Bamboo. Up 1.*No pair joins")
    expect(focus(page)).to_have_accessible_name("Empty, row 1, column 3")
    hear("t", "no tile here")
    hear("s", "Shuffled. You have 2 shuffles left")
    expect(cell(page, LAST_PAIR[0])).to_be_focused()


def test_every_tab_stop_shows_its_focus_and_it_returns_after_every_dialog_and_card(page):
    board, moves, _ = next(spoiled_games())
    open_at(page, NOON, game_on(board, moves))
    stops = page.evaluate_handle(WATCH_TAB_STOPS)
    while not page.get_by_role("link").last.evaluate("(link) => link.matches(':focus')"):
        page.keyboard.press("Tab")
    assert [stop["markup"] for stop in stops.json_value() if not stop["marked"]] == []
    assert [stop["role"] for stop in stops.json_value()].count("gridcell") == 1

    cursor = cell(page, (2, 3))
    cursor.focus()
    for there, back in (("n", "Escape"), ("n", "Enter"), ("p", "Enter")):
        page.keyboard.press(there)
        expect(cursor).not_to_be_focused()
        page.keyboard.press(back)
        expect(cursor).to_be_focused()

    for how in ("Esc", "Esc and a redraw", "button"):
        choose(page, "Settings")
        page.evaluate(CLOSE_AND_TYPE, [how, "n"])
        expect(page.locator("#abandon"), how).to_be_visible()
        page.evaluate(CLOSE_AND_TYPE, [how, "p"])
        expect(button(page, "Resume"), how).to_be_focused()
        page.keyboard.press("p")
        expect(cursor).to_be_focused()

    press(page, "Where did I go wrong")
    expect(page.locator("#review")).to_be_focused()
    page.keyboard.press("Escape")
    expect(cursor).to_be_focused()

    def close_and_find(opener):
        expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(button(page, opener)).to_be_focused()

    for item in ("Settings", "Large", "Difficulty and sliding"):
        choose(page, item)
        close_and_find("Menu")
    for opener in ("Menu", "Reset", "Progress link", "Paste a link"):
        press(page, opener)
        close_and_find(opener)

    # The calendar is drawn anew for another month, and each minute for its countdown.
    press(page, "Previous month")
    expect(page.locator("#month")).to_have_text("May 2026")
    expect(button(page, "Previous month")).to_be_focused()
    press(page, "May 3,")
    expect(page.locator("[role=gridcell]:focus")).to_be_in_viewport()
    take_a_pair(page)
    press(page, "May 4,")
    countdown = page.locator("#countdown").inner_text()
    page.clock.fast_forward(60_000)
    expect(page.locator("#countdown")).not_to_have_text(countdown)
    close_and_find("May 4,")

    page.evaluate(IGNORE_PREVENT_SCROLL)
    page.evaluate("scrollTo(0, 0)")
    countdown = page.locator("#countdown").inner_text()
    page.clock.fast_forward(60_000)
    expect(page.locator("#countdown")).not_to_have_text(countdown)
    expect(button(page, "May 4,")).to_be_focused()
    assert page.evaluate("scrollY") == 0

    cursor.focus()
    page.keyboard.press("n")
    press(page, "Abandon")
    settle(page)
    expect(cursor).to_be_focused()


def test_stones_a_blunder_the_map_and_the_review_work_by_keys_and_are_spoken(page):
    number, board, blunder = first_blunder_among_stones()
    open_saved(page, address=f"#level={number}")
    said = announcement(page)

    page.locator("[data-stone]").first.focus()
    expect(focus(page)).to_have_accessible_name(re.compile("^Stone, row"))
    page.keyboard.press("Enter")
    expect(picked(page)).to_have_count(0)
    page.keyboard.press("t")
    expect(said).to_contain_text("no tile here")
    stone = focus(page).get_attribute("aria-label")
    there, back = ("Down", "Above") if hear_cell(page)[1][0] == 0 else ("Up", "Below")
    page.keyboard.press(f"Arrow{there}")
    page.keyboard.press("l")
    expect(said).to_contain_text(f"{back}: {stone}")

    for at in blunder:
        cell(page, at).press("Enter")
    expect(said).to_contain_text("can never join")
    expect(page.get_by_role("gridcell", name="highlighted").first).to_be_visible()
    press(page, "Take it back")
    expect_board(page, board)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)

    press(page, "Map")
    expect(focus(page)).to_have_accessible_name(f"Level {number}")
    page.keyboard.press("Escape")
    expect(button(page, "Map")).to_be_focused()

    win(page)
    card = page.locator("#ending")
    expect(card).to_be_focused()
    expect(said).to_contain_text(f"Level {number} cleared! 2 stars")
    press(card, "Map")
    page.keyboard.press("Escape")
    expect(button(card, "Map")).to_be_focused()

    press(card, "Review")
    expect(page.locator("#review")).to_be_focused()
    expect(said).to_contain_text(text(page, "review").inner_text())
    slider = page.get_by_role("slider", name="Move")
    for key, gone in (("Home", 0), ("ArrowRight", 2)):
        slider.press(key)
        expect_tiles(page, len(board.tiles) - gone)
        expect(said).to_contain_text(text(page, "review-heading").inner_text())
        expect(slider).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_be_focused()

    press(card, "Map")
    page.keyboard.press("Enter")
    expect(said).to_contain_text(f"Level {number + 1}.")
    expect(button(page.locator(".toolbar"), "Map")).to_be_focused()


def test_marks_differ_in_greyscale_and_forced_colours_keep_the_faces_on_ivory(new_context):
    game = dealt_game("large")
    page = open_saved(new_context(viewport={"width": 360, "height": 640}).new_page(), game)
    tile = cell(page, game.solution[0][0])
    box = tile.bounding_box()
    around = {"x": box["x"] - 6, "y": box["y"] - 6, "width": box["width"] + 12, "height": box["height"] + 12}

    def look():
        pictures = []
        for scheme, forced in PALETTES:
            page.emulate_media(color_scheme=scheme, forced_colors=forced)
            pictures.append(base64.b64encode(page.screenshot(clip=around, animations="disabled")).decode())
        return pictures

    looks = {"plain": look()}
    page.keyboard.press("Home")
    tile.focus()
    looks["cursor"] = look()
    page.keyboard.press("Enter")
    tile.blur()
    looks["pick"] = look()
    page.keyboard.press("Escape")
    page.keyboard.press("h")
    expect(tile).to_have_attribute("data-hint", "")
    looks["hint"] = look()

    for one, other in combinations(looks, 2):
        for palette, *pictures in zip(PALETTES, looks[one], looks[other], strict=True):
            assert page.evaluate(GREY_DIFFERENCE, pictures) > 0.05, (one, other, palette)

    plain = page.locator("[data-face]:not([data-hint]) .tile").first
    page.emulate_media(forced_colors="none", color_scheme="light")
    ivory = plain.evaluate("(tile) => getComputedStyle(tile).backgroundColor")
    page.emulate_media(forced_colors="active", color_scheme="dark")
    expect(plain).to_have_css("background-color", ivory)
    press(page, "Menu")
    borders = {
        button(page, size).evaluate("(choice) => getComputedStyle(choice).border")
        for size in ("Small", "Large")
    }
    assert len(borders) == 2, "the chosen size is marked by colour alone"


def test_tiles_move_unless_motion_is_to_be_reduced(page):
    open_saved(page, dealt_game())
    stop_animations(page)
    actions = {
        "refusal": lambda: rush_pairs(page, [((0, 0), (1, 1))]),
        "hint": lambda: page.keyboard.press("h"),
        "pop": lambda: rush_pairs(page, [LAST_PAIR]),
        "shuffle": lambda: page.keyboard.press("s"),
        "win": lambda: win(page),
        "deal": lambda: page.keyboard.press("n"),
    }

    for motion in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=motion)
        paste_link(page, f"#board={CROSSED.code()}")
        for name, act in actions.items():
            finish_animations(page)
            act()
            settle(page)
            assert bool(page.evaluate(MOVING)) == (motion != "reduce"), (name, motion)
