import pytest

from tests.drawing import GREEN, write_figure
from tests.view.hud.sitting import HERO, Sitting


@pytest.fixture
def sit(window, write_game):
    sittings = []

    def start(tables="", watch=False, hero=HERO, **options):
        folder = write_game(tables, hero=hero, **options)
        write_figure(folder / "assets/figure.json", GREEN)
        sittings.append(Sitting(window, folder, watch))
        return sittings[-1]

    yield start
    for sitting in sittings:
        sitting.leave()
