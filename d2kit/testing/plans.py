"""Test maps, drawn as text."""

import io
import textwrap
import zlib
from collections.abc import Mapping
from typing import Any
from xml.sax.saxutils import quoteattr

from PIL import Image

from d2kit.engine.api import Game, World
from d2kit.errors import D2KitError
from d2kit.formats.resource import MemoryFile

Legend = Mapping[str, str | tuple[Any, ...]]

OPEN_FIELD = "\n".join(["." * 24] * 11 + ["..@" + "." * 21] + ["." * 24] * 12)
FLOOR, WALL, LOW_WALL = 1, 2, 3
TILES = {".": FLOOR, "#": WALL, "~": LOW_WALL, " ": 0}
TILE_HEIGHT = 32
PICTURE = "tiles.png"
GREY = (90, 90, 90, 255)
TILESET = f"""
<tileset firstgid="1" name="tiles" tilewidth="64" tileheight="32" tilecount="3" columns="3">
 <image source="{PICTURE}" width="192" height="32"/>
 <tile id="1"><properties>
  <property name="collides" type="bool" value="true"/>
  <property name="low" type="bool" value="false"/>
 </properties></tile>
 <tile id="2"><properties>
  <property name="collides" type="bool" value="true"/>
  <property name="low" type="bool" value="true"/>
 </properties></tile>
</tileset>"""


def plan_files(name: str, plan: str, legend: Legend | None = None) -> dict[str, bytes]:
    """Return the files of a plan's map and its tiles' picture, to put in one folder."""
    picture = io.BytesIO()
    Image.new("RGBA", (192, TILE_HEIGHT), GREY).save(picture, "PNG")
    return {name: plan_as_tmx(plan, legend).encode(), PICTURE: picture.getvalue()}


def start_on_plan(game: Game, plan: str, legend: Legend | None = None, **options: Any) -> World:
    """Start a run, as `game.start` does, on a plan that exists only in memory."""
    return game.start(map=add_plan(game, plan, legend), **options)


def add_plan(game: Game, plan: str, legend: Legend | None = None) -> str:
    """Give a game an in-memory map, and return the name to start on."""
    name = f"plan-{zlib.crc32(repr((plan, legend)).encode()):08x}.tmx"
    if name not in game.content.loose_maps:
        game.content.loose_maps[name] = MemoryFile(name, plan_files(name, plan, legend))
    return name


def plan_as_tmx(plan: str, legend: Legend | None = None) -> str:
    """Convert a plan to TMX: `.` is floor, `#` a wall, `~` a low wall and `@` the start.

    The legend gives each other letter a prefab, `(prefab, properties)` or
    `(prefab, properties, name)`.
    """
    legend = {"@": "start", **(legend or {})}
    rows = textwrap.dedent(plan).strip("\n").rstrip().splitlines()
    width = max(map(len, rows))
    letters = "".join(row.ljust(width) for row in rows)
    if unlisted := sorted(set(letters) - TILES.keys() - legend.keys()):
        raise D2KitError(f"the plan has {', '.join(map(repr, unlisted))}, but the legend does not")
    size = f'width="{width}" height="{len(rows)}"'
    layers = {
        "ground": [FLOOR * (letter != " ") for letter in letters],
        "walls": [TILES[letter] if letter in "#~" else 0 for letter in letters],
    }
    tiles = "".join(
        f'<layer name="{name}" {size}>'
        f'<data encoding="csv">{",".join(map(str, cells))}</data></layer>'
        for name, cells in layers.items()
    )
    objects = "".join(
        _object(cell, width, *([entry] if isinstance(entry := legend[letter], str) else entry))
        for cell, letter in enumerate(letters)
        if letter not in TILES
    )
    return (
        f'<map version="1.8" orientation="isometric" {size} tilewidth="64" tileheight="32">'
        f'{TILESET}{tiles}<objectgroup name="things">{objects}</objectgroup></map>'
    )


def _object(
    cell: int, width: int, prefab: str, properties: Mapping[str, Any] | None = None, name: str = ""
) -> str:
    y, x = ((whole + 0.5) * TILE_HEIGHT for whole in divmod(cell, width))
    listed = "".join(
        f"<property name={quoteattr(key)} value={quoteattr(str(value))}"
        + (' type="bool"/>' if isinstance(value, bool) else "/>")
        for key, value in (properties or {}).items()
    )
    return (
        f'<object id="{cell + 1}" name={quoteattr(name)} type={quoteattr(prefab)} x="{x}" y="{y}">'
        f"<properties>{listed}</properties><point/></object>"
    )
