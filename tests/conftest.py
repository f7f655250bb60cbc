import os

import pyglet
import pytest

from d2kit import Game
from d2kit.testing import OPEN_FIELD, plan_files
from d2kit.view.render.context import open_window, prefer_headless

prefer_headless()
pyglet.options.debug_gl = True  # In a test, any error of OpenGL is raised.

HERO = """
(defprefab hero
  (faction heroes) (movement :speed 4) (health :max 100) (mana :max 50) (experience) (inventory)
  (stats :damage-min 10 :damage-max 10))
"""


def pytest_configure(config):
    """Keep the tests' pictures out of the user's own cache."""
    os.environ["D2KIT_CACHE_DIR"] = str(config.rootpath / ".pytest_cache" / "d2kit")


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_users_data(tmp_path_factory):
    """Keep what the tests agree to and install out of the user's own folder."""
    home = str(tmp_path_factory.mktemp("home"))
    os.environ.update(XDG_DATA_HOME=home, WIN_PD_OVERRIDE_LOCAL_APPDATA=home)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A player who has no files yet. Gives the kit's folder of their data."""
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "hôme"))
    return tmp_path / "hôme" / "d2kit"


@pytest.fixture(scope="session")
def window():
    return open_window((1280, 720), headless=True)


@pytest.fixture(scope="session")
def demo():
    return Game.load("demo")


@pytest.fixture
def write_game(tmp_path):
    """Write a small game and give its folder. `plans` adds areas beside `field`, by name."""

    def write(tables="", plan=OPEN_FIELD, legend=None, plans=None, files=None, hero=HERO):
        folder = tmp_path / "game"
        plans = {"field": plan} | (plans or {})
        areas = "".join(f'(defarea {name} :map "maps/{name}.tmx")\n' for name in plans)
        written = {"tables/base.sexp": hero + areas, "tables/test.sexp": tables}
        for name, one in plans.items():
            drawn = plan_files(f"{name}.tmx", one, legend)
            written |= {f"assets/maps/{file}": data for file, data in drawn.items()}
        for path, data in (written | (files or {})).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)
        return folder

    return write


@pytest.fixture
def make_game(write_game):
    """As `write_game`, and load it."""

    def make(*arguments, plugins=(), **options):
        return Game.load(write_game(*arguments, **options), plugins=plugins)

    return make
