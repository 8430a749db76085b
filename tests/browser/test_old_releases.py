"""An update from the first and from the latest release, with games in progress.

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
    take_a_pair,
    win,
)
from tests.browser.storage import open_with, recorded, warnings

LINKS = {1: ["#daily"], 3: ["#arcade", "#puzzle=70", "#level=12", "#daily"]}


def update(page, server, site):
    server.publish(site)
    page.evaluate("navigator.serviceWorker.ready.then((registration) => void registration.update())")
    with page.expect_navigation():
        page.click("#update")
    wait_until_ready(page)


@pytest.mark.parametrize("release", old_releases.COMMITS)
def test_an_update_keeps_every_game(page, server, site, release):
    if not old_releases.in_history(release):
        warn(f"Release {release} is not in this clone. Only what it stored is tested.", stacklevel=1)
        open_with(page, recorded(f"version-{release}/storage"))
        expect(warnings(page)).to_have_count(0)
        return
    server.publish(old_releases.build(release))
    wait_until_offline_ready(open_game(page))
    win(page)
    boards = {}
    for link in LINKS[release]:
        paste_link(page, link)
        take_a_pair(page)
        boards[link] = read_board(page)

    update(page, server, site)

    for link, board in boards.items():
        paste_link(page, link)
        expect_board(page, board)
    expect_figures(page, "1", "1")
    expect(warnings(page)).to_have_count(0)
