"""Input counts only for what the player could see when making it, and one gesture does one thing."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.hands import Fingers, Mouse, centre
from tests.browser.harness import open_game
from tests.browser.player import (
    button,
    cell,
    choose,
    click_pairs,
    finish_animations,
    picked,
    read_board,
    ringed,
    settle,
    stat,
    take_a_pair,
    text,
)
from tests.browser.scenes import CROSSED, EASY, LAST_PAIR, dealt_game, game_on, lost_game, open_saved
from tests.browser.storage import GAME, HISTORY, document

EITHER_HAND = pytest.mark.parametrize("hand", [Fingers, Mouse], indirect=True)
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
    const box = button.getBoundingClientRect(), holder = button.closest("dialog, .card");
    holder.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    return button.contains(document.elementFromPoint(x, y));
}"""


@pytest.fixture
def page(slow_start):
    return slow_start.page


@pytest.fixture
def hand(request, page):
    return getattr(request, "param", Fingers)(page)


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


@EITHER_HAND
def test_a_double_tap_spends_one_shuffle_but_undoes_two_pairs(page, hand):
    open_saved(page, dealt_game(left=20))
    hand.tap(*[centre(button(page, "Undo"))] * 2)
    expect(text(page, "undos")).to_have_text("2")
    shuffle = centre(button(page, "Shuffle"))
    for left in ("2", "1"):
        hand.tap(shuffle)
        expect(text(page, "shuffles")).to_have_text(left)
        hand.tap_again(shuffle)
        settle(page)
        expect(text(page, "shuffles")).to_have_text(left)


def test_a_held_or_hammered_key_acts_once(page, hand, slow_start):
    open_saved(page, dealt_game())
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
    for key, left in (("Enter", "2"), ("s", "1")):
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

    hand.tap(centre(button(page, "Menu")))
    hand.tap(*[centre(button(page, "Today’s game"))] * 2)
    expect(text(page, "status")).to_have_text("Starting…")
    expect(picked(page)).to_have_count(0)


@EITHER_HAND
def test_a_second_tap_does_not_answer_the_question_that_the_first_one_raised(page, hand):
    page.set_viewport_size(ON_ITS_SIDE)
    game = dealt_game(left=20)
    open_saved(page, game, records=HISTORY)
    hand.tap(centre(button(page, "Menu")))
    double_tap(hand, button(page, "Today’s game"), button(page, "Abandon game"))
    hand.tap(centre(button(page, "Keep playing")))
    assert read_board(page) == game.board

    place = double_tap(hand, button(page, "Reset records"), button(page, "Reset everything"))
    expect(stat(page, "played")).to_have_text("9")
    hand.tap(place)
    expect(stat(page, "played")).to_have_text("0")


@pytest.mark.parametrize(
    ("game", "pairs", "beneath"),
    [
        (game_on(CROSSED, shuffles=3), [LAST_PAIR], "Try this board again"),
        (game_on(EASY), EASY.pairs(), "Next board"),
    ],
    ids=["lost", "won"],
)
def test_a_second_tap_on_the_last_tile_does_not_press_the_ending(page, hand, game, pairs, beneath):
    page.emulate_media(reduced_motion="reduce")
    open_saved(page, game)
    *cells, last = (at for pair in pairs for at in pair)
    click_pairs(page, [cells])
    place = double_tap(hand, cell(page, last), button(page.locator("#ending"), beneath))
    assert document(page, GAME)["id"] == game.id
    hand.tap(place)
    expect(page.locator("#ending")).to_be_hidden()


def test_a_second_tap_on_the_review_button_does_not_play_on(page, hand):
    game = lost_game(dealt_game(style="tricky").board)
    open_saved(page, game)
    place = centre(button(page, "Where did I go wrong?"))
    hand.tap(place)
    expect(page.locator("#review")).to_be_visible()
    while not button(page, "Play on").is_visible():
        button(page, "Next step").press("Enter")
    assert button(page, "Play on").evaluate(MOVE_BENEATH, place)
    hand.tap_again(place)
    expect(page.locator("#review")).to_be_visible()
    assert len(document(page, GAME)["moves"]) == game.played


def test_letter_keys_do_nothing_while_the_guide_is_being_read(page):
    open_saved(page, dealt_game())
    choose(page, "Settings")
    page.keyboard.type("sh")
    page.keyboard.press("Escape")
    page.get_by_role("heading", name="How to play").evaluate("heading => heading.scrollIntoView()")
    expect(page.locator("#board")).not_to_be_in_viewport()
    page.keyboard.type("shn")
    assert read_board(page) == dealt_game().board
    expect(ringed(page)).to_have_count(0)


def test_what_is_pressed_during_a_shuffle_or_a_deal_is_not_played_after_it(page, hand):
    page.add_init_script(HOLD_WORK)
    open_game(page, SLOW_TO_SHUFFLE)
    with work_held(page):
        page.keyboard.type("sns")
        expect(text(page, "status")).to_have_text("Shuffling…")
        hand.tap(centre(cell(page, (1, 1))))
    expect(page.locator("dialog[open], [aria-selected=true]")).to_have_count(0)
    expect(text(page, "shuffles")).to_have_text("2")

    with work_held(page):
        page.keyboard.type("sp")
        expect(page.locator("#paused")).to_be_visible()
        assert document(page, GAME)["paused"]
    page.keyboard.press("p")
    expect(page.locator("#paused")).to_be_hidden()
    settle(page)
    expect(text(page, "shuffles")).to_have_text("1")

    take_a_pair(page)
    button(page, "Menu").click()
    for choice in ("Large", "Tricky"):
        button(page.locator("#menu"), choice).click()
    late = centre(cell(page, (2, 2)))
    with work_held(page):  # from before the question, since the board is dealt while it is open
        button(page.locator("#menu"), "Deal").click()
        button(page, "Abandon game").click()
        expect(text(page, "status")).to_have_text("Dealing…")
        hand.tap(late)
        with hand.faster_than_the_page():
            hand.press(late)
    hand.release(late)
    expect(text(page, "tiles")).to_have_text("144")
    expect(picked(page)).to_have_count(0)
    hand.tap(centre(cell(page, (2, 2))))
    expect(picked(page)).to_have_count(1)
