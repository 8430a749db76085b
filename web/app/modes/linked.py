"""Boards from links and from past days. They share one game in progress, which is always practice."""

import datetime
from dataclasses import dataclass, replace

from app.model import Answer, Context, Records, Scene, links
from app.model.answers import Dialog
from app.model.links import Link
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.fields import optional
from app.saves.game import format_of
from app.text import _, names, results
from app.text.markup import button, joined, tag
from mahjong_connect import Board
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.dealing.dealer import daily_steps
from mahjong_connect.records.days import is_open
from mahjong_connect.records.kinds import Kind
from mahjong_connect.records.score import Score

from . import challenges, classic, race
from .days import DAYS
from .mode import Mode, start_board, start_deal


@dataclass(frozen=True)
class LinkedGame(race.RaceGame):
    mode = "practice"

    practice: bool = True
    day: datetime.date | None = None  # None for a board from a link
    late: bool = False  # its day could no longer count when it was dealt

    @property
    def kind(self) -> Kind | None:
        """It changes no statistics, but the review compares its pace with that on boards of this kind."""
        sizes = (name for name, (rows, cols) in SIZES.items() if rows * cols == len(self.first.tiles))
        return next((Kind(size, self.style, self.first.slide) for size in sizes), None)

    def counts(self, *, abandoned: bool) -> bool:
        return self.begun and (self.phase == "won" if self.day else self.over)

    def with_result(self, records: Records) -> Records:
        """A past day is marked as played late. A board keeps its first result, for a friend's reply."""
        if self.day:
            return records.changed(DAYS, records.of(DAYS).won_late(self.day)) if self.late else records
        if challenges.result_on(records, self.first):
            return records
        return challenges.noting(records, self.first, self.score)


def _read(fields: Fields, game: LinkedGame) -> LinkedGame:
    day, late = fields.get("day", optional(check.date)), fields.raw("late") and fields.get("late", check.flag)
    return replace(race.read(fields, game), day=day, late=bool(late))


def _write(game: LinkedGame) -> Json:
    return {"day": game.day and game.day.isoformat(), "late": game.late, **race.write(game)}


def open_day(now: Context, day: datetime.date, challenge: Score | None, *, own: bool = False) -> Answer:
    game = now.saved(LinkedGame)
    if game and not game.over and game.day == day:
        return race.resume(now, game, None if own else challenge)
    fields = {"day": day, "late": not is_open(day, now.today), "challenge": challenge, "own_challenge": own}
    return start_deal(now, LinkedGame, lambda: daily_steps(day), **fields)


def follow_day(now: Context, day: datetime.date, challenge: Score | None) -> Answer:
    """A link does not wipe the result of the game that it leads to."""
    game = now.saved(LinkedGame)
    if game and game.over and game.day == day:
        return race.resume(now, game, None if game.score.same_game(challenge) else challenge)
    return open_day(now, day, challenge)


def _open_board(now: Context, link: Link) -> Answer:
    board, style = Board.from_code(link["board"]), link.get("style", "classic")
    if not board.tiles:
        # Note: "Its" is a link's.
        raise ValueError(_("Its board has no tiles."))
    if style not in STYLES:
        raise links.damaged("style")
    challenge = links.score_in(link, len(board.tiles))
    # A timed game must not be rehearsed through its own link.
    for game in now.games_in_progress():
        started = game.timed and (game.millis is not None or isinstance(game, LinkedGame))
        if started and (game.first, game.style) == (board, style):
            return race.resume(now, game, challenge)
    ours = challenges.result_on(now.records, board)
    for game_type in (LinkedGame, classic.ClassicGame):
        done = now.saved(game_type)
        if done and done.over and done.first == board and (not ours or ours.same_game(done.score)):
            return race.resume(now, done, None if done.score.same_game(challenge) else challenge)
    if ours and challenge:
        return _replies(board, style, ours, None if ours.same_game(challenge) else challenge)
    return start_board(now, LinkedGame, board, style=style, challenge=challenge)


def _replies(board: Board, style: str, ours: Score, theirs: Score | None) -> Dialog:
    """The player's result on a board that is no longer in play, beside a friend's."""

    def describe(now: Context, scene: Scene) -> None:
        own = tag("p", tag("b", _("You")), " ", results.facts(ours, timed=now.settings.clock))
        scene.texts["sheet-heading"] = _("Shared board")
        scene.html["sheet"] = joined([own, race.comparison(now, ours, theirs)])
        buttons = button(_("Try again"), "start"), button(_("Share"), "share", class_="pill primary")
        scene.html["sheet-buttons"] = joined(buttons)

    def again(now: Context, _value: str) -> Answer:
        return start_board(
            now, LinkedGame, board, style=style, challenge=theirs or ours, own_challenge=not theirs
        )

    replies = {"start": again, "share": lambda now, _value: race.share_board(now, board, style, ours)}
    return Dialog("sheet", describe, replies)


def _describe(now: Context, game: LinkedGame, scene: Scene) -> None:
    race.describe(now, game, scene, names.date(game.day) if game.day else _("Shared board"))


def _share(now: Context, game: LinkedGame) -> Answer:
    if game.day:
        return race.share_practice(now, game, game.day)
    first = challenges.result_on(now.records, game.first) or game.score
    score = game.score._replace(practice=first.practice or not first.same_game(game.score))
    return race.share_board(now, game.first, game.style, score if game.over else None)


def _retry(now: Context, game: LinkedGame) -> Answer:
    late = bool(game.day and not is_open(game.day, now.today))
    return start_board(now, LinkedGame, game.first, day=game.day, late=late, **game.again)


LINKED = Mode(
    LinkedGame,
    saved_as=format_of(LinkedGame, _read, _write),
    new_game=classic.new_game,
    retry=_retry,
    describe=_describe,
    ending=race.ending,
    links={"board": _open_board},
    share=_share,
    cost=race.cost,
    section=challenges.SECTION,
)
