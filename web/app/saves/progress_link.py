"""The statistics as the text of a link: their JSON, compressed, in the URL-safe form of Base64."""

import base64
import json
import zlib

from app.model import Records
from app.model.links import LONGEST_LINK
from app.text import _

from . import mending
from .backup import LARGEST_FILE
from .format import Format, NewerError


def write(form: Format[Records], records: Records) -> str:
    """The fragment, or a ValueError if it would be too long to open."""
    text = json.dumps(form.dump(records.for_a_link()), separators=(",", ":"))
    # The zeros make it end in a letter, which no chat app leaves out of a link.
    packed = base64.urlsafe_b64encode(zlib.compress(text.encode(), 9) + bytes(3)).decode().rstrip("=")
    if len(fragment := f"#progress={packed}") > LONGEST_LINK:
        raise ValueError(_("Your progress is too large for a link. Use Export instead."))
    return fragment


def read(form: Format[Records], packed: str) -> Records:
    """All of it, or a ValueError that says what is wrong. Whatever follows its end is ignored."""
    # Note: "It" is a link.
    damaged, unpacker = ValueError(_("It is cut short or damaged.")), zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(packed[: len(packed) // 4 * 4]), LARGEST_FILE + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    if len(data) > LARGEST_FILE:
        raise ValueError(_("It holds too much. The limit is 1 MB."))
    if not unpacker.eof:
        raise damaged
    document, whole = mending.parse(data.decode(errors="replace"))
    faults: list[str] = []
    try:
        records = form.load(document, faults)
    except NewerError:
        raise ValueError(_("It is from a newer version. Update the game first.")) from None
    if faults or not whole:
        raise damaged
    return records.for_a_link()
