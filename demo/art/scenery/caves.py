"""The caves' tilesets."""

from functools import partial

from demo.art import palette
from demo.art.scenery import catalogue, crypt
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, Wall, circle, rectangle
from demo.art.scenery.ground import paving, soil
from demo.art.scenery.ground.terrain import Terrain, flooding
from demo.art.scenery.models import cave_props, masonry, relics, rocks, village_props
from demo.art.scenery.paints import CAVE_ROCK
from demo.art.scenery.theme import Theme

ROCK = Terrain("rock", soil.cave_floor, "stone", 24)
FUNGUS_LIGHT = ':color "#50e0c0" :radius 3 :strength 0.7 :flicker 0.05'
CRYSTAL_LIGHT = ':color "#a080ff" :radius 3 :strength 0.8'

glowcaps = partial(cave_props.fungi, palette.GHOST_LIGHT)
amethysts = partial(cave_props.crystals, palette.linear("#9c80e0"))
stalagmites = partial(rocks.stalagmites, CAVE_ROCK)
fungus = partial(Prop, theme="fungus", place="wall")
crystal = partial(Prop, theme="crystal", place="wall")
nest = partial(Prop, theme="nest", place="wall")
mine = partial(Prop, theme="mine", mirrored=True)

GROWTHS = {
    "glowcaps": (partial(glowcaps, 6, 0.5, 0.26), FUNGUS_LIGHT),
    "crystals": (partial(amethysts, 7, 0.65), CRYSTAL_LIGHT),
    "dripstone": (partial(rocks.stalagmite, 0.26, 1.5, CAVE_ROCK), ""),
}
WALLS = [
    *rocks.rock_walls(rocks.cave_wall, variants=3),
    *(
        Wall(name, shape, partial(rocks.cave_wall, shape, growth), 0.35, light)
        for shape in (catalogue.TALL_ALONG_X, catalogue.TALL_ALONG_Y)
        for name, (growth, light) in GROWTHS.items()
    ),
]

PROPS = [
    Prop("stalagmites", partial(stalagmites, 1.7), circle(0.4), variants=3, weight=1.5, low=False),
    Prop("spikes", partial(stalagmites, 0.9), circle(0.38), variants=2, place="wall"),
    Prop("boulders", partial(rocks.boulders, 0.75, CAVE_ROCK), circle(0.42), variants=3),
    fungus(
        "glowcaps", partial(glowcaps, 11, 0.9, 0.5), circle(0.3), variants=3, light=FUNGUS_LIGHT
    ),
    crystal("crystals", partial(amethysts, 16, 1.1), circle(0.36), variants=3, light=CRYSTAL_LIGHT),
    nest("eggs", cave_props.egg_sacs, circle(0.36), variants=2),
    mine("pit-props", cave_props.pit_props, rectangle(1, 0.25), place="wall-x", light=CANDLELIGHT),
    mine("mine-cart", cave_props.mine_cart, rectangle(0.9, 0.6), weight=0.4),
    Prop(
        "stores",
        village_props.stores,
        circle(0.42),
        place="wall",
        theme="mine",
        prefab="breakable-stores",
    ),
    nest("skulls", relics.skull_heap, circle(0.32)),
    Prop("stairs-down", partial(cave_props.shaft, CAVE_ROCK), weight=0, light=CANDLELIGHT),
    Prop("stairs-up", partial(cave_props.cave_mouth, CAVE_ROCK), weight=0, light=CANDLELIGHT),
]

DECALS = [
    *crypt.REMAINS,
    Prop("stones", partial(masonry.pebbles, 22, 0.5, 0.17, CAVE_ROCK), variants=4, weight=2),
    fungus("sprouts", partial(glowcaps, 7, 0.24, 0.4), variants=2),
    crystal("shards", partial(amethysts, 5, 0.3), variants=2),
    Prop("rails", cave_props.rails, mirrored=True, weight=0),
    Prop("slabs", rocks.slabs, variants=5, weight=3),
]

THEME = Theme(
    "caves",
    terrains=[
        ROCK,
        Terrain("gravel", soil.gravel, "dirt", 8, ROCK),
        Terrain("moss", soil.moss, "grass", 6, ROCK),
        Terrain("water", soil.water, "dirt", 6, ROCK, flooding, collides=True, liquid="water"),
        Terrain("flagstones", paving.flagstones, "stone", 12, ROCK),
    ],
    walls=WALLS,
    props={"props": PROPS, "decals": DECALS},
    stains=[crypt.BLOOD, crypt.DAMP],
)
