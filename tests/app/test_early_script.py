"""The script that plays before Python agrees with Python, on lines and on gestures. Node runs it."""

import json
from itertools import permutations
from pathlib import Path
from random import Random

from app.runtime import early
from app.runtime.input.gestures import Gestures, Touch
from builder.tools import run_node
from mahjong_connect import Board, deal
from mahjong_connect.board import twins
from mahjong_connect.work import finish

A, B, C = (0, 0), (0, 1), (5, 5)
PLACES = {A: (20, 20), B: (36, 20), C: (220, 220), None: (24, 30)}  # None is the Pause button


def ask_script(topic, cases):
    script = Path(__file__).with_name("early_script.mjs")
    return json.loads(run_node(script, topic, stdin=json.dumps(cases).encode()))


def test_the_script_finds_the_engines_route_for_all_twins_all_through_a_game():
    far_corners = dict.fromkeys([(0, 0), (0, 31), (31, 0), (31, 31)], "1m")
    starts = [deal("small", seed).board for seed in range(3)] + [
        deal("large", 1).board,
        Board.parse("1m 2p\n2p 1m"),
        Board.parse("1m ## 2p 3s\n3s -- ## 1m\n2p 1m 1m ##"),
        Board(32, 32, far_corners, stones=[(0, 9), (9, 0), (31, 9), (9, 31)]),
    ]
    random, boards, cases = Random(1), [], []
    for start in starts:
        board, lines = start, finish(early.list_lines(start))
        pairs = [pair for cells in twins(start).values() for pair in permutations(cells, 2)]
        while True:
            boards.append(board)
            cases.append({"lines": lines, "faces": early.faces(board), "pairs": pairs})
            if not board.pairs():
                break
            board = board.play(*random.choice(board.pairs()))

    for board, case, (any_open, found) in zip(boards, cases, ask_script("lines", cases), strict=True):
        assert any_open == bool(board.pairs())
        routes = [line and tuple(dict.fromkeys(map(tuple, line))) for line in found]
        assert routes == [board.route(*sorted(pair)) for pair in case["pairs"]]


def on(cell, time):
    return Touch(time, PLACES[cell], cell)


def tap(cell, time):
    return [("press", 1, on(cell, time)), ("release", 1, on(cell, time + 20)), ("click", on(cell, time + 20))]


def thumbs(*lifted, gap=30):
    lifts = [("release", thumb, on((A, C)[thumb], gap + 30 + at)) for at, thumb in enumerate(lifted)]
    return [("press", 0, on(A, 0)), ("press", 1, on(C, gap)), *lifts]


# What a hand does, and what comes of it.
GESTURES = [
    (tap(A, 0) + tap(A, 30) + tap(B, 60), [A, A, B]),
    (thumbs(0, 1), [A, C]),
    (thumbs(1, 0), [A, C]),
    (thumbs(1, gap=2_000), [C]),
    ([("press", 1, on(A, 0)), ("release", 1, on(B, 80)), ("click", on(B, 80))], [A]),
    ([("press", 1, on(A, 0)), ("release", 1, on(C, 80))], []),
    ([("press", 0, on(A, 0)), ("cancel", 0), *tap(C, 100)], [C]),
    ([*tap(A, 0), ("click", on(B, 30))], [A, B]),
    (tap(None, 0) + tap(None, 220) + tap(None, 440) + tap(None, 2_000), ["pause", "pause"]),
    (tap(None, 0) + tap(A, 200) + tap(C, 300), ["pause", C]),
    (tap(A, 0) + tap(None, 200), [A]),
]


def fumbling(random):
    time, steps = 0, []
    for _ in range(40):
        time += random.choice([0, 20, 20, 150, 390, 550])
        touch, finger = on(random.choice(list(PLACES)), time), random.randrange(2)
        moves = [("press", finger, touch), ("release", finger, touch)] * 3
        steps.append(random.choice([*moves, ("cancel", finger), ("click", touch), ("click", touch)]))
    return steps


def in_python(steps):
    gestures = Gestures()
    return [
        gestures.click(*values, "pause", by_pointer=True)
        if name == "click"
        else getattr(gestures, name)(*values)
        for name, *values in steps
    ]


def in_script(hands):
    def written(step):
        return [*(value._asdict() if isinstance(value, Touch) else value for value in step), "pause"]

    return ask_script("gestures", [list(map(written, steps)) for steps in hands])


def outcome(steps, answers):
    done = []
    for (name, *values), answer in zip(steps, answers, strict=True):
        if answer:
            done += [values[0].cell or "pause"] if name == "click" else map(tuple, answer)
    return done


def test_one_table_of_gestures_holds_for_both():
    hands = [steps for steps, _ in GESTURES]
    for (steps, expected), answers in zip(GESTURES, in_script(hands), strict=True):
        assert outcome(steps, answers) == outcome(steps, in_python(steps)) == expected


def test_both_make_the_same_of_any_fumbling():
    hands = [fumbling(Random(seed)) for seed in range(300)]
    for steps, answers in zip(hands, in_script(hands), strict=True):
        assert outcome(steps, answers) == outcome(steps, in_python(steps))
