"""What the device offers beyond the page: full screen, sharing, files and storage."""

from contextlib import suppress

from . import browser
from .browser import JsException, document, js, root, window


def set_full_screen(*, on: bool) -> None:
    """Where the browser cannot, the game still fills the window."""
    if on and getattr(document, "fullscreenEnabled", False) and getattr(root, "requestFullscreen", None):
        browser.attempt(root.requestFullscreen())
    elif not on and getattr(document, "fullscreenElement", None):
        browser.attempt(document.exitFullscreen())


def has_share_sheet() -> bool:
    """A desktop's is left unused, because it may have no Copy."""
    return bool(getattr(window.navigator, "share", None) and window.matchMedia("(pointer: coarse)").matches)


async def share(text: str, link: str) -> bool:
    """False if nothing was sent. The browser does not say whether the player or the sheet gave up."""
    with suppress(JsException):
        # Firefox on Android sends only the title and the link.
        await window.navigator.share(js({"title": text.partition("\n")[0], "text": text, "url": link}))
        return True
    return False


async def copy(text: str) -> bool:
    with suppress(JsException, AttributeError):
        await window.navigator.clipboard.writeText(text)
        return True
    return False


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.setAttribute("href", f"data:application/json;charset=utf-8,{window.encodeURIComponent(text)}")
    link.setAttribute("download", name)
    link.click()


async def read_chosen_file(chooser: browser.Element, most: int) -> bytes | None:
    file = chooser.files.item(0)
    try:
        return bytes((await file.slice(0, most).arrayBuffer()).to_bytes())
    except JsException:
        return None
    finally:
        chooser.value = ""  # or choosing the same file again would go unnoticed


def vibrate(millis: int) -> None:
    wanted = not window.matchMedia("(prefers-reduced-motion: reduce)").matches
    if wanted and getattr(window.navigator, "vibrate", None) and touched():
        window.navigator.vibrate(millis)


def touched() -> bool:
    """Browsers allow no sound or vibration before the first touch."""
    activation = getattr(window.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)


def may_sweep_storage() -> bool:
    """Safari does, and so does every browser on iOS, unless the game is on the home screen."""
    agent = window.navigator.userAgent
    installed = (
        getattr(window.navigator, "standalone", False)
        or window.matchMedia("(display-mode: standalone)").matches
    )
    return "AppleWebKit" in agent and "Chrome/" not in agent and not installed


async def ask_to_keep_storage() -> bool:
    # Firefox alone would put the question to the player.
    if "Firefox" not in window.navigator.userAgent:
        with suppress(JsException, AttributeError):
            return bool(await window.navigator.storage.persist())
    return False
