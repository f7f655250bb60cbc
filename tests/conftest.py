import textwrap
from xml.sax.saxutils import quoteattr

import pytest
from PIL import Image

from d2kit import Game
from d2kit.view.render.context import open_window, prefer_headless

prefer_headless()

HERO = """
(defprefab hero
  (faction heroes) (movement :speed 4) (health :max 100) (mana :max 50) (experience) (inventory)
  (stats :damage-min 10 :damage-max 10))
"""
OPEN_FIELD = "\n".join(["." * 24] * 11 + ["..@" + "." * 21] + ["." * 24] * 12)
TILES = {".": 1, "#": 2, "~": 3, " ": 0}
TILESET = """
<tileset firstgid="1" name="tiles" tilewidth="64" tileheight="32" tilecount="3" columns="3">
 <image source="tiles.png" width="192" height="32"/>
 <tile id="1"><properties>
  <property name="collides" type="bool" value="true"/>
  <property name="low" type="bool" value="false"/>
 </properties></tile>
 <tile id="2"><properties>
  <property name="collides" type="bool" value="true"/>
  <property name="low" type="bool" value="true"/>
 </properties></tile>
</tileset>"""


def plan_as_tmx(plan, legend=None):
    """`.` is floor, `#` wall, `~` low wall, `@` the start; the legend gives other letters as a
    prefab, or as (prefab, properties) or (prefab, properties, name)."""
    rows = textwrap.dedent(plan).strip("\n").splitlines()
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    legend = {"@": "start"} | (legend or {})
    objects = []
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter not in TILES:
                objects.append(_object(y * width + x + 1, x, y, legend[letter]))

    def layer(name, gid):
        cells = ",".join(str(gid(letter)) for row in rows for letter in row)
        data = f'<data encoding="csv">{cells}</data>'
        return f'<layer name="{name}" width="{width}" height="{len(rows)}">{data}</layer>'

    return (
        f'<map version="1.8" orientation="isometric" width="{width}" height="{len(rows)}"'
        f' tilewidth="64" tileheight="32">{TILESET}'
        + layer("ground", lambda letter: int(letter != " "))
        + layer("walls", lambda letter: TILES[letter] if letter in "#~" else 0)
        + f'<objectgroup name="things">{"".join(objects)}</objectgroup></map>'
    )


def _object(id, x, y, entry):
    prefab, properties, name = (*([entry] if isinstance(entry, str) else entry), None, None)[:3]
    listed = "".join(
        f"<property name={quoteattr(key)} value={quoteattr(str(value))}/>"
        for key, value in (properties or {}).items()
    )
    return (
        f'<object id="{id}" name="{name or ""}" type="{prefab}"'
        f' x="{32 * x + 16}" y="{32 * y + 16}">'
        f"<properties>{listed}</properties><point/></object>"
    )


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
        written |= {
            f"assets/maps/{name}.tmx": plan_as_tmx(one, legend) for name, one in plans.items()
        }
        for path, text in (written | (files or {})).items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        Image.new("RGBA", (192, 32), (90, 90, 90, 255)).save(folder / "assets/maps/tiles.png")
        return folder

    return write


@pytest.fixture
def make_game(write_game):
    """As `write_game`, and load it."""

    def make(*arguments, plugins=(), **options):
        return Game.load(write_game(*arguments, **options), plugins=plugins)

    return make
