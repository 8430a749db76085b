"""Progress moves by a link, and any link can be pasted."""

import base64
import datetime
import json
import random
import zlib

import pytest

from app.model import Records
from app.modes.arcade.rules import BEST
from app.modes.days import DAYS
from app.modes.journey.rules import STARS
from app.modes.kinds import BY_NAME, KINDS
from app.modes.puzzles.rules import MARKS
from app.runtime.commands.saved_data import progress_fragment
from mahjong_connect.records.days import Days, days_in, month_of
from mahjong_connect.records.kinds import Kinds
from mahjong_connect.records.score import Score
from tests.app import veteran
from tests.app.fakes import FakePlatform, Tab

SITE = "https://example.org/mahjong/"


@pytest.fixture
def old_phone():
    return Tab(FakePlatform(veteran.stored()))


def packed(data):
    return "#progress=" + base64.urlsafe_b64encode(zlib.compress(data) + bytes(3)).decode()


def progress(tab):
    bests = {
        kind: (record.games, record.streak, record.best_streak, record.best_millis, record.best_clean_millis)
        for kind, record in tab.records.of(KINDS).records.items()
    }
    return bests, tab.records.of(DAYS).months, *map(tab.records.of, (STARS.part, MARKS.part, BEST))


def test_it_is_previewed_merged_and_then_adds_nothing(old_phone, tab):
    link, settings = progress_fragment(old_phone.now), tab.settings
    tab.do("link", link)
    assert ("Journey · 3 stars" in tab.plan, tab.records.parts) == (True, {})
    tab.do("confirm-import")
    assert (progress(tab.reloaded()), tab.settings) == (progress(old_phone), settings)
    for phone in (tab, old_phone):
        phone.do("link", link)
        assert phone.plan == ["Everything in this link is here already."]


def test_it_holds_no_name_and_no_friend(old_phone):
    text = zlib.decompressobj().decompress(
        base64.urlsafe_b64decode(progress_fragment(old_phone.now)[10:] + "==")
    )
    assert ("Kim" in old_phone.export().decode(), b"Kim" in text, b"Zo" in text) == (True, False, False)


def test_ten_years_of_every_kind_of_board_on_three_devices_fit(tab, friend):
    chance, kinds = random.Random(0), Kinds()
    devices = [f"{chance.getrandbits(64):x}" for _ in range(3)]
    for kind in chance.choices(list(BY_NAME.values()), k=10_000):
        score = Score(chance.randrange(60_000, 900_000), 2 * chance.randrange(2), chance.randrange(2), 0)
        kinds = kinds.after(chance.choice(devices), kind, score)
    months = sorted({month_of(tab.today - datetime.timedelta(back)) for back in range(31, 3653)})
    days = Days({month: "".join(chance.choices(".lwc", k=days_in(month))) for month in months})
    marks = {
        STARS.part: "".join(chance.choices("123", k=300)),
        MARKS.part: "".join(chance.choices("tsp", k=120)),
    }
    tab.store.records.save(Records({KINDS: kinds, DAYS: days, **marks}))
    friend.do("link", progress_fragment(tab.now))
    friend.do("confirm-import")
    assert progress(friend) == progress(tab)


def test_a_cut_link_is_refused_wherever_it_is_cut(old_phone, tab):
    link, stored = progress_fragment(old_phone.now), dict(tab.platform.stored)
    for end in range(len("#progress"), len(link) - 8, 7):
        tab.do("link", link[:end])
        assert ("cut short or damaged" in tab.text("warnings"), tab.dialog) == (True, None)
    assert tab.platform.stored == stored


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * 5_000_000, "The limit is 1 MB."),
        (json.dumps({"version": 99}).encode(), "newer version"),
        (json.dumps({"version": 4, "journey": 7}).encode(), "damaged"),
        (b"\xff[[", "damaged"),
    ],
    ids=["too much", "newer", "wrong field", "no JSON"],
)
def test_a_bad_link_is_refused_by_cause(tab, data, cause):
    tab.do("link", packed(data))
    assert (cause in tab.text("warnings"), tab.dialog, tab.records.parts) == (True, None, {})


@pytest.mark.parametrize(
    "message",
    [
        "{site}{link}",
        "My stars: {site}ja/?shared{link}. See you on Sunday #daily",
        "#daily 进度：{site}{link}，谢谢",
        "({site}{link}thanks)",
        "> {site}{start}\r\n> {rest}\r\n> Love, Mum",
        "{link}",
    ],
)
def test_it_can_be_pasted_with_a_message_round_it(old_phone, tab, message):
    link = progress_fragment(old_phone.now)
    tab.paste(message.format(site=SITE, link=link, start=link[:60], rest=link[60:]))
    tab.do("confirm-import")
    assert progress(tab) == progress(old_phone)


def test_any_modes_link_can_be_pasted_as_it_was_shared(any_mode, friend):
    text, fragment = any_mode.shared("challenge")
    friend.paste(f"Look! #fun\n{text}\n{SITE}{fragment}\nYour turn")
    assert (friend.game.board, friend.dialog) == (any_mode.game.first, None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no link"), (f"{SITE}#guide", "no link"), ("#level=9999", "no level"), ("x" * 60_000, "too long")],
    ids=["empty", "place", "level", "long"],
)
def test_pasted_text_that_opens_nothing_stays_with_its_cause(tab, text, cause):
    tab.paste(text)
    assert (tab.dialog.name, cause in tab.text("notice")) == ("paste", True)
