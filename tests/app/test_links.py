"""Links as they arrive from chat apps: they open, or are refused with the cause."""

import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.model import links
from app.modes.days import DAYS
from app.runtime.commands.links import is_link
from mahjong_connect import daily, deal
from mahjong_connect.journey import level
from mahjong_connect.puzzles import puzzle
from mahjong_connect.records.score import Score, tidy_name
from mahjong_connect.slides import SLIDES
from tests.app.fakes import A_DAY, TRAP, FakePlatform, Tab

TODAY = FakePlatform().date
BOARD = deal("large", 1).board
SLIDING = deal("large", 1, slide="cols-together").board
SCORE = Score(3_725_000, left=0, hints=12, shuffles=3, undos=25, watched=True)
FRIEND = SCORE._replace(pace="r" * 36, name="Zoë & 李")
RESULT = "&time=3725&left=0&hints=12&undos=25&verdict=1&shuffles=3"
NAMES = ["Kim Lee", "山田 太郎", "محمد", "श्रेया", "👩\u200d🌾", "a+b=c&d?#", "100%", "<img src=x>", "{name}"]


def sent(fragment, score):
    return links.with_score(fragment, score, score.name)


# Each link with its mode, its board and its result. Those of releases 1 and 2 are spelled out.
LINKS = {
    sent(links.to_board(SLIDING, "tricky"), FRIEND): ("practice", SLIDING, FRIEND),
    sent(f"#daily={TODAY}", FRIEND): ("today", daily(TODAY).board, FRIEND),
    f"#board={BOARD.code()}&style=relaxed{RESULT}": ("practice", BOARD, SCORE),
    f"#board={TRAP.code()}&time=9&left=2&hints=1&shuffles=0": ("practice", TRAP, Score(9_000, 2, 1, 0)),
    f"#board={TRAP.code()}": ("practice", TRAP, None),
    f"#daily={TODAY}{RESULT}": ("today", daily(TODAY).board, SCORE),
    f"#daily={TODAY - A_DAY}": ("yesterday", daily(TODAY - A_DAY).board, None),
    f"#daily={TODAY - 2 * A_DAY}": ("practice", daily(TODAY - 2 * A_DAY).board, None),
    f"#daily={TODAY}&practice=1{RESULT}": ("today", daily(TODAY).board, SCORE._replace(practice=True)),
    "#daily": ("today", daily(TODAY).board, None),
    "#puzzle=120": ("puzzles", puzzle(120), None),
    "#puzzle=mine": ("puzzles", puzzle(1), None),
    "#journey": ("journey", level(1).board, None),
    "#level=300": ("journey", level(300).board, None),
}
GLUED = [").", "%E2%80%9D!", "，我用了3分钟", "我得了900分", ", my score=900", " 3:20", "。&"]
MANGLINGS = {
    "encoded": lambda link: "#" + quote(link[1:], safe=""),
    "encoded twice": lambda link: "#" + quote(quote(link[1:], safe="")),
    "as HTML": lambda link: link.replace("&", "&amp;"),
    "a query": lambda link: link + "?utm_source=chat&time=1",
    "a field": lambda link: link + "&utm_source=chat",
    **{f"glued {text}": lambda link, text=text: link + text for text in GLUED},
    "glued and encoded": lambda link: link + quote(GLUED[2]),
}


def opened(fragment):
    tab = Tab(FakePlatform())
    tab.do("link", fragment)
    return tab


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link[:24])
def test_every_form_of_link_opens_its_game(link):
    tab = opened(link)
    assert (tab.game.mode, tab.game.board, getattr(tab.game, "challenge", None)) == LINKS[link]
    assert (tab.game.style, tab.game.practice) == (
        links.read(link).get("style", "classic"),
        tab.game.mode == "practice",
    )


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_links_survive_chat_apps(mangle):
    for link in (*LINKS, "#arcade"):
        found = links.read(mangle(link))
        assert {name: found[name] for name in found.keys() - {"utm", ""}} == links.read(link)


def test_a_link_with_a_sentence_glued_to_it_opens_with_its_result():
    assert opened("#arcade" + GLUED[3]).game.mode == "arcade"
    assert opened(f"#board={BOARD.code()}{RESULT}{GLUED[2]}").game.challenge == SCORE


def test_a_result_without_name_or_pace_is_written_as_release_2_wrote_it():
    assert links.with_score("", SCORE, "") == RESULT


@pytest.mark.parametrize("slide", SLIDES)
def test_a_link_keeps_its_slide(tab, slide):
    board = deal("small", 1, slide=slide).board
    tab.do("link", links.to_board(board, "classic"))
    assert tab.game.board == board


def check_arrives_as_typed(name):
    link = sent(links.to_board(SLIDING, "tricky"), FRIEND._replace(name=name))
    assert re.fullmatch("[#&=%+.~\\w-]+", link, re.ASCII), "a chat app may end the link at anything else"
    for arrived in (link, quote(link, safe="#&=+"), MANGLINGS["encoded"](link), link + GLUED[2]):
        assert links.score_in(links.read(arrived), 144) == FRIEND._replace(name=name), arrived


@pytest.mark.parametrize("name", [*NAMES, "李" * 20, "😀" * 20, "Ж " * 9 + "Ж", "50%50", "%26", "a%20b"])
def test_a_name_arrives_as_it_was_typed(name):
    check_arrives_as_typed(name)


@given(st.text("%2560Ea +&é", max_size=20) | st.text(max_size=20))
def test_any_name_arrives_as_it_was_typed(text):
    check_arrives_as_typed(tidy_name(text))


@pytest.mark.parametrize(("written", "name"), [("50%2550", "50%50"), ("李+Kim", "李 Kim"), ("%E3%85%A4", "")])
def test_a_name_in_a_released_link(written, name):
    assert links.score_in(links.read(f"#daily&name={written}{RESULT}"), 112).name == name


@pytest.mark.parametrize("field", ["level", "puzzle", "daily", "board"])
@pytest.mark.parametrize("text", ["%E2%80%AEabc", "%E2%81%A9%E2%80%AEabc", "%D7%90%0Aabc"])
def test_quoted_text_cannot_turn_the_refusal_round(field, text):
    refusal = opened(f"#{field}={text}").screen.link_fault
    assert refusal.startswith("That link cannot be opened.")
    outside = re.sub("\u2068[^\u2068\u2069]*\u2069", "", refusal)
    assert (outside.isprintable(), "א" in outside, "\u202e" in refusal) == (True, False, False)


@pytest.mark.parametrize("name", NAMES[-2:])
def test_a_name_stays_text(name):
    tab = opened(sent(f"#daily={TODAY}", FRIEND._replace(name=name)))
    assert name == tab.scene.texts["rival-name"]
    tab.win()
    assert name in tab.text("ending-more")
    tab.do("list")
    assert name in tab.text("sheet")
    assert "<img" not in "".join(tab.scene.html.values())


@pytest.mark.parametrize(
    "damage",
    [
        "name=" + "x" * 21,
        "name=%E6%9D",
        "name=a%00b",
        "name=%E2%80%AEevil",
        "name=",
        "pace=r2d2",
        "pace=" + "r" * 37,
    ],
)
def test_a_damaged_name_or_pace_is_dropped_and_the_rest_opens(damage):
    tab = opened(f"#board={BOARD.code()}&{damage}{RESULT}")
    assert (tab.game.board, tab.game.challenge, tab.screen.link_fault) == (BOARD, SCORE, "")


def test_a_pace_of_another_board_gives_no_race():
    tab = opened(f"#board={BOARD.code()}&pace=rrr{RESULT}")
    assert tab.scene.shown & {"rival", "race"} == {"rival"}


def test_a_damaged_result_does_not_keep_a_day_from_opening():
    tab = opened(f"#daily={TODAY}&time=1&left=x")
    assert (tab.game.mode, tab.game.challenge, tab.records.of(DAYS).friends) == ("today", None, {})


@pytest.mark.parametrize("link", list(LINKS)[:3], ids=["board", "day", "release 2"])
def test_a_link_cut_anywhere_never_gives_a_wrong_board_or_result(tab, link):
    own = tab.game.board
    for end in range(len("#board"), len(link)):
        tab.do("link", link[:end])
        assert (tab.game.board in (own, LINKS[link][1]), tab.game.challenge) == (True, None)


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#daily=2026-12-26", "future"),
        ("#daily=2026-02-30", "no such date"),
        ("#daily=20261225", "not a date"),
        ("#board=1x2ZZ", "no tiles"),
        ("#board=1x2a", "cut short"),
        ("#board=1x2aa&style=mean", "style"),
        ("#board=1x2aa&time=1&left=0&hints=0&shuffles=4", "shuffles"),
        ("#board=1x2aa&time=1&left=0&hints=0&verdict=2&shuffles=0", "verdict"),
        ("#board=2x2abba&time=1&left=144&hints=0&shuffles=0", "left"),
        ("#board=aside-1x2aa", "slide"),
        ("#board=left-1x3Zaa", "rest"),
        *((f"#puzzle={text}", "from 1 to 120") for text in ("", "0", "121", "-1", "1.5", "9" * 5_000)),
        *((f"#level={text}", "from 1 to 480") for text in ("", "0", "481", "x")),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_link_is_refused_by_cause_and_changes_nothing(tab, platform, fragment, cause):
    before = tab.game, dict(platform.stored)
    tab.do("link", fragment)
    assert cause in tab.screen.link_fault
    assert (tab.game, platform.stored) == before


def test_a_link_over_the_limit_is_refused_unread(tab, monkeypatch):
    longest = "#daily".ljust(10_000, "&")
    assert opened(longest).game.mode == "today"
    monkeypatch.setattr(links, "unquote", lambda _: pytest.fail("it was read"))
    assert is_link(longest + "&")
    tab.do("link", longest + "&")
    assert "too long" in tab.screen.link_fault


PIECES = [
    "&",
    "=",
    "%",
    "%25",
    "-",
    "1x2aa",
    "down-",
    "2026-12-25",
    "0",
    "120",
    "²",
    "time",
    "style",
    "&name=",
]


@settings(max_examples=100)
@given(
    st.sampled_from(["", "#", "#daily=", "#board=", "#board=1x2aa&", "#puzzle=", "#level=", "#arcade"]),
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6).map("".join),
)
def test_any_link_opens_or_is_refused(start, rest):
    tab = opened(start + rest)
    assert (tab.game.mode != "classic" or bool(tab.screen.link_fault)) == is_link(start + rest)
    assert tab.scene.texts["title"]


def test_a_place_in_the_page_is_no_link(tab):
    assert not is_link("#guide")
