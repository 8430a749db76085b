"""Release 1 in another tab can neither damage nor misplay what we store.

Each test's id says what it ran against: the real build or, without the git history, its storage behaviour.
"""

from warnings import warn

import pytest
from playwright.sync_api import expect

from tests.browser import release_1
from tests.browser.harness import open_game
from tests.browser.player import (
    change_setting,
    choose,
    expect_board,
    expect_figures,
    press,
    read_board,
    set_hidden,
    tab_button,
    take_a_pair,
    win,
)
from tests.browser.storage import GAME, documents, recorded, store, wait_for_writes, warnings


@pytest.fixture(params=[release_1.RealBuild if release_1.in_history() else release_1.StorageBehaviour])
def open_release_1(request, page, server):
    if request.param is not release_1.RealBuild:
        warn(f"Commit {release_1.COMMIT} is absent: only its behaviour is tested.", stacklevel=1)
    return lambda: request.param(page.context.new_page(), server)


def test_release_1_leaves_everything_of_ours_alone(page, open_release_1):
    open_game(page)
    win(page)
    change_setting(page, "Show the clock", on=False)
    for name in ("Arcade", "Puzzles"):
        tab_button(page, name).click()
        take_a_pair(page)
    choose(page, "Small", "Down")
    dealt = read_board(page)
    ours = documents(page)

    old = open_release_1()
    assert not old.shows(dealt), "it would play a sliding board as a still one"
    old.play()

    assert documents(old.page) == ours
    take_a_pair(page)
    expect(warnings(page)).to_have_count(0)


def test_a_game_that_both_releases_have_open_is_counted_once(page, open_release_1):
    store(page, recorded("version-1/storage"))
    old = open_release_1()
    open_game(page)
    take_a_pair(page)
    set_hidden(page, hidden=True)
    board, saved = read_board(page), documents(page)[GAME]
    wait_for_writes(page, old.page)

    old.play()

    assert documents(old.page)[GAME] == saved
    wait_for_writes(old.page, page)
    set_hidden(page, hidden=False)
    expect_board(page, board)
    win(page)
    expect_figures(page, "5", "4")
    press(page, "Next board")
    win(page)
    expect_figures(page, "6", "5")
    expect(warnings(page)).to_have_count(0)
