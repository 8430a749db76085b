"""What pairs, combos and the last seconds sound and feel like."""

from playwright.sync_api import expect

from tests.browser.player import button, change_setting, take_a_pair, text
from tests.browser.scenes import NOON, dealt_game, open_at

LISTEN = """{
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { tones: [], buzzes: [] });
    OscillatorNode.prototype.start = function (...when) {
        tones.push(this.frequency.value);
        window.audio = this.context;
        start.apply(this, when);
    };
    navigator.vibrate = (millis) => buzzes.push(millis);
}"""
# Sound is made in a message sent by the tap, so it is over once a later message has arrived.
TAKE_NOTES = """() => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => requestAnimationFrame(() => resolve([tones.splice(0), buzzes.splice(0)]));
    port2.postMessage(0);
})"""


def open_listening(page, address=""):
    page.add_init_script(LISTEN)
    open_at(page, NOON, dealt_game(), address)
    page.keyboard.press("Home")  # no page may make a sound before it is touched


def match(page):
    """Take a pair, and give the pitches and the vibrations that it made."""
    take_a_pair(page)
    return page.evaluate(TAKE_NOTES)


def test_quick_pairs_rise_in_pitch_and_buzz_within_the_players_settings(page):
    open_listening(page)

    (first, buzz), (second, _), (third, _) = (match(page) for _ in range(3))
    assert max(first) < max(second) < max(third)
    assert len(buzz) == 1
    page.clock.fast_forward(10_000)
    assert match(page) == [first, buzz]

    button(page, "Mute").click()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    assert match(page) == [[], []]

    change_setting(page, "Sound")
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "false")
    page.emulate_media(reduced_motion="reduce")
    tones, buzzes = match(page)
    assert tones
    assert not buzzes

    # A call interrupts it. On an iPhone, such a context may never resume.
    page.evaluate("""() => {
        Object.defineProperty(audio, "state", { value: "interrupted" });
        audio.resume = () => new Promise(() => {});
    }""")
    tones, _ = match(page)
    assert tones
    page.wait_for_function("() => audio.state === 'running'")


def test_in_arcade_a_combo_is_heard_to_build_and_to_break_and_the_last_seconds_are_counted(page):
    open_listening(page, "#arcade")
    timer = page.get_by_role("timer").locator("b")

    def after(seconds):
        page.clock.fast_forward(seconds * 1000)
        return page.evaluate(TAKE_NOTES)[0]

    pitches = [max(match(page)[0]) for _ in range(4)]
    assert pitches == sorted(set(pitches))
    expect(text(page, "multiplier")).to_have_text("×3")
    assert after(3) == []
    falling = after(2)
    assert len(falling) > 1
    assert falling == sorted(falling, reverse=True)
    expect(text(page, "multiplier")).to_have_text("×1")

    assert after(104) == []
    expect(timer).to_have_text("0:11")
    calm = page.locator(".border").evaluate("line => getComputedStyle(line).stroke")
    assert [len(after(1)) for _ in range(3)] == [1, 1, 1]
    expect(page.locator(".border")).not_to_have_css("stroke", calm)
