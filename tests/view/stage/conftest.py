import pytest

from tests.scenes import Scene


@pytest.fixture
def scene(window, write_game):
    """Call it with tables, and anything else that `write_game` takes."""
    scenes = []

    def build(*arguments, **options):
        scenes.append(Scene(window, write_game, *arguments, **options))
        return scenes[-1]

    yield build
    for each in scenes:
        each.stage.close()
