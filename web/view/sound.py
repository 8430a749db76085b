"""Short synthesised sounds, and a buzz for a pair."""

from contextlib import suppress
from typing import Any

from app.model.events import (
    Blocked,
    Detoured,
    Event,
    Examined,
    Happened,
    Hinted,
    Mismatched,
    Picked,
    Removed,
    Undone,
)

from . import browser, device
from .browser import JsException, window

# Semitones above middle C, and seconds from one note to the next.
_Tune = tuple[tuple[int, ...], float]

_TUNES: dict[object, _Tune] = {
    Picked: ((7,), 0.03),
    Removed: ((12, 19), 0.06),
    Hinted: ((16, 21), 0.09),
    Mismatched: ((-5, -8), 0.06),
    Detoured: ((-5, -8), 0.06),
    Blocked: ((-5, -8), 0.06),
    Examined: ((-1, -1), 0.05),
    "put back": ((4,), 0.03),
    Undone: ((12, 7), 0.05),
    "dealt": ((0, 4, 7), 0.045),
    "shuffled": ((7, 2, 9, 4, 12), 0.04),
    "stuck": ((4, 0), 0.13),
    "lost": ((4, 0, -3), 0.17),
    "hurry": ((24,), 0.04),
    "combo broken": ((7, 3, -2), 0.05),
    "record": ((12, 16, 19, 24, 19, 24, 28, 31, 36), 0.11),
    "won": ((12, 16, 19, 24, 19, 24), 0.11),
}
# In place of a pair's own tune: the first of these that it ended.
_ENDINGS: dict[str, _Tune] = {
    "gate": ((24, 31, -12, -5, 0, 7, 12), 0.07),
    "lock": ((24, 31, 12, 16, 19, 24), 0.07),
    "key": ((24, 31, 28), 0.06),
    "crate": ((12, -11, -17, -10, -19), 0.025),
    "ice": ((12, 43, 36, 40, 33, 38), 0.025),
}
# Quick pairs in a row climb it.
_SCALE = (0, 2, 4, 7, 9, 12, 14, 16)
_BUZZ_MILLIS = 12
_VOLUME = 0.12
_REST_AFTER_MILLIS = 4000


class Sound:
    def __init__(self) -> None:
        self._audio: Any = None
        self._tune: _Tune | None = None
        self._buzz = False
        self._task = browser.Task(self._play)  # after the tap, not inside it
        # A running audio device drains the battery even when silent.
        self._rest = browser.Timer(lambda: browser.attempt(self._audio.suspend()))

    def warm_up(self) -> None:
        """Opening the audio device blocks the page for some frames: better now than at the first pick."""

        def open_and_rest() -> None:
            self._open()
            if self._audio and not self._tune:
                browser.attempt(self._audio.suspend())

        browser.Task(open_and_rest).post()

    def play(self, cause: Event | str) -> None:
        """An event's sound, or one by its name."""
        name = cause if isinstance(cause, str) else cause.what if isinstance(cause, Happened) else type(cause)
        ended = cause.ended.values() if isinstance(cause, Removed) else ()
        if tune := next((_ENDINGS[special] for special in _ENDINGS if special in ended), _TUNES.get(name)):
            rise = _SCALE[min(cause.in_a_row, len(_SCALE) - 1)] if isinstance(cause, Removed) else 0
            self._tune = tuple(note + rise for note in tune[0]), tune[1]
            self._buzz = isinstance(cause, Removed)
            self._task.post()

    def _play(self) -> None:
        if self._buzz:
            device.vibrate(_BUZZ_MILLIS)
        if not (self._tune and self._wake()):
            return
        audio, (notes, beat) = self._audio, self._tune
        start = audio.currentTime
        for index, note in enumerate(notes):
            begin, end = start + index * beat, start + (index + 4) * beat
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", 261.63 * 2 ** (note / 12)
            volume.gain.setValueAtTime(0, begin)
            volume.gain.linearRampToValueAtTime(_VOLUME, begin + 0.004)
            volume.gain.exponentialRampToValueAtTime(0.001, end)
            tone.connect(volume).connect(audio.destination)
            tone.start(begin)
            tone.stop(end)

    def _open(self) -> None:
        with suppress(JsException, AttributeError):
            self._audio = self._audio or window.AudioContext.new()

    def _wake(self) -> bool:
        if self._audio and self._audio.state in ("interrupted", "closed"):
            # After a call, iOS may never let the old one resume.
            browser.attempt(self._audio.close())
            self._audio = None
        self._open()
        if not (self._audio and device.touched()):
            return False
        if self._audio.state != "running":
            browser.attempt(self._audio.resume())
        self._rest.set(_REST_AFTER_MILLIS)
        return True
