import pytest

from d2kit import Game
from d2kit.testing.network import LocalNetwork
from tests.coop import write_shared_game


@pytest.fixture
def shared_game(write_game):
    return Game.load(write_shared_game(write_game))


@pytest.fixture
def network(shared_game):
    opened = LocalNetwork(shared_game, cheats=True)
    yield opened
    opened.close()
