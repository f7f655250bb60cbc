"""The tilesets of the village and the country round it."""

from functools import partial

from demo.art import palette
from demo.art.scenery import crypt, paints
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, circle, rectangle
from demo.art.scenery.ground import paving, soil
from demo.art.scenery.ground.terrain import Terrain, flooding, paved
from demo.art.scenery.models import (
    cave_props,
    crypt_props,
    graveyard,
    houses,
    masonry,
    plants,
    rocks,
    ruins,
    trees,
)
from demo.art.scenery.models import village_props as village
from demo.art.scenery.paints import CRAG
from demo.art.scenery.theme import Stain, Theme

GRASS = Terrain("grass", soil.grass, "grass", 24)
DIRT = Terrain("dirt", soil.dirt, "dirt", 12, GRASS, edge_variants=3)
LAMPLIGHT = ':color "#ffb468" :radius 4.5 :strength 0.9 :flicker 0.15'

landmark = partial(Prop, weight=0)
boundary = partial(landmark, footprint=rectangle(1, 0.25, y=-0.4), mirrored=True)
grave = partial(Prop, footprint=rectangle(0.5, 0.3, y=-0.3), place="row", theme="graves")
tree = partial(Prop, footprint=circle(0.3), low=False)
building = partial(landmark, low=False)

PROPS = [
    Prop("bush", partial(plants.bush, plants.GREEN, 0.65), circle(0.38), variants=3),
    Prop("briar", partial(plants.bush, plants.BRIAR, 0.9), circle(0.42), variants=2),
    Prop("red-bush", partial(plants.bush, plants.RUSSET, 0.55), circle(0.36)),
    landmark("reeds", plants.reeds, variants=2),
    Prop("boulders", partial(rocks.boulders, 0.8, CRAG), circle(0.44), variants=3),
    building("menhir", rocks.menhir, circle(0.3), variants=2),
    Prop("stump", trees.stump, circle(0.26)),
    Prop("log", partial(trees.log, 1.3, 0.16), rectangle(1.3, 0.34), mirrored=True),
    boundary("fence", village.fence, variants=2),
    boundary("railing", graveyard.railing),
    boundary("ruin", ruins.broken_wall, footprint=rectangle(1, 0.4), variants=3),
    grave("headstone", graveyard.headstone, variants=4),
    grave("cross", graveyard.cross, variants=2),
    landmark("gibbet", graveyard.gibbet, circle(0.2)),
    landmark("signpost", village.signpost, circle(0.15)),
    landmark("lamp-post", village.lamp_post, circle(0.15), light=LAMPLIGHT),
    landmark("well", village.well, circle(0.58)),
    landmark("cart", village.cart, rectangle(1.6, 1), mirrored=True),
    landmark("stall-x", partial(village.stall, paints.CRIMSON), rectangle(1.6, 1)),
    landmark("stall-y", lambda: village.stall(paints.WOAD).swapped(), rectangle(1, 1.6)),
    Prop("stores", village.stores, circle(0.42), variants=2, theme="farm"),
    Prop("haystack", partial(village.hay, 0.55, 1.15), circle(0.55), theme="farm"),
    Prop("woodpile", village.woodpile, rectangle(0.95, 0.6), theme="farm"),
    landmark("anvil", village.anvil, circle(0.28)),
    landmark("stairs-down", crypt_props.stairs_down),
    landmark("cave-mouth", partial(cave_props.cave_mouth, CRAG), light=CANDLELIGHT),
]

TREES = [
    tree("oak", trees.OAK.grow, variants=3),
    tree("red-oak", trees.RED_OAK.grow, variants=2),
    tree("birch", trees.BIRCH.grow, variants=2),
    tree("pine-1", partial(trees.pine, 3.2)),
    tree("pine-2", partial(trees.pine, 3.9)),
    tree("pine-3", partial(trees.pine, 4.4)),
    tree("dead-tree", trees.DEAD_TREE.grow, variants=3),
]

BUILDINGS = [
    building("cottage", houses.cottage, rectangle(3.6, 2.6), mirrored=True),
    building("hovel", houses.hovel, rectangle(2.8, 2.4), mirrored=True),
    building("inn", houses.inn, rectangle(3.8, 2.8)),
    building("smithy", houses.smithy, rectangle(4.2, 2.6)),
    building("chapel-gable", ruins.chapel_gable, rectangle(5, 0.7)),
    building("arcade", ruins.arcade, rectangle(3, 0.6), mirrored=True),
    building("belfry", ruins.belfry, rectangle(2.1, 2.1)),
    building("mausoleum", ruins.mausoleum, rectangle(2, 2.2)),
]

DECALS = [
    Prop("weeds", plants.weeds, variants=4, weight=3),
    Prop("fern", plants.fern, variants=2),
    Prop("flowers-1", partial(plants.flowers, palette.BONE), weight=0.5),
    Prop("flowers-2", partial(plants.flowers, palette.linear("#8068b0")), weight=0.5),
    Prop("flowers-3", partial(plants.flowers, palette.GOLD), weight=0.5),
    Prop("stones", partial(masonry.pebbles, 12, 0.55, 0.16, paints.MARBLE), variants=3),
    Prop("lilies", plants.lily_pads, variants=2, weight=0),
    *crypt.REMAINS,
]

THEME = Theme(
    "wilds",
    terrains=[
        GRASS,
        DIRT,
        Terrain("leaves", soil.fallen_leaves, "grass", 8, GRASS),
        Terrain("mud", soil.mud, "dirt", 6, GRASS, edge_variants=1),
        Terrain("water", soil.water, "dirt", 6, GRASS, flooding, collides=True, liquid="water"),
        Terrain("cobbles", paving.cobbles, "stone", 10, DIRT, paved),
        Terrain("heath", soil.heath, "grass", 8, GRASS),
        Terrain("flagstones", paving.flagstones, "stone", 12, GRASS),
    ],
    walls=list(rocks.rock_walls(rocks.outcrop, variants=2)),
    props={"props": PROPS, "trees": TREES, "buildings": BUILDINGS, "decals": DECALS},
    stains=[crypt.BLOOD, crypt.DAMP, Stain("straw", palette.STRAW, opacity=0.2, softness=0.35)],
)
