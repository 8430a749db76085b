import datetime
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import links
from app.links import ArcadeLink, BoardLink, DayLink, PuzzleLink
from mahjong_connect import deal
from mahjong_connect.records.days import Score
from mahjong_connect.slides import SLIDES
from tests.app.fakes import TRAP

TODAY = datetime.date(2026, 12, 25)
BOARD = deal("large", 1).board
SLIDING = deal("large", 1, slide="cols-together").board
SCORE = Score(3_725_000, left=144, hints=12, shuffles=3, undos=25, watched=True)
LINKS = {
    links.to_board(BOARD, "relaxed", SCORE): BoardLink(BOARD, "relaxed", SCORE),
    links.to_board(SLIDING, "tricky", SCORE): BoardLink(SLIDING, "tricky", SCORE),
    links.to_day(TODAY, SCORE): DayLink(TODAY, SCORE),
    "#daily": DayLink(TODAY, None),
    "#daily=2024-02-29": DayLink(datetime.date(2024, 2, 29), None),
    "#puzzle=120": PuzzleLink(120),
    "#puzzle=mine": PuzzleLink(None),
}

MANGLINGS = [
    lambda link: link,
    lambda link: "#" + quote(link[1:], safe=""),
    lambda link: "#" + quote(quote(link[1:], safe="")),
    lambda link: link.replace("&", "&amp;"),
    lambda link: link + "?utm_source=chat&time=1",
    lambda link: link + "&utm_source=chat",
    lambda link: link + ").",
    lambda link: link + "%E2%80%9D!",
]


@pytest.mark.parametrize("mangle", MANGLINGS)
def test_links_survive_chat_apps(mangle):
    assert [links.read(mangle(link), TODAY) for link in LINKS] == list(LINKS.values())
    assert isinstance(links.read(mangle("#arcade"), TODAY), ArcadeLink)


def test_a_challenge_from_release_1_still_opens():
    link = links.read(f"#board={TRAP.code()}&style=tricky&time=9&left=2&hints=1&shuffles=3", TODAY)
    assert link == BoardLink(TRAP, "tricky", Score(9_000, left=2, hints=1, shuffles=3))


@pytest.mark.parametrize("slide", SLIDES)
def test_a_link_keeps_its_slide(slide):
    board = deal("small", 1, slide=slide).board
    assert links.read(links.to_board(board, "classic", None), TODAY).board == board


def test_a_challenge_on_large_is_short():
    assert len("https://an-owner-with-a-long-name.github.io/mahjong-connect/" + max(LINKS, key=len)) < 320


@pytest.mark.parametrize("link", list(LINKS)[:3], ids=["still", "sliding", "daily"])
def test_a_link_cut_anywhere_never_gives_a_wrong_board_or_score(link):
    for end in range(len("#board"), len(link)):
        try:
            found = links.read(link[:end], TODAY)
        except ValueError:
            continue
        assert (found[0], found.challenge) == (LINKS[link][0], None)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#daily=2026-12-26", "future"),
        ("#daily=2026-02-30", "no such date"),
        ("#daily=20261225", "not a date"),
        ("#board=1x2ZZ", "no tiles"),
        ("#board=1x2aa&style=mean", "style"),
        ("#board=1x2aa&time=1&left=0&hints=0&shuffles=4", "shuffles"),
        ("#board=1x2aa&time=1&left=0&hints=0&verdict=2&shuffles=0", "verdict"),
        ("#board=aside-1x2aa", "unknown slide"),
        ("#board=left-1x3Zaa", "not at rest"),
        *(
            (f"#puzzle={text}", "numbered from 1 to 120")
            for text in ("", "0", "121", "-1", "1.5", "9" * 5_000)
        ),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_refused_by_cause(fragment, cause):
    with pytest.raises(ValueError, match=cause):
        links.read(fragment, TODAY)


def test_a_link_over_the_limit_is_refused_unread(monkeypatch):
    longest = "#daily".ljust(links.LONGEST_LINK, "&")
    assert links.read(longest, TODAY) == DayLink(TODAY, None)
    monkeypatch.setattr(links, "unquote", lambda _: pytest.fail("it was read"))
    assert links.is_ours(longest + "&")
    with pytest.raises(ValueError, match=r"too long.*10000"):
        links.read(longest + "&", TODAY)


PIECES = ["&", "=", "%", "%25", "-", "x", "1x2aa", "down-", "2026-12-25", "0", "120", "²", "time", "style"]


@settings(max_examples=300)
@given(
    st.sampled_from(["", "#", "#daily=", "#board=", "#board=1x2aa&", "#puzzle=", "#arcade"]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join),
)
def test_any_fragment_is_read_or_refused_with_a_sentence(start, rest):
    try:
        outcome = links.read(start + rest, TODAY)
    except ValueError as error:
        outcome = str(error)
    assert (outcome is not None) == links.is_ours(start + rest)
    assert not isinstance(outcome, str) or (outcome[-1] == "." and not outcome[0].islower())


def test_a_place_in_the_page_is_no_link():
    assert (links.read("#guide", TODAY), links.is_ours("#guide")) == (None, False)
