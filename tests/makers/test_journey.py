from statistics import mean, median

import pytest

from mahjong_connect.dealing.rng import Rng
from mahjong_connect.journey import COUNT, level
from makers.chance import RandomPlay
from makers.journey.__main__ import LEVELS, main, source
from makers.journey.maker import make
from makers.journey.players import StillPlay
from makers.journey.syllabus import briefs

NUMBERS = range(1, COUNT + 1)
BOARDS = {number: level(number).board for number in NUMBERS}
STILL = {number: board for number, board in BOARDS.items() if not board.slide}
SLIDING = {number: board for number, board in BOARDS.items() if board.slide}


@pytest.fixture(scope="module")
def syllabus():
    return dict(enumerate(briefs(seed=1), 1))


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
    monkeypatch.setattr("makers.journey.syllabus.COUNT", 1)
    main(["--out", str(tmp_path / "levels.py")])
    assert (tmp_path / "levels.py").read_text() == source([level(1)])


def test_the_command_prints_one_level_or_the_figures(capsys, monkeypatch):
    main(["--level", "2"])
    assert capsys.readouterr().out == f"{BOARDS[2]}\n{level(2).code}\n"
    monkeypatch.setattr("makers.journey.measure._STRETCHES", [range(1, 3)])
    main(["--measure"])
    assert "| 1–2 | 28–34 | 100.0%, 100.0% |" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["--out", str(LEVELS)], "not a new file"), (["--level", "0"], "no level 0")]
)
def test_the_command_refuses_by_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert cause in capsys.readouterr().err
