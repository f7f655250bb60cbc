"""The Weeping Grotto: the caves' tiles, in white dripstone and ankle-deep water."""

from dataclasses import replace
from functools import partial

from demo.art.scenery import caves
from demo.art.scenery.catalogue import CANDLELIGHT
from demo.art.scenery.ground import underground as floors
from demo.art.scenery.models import cave_props, masonry, rocks
from demo.art.scenery.models.underground import CALCITE, dripstone_wall, glow_worms, worm_pillar
from demo.art.scenery.redress import Model, remodelled, resurfaced
from demo.art.scenery.theme import Theme

WORM_LIGHT = ':color "#60d0ff" :radius 3.5 :strength 0.8 :flicker 0.1'
SURFACES = {"rock": floors.shallows, "gravel": floors.flowstone, "water": floors.deep_pool}

WALLS = [
    replace(
        wall,
        build=partial(dripstone_wall, wall.shape, partial(glow_worms, 12, 2.1, 0.25)),
        light=WORM_LIGHT,
    )
    if wall.light
    else replace(wall, build=partial(dripstone_wall, wall.shape))
    for wall in caves.WALLS
]
PROPS: dict[str, Model] = {
    "stalagmites": ("stalagmites", partial(rocks.stalagmites, CALCITE, 1.9), ""),
    "spikes": ("spikes", partial(rocks.stalagmites, CALCITE, 0.9), ""),
    "boulders": ("boulders", partial(rocks.boulders, 0.75, CALCITE), ""),
    "crystals": ("glow-worms", worm_pillar, WORM_LIGHT),
    "stairs-up": ("stairs-up", partial(cave_props.cave_mouth, CALCITE), CANDLELIGHT),
}
DECALS = {
    "stones": ("stones", partial(masonry.pebbles, 14, 0.5, 0.17, CALCITE), ""),
    "shards": ("drips", partial(rocks.stalagmite, 0.16, 0.25, CALCITE), ""),
    "slabs": ("stepping-stones", partial(masonry.pebbles, 5, 0.45, 0.3, CALCITE), ""),
}

THEME = Theme(
    "grotto",
    terrains=resurfaced(caves.THEME.terrains, SURFACES, rock={"liquid": "water"}),
    walls=WALLS,
    props={"props": remodelled(caves.PROPS, PROPS), "decals": remodelled(caves.DECALS, DECALS)},
    stains=caves.THEME.stains,
)
