"""How a game ended, and what to share about it."""

from app.links import Challenge
from mahjong_connect.game import Game
from mahjong_connect.records import Record

from . import names
from .names import counted, duration

SHARE_DAY, SHARE_BOARD = "Share result", "Challenge a friend"


def heading(game: Game) -> str:
    if game.phase == "won":
        return "A clean win!" if game.clean else "You won!"
    return "Game lost"


def summary(game: Game, millis: int) -> str:
    if game.phase == "won":
        text = f"Board cleared in {duration(millis)}, {_helped(game)}."
    else:
        text = f"No pair and no shuffle is left, with {counted(len(game.board.tiles), 'tile')} to go."
    return f"{text} This was practice." if game.practice else text


def feats(before: Record, after: Record) -> str:
    found = []
    if after.best_millis != before.best_millis:
        found.append("New best time!")
    elif after.best_clean_millis != before.best_clean_millis:
        found.append("New best clean time!")
    if after.best_streak > max(before.best_streak, 1):
        found.append(f"New best streak: {after.best_streak} wins!")
    return " ".join(found)


def abandon_cost(game: Game) -> str:
    return "It is practice, so no record changes." if game.practice else "It will count as a loss."


def target(challenge: Challenge) -> str:
    if challenge.left:
        return f"To beat: {counted(challenge.left, 'tile')} left"
    return f"Time to beat: {duration(challenge.time * 1000)}"


def comparison(game: Game, millis: int, challenge: Challenge) -> str:
    time = duration(challenge.time * 1000)
    score = f"left {counted(challenge.left, 'tile')} after {time}" if challenge.left else f"took {time}"
    theirs = f"The sender {score}, with {counted(challenge.hints, 'hint')}"
    theirs += f" and {counted(challenge.shuffles, 'shuffle')}."
    left, lead = len(game.board.tiles), challenge.time - millis // 1000
    if left != challenge.left:
        return f"{theirs} {'You got further.' if left < challenge.left else 'They got further.'}"
    if left or not lead:
        return f"{theirs} It is a tie."
    return f"{theirs} You were {duration(abs(lead) * 1000)} {'faster' if lead > 0 else 'slower'}."


def shared_day(game: Game, millis: int, streak: int) -> str:
    lines = [f"{names.GAME} {game.day}{' (practice)' if game.practice else ''}", _score(game, millis)]
    if streak > 1 and not game.practice:
        lines.append(f"🔥 {streak} days in a row")
    return "\n".join(lines)


def shared_board(game: Game, millis: int) -> str:
    if not game.begun:
        return f"{names.GAME}: can you clear this board?"
    return f"{names.GAME}\n{_score(game, millis)}\nCan you beat that on the same board?"


def _score(game: Game, millis: int) -> str:
    if game.phase == "won":
        return f"{'✨' if game.clean else '✅'} Cleared in {duration(millis)}, {_helped(game)}"
    return f"🀄 {counted(len(game.board.tiles), 'tile')} left after {duration(millis)}"


def _helped(game: Game) -> str:
    used = (("hint", game.hints), ("undo", game.undos), ("shuffle", game.shuffles))
    aids = [counted(number, noun) for noun, number in used if number] + ["the live verdict"] * game.watched
    if not aids:
        return "with no hint, undo or shuffle"
    return f"with {', '.join(aids[:-1])}{' and ' if aids[1:] else ''}{aids[-1]}"
