"""The caves' tilesets."""

from functools import partial

from demo.art import palette
from demo.art.scenery import crypt
from demo.art.scenery.catalogue import (
    TALL_ALONG_X,
    TALL_ALONG_Y,
    Prop,
    Wall,
    both_ways,
    circle,
    rectangle,
    variants,
)
from demo.art.scenery.ground import paving, soil
from demo.art.scenery.ground.terrain import Terrain, flooding
from demo.art.scenery.models import cave_props, masonry, relics, rocks, village_props
from demo.art.scenery.paints import CAVE_ROCK
from demo.art.scenery.theme import Theme

ROCK = Terrain("rock", paving.cave_floor, "stone", 24)
GLOWCAP, AMETHYST = palette.GHOST_LIGHT, palette.linear("#a884ff")

GROWTHS = {
    "glowcaps": partial(cave_props.fungi, GLOWCAP, 6, 0.5, 0.26),
    "crystals": partial(cave_props.crystals, AMETHYST, 7, 0.65),
    "dripstone": partial(rocks.stalagmite, 0.26, 1.5, CAVE_ROCK),
}
WALLS = [
    *rocks.rock_walls(partial(rocks.cave_wall, paint=CAVE_ROCK), variants=3),
    *(
        Wall(name, shape, partial(rocks.cave_wall, shape, CAVE_ROCK, growth), weight=0.35)
        for shape in (TALL_ALONG_X, TALL_ALONG_Y)
        for name, growth in GROWTHS.items()
    ),
]

PROPS = [
    *variants(
        Prop("stalagmites", partial(rocks.stalagmites, 1.9, CAVE_ROCK), circle(0.4), weight=1.5), 3
    ),
    *variants(
        Prop(
            "spikes",
            partial(rocks.stalagmites, 0.9, CAVE_ROCK),
            circle(0.38),
            place="wall",
            low=True,
        ),
        2,
    ),
    *variants(
        Prop("boulders", partial(rocks.boulders, 0.75, CAVE_ROCK), circle(0.42), low=True), 3
    ),
    *variants(
        Prop(
            "glowcaps",
            partial(cave_props.fungi, GLOWCAP, 9, 1.05, 0.46),
            circle(0.3),
            place="wall",
            theme="fungus",
            low=True,
        ),
        3,
    ),
    *variants(
        Prop(
            "crystals",
            partial(cave_props.crystals, AMETHYST, 12, 1.25),
            circle(0.36),
            place="wall",
            theme="crystal",
            low=True,
        ),
        3,
    ),
    *variants(
        Prop("eggs", cave_props.egg_sacs, circle(0.36), place="wall", theme="nest", low=True), 2
    ),
    *both_ways(
        Prop(
            "pit-props",
            partial(cave_props.timber_frame, 0.8),
            rectangle(1, 0.25),
            place="wall-x",
            theme="mine",
            low=True,
        )
    ),
    *both_ways(
        Prop(
            "mine-cart",
            cave_props.mine_cart,
            rectangle(0.9, 0.6),
            weight=0.4,
            theme="mine",
            low=True,
        )
    ),
    Prop("stores", village_props.stores, circle(0.42), place="wall", theme="mine", low=True),
    Prop("skulls", relics.skull_heap, circle(0.32), place="wall", theme="nest", low=True),
    Prop("stairs-down", partial(cave_props.shaft, CAVE_ROCK), kind="landmark", weight=0),
    Prop("stairs-up", partial(cave_props.cave_mouth, CAVE_ROCK), kind="landmark", weight=0),
]

DECALS = [
    *crypt.REMAINS,
    *variants(
        Prop("stones", partial(masonry.pebbles, 22, 0.5, 0.15, CAVE_ROCK), kind="decal", weight=2),
        4,
    ),
    *variants(
        Prop(
            "sprouts",
            partial(cave_props.fungi, GLOWCAP, 7, 0.24, 0.4),
            kind="decal",
            theme="fungus",
        ),
        2,
    ),
    *variants(
        Prop(
            "shards", partial(cave_props.crystals, AMETHYST, 5, 0.33), kind="decal", theme="crystal"
        ),
        2,
    ),
    *both_ways(Prop("rails", cave_props.rails, kind="decal", weight=0)),
]

THEME = Theme(
    "caves",
    terrains=[
        ROCK,
        Terrain("gravel", soil.gravel, "dirt", 8, ROCK),
        Terrain("moss", soil.moss, "grass", 6, ROCK),
        Terrain("water", soil.water, "dirt", 6, ROCK, flooding, collides=True),
    ],
    walls=WALLS,
    props={"props": PROPS, "decals": DECALS},
    stains=[crypt.BLOOD, crypt.DAMP],
)
