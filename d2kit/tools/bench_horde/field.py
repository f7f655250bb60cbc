"""The benchmark's ground: a walled square with a pillar on one tile in ten."""

from importlib.resources import files
from pathlib import Path

import numpy as np
from PIL import Image

from d2kit.core.geometry import Point
from d2kit.engine.game import Game
from d2kit.engine.players import heroes
from d2kit.engine.world import World
from d2kit.spatial.movement.orders import put

SIDE = 128
CENTRE = Point(SIDE / 2 + 0.5, SIDE / 2 + 0.5)
CLEARING = 2
PILLAR_SHARE = 0.1
MAP = """\
<map version="1.8" orientation="isometric" width="{side}" height="{side}"
     tilewidth="8" tileheight="4">
 <tileset firstgid="1" name="tiles" tilewidth="8" tileheight="8" tilecount="8" columns="8">
  <image source="figure.png" width="64" height="8"/>
  <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 </tileset>
 <layer name="ground" width="{side}" height="{side}"><data encoding="csv">{ground}</data></layer>
 <layer name="pillars" width="{side}" height="{side}"><data encoding="csv">{pillars}</data></layer>
</map>
"""


def build_field(folder: Path, seed: int, hero: str) -> tuple[Game, World, list[Point]]:
    """A world with the hero at its centre, and the free tiles outside its clearing, shuffled."""
    random = np.random.default_rng(seed)
    rows, columns = np.indices((SIDE, SIDE))
    is_far = np.maximum(abs(rows - SIDE // 2), abs(columns - SIDE // 2)) > CLEARING
    is_edge = (np.minimum(rows, columns) == 0) | (np.maximum(rows, columns) == SIDE - 1)
    is_solid = is_far & (is_edge | (random.random((SIDE, SIDE)) < PILLAR_SHARE))

    (folder / "tables").mkdir()
    (folder / "tables/horde.sexp").write_bytes(
        files(__package__).joinpath("horde.sexp").read_bytes()
    )
    (folder / "assets").mkdir()
    Image.new("RGBA", (64, 8)).save(folder / "assets/figure.png")
    layers = {"ground": np.ones(SIDE * SIDE, int), "pillars": 2 * is_solid.ravel()}
    cells = {name: ",".join(map(str, gids)) for name, gids in layers.items()}
    (folder / "assets/field.tmx").write_text(MAP.format(side=SIDE, **cells), encoding="utf-8")

    game = Game.load(folder)
    world = game.start(seed, "field.tmx", heroes=[hero])
    put(world, heroes(world)[0], CENTRE)
    free = random.permutation(np.argwhere(is_far & ~is_solid)[:, ::-1]) + 0.5
    return game, world, [Point(x, y) for x, y in free.tolist()]
