"""The part of a link after `#`: its fields, and a friend's result in them. Each mode reads its own link.

Every form that a release has read must open for ever.
"""

import re
from urllib.parse import quote_plus, unquote, unquote_plus

from mahjong_connect import Board
from mahjong_connect.errors import BadInputError
from mahjong_connect.game import SHUFFLES
from mahjong_connect.records.score import Score, is_name, is_pace, tidy_name

LONGEST_LINK = 10_000  # characters
_LONGEST_MESSAGE = 50_000  # that is pasted, with a link in it
# A result's fields, with their limits. Shuffles go last: one digit cannot be cut short unnoticed.
_LIMITS = {"time": 10**9, "left": 32 * 32, "hints": 10**6, "undos": 10**6, "verdict": 1, "shuffles": SHUFFLES}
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


def score_in(link: Link, tiles: int) -> Score | None:
    """The sender's result on a board of so many tiles, or a ValueError. A bad name or pace is left out."""
    if link.keys().isdisjoint(_LIMITS.keys() - _OPTIONAL.keys()):
        return None
    link = _OPTIONAL | link
    for field, limit in (_LIMITS | {"left": tiles}).items():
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
        tidy_name(name) if is_name(name) else "",
        link.get("practice") == "1",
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
    fields = {"name": _encoded_name(name), "pace": score.pace, "practice": "1" * score.practice} | {
        field: str(min(value, limit)) for (field, limit), value in zip(_LIMITS.items(), values, strict=True)
    }
    # The name is not last, where it would take in whatever is glued to the link.
    given = (f"&{field}={value}" for field, value in fields.items() if value != _OPTIONAL.get(field, ""))
    return fragment + "".join(given)


def _encoded_name(name: str) -> str:
    """A digit or letter after a % is encoded too, so that the name cannot pass for one encoded twice."""
    return re.sub("(?<=%25)[0-9A-Fa-f]", lambda found: f"%{ord(found[0]):X}", quote_plus(name))


def _decoded_name(text: str) -> str:
    """A chat app may have encoded each % again."""
    inner = text.replace("%25", "%")
    could_be_ours = _encoded_name(unquote_plus(inner)) == inner.replace("%20", "+")
    twice = could_be_ours and text.count("%") == text.count("%25")
    return " ".join(unquote_plus(inner if twice else text).split())


def _unglued(text: str) -> str:
    """A value that begins badly is kept, so that it can be refused by name."""
    found = _VALUE.match(text)
    return (found and found[0]) or (text if re.search("[A-Za-z0-9]", text) else "")
