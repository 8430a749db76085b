"""Real touches, mouse presses and keys, sent through DevTools.

Each event carries its own time, so a double tap is one however slow the test is, and two taps are not.
"""

import time
from contextlib import contextmanager

QUICK, DELIBERATE = 0.03, 0.6  # seconds between events


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Hand:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._time, self._stopped_at = 0.0, None

    def rest(self):
        """What comes next is a new gesture."""
        self._time = max(self._time + DELIBERATE, time.time())

    @contextmanager
    def faster_than_the_page(self):
        """All of this input was made before the page could answer any of it."""
        self._stopped_at = time.time()
        yield
        self._stopped_at = None

    def tap(self, *places):
        """One gesture of quick taps."""
        self.rest()
        self.tap_again(*places)

    def tap_again(self, *places):
        for place in places:
            self.press(place)
            self.release(place)

    def drag(self, start, end):
        self.rest()
        self.press(start)
        for step in range(1, 5):
            self.move(tuple(a + (b - a) * step / 4 for a, b in zip(start, end, strict=True)))
        self.release(end)

    def key(self, key, repeats=0):
        """Press Enter, a space or a letter, and hold it while it repeats."""
        text = "\r" if key == "Enter" else key
        known = {"key": key, "windowsVirtualKeyCode": ord(text.upper())}
        self.rest()
        for count in range(repeats + 1):
            self._send("Key", type="keyDown", text=text, autoRepeat=count > 0, **known)
        self._send("Key", type="keyUp", **known)

    def _send(self, device, **event):
        self._time += QUICK
        self._devtools.send(
            f"Input.dispatch{device}Event", {**event, "timestamp": self._stopped_at or self._time}
        )


class Fingers(Hand):
    def press(self, place, finger=0):
        self._touch("touchStart", place, finger)

    def move(self, place, finger=0):
        self._touch("touchMove", place, finger)

    def release(self, place, finger=0):
        self._touch("touchEnd", place, finger)

    def _touch(self, kind, place, finger):
        self._send("Touch", type=kind, touchPoints=[{"x": place[0], "y": place[1], "id": finger}])


class Mouse(Hand):
    def press(self, place, button="left"):
        self._mouse("mousePressed", place, button)

    def move(self, place):
        self._mouse("mouseMoved", place, "left")

    def release(self, place, button="left"):
        self._mouse("mouseReleased", place, button)

    def _mouse(self, kind, place, button):
        self._send("Mouse", type=kind, x=place[0], y=place[1], button=button, clickCount=1)
