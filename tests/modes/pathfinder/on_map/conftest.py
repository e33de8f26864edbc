import pytest

from tests.support.battles import Battle


@pytest.fixture
def battle(game):
    return Battle(game)
