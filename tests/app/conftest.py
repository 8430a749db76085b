import pytest

from tests.app.fakes import FakeWorld, Tab


@pytest.fixture
def world():
    return FakeWorld()


@pytest.fixture
def tab(world):
    return Tab(world)
