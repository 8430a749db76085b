import datetime
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app import links
from mahjong_connect import deal
from mahjong_connect.game import Game

TODAY = datetime.date(2026, 12, 25)
BOARD = deal("large", 1).board
LINK = links.to_board(
    replace(Game("1", BOARD, BOARD, BOARD, "large", "relaxed"), hints=12, shuffles=3), 3_725_000
)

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
    assert links.read(mangle(LINK), TODAY) == (BOARD, "relaxed", (3725, 144, 12, 3))
    assert links.read(mangle("#daily"), TODAY) == TODAY
    assert links.read(mangle("#daily=2024-02-29"), TODAY) == datetime.date(2024, 2, 29)


def test_a_challenge_on_large_is_short():
    assert len("https://an-owner-with-a-long-name.github.io/mahjong-connect/" + LINK) < 300


def test_a_link_cut_anywhere_never_gives_a_wrong_board_or_score():
    for end in range(len("#board"), len(LINK)):
        try:
            link = links.read(LINK[:end], TODAY)
        except ValueError:
            continue
        assert (link.board, link.challenge) == (BOARD, None)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#daily=2026-12-26", "future"),
        ("#daily=2026-02-30", "no such date"),
        ("#daily=20261225", "not a date"),
        ("#board=1x2ZZ", "no tiles"),
        ("#board=1x2aa&style=mean", "style"),
        ("#board=1x2aa&time=1&left=0&hints=0&shuffles=4", "shuffles"),
    ],
)
def test_a_bad_link_is_refused_by_cause(fragment, cause):
    with pytest.raises(ValueError, match=cause):
        links.read(fragment, TODAY)


@given(st.sampled_from(["", "#daily=", "#board=", "#board=1x2aa&"]), st.text())
def test_any_fragment_is_read_or_refused(start, rest):
    try:
        link = links.read(start + rest, TODAY)
    except ValueError:
        return
    assert link is None or isinstance(link, links.BoardLink) or link <= TODAY


def test_a_place_in_the_page_is_no_link():
    assert links.read("#guide", TODAY) is None
