"""Which input was meant. It counts only for what the player could see, and one gesture does one thing.

Times are the events' own, in milliseconds. Two quick taps on tiles both count.
"""

from math import dist
from typing import NamedTuple

from mahjong_connect import Cell

_DOUBLE_TAP_MILLIS, _DOUBLE_TAP_PIXELS = 400, 25
_SLIP_PIXELS = 20
_OVERLAP_MILLIS = 500
_CLICK_FOLLOWS_MILLIS = 600
_TILE = "a tile"


class Touch(NamedTuple):
    """A finger or the mouse, at one moment."""

    time: float
    place: tuple[float, float]
    cell: Cell | None = None


class Gestures:
    def __init__(self) -> None:
        self._down: dict[int, Touch] = {}
        self._landed: Touch | None = None  # the press that the next click ends
        self._last: tuple[Touch, str] | None = None  # the last tap, and what it was on
        self._spent: Touch | None = None  # its click is still to come, and means nothing more
        self._board_since = 0.0

    def board_changed(self, now: float) -> None:
        """Another board is on show. Whatever was begun before was meant for the last one."""
        self._board_since = now

    def current(self, time: float) -> bool:
        """Whether input was made since this board appeared, and was not merely delivered since."""
        return time >= self._board_since

    def press(self, pointer: int, touch: Touch) -> None:
        self._landed, self._spent = touch, None
        if touch.cell:
            self._down[pointer] = touch

    def cancel(self, pointer: int) -> None:
        """The browser has taken it for scrolling or pinching."""
        self._down.pop(pointer, None)

    def release(self, pointer: int, touch: Touch) -> list[Cell]:
        """The cells to pick, in the order in which they were pressed."""
        pressed = self._down.pop(pointer, None)
        if pressed:
            self._spent = touch
        if pressed is None or (
            touch.cell != pressed.cell and dist(touch.place, pressed.place) > _SLIP_PIXELS
        ):
            return []
        if self._second_tap(pressed) and self._last and self._last[1] != _TILE:
            return []
        earlier = {
            other: down
            for other, down in self._down.items()
            if 0 <= pressed.time - down.time < _OVERLAP_MILLIS
        }
        # They pick now. Their own release will only spend its click.
        self._down |= {other: down._replace(cell=None) for other, down in earlier.items()}
        self._last = touch, _TILE
        return [down.cell for down in (*earlier.values(), pressed) if down.cell and self.current(down.time)]

    def click(self, touch: Touch, target: str, *, by_pointer: bool, repeats: bool = False) -> bool:
        """Whether to obey a click on a cell or command. Keys and screen readers have no pointer."""
        if not by_pointer:
            return True
        landed, spent = self._landed, self._spent
        self._landed = self._spent = None
        if spent and touch.time - spent.time < _CLICK_FOLLOWS_MILLIS:
            return False
        if touch.cell or not landed:  # such as the click that a label passes on to its box
            return True
        again = self._last is not None and self._last[1] == target
        meant = not self._second_tap(landed) or (again and repeats)
        if meant or again:  # a third tap belongs to the same gesture as the second
            self._last = touch, target
        return meant

    def _second_tap(self, touch: Touch) -> bool:
        if self._last is None:
            return False
        first = self._last[0]
        return (
            0 < touch.time - first.time < _DOUBLE_TAP_MILLIS
            and dist(touch.place, first.place) < _DOUBLE_TAP_PIXELS
        )
