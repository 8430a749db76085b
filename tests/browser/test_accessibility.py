"""Playing without sight, colour, motion or a mouse."""

import base64
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from mahjong_connect import Board, solve
from mahjong_connect.tiles import FACES
from tests.browser.player import (
    announcement,
    button,
    cell,
    choose,
    finish_animations,
    rush_pairs,
    settle,
    stop_animations,
    walk,
    win,
)
from tests.browser.scenes import CROSSED, LAST_PAIR, dealt_game, game_on, open_saved, spoiled_games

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
# Routes may fade, which is no motion.
MOVING = """() => document.getAnimations().flatMap(({ effect }) => effect.getKeyframes())
    .flatMap(Object.keys).filter((property) => /transform|translate|scale|rotate/.test(property))"""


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


def test_a_game_is_won_by_keys_names_and_announcements_alone(new_context):
    # In portrait, where what is heard must follow the turned board.
    page = open_saved(new_context(viewport={"width": 390, "height": 844}).new_page(), size="small")
    page.keyboard.press("Home")
    board, names = explore(page)
    assert (board.rows, board.cols) == (10, 6)
    cursor = hear_cell(page)[1]
    said = page.get_by_role("log").locator("> *")  # not only the last: the traps avoided soon follow a win

    for a, b in solve(board).solution:
        walk(page, cursor, a)
        page.keyboard.press("Enter")
        for _ in range(3):
            page.keyboard.press("t")
            if (cursor := hear_cell(page)[1]) == b:
                break
        page.keyboard.press("Enter")
        board = board.play(a, b)
        removal = f"Removed {names[a]}: (up|down|left|right) [0-9].* {len(board.tiles)} tiles left"
        expect(said.filter(has_text=re.compile(removal))).to_have_count(1)

    expect(said.filter(has_text="A clean win")).to_have_count(1)


def test_cells_and_announcements_tell_state_refusals_hints_and_surroundings(page):
    open_saved(page, game_on(CROSSED))
    expect(page.get_by_role("log")).to_have_attribute("aria-live", "polite")
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(2)

    def hear(keys, words):
        for key in keys.split():
            page.keyboard.press(key)
        expect(announcement(page)).to_contain_text(re.compile(words))

    hear("Enter", "Picked 1 of Characters")
    expect(focus(page)).to_have_accessible_name("1 of Characters, row 1, column 1, picked")
    hear("ArrowRight Enter", "Different faces.*2 of Dots")
    hear("ArrowDown Enter", "three turns")
    hear("l", "Up: 2 of Dots, 1 away")
    hear("l", "Down: open")
    hear("h", "3 of Bamboo, row 1, column 3 and row 2, column 3")
    hear("End Enter", "Picked 3 of Bamboo")
    expect(focus(page)).to_have_accessible_name(re.compile("picked, hinted"))
    hear("t Enter", "Removed 3 of Bamboo: up 1.*No pair is left")
    expect(focus(page)).to_have_accessible_name("Empty, row 1, column 3")
    hear("t", "empty")
    hear("s", "Shuffled. 2 shuffles left")
    expect(cell(page, LAST_PAIR[0])).to_be_focused()


def test_every_tab_stop_shows_its_focus_and_the_board_is_one_of_them(page):
    open_saved(page, dealt_game())
    ringed = """(node) => node.checkVisibility() && (getComputedStyle(node).outlineStyle !== "none"
        || getComputedStyle(node, "::after").borderStyle === "solid")"""
    roles = []

    while not page.get_by_role("link").last.evaluate("(link) => link.matches(':focus')"):
        page.keyboard.press("Tab")
        assert focus(page).evaluate(ringed), focus(page).aria_snapshot()
        roles.append(focus(page).get_attribute("role"))

    assert roles.count("gridcell") == 1


def test_focus_returns_after_every_dialog_and_card(page):
    board, moves, _ = next(spoiled_games())
    open_saved(page, game_on(board, moves))
    cursor = cell(page, (2, 3))
    cursor.focus()

    for there, back in (("n", "Escape"), ("n", "Enter"), ("p", "Enter")):
        page.keyboard.press(there)
        expect(cursor).not_to_be_focused()
        page.keyboard.press(back)
        expect(cursor).to_be_focused()

    button(page, "Where did I go wrong").press("Enter")
    expect(page.locator("#review")).to_be_focused()
    page.keyboard.press("Escape")
    expect(cursor).to_be_focused()

    for item in ("Settings", "Large"):
        choose(page, item)
        expect(page.get_by_role("dialog").locator(":focus")).to_have_count(1)
        page.keyboard.press("Escape")
        expect(button(page, "Menu")).to_be_focused()

    button(page, "Reset records").press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "Reset records")).to_be_focused()

    cursor.focus()
    page.keyboard.press("n")
    button(page, "Abandon").press("Enter")
    settle(page)
    expect(cursor).to_be_focused()


def test_pick_hint_and_cursor_differ_in_greyscale(new_context):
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


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_tiles_move_unless_motion_is_to_be_reduced(new_context, motion):
    page = open_saved(new_context(reduced_motion=motion).new_page(), game_on(CROSSED))
    stop_animations(page)
    actions = {
        "refusal": lambda: rush_pairs(page, [((0, 0), (1, 1))]),
        "hint": lambda: page.keyboard.press("h"),
        "pop": lambda: rush_pairs(page, [LAST_PAIR]),
        "shuffle": lambda: page.keyboard.press("s"),
        "win": lambda: win(page),
        "deal": lambda: page.keyboard.press("n"),
    }

    for name, act in actions.items():
        finish_animations(page)
        act()
        settle(page)
        assert bool(page.evaluate(MOVING)) == (motion != "reduce"), name


def test_forced_colours_keep_the_faces_on_ivory(page):
    open_saved(page, dealt_game())
    tile = cell(page, (0, 0)).locator(".tile")
    ivory = tile.evaluate("(tile) => getComputedStyle(tile).backgroundColor")

    page.emulate_media(forced_colors="active", color_scheme="dark")

    expect(tile).to_have_css("background-color", ivory)
    button(page, "Menu").click()
    borders = {
        button(page, size).evaluate("(choice) => getComputedStyle(choice).border")
        for size in ("Small", "Large")
    }
    assert len(borders) == 2, "the chosen size is marked by colour alone"
