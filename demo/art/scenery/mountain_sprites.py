"""The things of the heights and the foundry that the game spawns as entities."""

import itertools
import random

from demo.art.scenery import paints
from demo.art.scenery.flames import Flame
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import fittings, masonry
from demo.art.scenery.models.mountain import foundry_plant, foundry_props, frost, lodges, mine_works
from demo.art.scenery.models.village_props import post
from demo.art.scenery.shapes import box
from demo.art.scenery.sprites import BREAKS, LOOPING, OPENS, STILL, Sprite, Stances

POURS: Stances = {**STILL, "attack": ([0.15, 0.4, 0.65, *[0.9, 1] * 6, 0.65, 0.4, 0.15], "")}
SHUTS: Stances = {**OPENS, "closing": ([0.8, 0.55, 0.28], "")}
FALLS: Stances = {"idle": ([0, 0.2, 0.4, 0.6, 0.8, 1], "")}
SHATTERS: Stances = {**STILL, "death": ([0.15, 0.4, 0.7, 1], "(:last-stance t)")}


def beacon() -> Mesh:
    """A fire basket on a cairn."""
    plinth = masonry.pier(0.62, 0.62, 3, lodges.DRYSTONE, 0.16)
    return plinth + fittings.brazier().scaled(1.5, 1.5, 1).at(z=0.3)


def icicles(progress: float) -> Mesh:
    """Come down from the roof of the cave."""
    spears = [
        frost.icicle(length, 0.13).at(x, y, length + lag)
        for x, y, length, lag in ((0, 0, 1.2, 0), (0.3, -0.1, 0.7, 0.3), (-0.15, 0.28, 0.8, 0.15))
    ]
    return join(spears).at(z=1.8 * (1 - progress))


def ice_wall(progress: float) -> Mesh:
    """Fills a cell, until it is broken."""
    parts = [frost.ice_chips(18, 0.35 + 0.3 * progress, 0.24)]
    for x, y in itertools.product((-0.3, 0, 0.3), repeat=2):
        shard = frost.serac(0.25, random.uniform(1, 1.7) - x - y).shaded(1.6)
        shard = shard.scaled(1 - 0.45 * progress, 1 - 0.45 * progress, 1 - 0.87 * progress)
        parts.append(shard.turned(x=-90 * y * progress, y=90 * x * progress).at(x, y))
    return join(parts).grounded()


def lectern() -> Mesh:
    page = box(0.22, 0.32, 0.04, paints.WAX).turned(y=-8).at(0.115, 0, 0.04)
    desk = box(0.56, 0.42, 0.04, paints.WOOD) + page.paired()
    return (
        post(0.8, 0.1) + box(0.4, 0.4, 0.06, paints.TIMBER) + desk.turned(x=-28).at(z=0.8)
    ).turned(-30)


SPRITES = [
    Sprite("beacon", lambda _: beacon(), LOOPING, Flame((0, 0, 1.04), 58, 84), cast=0),
    Sprite("ice-wall", ice_wall, SHATTERS),
    Sprite("icicles", icicles, FALLS, cast=0),
    Sprite("ore-vein", mine_works.outcrop, SHATTERS),
    Sprite("ore-cart-x", lambda _: mine_works.cart(), STILL),
    Sprite("ore-cart-y", lambda _: mine_works.cart().swapped(), STILL),
    Sprite("winch", mine_works.winch, OPENS),
    Sprite("lectern", lambda _: lectern(), STILL),
    Sprite("bell-mould", foundry_props.mould, SHATTERS),
    Sprite("ladle", foundry_plant.ladle, POURS, cast=0),
    Sprite("portcullis-x", foundry_plant.portcullis, SHUTS, cast=0),
    Sprite(
        "portcullis-y", lambda progress: foundry_plant.portcullis(progress).swapped(), SHUTS, cast=0
    ),
    Sprite("unrung-bell", foundry_plant.unrung_bell, BREAKS),
]
