"""The statistics of each kind of board: stored, and shown."""

from dataclasses import replace
from itertools import product

from app.model import Answer, Context, Markup, Scene, Viewpoint, command, history
from app.model.game import ModeGame
from app.model.history import Finished
from app.model.records import Part
from app.saves import Fields, Json
from app.saves import fields as check
from app.saves.fields import one_of, optional
from app.saves.records import PartFormat
from app.text import _, charts, language, names
from app.text.markup import Figure, figures, joined, tag
from mahjong_connect.dealing.choices import SIZES, STYLES
from mahjong_connect.records.kinds import RECENT_WINS, Kind, Kinds, Record
from mahjong_connect.slides import SLIDES

from .mode import Section


def _without_recent_wins(kinds: Kinds) -> Kinds:
    return replace(
        kinds, records={kind: replace(old, recent_millis=()) for kind, old in kinds.records.items()}
    )


KINDS = Part(Kinds(), Kinds.merged, Kinds.as_same, in_a_link=_without_recent_wins)
BY_NAME = {kind.name: kind for kind in map(Kind._make, product(SIZES, STYLES, (None, *SLIDES)))}
_MOST_INHERITED, _MOST_IDS = 100, 1600  # histories from release 1, and games in each
_AVERAGED = 10


def _read(fields: Fields) -> Kinds:
    kinds, inherited = fields.part("kinds"), fields.part("inherited")
    if len(inherited.names()) > _MOST_INHERITED:
        fields.fault("inherited")
    return Kinds(
        {BY_NAME[name]: _read_record(kinds.part(name)) for name in kinds.named(one_of(BY_NAME))},
        {
            origin: frozenset(inherited.items(origin, check.identifier, _MOST_IDS))
            for origin in list(inherited.named(check.identifier))[:_MOST_INHERITED]
        },
    )


def _read_record(fields: Fields) -> Record:
    best_streak, streak = fields.descending("best_streak", "streak")
    return Record(
        games=check.tally(fields.part("games")),
        streak=streak,
        best_streak=best_streak,
        best_millis=fields.get("best_millis", optional(check.count)),
        best_clean_millis=fields.get("best_clean_millis", optional(check.count)),
        recent_millis=tuple(fields.items("recent_millis", check.count, RECENT_WINS)),
        streak_at=fields.get("streak_at", check.count) or 0 if fields.raw("streak_at") else 0,
        recent_at=tuple(
            fields.items("recent_at", check.count, RECENT_WINS) if fields.raw("recent_at") else ()
        ),
    )


def _write(kinds: Kinds) -> Json:
    return {
        "kinds": {
            kind.name: vars(record) | {"games": check.written_tally(record.games)}
            for kind, record in kinds.records.items()
        },
        "inherited": {origin: sorted(ids) for origin, ids in kinds.inherited.items()},
    }


@command("kind")
def _choose_kind(now: Context, choice: str) -> Answer:
    return now.browsing._replace(kind=(now.game.id, BY_NAME[choice.rpartition("=")[2]]))


def _on_show(now: Context) -> Kind:
    """That of the game on screen, unless the player has chosen another since it began."""
    game_id, chosen = now.browsing.kind or (None, None)
    return (game_id == now.game.id and chosen) or now.game.kind or now.settings.kind


def _six_figures(now: Context, scene: Scene) -> None:
    kind = _on_show(now)
    before, record = now.stored.before(now.game, KINDS).of(kind), now.records.of(KINDS).of(kind)
    new = {stat for _label, stat, _value in set(_figures(record)) - set(_figures(before))}
    best = tag("span", names.duration(record.best_clean_millis), data_stat="best-clean-time")
    beside = tag("p", tag("span", _("Best time without help")), " ", best, class_="beside")
    six = figures(*_figures(record), new=new & {"best-streak", "best-time"})
    scene.texts["kind"] = names.kind(scene.view, kind)
    scene.html["kinds"] = _choices(now.records.of(KINDS), kind, scene.view)
    scene.html["figures-classic"] = joined([six, beside])


def _details(now: Context, scene: Scene) -> None:
    kinds, on_show = now.records.of(KINDS), _on_show(now)
    record, parts = kinds.of(on_show), []
    if wins := record.recent_millis:
        average = tag(
            "span", names.duration(sum(wins[-_AVERAGED:]) // len(wins[-_AVERAGED:])), data_stat="average"
        )
        label = (
            _("Average of the last ten wins") if len(wins) >= _AVERAGED else _("Average time of your wins")
        )
        parts += [
            tag("p", tag("span", label), " ", average, class_="beside"),
            charts.times(wins),
            _best_times(_best_wins(now, on_show)),
        ]
    scene.html["details-classic"] = joined(parts)


def _changes(_now: Context, before: Kinds, after: Kinds, view: Viewpoint) -> list[str]:
    def seen(record: Record) -> object:
        """Its origins may be renamed with no change to this."""
        return _figures(record), record.best_millis, record.best_clean_millis, record.recent_millis

    return [
        names.with_figures(names.kind(view, kind), _figures(record))
        for kind, record in after.records.items()
        if seen(record) != seen(before.of(kind))
    ]


def _figures(record: Record) -> list[Figure]:
    return [
        # Note: these two head numbers of games.
        (_("Played"), "played", record.games.played),
        (_("Won"), "won", record.games.won),
        (_("Win rate"), "win-rate", language.formats.percent(record.win_percent)),
        # Note: a streak is a number of wins in a row.
        (_("Streak"), "streak", record.streak),
        (_("Best streak"), "best-streak", record.best_streak),
        (_("Best time"), "best-time", names.duration(record.best_millis)),
    ]


def standing(now: Context, game: ModeGame) -> Markup:
    """Where the time of a win stands among those on its kind of board."""
    if game.phase != "won" or game.practice or not (game.kind and now.settings.clock):
        return Markup()
    record, millis = now.records.of(KINDS).of(game.kind), game.millis or 0
    if record.best_millis is None or millis <= record.best_millis:
        is_news = now.stored.before(game, KINDS).of(game.kind).best_millis != millis  # the headline has it
        return Markup() if is_news or record.best_millis != millis else tag("p", _("Your best time"))
    place = 1 + sum(win.millis < millis for win in _best_wins(now, game.kind))
    behind = names.duration(1000 * max(millis // 1000 - record.best_millis // 1000, 1))
    if place > history.BEST_TIMES:
        return tag("p", _("{time} behind your best", time=behind))
    # Note: this win among the player's times, such as "3rd best, 0:21 behind your best".
    return tag("p", _("{place} best, {time} behind your best", place=names.ordinal(place), time=behind))


def _best_wins(now: Context, kind: Kind) -> list[Finished]:
    """Of wins from before the history, only the time is known."""
    record = now.records.of(KINDS).of(kind)
    games = [game for game in now.stored.read_history() if game.kind == kind.name]
    times = {*record.recent_millis, record.best_millis, record.best_clean_millis}
    undated = times - {game.millis for game in games}
    others = (Finished("", kind.name, 0, "won", millis, 0) for millis in undated if millis is not None)
    return history.best_wins((*games, *others))


def _best_times(wins: list[Finished]) -> Markup:
    # Note: these two label a win: with a hint, undo or shuffle, and with none.
    labels = {"helped": _("With help"), "clean": _("Without help")}
    rows = (
        tag(
            "li",
            tag("b", names.duration(win.millis)),
            " ",
            tag("span", names.dotted(names.moment(win.when), labels.get(win.outcome, ""))),
        )
        for win in wins
    )
    return tag("details", tag("summary", _("Ten best times")), tag("ol", *rows), class_="best-times")


def _choices(kinds: Kinds, on_show: Kind, view: Viewpoint) -> Markup:
    """The boards that have been played, if there is any other to choose."""
    listed = [kind for kind in BY_NAME.values() if kind in kinds.records or kind == on_show]
    options = (
        tag("option", names.kind(view, kind), value=kind.name, selected="" if kind == on_show else None)
        for kind in listed
    )
    return joined(options if len(listed) > 1 else ())


SECTION = Section(PartFormat(KINDS, _read, _write, {"inherited": {}}), _changes, _six_figures, _details)
