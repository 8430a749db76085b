"""The only module that imports `js` and `pyodide`. A JavaScript null is falsy, but it is not None."""

import asyncio
import traceback
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any, ParamSpec

from js import document, window
from pyodide.ffi import JsException, create_proxy, to_js

from app.model.platform import StorageError

if TYPE_CHECKING:
    from js import Element, Event
else:
    Element = Event = object

__all__ = ["Element", "Event", "JsException", "document", "window"]

P = ParamSpec("P")

root = document.documentElement
# Each is given the traceback of any error that escapes a callback.
fault_handlers: list[Callable[[str], None]] = []


class BrowserPlatform:
    def __init__(self) -> None:
        self._performance = window.performance
        self._last_read: dict[str, tuple[Any, str | None]] = {}

    def ticks(self) -> float:
        return float(self._performance.now())

    def now(self) -> int:
        return int(window.Date.now())

    def entropy(self) -> int:
        return int.from_bytes(window.crypto.getRandomValues(window.Uint8Array.new(8)).to_bytes())

    def read(self, key: str) -> str | None:
        """Copying a long text out of JavaScript is slow. In an array it stays there, and can be compared."""
        try:
            storage = window.localStorage
            stored = window.Array.of(key).map(storage.getItem, storage)
        except (JsException, AttributeError) as error:
            raise StorageError from error
        last, text = self._last_read.get(key, (None, None))
        if last is None or not last.includes.apply(last, stored):
            text = found if isinstance(found := stored[0], str) else None
            self._last_read[key] = stored, text
        return text

    def write(self, key: str, text: str | None) -> None:
        try:
            if text is None:
                window.localStorage.removeItem(key)
            else:
                window.localStorage.setItem(key, text)
        except (JsException, AttributeError) as error:
            raise StorageError from error


def event_time() -> float:
    """The present, on the clock that stamps events."""
    return float(window.Event.new("").timeStamp)


@cache
def elements(selector: str) -> list[Element]:
    """Elements that are in the page for good."""
    return list(document.querySelectorAll(selector))


@cache
def element(selector: str) -> Element:
    """An element that is in the page for good."""
    return document.querySelector(selector)


def js(value: object) -> Any:
    return to_js(value, dict_converter=window.Object.fromEntries)


def listen(target: Element, kind: str, handler: Callable[[Event], None], *, capture: bool = False) -> None:
    """Listen for good: the proxy is never freed."""
    target.addEventListener(kind, create_proxy(_guarded(handler)), capture)


def focus_in_place(node: Element) -> None:
    """Android ignores `preventScroll`, so the page is put back."""
    place = window.scrollX, window.scrollY
    node.focus(js({"preventScroll": True}))
    window.scrollTo(*place)


def spawn(task: Coroutine[Any, Any, None]) -> None:
    asyncio.ensure_future(task).add_done_callback(_guarded(lambda future: future.result()))


def attempt(promise: Any) -> None:
    """For a request that the browser may turn down, at no cost to the game."""

    async def settle() -> None:
        with suppress(JsException):
            await promise

    spawn(settle())


class Timer:
    """One timeout that can be set again and again."""

    def __init__(self, call: Callable[[], None]) -> None:
        self._call, self._handle = create_proxy(_guarded(call)), 0

    def set(self, millis: int | None) -> None:
        window.clearTimeout(self._handle)
        self._handle = 0 if millis is None else window.setTimeout(self._call, millis)


class Task:
    """A call in a task of its own. Unlike a timeout it is not delayed, yet input and frames go first."""

    def __init__(self, call: Callable[[], None]) -> None:
        def on_message(_: Event) -> None:
            self._posted = False
            call()

        self._channel, self._posted = window.MessageChannel.new(), False
        listen(self._channel.port1, "message", on_message)
        self._channel.port1.start()
        self._post = self._channel.port2.postMessage

    def post(self) -> None:
        if not self._posted:
            self._posted = True
            self._post(0)


def _guarded(callback: Callable[P, object]) -> Callable[P, None]:
    def guarded(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            callback(*args, **kwargs)
        except Exception:
            for handler in fault_handlers:
                handler(traceback.format_exc())

    return guarded
