"""The part of a link after `#`: its fields, and a friend's result in them. Each mode reads its own link.

Every form that a release has read must open for ever.
"""

import re
from urllib.parse import quote_plus, unquote, unquote_plus

from mahjong_connect import Board
from mahjong_connect.errors import BadInputError
from mahjong_connect.game import SHUFFLES
from mahjong_connect.records.score import LONGEST_NAME, Score, is_name, is_pace

LONGEST_LINK = 10_000  # characters
_LONGEST_MESSAGE = 50_000  # that is pasted, with a link in it
_LONGEST_SENT = 330  # after the address, so that a whole link stays under 400
# A result's fields, with their limits. Shuffles go last: one digit cannot be cut short unnoticed.
_LIMITS = {"time": 10**9, "left": 144, "hints": 10**6, "undos": 10**6, "verdict": 1, "shuffles": SHUFFLES}
_OPTIONAL = {"undos": "0", "verdict": "0"}
# A word, a code or a number. What follows it is a chat app's or a sentence's.
_VALUE = re.compile(r"(?:[A-Za-z0-9]|-(?=[A-Za-z0-9])|[./:+](?=[0-9]))*")
_NAME = re.compile(r"&(?:amp;)?name=([^&?]*)")

Link = dict[str, str]


def read(fragment: str) -> Link:
    """Undo what chat apps do: encoding once or twice, a query string, text glued to the end."""
    if len(fragment) > LONGEST_LINK:
        # Note: "It" is a link.
        raise BadInputError("It is too long. The limit in characters is {limit}.", limit=LONGEST_LINK)
    link, text = {}, fragment
    for decodes in (True, True, False):
        # A name may hold any character, so it is taken out before it is decoded.
        if "name" not in link and (found := _NAME.search(text)):
            link["name"], text = _decoded_name(found[1]), text.replace(found[0], "", 1)
        text = unquote(text) if decodes else text
    for part in text.removeprefix("#").replace("&amp;", "&").partition("?")[0].split("&"):
        name, _equals, value = part.partition("=")
        # In "arcade, my score=900" the sign belongs to the sentence.
        field = _unglued(name)
        value = (
            re.split(r"[^\w-]", value, maxsplit=1, flags=re.ASCII)[0]
            if field == "progress"
            else _unglued(value)
        )
        link.setdefault(field.lower(), value if field == name.strip() else "")
    return link


def fragments_in(text: str) -> list[str]:
    """What may be links in a message. Those with an address come first, since `#daily` may be a hashtag."""
    if len(text) > _LONGEST_MESSAGE:
        raise BadInputError("It is too long. The limit in characters is {limit}.", limit=_LONGEST_MESSAGE)
    fragments = []
    for word in sorted(re.finditer(r"\S+", text), key=lambda word: "/" not in word[0]):
        _address, mark, rest = re.sub("^.*?(?=https?:)", "", word[0]).partition("#")
        if mark and rest.startswith("progress=") and len(rest) < LONGEST_LINK:
            # An email may have broken it into lines, and it does not matter what follows its end.
            rest = "".join([rest, *text[word.end() :].replace(">", " ").split()])[: LONGEST_LINK - 1]
        fragments += [f"#{rest}"] if mark else []
    return fragments


def number_in(text: str, last: int) -> int | None:
    """From 1 to `last`."""
    return int(text) if re.fullmatch("[0-9]{1,9}", text) and 1 <= int(text) <= last else None


def score_in(link: Link) -> Score | None:
    """The sender's result, or a ValueError. A damaged name or pace is only left out."""
    if link.keys().isdisjoint(_LIMITS.keys() - _OPTIONAL.keys()):
        return None
    link = _OPTIONAL | link
    for field, limit in _LIMITS.items():
        if not re.fullmatch("[0-9]{1,10}", link.get(field, "")) or int(link[field]) > limit:
            raise damaged(field)
    seconds, left, hints, undos, watched, shuffles = (int(link[field]) for field in _LIMITS)
    pace, name = link.get("pace", ""), link.get("name", "")
    return Score(
        seconds * 1000,
        left,
        hints,
        shuffles,
        undos,
        bool(watched),
        None,
        pace if is_pace(pace) else "",
        name if is_name(name) else "",
    )


def damaged(field: str) -> ValueError:
    # Note: "It" is a link.
    return BadInputError("It is cut short or damaged at “{field}”.", field=field)


def to_board(board: Board, style: str) -> str:
    return f"#board={board.code()}{'' if style == 'classic' else f'&style={style}'}"


def with_score(fragment: str, score: Score | None, name: str) -> str:
    if score is None:
        return fragment
    values = (score.millis // 1000, score.left, score.hints, score.undos, int(score.watched), score.shuffles)
    fields = {"pace": score.pace} | {
        field: str(min(value, limit)) for (field, limit), value in zip(_LIMITS.items(), values, strict=True)
    }
    rest = "".join(
        f"&{field}={value}" for field, value in fields.items() if value != _OPTIONAL.get(field, "")
    )
    named = _encoded_name(name, room=_LONGEST_SENT - len(f"{fragment}&name={rest}"))
    # The name is not last, where it would take in whatever is glued to the link.
    return f"{fragment}&name={named}{rest}" if name else fragment + rest


def _encoded_name(name: str, room: int) -> str:
    """Encoded, a sign takes 3 characters, and a letter of another script up to 12."""
    if len(encoded := quote_plus(name)) <= room:
        return encoded
    letters = [quote_plus(letter) if letter.isascii() else letter for letter in name]
    while len("".join(letters)) > max(room, LONGEST_NAME):
        letters.pop()
    return "".join(letters)


def _decoded_name(text: str) -> str:
    """It may have been encoded twice."""
    name = " ".join(unquote_plus(text).split())
    return unquote(name) if is_name(unquote(name)) else name


def _unglued(text: str) -> str:
    """A value that begins badly is kept, so that it can be refused by name."""
    found = _VALUE.match(text)
    return (found and found[0]) or (text if re.search("[A-Za-z0-9]", text) else "")
