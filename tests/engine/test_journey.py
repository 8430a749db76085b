import hashlib
import random
from collections import Counter
from statistics import mean, median

import pytest
from hypothesis import given

from builder.journey.__main__ import LEVELS, main, source
from builder.journey.maker import make
from builder.journey.players import StillPlay
from builder.journey.syllabus import briefs
from builder.puzzles.chance import RandomPlay
from mahjong_connect import Board, solve
from mahjong_connect.board import twins
from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import CHAPTER_LENGTH, COUNT, level, stuck_after
from tests.engine.reference import cheapest_line, clears, stony_boards

NUMBERS = range(1, COUNT + 1)
BOARDS = {number: level(number).board for number in NUMBERS}
STILL = {number: board for number, board in BOARDS.items() if not board.slide}
SLIDING = {number: board for number, board in BOARDS.items() if board.slide}


@pytest.fixture(scope="module")
def syllabus():
    return dict(enumerate(briefs(seed=1), 1))


def test_the_levels_are_frozen():
    """Stars and links name a level by its number."""
    assert (COUNT, CHAPTER_LENGTH) == (300, 10)
    assert (
        hashlib.sha256(" ".join(map(Board.code, BOARDS.values())).encode()).hexdigest()[:12] == "5aa544454e39"
    )


def test_each_is_soon_proved_clearable():
    for number, board in BOARDS.items():
        verdict = solve(board, budget=2000)
        assert verdict.status == "clearable", number
        assert clears(board, verdict.solution)


def test_each_stands_upright_on_a_phone_with_no_empty_edge():
    for number, board in BOARDS.items():
        assert board.rows <= (12 if number <= 100 else 14)
        assert board.cols <= (7 if number <= 100 else 8)
        rows, cols = zip(*board.tiles, *board.stones, strict=True)
        assert (min(rows), min(cols), max(rows), max(cols)) == (0, 0, board.rows - 1, board.cols - 1)


def test_they_grow_slowly_and_have_their_faces_in_fours():
    sizes = [len(board.tiles) for board in BOARDS.values()]
    assert 24 <= min(sizes) < max(sizes) <= 112
    means = [mean(sizes[start : start + 30]) for start in range(0, COUNT, 30)]
    assert means == sorted(means)
    for board in BOARDS.values():
        assert list(Counter(board.tiles.values()).values()).count(2) <= 1


def test_stones_and_slides_arrive_in_time():
    assert CHAPTER_LENGTH < min(number for number, board in BOARDS.items() if board.stones) <= 15
    assert 20 < min(SLIDING) <= 40
    assert sum(number > 40 for number in SLIDING) == (COUNT - 40) / 5


def test_no_shape_comes_twice_and_all_but_the_pictures_are_symmetric():
    assert len({frozenset(board.tiles) for board in BOARDS.values()}) == COUNT
    assert level(1).picture
    assert sum(level(number).picture for number in NUMBERS) == 90
    for number, board in BOARDS.items():
        upside_down = {(board.rows - 1 - row, col) for row, col in board.tiles}
        mirrored = {(row, board.cols - 1 - col) for row, col in board.tiles}
        assert level(number).picture or set(board.tiles) in (upside_down, mirrored)


def slowly_stuck(board, pair):
    """Every set of tiles that makes the pair a blunder, the smallest first."""

    def is_stuck(*faces):
        alone = Board(
            board.rows, board.cols, {c: board.tiles[c] for f in faces for c in f}, stones=board.stones
        )
        return not any(cheapest_line(alone, *cells) for cells in faces)

    left = twins(board.play(*pair)).get(board.tiles[pair[0]])
    if not left:
        return []
    if is_stuck(left):
        return [{*left}]
    return [{*left, *two} for two in twins(board).values() if len(two) == 2 and is_stuck(left, two)]


@given(stony_boards())
def test_blunders_agree_with_a_slow_search(board):
    for pair in board.pairs():
        assert stuck_after(board, pair) in (slowly_stuck(board, pair) or [set()])


def test_blunders_of_both_kinds_are_found_in_real_games():
    dice, sizes = random.Random(0), Counter()
    for number in (206, 214, 244, 268, 300):
        board = BOARDS[number]
        while pairs := board.pairs():
            pair = dice.choice(pairs)
            stuck = stuck_after(board, pair)
            assert stuck in (slowly_stuck(board, pair) or [set()])
            sizes[len(stuck)] += 1
            board = board.play(*pair)
    assert set(sizes) == {0, 2, 4}


def test_only_a_legal_pair_on_a_still_board_is_a_blunder():
    text, pair = "1m 2p 1m 1m\n2p 1m -- --", ((0, 2), (0, 3))
    assert len(stuck_after(Board.parse(text), pair)) == 4
    assert not stuck_after(Board.parse(text, slide="left"), pair)
    with pytest.raises(ValueError, match="different faces"):
        stuck_after(Board.parse(text), ((0, 0), (0, 1)))


def wins(board, dice, watchful):
    """By `Board` and `stuck_after` alone, which the maker does not use for its games."""
    while pairs := board.pairs():
        dice.shuffle(pairs)
        pair = next((pair for pair in pairs if not (watchful and stuck_after(board, pair))), None)
        if pair is None:
            break
        board = board.play(*pair)
    return not board.tiles


def test_care_clears_the_hardest_levels_and_luck_mostly_does_not():
    dice, hardest = random.Random(0), [BOARDS[number] for number in range(210, COUNT + 1, 10)] * 4
    assert mean(wins(board, dice, watchful=True) for board in hardest) >= 0.95
    assert mean(wins(board, dice, watchful=False) for board in hardest) <= 0.5


def test_the_watchful_player_clears_the_still_levels():
    rng = Rng("test")
    assert mean(StillPlay(board, watchful=True).sample(4, rng) for board in STILL.values()) >= 0.98
    for number in (50, 163, 277):
        assert StillPlay(BOARDS[number], watchful=True).sample(200, rng) >= 0.95


def test_random_play_clears_the_first_and_the_sliding_levels_but_not_the_last():
    rng = Rng("test")
    assert min(StillPlay(BOARDS[number]).sample(100, rng) for number in range(1, 21)) >= 0.9
    assert mean(RandomPlay(board).sample(5, rng) for board in SLIDING.values()) >= 0.6
    assert median(StillPlay(board).sample(15, rng) for number, board in STILL.items() if number > 200) <= 0.5


def test_the_syllabus_gives_the_kept_shapes(syllabus):
    for number, board in BOARDS.items():
        shape = board.rows, board.cols, set(board.tiles), board.stones
        assert syllabus[number][:3] == (shape, level(number).picture, board.slide)


@pytest.mark.parametrize("number", [1, 11, 35, 52, 170, 274])
def test_the_seeded_maker_gives_the_kept_level(syllabus, number):
    assert make(number, syllabus[number]) == BOARDS[number]


def test_another_seed_gives_another_level(syllabus):
    assert make(1, syllabus[1], seed=2) != BOARDS[1]


def test_the_command_writes_the_kept_file(tmp_path, monkeypatch):
    assert source(map(level, NUMBERS)) == LEVELS.read_text()
    monkeypatch.setattr("builder.journey.syllabus.COUNT", 1)
    main(["--out", str(tmp_path / "levels.py")])
    assert (tmp_path / "levels.py").read_text() == source([level(1)])


def test_the_command_prints_one_level_or_the_figures(capsys, monkeypatch):
    main(["--level", "2"])
    assert capsys.readouterr().out == f"{BOARDS[2]}\n{level(2).code}\n"
    monkeypatch.setattr("builder.journey.measure._STRETCHES", [range(1, 3)])
    main(["--measure"])
    assert "| 1–2 | 28–34 | 100.0%, 100.0% |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--out", str(LEVELS)], "not a new file"), (["--level", "0"], "no level 0")]
)
def test_the_command_refuses_by_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("number", [0, 301, -1, "7", 7.0, True, None])
def test_a_bad_number_is_refused_by_cause(number):
    with pytest.raises(ValueError, match=r"no level .* from 1 to 300"):
        level(number)
