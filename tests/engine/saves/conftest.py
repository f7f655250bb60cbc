import pytest

from tests.engine.saves.runs import start_run


@pytest.fixture
def run(write_game):
    return start_run(write_game)
