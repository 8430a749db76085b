"""The numbered puzzles, and the player's own mistakes to try again."""

from dataclasses import replace

from app import links
from app.jobs import Job
from app.language import _, later
from app.round import Round
from app.scene import Scene
from mahjong_connect import Board
from mahjong_connect.game import Allowance
from mahjong_connect.puzzles import COUNT, puzzle
from mahjong_connect.records.totals import PERFECT, SOLVED, TRIED, UNTRIED, Records

from .mode import Mode, ready

_LESSONS = (
    later("Twins that stand side by side always join: pick one, then the other."),
    later("The line between twins may turn a corner, over empty cells."),
    later("The line may turn twice, but never three times."),
    later("The line may also run outside the board, along the dashed ring."),
    later("Four tiles share a face, so choose which two to pair: the wrong two can block the rest."),
    later("Here the tiles slide after each pair, and that brings other twins together."),
)


class Puzzles(Mode):
    name = saved_as = "puzzles"
    title = later("Puzzles")
    keeps_mistakes = False  # a puzzle can be tried again as it is

    def mistakes(self) -> list[Board]:
        """Those to try again. One in a game that is still being played would give its verdict away."""
        self.store.mistakes.refresh()
        rounds = (mode.saved() for mode in self.modes if mode.keeps_mistakes)
        in_play = [saved.game for saved in rounds if saved and saved.game.phase == "playing"]
        secret = [position.board for game in in_play for position in game.positions[: game.played]]
        return [board for board in self.store.mistakes.value if board not in secret]

    def next(self, current: Round | None) -> Job[Round]:
        """Another mistake after a mistake; otherwise the next puzzle that is not solved."""
        if current and not current.puzzle and (others := self._other_mistakes(current)):
            return self.mistake(others[-1])
        last, records = (current and current.puzzle) or 0, self.store.records.value
        numbers = [(last + step) % COUNT + 1 for step in range(COUNT)]
        return self.numbered(min(numbers, key=lambda number: records.puzzle(number) in (SOLVED, PERFECT)))

    def numbered(self, number: int) -> Job[Round]:
        tried = self.store.records.value.puzzle(number) != UNTRIED
        return self._round(puzzle(number), number, tried=tried)

    def mistake(self, board: Board) -> Job[Round]:
        return self._round(board, None, tried=True)

    def record(self, current: Round, records: Records) -> Records:
        game = current.game
        if current.puzzle and game.phase == "won":
            return records.after_puzzle(current.puzzle, PERFECT if _perfect(current) else SOLVED, game.id)
        if current.puzzle and game.begun:
            return records.after_puzzle(current.puzzle, TRIED)
        if game.phase == "won":
            self.store.mistakes.update(lambda kept: tuple(board for board in kept if board != game.first))
        return records

    def address(self, current: Round) -> str:
        return f"#puzzle={current.puzzle or links.OWN_MISTAKE}"

    def describe(self, current: Round, scene: Scene) -> None:
        game, number, texts = current.game, current.puzzle, scene.texts
        scene.shown |= {"restart", "undo", "tiles", "picker"}
        texts["title"] = _("Puzzle {number}", number=number) if number else _("Your own mistake")
        if number and number <= len(_LESSONS):
            texts["status"] = _(_LESSONS[number - 1])
        elif not game.begun:
            texts["status"] = (
                _("Clear the board. There is no shuffle, so think ahead.")
                if number
                else _("You once lost a game from here. It can still be cleared.")
            )
        texts |= {
            "next": _("Next puzzle"),
            "retry": _("Try this board again"),
            "share": _("Challenge a friend"),
        }
        if game.phase == "won":
            scene.shown |= {"next", "share"}
            texts["ending"] = _("Perfect!") if _perfect(current) else _("Solved!")
            texts["summary"] = _("At the first try, with no hint or undo.") if _perfect(current) else ""
        elif game.over:
            scene.shown.add("retry")
            texts |= {"ending": _("No pair is left"), "summary": _("Undo and restart are free.")}

    def shared(self, current: Round) -> tuple[str, str]:
        link = (
            self.address(current) if current.puzzle else links.to_board(current.game.first, "classic", None)
        )
        return _("Mahjong Connect: can you clear this board?"), link

    def _round(self, board: Board, number: int | None, *, tried: bool) -> Job[Round]:
        game = replace(self.game_on(board), allowance=Allowance(shuffles=0), practice=tried)
        return ready(Round(game, puzzle=number))

    def _other_mistakes(self, current: Round) -> list[Board]:
        return [board for board in self.mistakes() if board != current.game.first]


def _perfect(current: Round) -> bool:
    return current.game.clean and not current.game.practice
