"""Input counts only for what the player could see when making it, and one gesture does one thing."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from app.saves.document import PREFIX
from tests.browser.hands import Fingers, Mouse, centre
from tests.browser.harness import open_game
from tests.browser.player import (
    button,
    cell,
    choose,
    finish_animations,
    hinted,
    paste_link,
    picked,
    press,
    read_board,
    rush_pairs,
    settle,
    stat,
    text,
)
from tests.browser.scenes import CROSSED, EASY, LAST_PAIR, dealt_game, game_on, lost_game, open_saved
from tests.browser.storage import HISTORY, document

PRACTICE = PREFIX + "practice"
SLOW_TO_SHUFFLE = "#board=6x6hpaclamonkjdmiicldgfehprrbqenqgjfkbo&style=tricky"
ON_ITS_SIDE = {"width": 844, "height": 390}

# While work is held, each slice of it is over at once, and the next one is not begun.
HOLD_WORK = """{
    const { postMessage } = MessagePort.prototype, now = performance.now.bind(performance);
    let lead = 0;
    performance.now = () => now() + (window.held ? (lead += 50) : lead);
    MessagePort.prototype.postMessage = function (...message) {
        const post = () => postMessage.apply(this, message);
        window.held ? held.push(post) : post();
    };
}"""
MOVE_BENEATH = """(button, [x, y]) => {
    const holder = button.closest("dialog, .card");
    holder.style.translate = "";
    const box = button.getBoundingClientRect();
    holder.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    return button.contains(document.elementFromPoint(x, y));
}"""


@pytest.fixture
def page(slow_start):
    return slow_start.page


@pytest.fixture
def hand(page):
    return Fingers(page)


@contextmanager
def work_held(page):
    page.evaluate("window.held = []")
    yield
    page.evaluate("() => { const posts = held; held = null; posts.forEach((post) => post()) }")
    settle(page)


def double_tap(hand, first, appearing):
    """Whatever the layout, the button that the first tap brings lies right beneath the second."""
    place = centre(first)
    hand.tap(place)
    expect(appearing).to_be_visible()
    finish_animations(first.page)
    assert appearing.evaluate(MOVE_BENEATH, place)
    hand.tap_again(place)
    expect(appearing).to_be_visible()
    return place


def test_a_double_tap_undoes_two_pairs_but_spends_one_shuffle_and_answers_no_question(page, hand):
    page.set_viewport_size(ON_ITS_SIDE)
    open_saved(page, dealt_game(left=20), records=HISTORY)
    mouse = Mouse(page)
    for either, used in ((hand, 2), (mouse, 4)):
        either.tap(*[centre(button(page, "Undo"))] * 2)
        expect(text(page, "undos")).to_have_text(f"{used} used")

    for either, left in ((hand, "2 left"), (mouse, "1 left")):
        shuffle = centre(button(page, "Shuffle"))
        either.tap(shuffle)
        expect(text(page, "shuffles")).to_have_text(left)
        either.tap_again(shuffle)
        settle(page)
        expect(text(page, "shuffles")).to_have_text(left)

        board = read_board(page)
        either.tap(centre(button(page, "Menu")))
        double_tap(either, button(page, "Large"), button(page, "Abandon game"))
        either.tap(centre(button(page, "Keep playing")))
        assert read_board(page) == board

    place = double_tap(hand, button(page, "Reset"), button(page, "Reset everything"))
    expect(stat(page, "played")).to_have_text("9")
    hand.tap(place)
    expect(stat(page, "played")).to_have_text("0")


def test_a_key_does_nothing_away_from_the_board_and_acts_once_if_held_or_hammered(page, hand, slow_start):
    open_saved(page, dealt_game())
    choose(page, "Settings")
    page.keyboard.type("sh")
    page.keyboard.press("Escape")
    page.get_by_role("heading", name="How to play").evaluate("heading => heading.scrollIntoView()")
    expect(page.locator("#board")).not_to_be_in_viewport()
    page.keyboard.type("shn")
    assert read_board(page) == dealt_game().board
    expect(hinted(page)).to_have_count(0)

    cell(page, (0, 0)).focus()
    expect(page.locator("#board")).to_be_in_viewport()
    drawn = slow_start.boards_drawn
    with hand.faster_than_the_page():
        for _ in range(15):
            hand.key("n")
            settle(page)
    assert slow_start.boards_drawn == drawn + 1
    hand.key("n", repeats=15)
    settle(page)
    assert slow_start.boards_drawn == drawn + 2

    button(page, "Shuffle").focus()
    for key, left in (("Enter", "2 left"), ("s", "1 left")):
        hand.key(key, repeats=15)
        settle(page)
        expect(text(page, "shuffles")).to_have_text(left)
    button(page, "New game").focus()
    hand.key("Enter", repeats=15)
    expect(page.locator("#abandon")).to_be_visible()


def test_before_python_a_double_tap_or_held_key_acts_once_too(page, hand, slow_start):
    slow_start.arrive_at_a_board()
    hand.tap(*[centre(button(page, "Pause"))] * 2)
    expect(button(page, "Resume")).to_be_visible()
    hand.tap(*[centre(button(page, "Resume"))] * 2)
    button(page, "Pause").focus()
    hand.key("Enter", repeats=3)
    expect(button(page, "Resume")).to_be_visible()
    hand.key("p", repeats=3)
    expect(button(page, "Resume")).to_be_hidden()


def test_a_second_tap_does_not_press_the_card_or_the_review_that_the_first_one_brought(page, hand):
    page.emulate_media(reduced_motion="reduce")
    game = game_on(CROSSED, shuffles=3)
    open_saved(page, game)
    ending = page.locator("#ending")

    def end_with_a_double_tap(pairs, beneath):
        *cells, last = (at for pair in pairs for at in pair)
        rush_pairs(page, [cells])
        place = double_tap(hand, cell(page, last), button(ending, beneath))
        hand.tap(place)
        expect(ending).to_be_hidden()
        ending.evaluate("card => { card.style.translate = '' }")

    end_with_a_double_tap([LAST_PAIR], "Try again")
    paste_link(page, f"#board={EASY.code()}")
    end_with_a_double_tap(EASY.pairs(), "New game")

    lost = lost_game(dealt_game(style="tricky").board)
    paste_link(page, f"#board={lost.first.code()}")
    rush_pairs(page, lost.moves)
    place = centre(button(page, "Where did I go wrong?"))
    hand.tap(place)
    expect(page.locator("#review")).to_be_visible()
    settle(page)
    while not button(page, "Play on").is_visible():
        button(page, "Next step").press("Enter")
    assert button(page, "Play on").evaluate(MOVE_BENEATH, place)
    hand.tap_again(place)
    expect(page.locator("#review")).to_be_visible()
    assert len(document(page, PRACTICE)["moves"]) == lost.played


def test_what_is_pressed_during_a_shuffle_or_a_deal_is_not_played_after_it(page, hand):
    page.add_init_script(HOLD_WORK)
    open_game(page, SLOW_TO_SHUFFLE)
    with work_held(page):
        page.keyboard.type("sns")
        expect(text(page, "status")).to_have_text("Shuffling…")
        hand.tap(centre(cell(page, (1, 1))))
    expect(page.locator("dialog[open], [aria-selected=true]")).to_have_count(0)
    expect(text(page, "shuffles")).to_have_text("2 left")

    with work_held(page):
        page.keyboard.type("sp")
        expect(page.locator("#paused")).to_be_visible()
        assert document(page, PRACTICE)["paused"]
    page.keyboard.press("p")
    expect(page.locator("#paused")).to_be_hidden()
    settle(page)
    expect(text(page, "shuffles")).to_have_text("1 left")

    choose(page, "Hard")
    press(page, "Menu")
    late = centre(cell(page, (2, 2)))
    with work_held(page):
        press(page, "Large")
        expect(text(page, "status")).to_have_text("Making a new board…")
        hand.tap(late)
        with hand.faster_than_the_page():
            hand.press(late)
    hand.release(late)
    expect(text(page, "tiles")).to_have_text("144")
    expect(picked(page)).to_have_count(0)
    hand.tap(centre(cell(page, (2, 2))))
    expect(picked(page)).to_have_count(1)
