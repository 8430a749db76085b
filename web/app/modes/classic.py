"""The classic game, today's game and boards from links. They share one game in progress."""

import datetime
from dataclasses import replace

from app import links
from app.jobs import Job
from app.language import _, later
from app.round import Round
from app.scene import Scene
from app.words import names, results
from mahjong_connect.dealing.choices import DAILY_SIZE, DAILY_STYLE
from mahjong_connect.dealing.dealer import daily_steps, deal_steps
from mahjong_connect.game import Game
from mahjong_connect.records.totals import Kind, Record, Records

from .mode import Mode, ready


def kind_of(game: Game) -> Kind | None:
    """None for a board from a link."""
    return Kind(game.size, game.style, game.board.slide) if game.size else None


class Classic(Mode):
    name, saved_as = "classic", "game"
    title = later("Classic")
    offers_verdict = True

    _dealt = 0  # tells the deals that are kept ready apart
    _last_win: tuple[str, Record, Record] | None = None

    def next(self, current: Round | None) -> Job[Round]:
        return self.deal(self.store.settings.value.kind)

    def ahead(self, current: Round) -> list[Job[Round]]:
        # Two, because a player who dislikes a board asks again at once.
        return [self.deal(self.store.settings.value.kind, later=later) for later in (0, 1)]

    def deal(self, kind: Kind, *, later: int = 0, seed: int | None = None) -> Job[Round]:
        return self.dealing(
            ("deal", kind, self._dealt + later, seed),
            lambda: deal_steps(kind.size, self.platform.entropy() if seed is None else seed, *kind[1:]),
            lambda game: Round(replace(game, size=kind.size, style=kind.style)),
        )

    def linked(self, link: links.BoardLink | links.DayLink, *, begun_today: bool = False) -> Job[Round]:
        if isinstance(link, links.BoardLink):
            game = replace(self.game_on(link.board), style=link.style, practice=True)
            return ready(Round(game, challenge=link.challenge))

        def make(game: Game) -> Round:
            practice = link.day != self.platform.today() and not begun_today
            game = replace(game, size=DAILY_SIZE, style=DAILY_STYLE, day=link.day, practice=practice)
            return Round(game, challenge=link.challenge)

        return self.dealing(object(), lambda: daily_steps(link.day), make)

    def holds(self, day: datetime.date) -> bool:
        """Whether the game in progress is that day's: still in play, or just as it ended and counted."""
        game = self.document.value and self.document.value.game
        return bool(game and game.day == day and not (game.over and game.practice))

    def stale(self, current: Round) -> bool:
        """Whether this was today's game, and has been left untouched overnight."""
        game = current.game
        return game.day not in (None, self.platform.today()) and not (game.practice or game.begun)

    def checked(self, current: Round) -> Round:
        # Its day was played before, or it was abandoned and its successor never saved.
        game, records = current.game, self.store.records.value
        ours = game.over and game.id in records.recorded
        if records.has(game.id, game.day) and not (ours or game.practice):
            return replace(current, game=replace(game, practice=True))
        return current

    def record(self, current: Round, records: Records) -> Records:
        return self._counting(current, records) if current.game.over else records

    def left(self, current: Round, records: Records, following: Round) -> Records:
        self._dealt += 1
        return self._counting(current, records)

    def cost_of_leaving(self, current: Round) -> str | None:
        game, today = current.game, self.platform.today()
        if game.over or not game.begun:
            return None
        if game.practice:
            return _("It is practice, so no record changes.")
        if game.day is None:
            return _("It will count as a loss.")
        return results.daily_cost(game.day, today, self.store.records.value.days.streak(game.day))

    def describe(self, current: Round, scene: Scene) -> None:
        game, today = current.game, self.platform.today()
        scene.flags["door"] = "today" if game.day == today else self.name
        scene.texts["title"] = self._title(current, scene.view, today)
        scene.shown |= {"new-game", "shuffle", "undo", "tiles", "clock"}
        if not game.begun:
            scene.texts["status"] = _("Pick two twins that a line can join with at most two turns.")
            if self.store.settings.value.welcome:
                scene.texts["status"] = _(
                    "Every board can be cleared, and the game can show where you went wrong."
                )
                scene.shown.add("tutorial")
        if game.over:
            scene.shown |= {"retry", "share"} | ({"next"} if game.phase == "won" else set())
            scene.texts |= {
                "ending": results.heading(game),
                "summary": results.summary(game, current.score),
                "feats": self._feats(game),
                "comparison": results.comparison(current.score, current.challenge)
                if current.challenge
                else "",
                "next": _("Play a Classic game") if game.day else _("Next board"),
                "retry": _("Practise this board") if game.day else _("Try this board again"),
                "share": _("Share result") if game.day else _("Challenge a friend"),
            }
            if game.day:
                scene.shown.add("daily-facts")

    def shared(self, current: Round) -> tuple[str, str]:
        game, days = current.game, self.store.records.value.days
        score = current.score if game.begun else None
        if game.day is None:
            return results.shared_board(score), links.to_board(game.first, game.style, score)
        if game.over and not game.practice and game.day in days.scores:
            return self.shared_day(game.day)
        return results.shared_day(game.day, score, streak=0, practice=game.practice), links.to_day(
            game.day, score
        )

    def shared_day(self, day: datetime.date) -> tuple[str, str]:
        days = self.store.records.value.days
        score = days.scores.get(day)
        return results.shared_day(day, score, streak=days.streak(day), practice=False), links.to_day(
            day, score
        )

    def _counting(self, current: Round, records: Records) -> Records:
        game, kind = current.game, kind_of(current.game)
        if game.practice or not game.begun or kind is None:
            return records
        after = records.after_game(game.id, kind, current.score, game.day)
        if after is not records and game.phase == "won":
            self._last_win = game.id, records.of(kind), after.of(kind)
        return after

    def _feats(self, game: Game) -> str:
        if not (self._last_win and (kind := kind_of(game))):
            return ""
        game_id, before, after = self._last_win
        # After a reset or an import it may no longer be true.
        return (
            results.feats(before, after)
            if (game_id, after) == (game.id, self.store.records.value.of(kind))
            else ""
        )

    def _title(self, current: Round, view: names.Viewpoint, today: datetime.date) -> str:
        game, parts = current.game, []
        if game.practice:
            parts.append(_("Practice"))
        if game.day:
            parts.append(_("Today’s game") if game.day == today else names.daily(game.day, today))
        elif not current.challenge:
            kind = kind_of(game)
            parts.append(view.kind(kind) if kind else _("Shared board"))
        if current.challenge:
            parts.append(results.target(current.challenge))
        return " · ".join(parts)
