"""The crypt's tilesets."""

from functools import partial

from demo.art import palette
from demo.art.scenery.catalogue import Prop, both_ways, circle, rectangle, variants
from demo.art.scenery.ground import inlays, paving, soil
from demo.art.scenery.ground.terrain import Terrain, paved
from demo.art.scenery.models import crypt_props, crypt_walls, masonry, relics
from demo.art.scenery.theme import Stain, Theme

FLAGSTONES = Terrain("flagstones", paving.flagstones, "stone", 32)
TOMB = rectangle(1.5, 0.7)
PLINTH = rectangle(0.75, 0.75)

PROPS = [
    *variants(Prop("pillar", masonry.pillar, circle(0.36), place="pillar"), 2),
    Prop("broken-pillar-1", partial(masonry.broken_pillar, 1), circle(0.36), weight=0.5, low=True),
    Prop("broken-pillar-2", partial(masonry.broken_pillar, 3), circle(0.36), weight=0.5),
    *both_ways(Prop("effigy", crypt_props.effigy_tomb, TOMB, place="row", theme="tomb", low=True)),
    *both_ways(Prop("tomb", crypt_props.plain_tomb, TOMB, place="row", theme="tomb", low=True)),
    *both_ways(
        Prop(
            "robbed-tomb",
            crypt_props.robbed_tomb,
            TOMB,
            place="row",
            theme="tomb ossuary",
            low=True,
        )
    ),
    *both_ways(
        Prop(
            "altar",
            crypt_props.altar,
            rectangle(1.75, 0.75),
            place="centre",
            theme="shrine",
            low=True,
        )
    ),
    *both_ways(
        Prop(
            "angel",
            lambda: crypt_props.on_plinth(relics.angel().scaled(1.3)),
            PLINTH,
            place="wall-x",
            theme="shrine tomb",
        )
    ),
    *both_ways(
        Prop(
            "mourner",
            lambda: crypt_props.on_plinth(relics.mourner().scaled(1.15)),
            PLINTH,
            place="wall-x",
            theme="shrine tomb",
        )
    ),
    *both_ways(
        Prop(
            "coffin",
            crypt_props.coffin,
            rectangle(1.2, 0.5),
            place="wall-x",
            theme="store ossuary",
            low=True,
        )
    ),
    *both_ways(
        Prop(
            "pew",
            lambda: crypt_props.pew().turned(180),
            rectangle(1.45, 0.45),
            place="row",
            theme="shrine",
            low=True,
        )
    ),
    Prop("candelabrum", crypt_props.candelabrum, circle(0.2), place="corner", low=True),
    *variants(
        Prop("urns", crypt_props.urns, circle(0.38), place="wall", theme="store tomb", low=True), 2
    ),
    *variants(
        Prop("skulls", relics.skull_heap, circle(0.32), place="wall", theme="ossuary", low=True), 2
    ),
    *variants(Prop("rubble-heap", masonry.heap_of_rubble, circle(0.4), place="wall", low=True), 2),
    *variants(Prop("candles", partial(relics.candles, 11, 0.22), place="wall"), 2),
    Prop("fallen-bell", crypt_props.fallen_bell, circle(0.85), "landmark", weight=0, low=True),
    Prop("stairs-down", crypt_props.stairs_down, kind="landmark", weight=0),
    Prop("stairs-up", crypt_props.stairs_up, kind="landmark", weight=0),
]

REMAINS = [
    *variants(Prop("bones", partial(relics.bones, 7, 0.32), kind="decal"), 3),
    *both_ways(Prop("skeleton", relics.skeleton, kind="decal", weight=0.4)),
]
DECALS = [
    *REMAINS,
    *variants(Prop("rubble", partial(masonry.rubble, 4, 0.34, 0.19), kind="decal"), 4),
]
BLOOD = Stain(
    "blood", palette.mix(palette.BLOOD, palette.SOOT, 0.45), 0.75, softness=0.07, weight=0.3
)
DAMP = Stain("damp", (0, 0, 0), opacity=0.4, softness=0.3, weight=1.5)

THEME = Theme(
    "crypt",
    terrains=[
        FLAGSTONES,
        Terrain("earth", soil.grave_earth, "dirt", 6, FLAGSTONES),
        Terrain("tiles", paving.small_tiles, "stone", 6, FLAGSTONES, paved, edge_variants=1),
        Terrain("carpet", inlays.carpet, "dirt", 4, FLAGSTONES, inlays.hemmed, edge_variants=1),
    ],
    inlays=inlays.rose_tiles,
    walls=list(crypt_walls.walls()),
    walls_are_cut=True,
    props={"props": PROPS, "decals": DECALS},
    stains=[BLOOD, DAMP, Stain("mould", palette.MOSS, opacity=0.5, softness=0.25)],
)
