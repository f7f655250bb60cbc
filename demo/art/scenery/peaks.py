"""The tilesets of the snowy heights."""

from collections.abc import Callable
from functools import partial

from demo.art.palette import linear
from demo.art.scenery import brinks, crypt
from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import Prop, circle, rectangle
from demo.art.scenery.ground import snow, soil, works
from demo.art.scenery.ground.terrain import Terrain, flooding
from demo.art.scenery.mesh import Mesh
from demo.art.scenery.models import masonry, rocks, trees
from demo.art.scenery.models import village_props as village
from demo.art.scenery.models.mountain import (
    battlefield,
    cliffs,
    firs,
    frost,
    hillworks,
    lodges,
    mine_works,
)
from demo.art.scenery.models.mountain import highland_props as highland
from demo.art.scenery.theme import Stain, Theme

SNOW = Terrain("snow", snow.snow, "dirt", 20)
TURF = Terrain("turf", soil.grass, "grass", 8, SNOW, snow.banked, edge_variants=1)
LAMPLIGHT = ':color "#ffb060" :radius 4.5 :strength 0.9 :flicker 0.15'
RUNE_LIGHT = ':color "#70a8ff" :radius 3 :strength 0.6'
SIDES = {"red": highland.RED, "blue": highland.BLUE}
HALF = lodges.HALL / 2

on_snow = partial(Terrain, lies_on=SNOW, meeting=snow.banked, edge_variants=1)
landmark = partial(Prop, weight=0)
edging = partial(landmark, footprint=rectangle(1, 0.3, y=-0.38), mirrored=True)
tree = partial(Prop, footprint=circle(0.3), low=False)
building = partial(landmark, low=False)


def under_snow(build: Callable[[], Mesh]) -> Callable[[], Mesh]:
    return lambda: frost.snowed(build(), 0.05)


PROPS = [
    Prop("boulders", highland.boulders, circle(0.44), variants=3, weight=1.5),
    Prop("columns", partial(cliffs.stack, 8, 1.5), circle(0.45), variants=2, low=False),
    Prop("sapling", partial(firs.fir, 1.4), circle(0.25), variants=2, weight=1.5),
    Prop("rowan", firs.rowan, circle(0.2), variants=2),
    Prop("ice-spikes", partial(frost.ice_spikes, 12, 1.1), circle(0.36), variants=2, weight=0.4),
    Prop(
        "log",
        under_snow(partial(trees.log, 1.3, 0.17)),
        rectangle(1.3, 0.34),
        mirrored=True,
        weight=0.4,
    ),
    landmark("cairn", highland.cairn, circle(0.36)),
    landmark("antler-stone", highland.antler_stone, circle(0.35), light=RUNE_LIGHT),
    landmark("graves", highland.graves, rectangle(1.5, 0.9)),
    landmark("lamp-post", under_snow(village.lamp_post), circle(0.15), light=LAMPLIGHT),
    landmark("stores", under_snow(village.stores), circle(0.42)),
    landmark("woodpile", under_snow(village.woodpile), rectangle(0.95, 0.6)),
    landmark(
        "ore-heap", lambda: frost.snowed(mine_works.ore(70, 0.55, 0.5), 0.03, 0.5), circle(0.5)
    ),
    landmark("sledge", highland.sledge, rectangle(1.4, 0.65), mirrored=True),
    landmark("pelt-rack", highland.pelt_rack, rectangle(1.4, 0.25), mirrored=True),
    edging("palisade", highland.palisade),
    edging("terrace", hillworks.terrace_wall, variants=2),
    landmark("terrace-pier", hillworks.terrace_pier, rectangle(0.5, 0.5, -0.4, -0.4)),
    landmark("steps", hillworks.steps, mirrored=True, elevation=(0.5, 0.5, 0, 0), shadow=False),
    edging("bridge-rail", highland.chain_rail, footprint=(), shadow=False),
    landmark("stakes", battlefield.stakes, rectangle(1.2, 0.6), mirrored=True),
    landmark("splash", battlefield.stopped_splash, circle(0.7)),
    landmark("red-volley", partial(battlefield.volley, 90), variants=2),
    landmark("blue-volley", partial(battlefield.volley, -90), variants=2),
    *(
        landmark(f"{side}-standard", partial(battlefield.standard, paint), circle(0.3))
        for side, paint in SIDES.items()
    ),
]

TREES = [
    *(
        tree(f"fir-{number}", partial(firs.fir, height))
        for number, height in enumerate((2.7, 3.3, 3.8, 4.4), 1)
    ),
    tree("snag", firs.snag, variants=2, weight=0.3),
    tree("white-tree", firs.WHITE_TREE.grow, variants=2, weight=0),
    tree("blossom", firs.BLOSSOM.grow, variants=2, weight=0),
]

BUILDINGS = [
    building(
        "cabin", partial(lodges.lodge, 2.4, 2, 1.75, (0,)), rectangle(2.7, 2.3), mirrored=True
    ),
    building(
        "longhouse", partial(lodges.lodge, 4.4, 2.6, 2.1, (-1.4, 0, 1.4)), rectangle(4.7, 2.9)
    ),
    building("workshop", lodges.workshop, rectangle(2.9, 2)),
    building(
        "hall-back",
        lodges.hall_back,
        [
            *rectangle(5, 0.3, y=-HALF),
            *rectangle(0.3, 5, -HALF),
            *rectangle(1.3, 0.7, y=0.4 - HALF),
        ],
    ),
    building(
        "hall-front",
        lodges.hall_front,
        [
            *rectangle(5, 0.3, y=HALF),
            *rectangle(0.3, 1.7, HALF, -1.65),
            *rectangle(0.3, 1.7, HALF, 1.65),
        ],
        low=True,
    ),
    building("hall-roof", lodges.hall_roof, rectangle(5, 5), roof=True),
    building("headframe", hillworks.headframe, rectangle(1.8, 1.8)),
    building(
        "adit",
        hillworks.adit,
        [*rectangle(3.4, 1.2, y=-0.8), *rectangle(1, 0.5, -1.25), *rectangle(1, 0.5, 1.25)],
        mirrored=True,
    ),
    landmark("stair-cheek", hillworks.stair_cheek, rectangle(0.4, 2.2, -0.4, 0.6), light=LAMPLIGHT),
    landmark(
        "stair-cheek-left",
        lambda: hillworks.stair_cheek().at(0.8),
        rectangle(0.4, 2.2, 0.4, 0.6),
        light=LAMPLIGHT,
    ),
    building("pylon-near", hillworks.pylon, rectangle(1, 1), light=LAMPLIGHT),
    building(
        "pylon-far", lambda: hillworks.pylon().scaled(-1, 1, 1), rectangle(1, 1), light=LAMPLIGHT
    ),
    building(
        "belfry",
        hillworks.belfry,
        [*rectangle(1.1, 1.1, -1.45, 1.65), *rectangle(1.1, 1.1, 1.65, -1.45)],
    ),
    building("eldest-tree", firs.ELDEST.grow, circle(0.7)),
    building("trebuchet", battlefield.trebuchet, rectangle(2.8, 1.4), mirrored=True),
    *(
        building(f"{side}-tent", partial(battlefield.tent, paint), circle(1.15))
        for side, paint in SIDES.items()
    ),
]

DECALS = [
    Prop("dead-grass", firs.dead_grass, variants=3, weight=2),
    Prop("stones", partial(masonry.pebbles, 9, 0.5, 0.17, cliffs.BASALT), variants=3),
    Prop("ice-chips", partial(frost.ice_chips, 8, 0.5, 0.14), variants=2, weight=0.3),
    *(
        landmark(f"{side}-arms", partial(battlefield.dropped_arms, paint), variants=2)
        for side, paint in SIDES.items()
    ),
    landmark("bridge", highland.deck, variants=3, mirrored=True, shadow=False),
    crypt.REMAINS[0],
]

THEME = Theme(
    "peaks",
    terrains=[
        SNOW,
        on_snow("trodden", snow.trodden, "dirt", 8, meeting=snow.blown, edge_variants=2),
        on_snow("ice", snow.lake_ice, "stone", 14, meeting=snow.blown, edge_variants=2),
        on_snow("scree", snow.scree, "dirt", 6),
        on_snow("setts", snow.setts, "stone", 8),
        on_snow(
            "water", snow.meltwater, "dirt", 4, meeting=snow.shelving, collides=True, liquid="river"
        ),
        TURF,
        Terrain("spring", snow.spring_water, "dirt", 4, TURF, flooding, 1, liquid="water"),
        on_snow("boards", works.boards, "stone", 4, meeting=works.framed),
    ],
    inlays=snow.dial_tiles,
    walls=list(rocks.rock_walls(cliffs.basalt_cliff, variants=2)),
    props={"props": PROPS, "trees": TREES, "buildings": BUILDINGS, "decals": DECALS},
    stains=[
        Stain("hollow", linear("#506890"), 0.16, 0.45, 2),
        Stain("spindrift", linear("#b8c4d8"), 0.4, 0.4, 2),
    ],
    canvases={"buildings": Canvas((768, 752), (384, 560))},
    terrain_sets={"brinks": (brinks.CANVAS, brinks.tiles)},
)
