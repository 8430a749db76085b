import pytest

from tests.app.fakes import FakePlatform, Tab


@pytest.fixture
def platform():
    return FakePlatform()


@pytest.fixture
def tab(platform):
    return Tab(platform)
