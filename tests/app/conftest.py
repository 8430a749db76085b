import pytest

from tests.app.fakes import LINKS, FakePlatform, Tab


@pytest.fixture
def platform():
    return FakePlatform()


@pytest.fixture
def tab(platform):
    return Tab(platform)


@pytest.fixture(params=LINKS)
def any_mode(request, tab):
    """A tab in each mode in turn, on an untouched board."""
    tab.go_to(request.param)
    return tab


@pytest.fixture
def friend():
    """Another player, in another browser."""
    return Tab(FakePlatform(seed=1))
