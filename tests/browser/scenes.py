"""Set up the situations that take long to reach by playing."""

import datetime
import json
import secrets
from dataclasses import replace

from app.model.settings import STILL, Settings
from app.modes.classic import ClassicGame
from app.runtime.session import Session
from builder.project import ROOT
from mahjong_connect import Board, deal
from mahjong_connect.dealing.rng import Rng
from tests.app.fakes import FakePlatform
from tests.browser.harness import open_game
from tests.engine.exhaustive import careless_game

NOON = "2026-06-15T12:00"

# Two moves from a win.
EASY = Board.parse("1m 1m 2p 2p")
# Taking the 3s leaves two crossed pairs, which no line joins.
CROSSED = Board.parse("1m 2p 3s\n2p 1m 3s")
LAST_PAIR = ((0, 2), (1, 2))


def game_on(board, moves=(), solution=None, kind=ClassicGame, **fields):
    """A game on any board, after `moves`. By default a Classic one that counts as Small."""
    game = kind.on(secrets.token_hex(8), board, solution)
    for a, b in moves:
        game = game.play(tuple(a), tuple(b))
    return replace(game, **({"size": "small"} if kind is ClassicGame else {}) | fields)


def dealt_game(size="small", seed=7, style="classic", slide=None, *, left=None, **fields):
    """A game as the page would deal it, played along its solution until `left` pairs remain."""
    dealt = deal(size, seed, style, slide)
    moves = () if left is None else dealt.solution[: len(dealt.solution) - left]
    return game_on(dealt.board, moves, size=size, style=style, solution=dealt.solution, **fields)


def spoiled_games():
    """Games that ended with no pair left: each a board, its moves and the index of the fatal one."""
    for line in (ROOT / "tests/engine/cases/spoiled.jsonl").read_text().splitlines():
        case = json.loads(line)
        moves = [(tuple(move[:2]), tuple(move[2:])) for move in case["moves"]]
        if case["spoiled_by"] is not None:
            yield Board.parse(case["board"]), moves, case["spoiled_by"]


def lost_game(board):
    """The first of many careless games on this board that loses."""
    games = (game_on(board, careless_game(board, Rng(seed))) for seed in range(1000))
    game = next((game for game in games if game.board.tiles), None)
    assert game, "this board forgives everything"
    return game


def stored_items(*games, records=None, history=None, **settings):
    """What storage holds for a player with these games, each in its mode. The last is the one last played."""
    session = Session(FakePlatform())
    store, items = session.store, session.platform.stored
    items.clear()
    for game in games:
        store.games[game.mode].text = None
        store.games[game.mode].save(game)
        store.last.text = None
        items.pop(store.last.key, None)
        store.last.save(game.mode)
        if isinstance(game, ClassicGame):
            settings = {"size": game.size, "style": game.style, "slide": game.board.slide or STILL} | settings
    for document, value in ((store.records, records), (store.history, history)):
        if value:
            document.save(value)
    if settings:
        store.settings.save(Settings(**settings))
    return items


def seed_storage(page, game=None, *, millis=None, others=(), **saved):
    """Have the next page in this tab find saved games, records and settings. Reloads keep what follows."""
    if game and millis is not None:
        game = replace(game, millis=millis)
    items = stored_items(*others, *filter(None, [game]), **saved)
    once = f"seeded-{secrets.token_hex(4)}"
    page.add_init_script(
        f"""if (location.protocol === "http:" && !sessionStorage["{once}"]) {{
            sessionStorage["{once}"] = true;
            Object.assign(localStorage, {json.dumps(items)});
        }}"""
    )


def open_saved(page, game=None, address="", **saved):
    """Open the game as a returning player. Takes what `seed_storage` takes."""
    seed_storage(page, game, **saved)
    return open_game(page, address)


def open_at(page, moment, game=None, address="", **saved):
    """Open the game with time standing still at an ISO moment in UTC. Move it on with `page.clock`."""
    then = datetime.datetime.fromisoformat(moment).replace(tzinfo=datetime.UTC)
    # Frames must go on, since start-up waits for one.
    page.context.add_init_script("window.realFrames = { requestAnimationFrame, cancelAnimationFrame }")
    page.clock.install(time=then - datetime.timedelta(hours=1))
    page.clock.pause_at(then)
    page.context.add_init_script("Object.assign(window, realFrames)")
    return open_saved(page, game, address, **saved)
