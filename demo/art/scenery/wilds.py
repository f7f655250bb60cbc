"""The tilesets of the village and the country round it."""

from functools import partial

from demo.art import palette
from demo.art.scenery import crypt, paints
from demo.art.scenery.catalogue import Prop, both_ways, circle, rectangle, variants
from demo.art.scenery.ground import paving, soil
from demo.art.scenery.ground.terrain import Terrain, flooding, paved
from demo.art.scenery.mesh import Mesh
from demo.art.scenery.models import buildings, cave_props, crypt_props, masonry, plants, rocks
from demo.art.scenery.models import village_props as village
from demo.art.scenery.paints import FIELDSTONE, Paint
from demo.art.scenery.theme import Stain, Theme

GRASS = Terrain("grass", soil.grass, "grass", 24)
DIRT = Terrain("dirt", soil.dirt, "dirt", 12, GRASS, edge_variants=3)
CRAG = Paint(palette.linear("#726e66"), grain=(7, 7, 13), moss=0.34)
EDGE = rectangle(1, 0.25, y=-0.45)
TRUNK = circle(0.3)


def _crags(shape: tuple[bool, ...]) -> Mesh:
    return rocks.rock_face(shape, 1.6, CRAG)


def _landmark(name: str, build: partial[Mesh], width: float, depth: float) -> Prop:
    return Prop(name, build, rectangle(width, depth), "landmark", weight=0)


PROPS = [
    *variants(Prop("bush", partial(plants.bush, plants.GREEN, 0.65), circle(0.38), low=True), 3),
    *variants(Prop("briar", partial(plants.bush, plants.BRIAR, 0.9), circle(0.42), low=True), 2),
    Prop("red-bush", partial(plants.bush, plants.RUSSET, 0.55), circle(0.36), low=True),
    *variants(Prop("reeds", plants.reeds, weight=0), 2),
    *variants(Prop("boulders", partial(rocks.boulders, 0.8, CRAG), circle(0.44), low=True), 3),
    *variants(Prop("menhir", partial(rocks.crag, 0.27, 1.8, CRAG), circle(0.3), weight=0.2), 2),
    Prop("stump", plants.stump, circle(0.26), low=True),
    *both_ways(Prop("log", partial(plants.log, 1.3, 0.16), rectangle(1.3, 0.34), low=True)),
    *(
        way
        for fence in variants(Prop("fence", village.fence, EDGE, weight=0, low=True), 2)
        for way in both_ways(fence)
    ),
    *both_ways(Prop("railing", village.railing, EDGE, weight=0, low=True)),
    *(
        way
        for wall in variants(
            Prop("ruin", buildings.broken_wall, rectangle(1, 0.4), weight=0, low=True), 3
        )
        for way in both_ways(wall)
    ),
    *variants(
        Prop(
            "headstone",
            village.headstone,
            rectangle(0.5, 0.3, y=-0.3),
            place="row",
            theme="graves",
            low=True,
        ),
        4,
    ),
    *variants(
        Prop(
            "cross",
            village.grave_cross,
            rectangle(0.5, 0.3, y=-0.3),
            place="row",
            theme="graves",
            low=True,
        ),
        2,
    ),
    Prop("gibbet", village.gibbet, circle(0.2), weight=0),
    Prop("signpost", village.signpost, circle(0.15), weight=0, low=True),
    Prop("lamp-post", village.lamp_post, circle(0.15), weight=0, low=True),
    Prop("well", village.well, circle(0.58), "landmark", weight=0, low=True),
    *both_ways(Prop("cart", village.cart, rectangle(1.6, 1), "landmark", weight=0, low=True)),
    Prop(
        "stall-x",
        partial(village.stall, paints.CRIMSON),
        rectangle(1.6, 1),
        "landmark",
        weight=0,
        low=True,
    ),
    Prop(
        "stall-y",
        lambda: village.stall(paints.WOAD).swapped(),
        rectangle(1, 1.6),
        "landmark",
        weight=0,
        low=True,
    ),
    *variants(Prop("stores", village.stores, circle(0.42), theme="farm", low=True), 2),
    Prop("haystack", partial(village.hay, 0.55, 1.15), circle(0.55), theme="farm"),
    Prop("woodpile", village.woodpile, rectangle(0.95, 0.6), theme="farm", low=True),
    Prop("anvil", village.anvil, circle(0.28), weight=0, low=True),
    Prop(
        "stairs-down", partial(crypt_props.stairs_down, buildings.RUIN), kind="landmark", weight=0
    ),
    Prop("cave-mouth", partial(cave_props.cave_mouth, CRAG), kind="landmark", weight=0),
]

TREES = [
    *variants(Prop("oak", plants.OAK.grow, TRUNK), 3),
    *variants(Prop("red-oak", plants.RED_OAK.grow, TRUNK), 2),
    *variants(Prop("birch", plants.BIRCH.grow, circle(0.2)), 2),
    *(
        Prop(f"pine-{n}", partial(plants.pine, height), TRUNK)
        for n, height in enumerate((3.2, 3.9, 4.4), 1)
    ),
    *variants(Prop("dead-tree", plants.DEAD_TREE.grow, TRUNK), 3),
]

COTTAGE = partial(buildings.house, 3.4, 2.4, [("wd/w", "/w\\")], paints.SHINGLE)
HOVEL = partial(buildings.house, 2.6, 2.2, [("xdw", "/w\\")], paints.SLATE)
INN = partial(buildings.house, 3.6, 2.6, [("wwdx", "wxw"), ("/ww\\", "xwx")], paints.SHINGLE)
BUILDINGS = [
    *both_ways(_landmark("cottage", COTTAGE, 3.6, 2.6)),
    *both_ways(_landmark("hovel", HOVEL, 2.8, 2.4)),
    _landmark("inn", INN, 3.8, 2.8),
    _landmark("smithy", partial(buildings.smithy), 4.2, 2.6),
    _landmark("chapel-gable", partial(buildings.chapel_gable), 5, 0.7),
    *both_ways(_landmark("arcade", partial(buildings.arcade, 0.8), 3, 0.6)),
    _landmark("belfry", partial(buildings.belfry), 2.1, 2.1),
    _landmark("mausoleum", partial(buildings.mausoleum), 2, 2.2),
]

DECALS = [
    *variants(Prop("weeds", plants.weeds, kind="decal", weight=3), 4),
    *variants(Prop("fern", plants.fern, kind="decal"), 2),
    *(
        Prop(
            f"flowers-{n}", partial(plants.flowers, palette.linear(code)), kind="decal", weight=0.5
        )
        for n, code in enumerate(("#d0c8b0", "#8068b0", "#c8a038"), 1)
    ),
    *variants(
        Prop("stones", partial(masonry.pebbles, 14, 0.45, 0.17, FIELDSTONE), kind="decal"), 3
    ),
    *variants(Prop("lilies", plants.lily_pads, kind="decal", weight=0), 2),
    *crypt.REMAINS,
]

THEME = Theme(
    "wilds",
    terrains=[
        GRASS,
        DIRT,
        Terrain("leaves", soil.fallen_leaves, "grass", 8, GRASS),
        Terrain("mud", soil.mud, "dirt", 6, GRASS, edge_variants=1),
        Terrain("water", soil.water, "dirt", 6, GRASS, flooding, collides=True),
        Terrain("cobbles", paving.cobbles, "stone", 10, DIRT, paved),
    ],
    walls=list(rocks.rock_walls(_crags, variants=2)),
    props={"props": PROPS, "trees": TREES, "buildings": BUILDINGS, "decals": DECALS},
    stains=[crypt.BLOOD, crypt.DAMP, Stain("straw", palette.STRAW, opacity=0.3, softness=0.3)],
)
