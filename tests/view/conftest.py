import pytest

from d2kit.engine.saves.folders import UserFolders
from tests.playing import Person, write_small_game


@pytest.fixture
def folders(tmp_path):
    return UserFolders.under(tmp_path / "hôme")


@pytest.fixture
def person(window, write_game):
    """Seats someone at a small game, written from these tables, or at the game in `folder`."""
    seated = []

    def seat(tables="", *, folder=None, folders=None, watch=False, **options):
        folder = folder or write_small_game(write_game, tables, **options)
        seated.append(Person(window, folder, folders, watch))
        return seated[-1]

    yield seat
    for one in seated:
        one.leave()
