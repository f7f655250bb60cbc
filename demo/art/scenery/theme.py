"""A theme is the family of tilesets from which one kind of place is built."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from demo.art.palette import Colour
from demo.art.recipe import ASSETS
from demo.art.scenery.camera import WHOLE, Canvas
from demo.art.scenery.catalogue import CELL_REACH, WALL_CANVAS, Prop, Wall, prop_tiles, wall_tiles
from demo.art.scenery.chance import seeded
from demo.art.scenery.ground import terrain
from demo.art.scenery.ground.inlays import stain
from demo.art.scenery.tileset import Tile, write_tileset

CANVASES = {
    "decals": Canvas((192, 112), (96, 62)),
    "props": Canvas((256, 336), (128, 264)),
    "trees": Canvas((408, 480), (168, 400)),
    "buildings": Canvas((672, 688), (336, 512)),
}
STAIN_VARIANTS = 3


@dataclass(frozen=True)
class Stain:
    name: str
    colour: Colour
    opacity: float
    softness: float
    weight: float = 1

    def tiles(self) -> Iterator[Tile]:
        for number in range(1, STAIN_VARIANTS + 1):
            name = f"{self.name}-{number}"
            with seeded(name):
                picture = stain(CANVASES["decals"], self.colour, self.opacity, self.softness)
            yield Tile(picture, "decal", {"name": name}, self.weight)


@dataclass(frozen=True)
class Theme:
    """Maps store tiles by number, so add to the end of a list, and take nothing out."""

    name: str
    terrains: Sequence[terrain.Terrain]
    walls: Sequence[Wall]
    props: Mapping[str, Sequence[Prop]]
    """By the name of their canvas."""
    stains: Sequence[Stain]
    inlays: Callable[[], Iterable[Tile]] = tuple
    walls_are_cut: bool = False
    """Whether walls end at the edges of their cells, or overlap as boulders do."""
    canvases: Mapping[str, Canvas] = field(default_factory=dict)
    """For parts that need another size than those of `CANVASES`."""
    terrain_sets: Mapping[str, tuple[Canvas, Callable[[], Iterable[Tile]]]] = field(
        default_factory=dict
    )
    """More parts that are painted with the terrain brush."""

    @property
    def parts(self) -> list[str]:
        return ["ground", "walls", *self.terrain_sets, *self.props]

    def path(self, part: str) -> Path:
        return ASSETS / "tilesets" / f"{self.name}-{part}.tsx"

    def bake(self, part: str) -> None:
        if part == "ground":
            tiles = [*(tile for kind in self.terrains for tile in kind.tiles()), *self.inlays()]
            write_tileset(self.path(part), terrain.CANVAS, tiles, terrain_set=part)
        elif part == "walls":
            tiles = list(wall_tiles(self.walls, CELL_REACH if self.walls_are_cut else WHOLE))
            write_tileset(self.path(part), WALL_CANVAS, tiles, terrain_set=part)
        elif part in self.terrain_sets:
            canvas, make = self.terrain_sets[part]
            write_tileset(self.path(part), canvas, list(make()), terrain_set=part)
        else:
            are_flat, canvas = part == "decals", {**CANVASES, **self.canvases}[part]
            tiles = [tile for blot in self.stains if are_flat for tile in blot.tiles()]
            tiles += prop_tiles(self.props[part], canvas, are_flat)
            write_tileset(self.path(part), canvas, tiles)
