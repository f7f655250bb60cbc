"""The Catacombs: the crypt's ground and walls, in yellow brick and stacked bones."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from demo.art.scenery import crypt
from demo.art.scenery.catalogue import TALL_ALONG_X, TALL_ALONG_Y, Wall
from demo.art.scenery.ground import underground as floors
from demo.art.scenery.mesh import Mesh
from demo.art.scenery.models import crypt_walls
from demo.art.scenery.models.underground import bone_stack, corpse_lamp, in_sandstone, standing_dead
from demo.art.scenery.redress import resurfaced
from demo.art.scenery.theme import Theme

CORPSE_LIGHT = ':color "#90e860" :radius 3.6 :strength 0.85 :flicker 0.25'
KEPT = ("buttress", "shelves")
"""The faces that stay as masonry, to break up the bones."""


def _rows(x: float, z: float) -> bool:
    return abs(z - 0.62) < 0.07 or abs(z - 1.6) < 0.07


def _cross(x: float, z: float) -> bool:
    return (
        _rows(x, z) or (0.6 < z < 1.6 and abs(x) < 0.08) or (abs(z - 1.18) < 0.07 and abs(x) < 0.3)
    )


def _lozenge(x: float, z: float) -> bool:
    return _rows(x, z) or abs(abs(x) + abs(z - 1.11) * 0.8 - 0.3) < 0.07


def _lamp() -> Mesh:
    return bone_stack(_rows, gap=0.2) + corpse_lamp()


def _sentry() -> Mesh:
    return bone_stack(_rows).shaded(0.55) + standing_dead()


FACINGS: dict[str, Callable[[], Mesh]] = {
    "ossuary": partial(bone_stack, lambda x, z: True),
    "statue": _sentry,
    "banner": partial(bone_stack, _cross),
    "cobwebs": partial(bone_stack, _lozenge),
    **dict.fromkeys(("offering", "window", "grating"), _lamp),
}


def _faced(facing: Callable[[], Mesh]) -> Mesh:
    return in_sandstone(crypt_walls.FACES["plain-1"][0]()) + facing()


def _in_bones(wall: Wall) -> Wall:
    if wall.shape not in (TALL_ALONG_X, TALL_ALONG_Y) or wall.name in KEPT:
        return replace(wall, build=lambda: in_sandstone(wall.build()))
    facing = FACINGS.get(wall.name, partial(bone_stack, _rows))
    along_y = wall.shape == TALL_ALONG_Y
    build = partial(crypt_walls.in_place, wall.shape, partial(_faced, facing), along_y)
    return replace(wall, build=build, light=CORPSE_LIGHT if facing is _lamp else "")


THEME = Theme(
    "ossuary",
    terrains=resurfaced(
        crypt.THEME.terrains, {"flagstones": floors.herringbone, "earth": floors.bone_meal}
    ),
    inlays=crypt.THEME.inlays,
    walls=list(map(_in_bones, crypt.THEME.walls)),
    walls_are_cut=True,
    props={},
    stains=(),
)
