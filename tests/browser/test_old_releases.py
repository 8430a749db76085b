"""An update from each earlier release, with games in progress and the old page still open in another tab.

tests/app/test_versions.py goes through what those releases stored, field by field.
"""

from warnings import warn

import pytest
from playwright.sync_api import expect

from tests.browser import old_releases
from tests.browser.harness import open_game, wait_until_offline_ready, wait_until_ready
from tests.browser.player import (
    expect_board,
    expect_figures,
    paste_link,
    read_board,
    rush_pairs,
    set_hidden,
    solution,
    stat,
    take_a_pair,
    text,
    win,
)
from tests.browser.scenes import open_at
from tests.browser.storage import documents, leave, recorded, store, wait_for_writes, warnings

LINKS = {1: ["#daily"], 2: ["#arcade", "#puzzle=70", "#daily"]}


def update(page, server, site):
    server.publish(site)
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    with page.expect_navigation():
        page.click("#update")
    wait_until_ready(page)


@pytest.mark.parametrize("release", old_releases.COMMITS)
def test_an_update_keeps_every_game_and_the_old_tab_can_do_no_harm(page, server, site, release):
    if not old_releases.in_history(release):
        warn(f"Release {release} is not in this clone. Only what it stored is tested.", stacklevel=1)
        store(page, recorded(f"version-{release}/storage-daily"))
        open_at(page, "2026-12-01T18:00")
        expect(text(page, "tiles")).to_have_text("106")
        return
    server.publish(old_releases.build(release))
    old, boards = open_game(page.context.new_page()), {}
    wait_until_offline_ready(old)
    win(old)
    for link in LINKS[release]:
        paste_link(old, link)
        take_a_pair(old)
        boards[link] = read_board(old)
    set_hidden(old, hidden=True)

    update(open_game(page), server, site)

    expect(text(page, "title")).to_have_text("Today’s game")
    for link, board in boards.items():
        paste_link(page, link)
        expect_board(page, board)
    take_a_pair(page)
    board, ours = read_board(page), documents(page)
    expect_figures(page, "1", "1")

    # The old page still has today's game in its memory.
    wait_for_writes(page, old)
    set_hidden(old, hidden=False)
    take_a_pair(old)
    expect(warnings(old)).to_contain_text(["newer version"])
    assert (
        documents(old).items()
        >= {key: ours[key] for key in ours if key.endswith((":game", ":today"))}.items()
    )
    expect_board(page, board)

    win(page)
    expect_figures(page, "2", "2")
    set_hidden(page, hidden=True)
    wait_for_writes(page, old)
    rush_pairs(old, solution(old))
    leave(old)
    wait_for_writes(old, page)
    set_hidden(page, hidden=False)
    expect_figures(page, "2", "2")
    expect(stat(page, "daily-streak")).to_have_text("1")
    expect(warnings(page)).to_have_count(0)
