from functools import cache
from itertools import accumulate
from random import Random

import pytest
from hypothesis import given

from mahjong_connect import Board, deal
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.pace import LINES, Search, blind_spot, search_on
from tests.engine.exhaustive import careless_game
from tests.engine.reference import boards


@pytest.mark.parametrize(
    ("text", "line", "pairs"),
    [
        ("1m 2p 2p 1m", "straight", 2),
        ("1m -- --\n2p 3s 1m\n3s -- 2p", "one-turn", 2),
        ("1m 2p 1m\n-- -- --\n-- -- 2p", "one-turn", 2),
        ("-- -- -- --\n1m 2p 1m 2p", "two-turns", 2),
        ("1m 2p 1m 2p", "border", 2),
    ],
)
def test_a_search_names_the_easiest_line_that_was_open(text, line, pairs):
    assert search_on(Board.parse(text), 1500) == Search(1500, line, pairs)


@given(boards())
def test_the_easiest_line_is_that_of_the_routes_shown(board):
    def kind(route):
        outside = any(row in (-1, board.rows) or col in (-1, board.cols) for row, col in route)
        return 3 if outside else len(route) - 2

    if kinds := [kind(board.route(*pair)) for pair in board.pairs()]:
        assert search_on(board, 0) == (0, LINES[min(kinds)], len(kinds))
    else:
        with pytest.raises(ValueError, match="no pair"):
            search_on(board, 0)


@cache
def real_games():
    """For each position of some won and lost games: its search, with no time yet, and the tiles left."""
    games = []
    for seed in range(45):
        board = deal(("small", "medium", "large")[seed % 3], seed).board
        moves = careless_game(board, Rng(seed))[:-1]
        positions = accumulate(moves, lambda position, pair: position.play(*pair), initial=board)
        games.append([(search_on(position, 0), len(position.tiles)) for position in positions])
    return games


# What slows a player who has no weakness, given the tiles left and the pairs open.
HABITS = {
    "steady": lambda tiles, pairs: 1,
    "slow on a full board": lambda tiles, pairs: tiles / 40,
    "slow with few pairs open": lambda tiles, pairs: 5 / pairs,
    "slow with both": lambda tiles, pairs: 0.3 + tiles / pairs / 8,
}


def player(seed, habit, weakness=None, games=30):
    """Recent games with noisy times, a stall now and then, and another speed in each game."""
    random, played = Random(seed), []
    for game in random.sample(real_games(), games):
        speed, searches = 3000 * random.lognormvariate(0, 0.4), []
        for (_, line, pairs), tiles in game:
            millis = speed * HABITS[habit](tiles, pairs) * random.lognormvariate(0, 0.6)
            millis *= random.paretovariate(2.5) * (2 if line == weakness else 1)
            searches.append(Search(int(round(millis, -2)), line, pairs))
        played.append(searches)
    return played


@pytest.mark.parametrize("weakness", LINES)
def test_a_player_who_is_twice_as_slow_on_one_kind_of_line_is_told_so(weakness):
    told = [blind_spot(player(seed, habit, weakness)) for habit in HABITS for seed in range(5)]
    assert set(told) <= {weakness, None}
    assert told.count(weakness) >= 18


@pytest.mark.parametrize("habit", HABITS)
def test_at_most_one_in_twenty_players_with_no_weakness_is_told_anything(habit):
    told = [blind_spot(player(seed, habit, games=(3, 10, 30)[seed % 3])) for seed in range(60)]
    assert told.count(None) >= 57


def test_too_little_evidence_says_nothing():
    quick, slow = Search(1000, "straight", 3), Search(9000, "border", 3)
    assert blind_spot([]) is None
    assert blind_spot([[], [slow]]) is None
    assert blind_spot([[slow] * 50] * 30) is None
    assert blind_spot([[quick] * n + [slow] + [quick] * (30 - n) for n in range(1, 6)]) is None
    assert blind_spot([[quick] * n + [slow] + [quick] * (30 - n) for n in range(1, 26)]) == "border"
