"""The crypt's tilesets."""

from functools import partial

from demo.art import palette
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, circle, rectangle
from demo.art.scenery.ground import inlays, paving, soil
from demo.art.scenery.ground.terrain import Terrain, paved
from demo.art.scenery.models import crypt_props, crypt_walls, masonry, relics
from demo.art.scenery.theme import Stain, Theme

FLAGSTONES = Terrain("flagstones", paving.flagstones, "stone", 32)
SHAFT = circle(0.36)

tomb = partial(Prop, footprint=rectangle(1.5, 0.7), mirrored=True, place="row", theme="tomb")
statue = partial(tomb, footprint=rectangle(0.75, 0.75), place="wall-x", theme="shrine tomb")
furniture = partial(Prop, mirrored=True, theme="shrine")
clutter = partial(Prop, variants=2, place="wall")

PROPS = [
    Prop("pillar", masonry.pillar, SHAFT, variants=2, place="pillar", low=False),
    Prop("broken-pillar-1", partial(masonry.broken_pillar, 1), SHAFT, weight=0.5),
    Prop("broken-pillar-2", partial(masonry.broken_pillar, 3), SHAFT, weight=0.5, low=False),
    tomb("effigy", crypt_props.effigy_tomb),
    tomb("tomb", crypt_props.plain_tomb),
    tomb("robbed-tomb", crypt_props.robbed_tomb, theme="tomb ossuary"),
    furniture("altar", crypt_props.altar, rectangle(1.75, 0.75), place="centre", light=CANDLELIGHT),
    statue("angel", lambda: crypt_props.on_plinth(relics.angel().scaled(1.3)), low=False),
    statue("mourner", lambda: crypt_props.on_plinth(relics.mourner().scaled(1.15)), low=False),
    furniture("coffin", crypt_props.coffin, rectangle(1.2, 0.5), place="wall-x", theme="store"),
    furniture("pew", lambda: crypt_props.pew().turned(180), rectangle(1.45, 0.45), place="row"),
    Prop("candelabrum", crypt_props.candelabrum, circle(0.2), place="corner", light=CANDLELIGHT),
    clutter(
        "urns",
        crypt_props.urns,
        circle(0.38),
        theme="store tomb",
        prefab="breakable-pot",
        remains="rubble-1",
    ),
    clutter("skulls", relics.skull_heap, circle(0.32), theme="ossuary"),
    clutter("rubble-heap", masonry.heap_of_rubble, circle(0.4)),
    clutter("candles", partial(relics.candles, 11, 0.22), light=CANDLELIGHT),
    Prop("fallen-bell", crypt_props.fallen_bell, circle(0.85), weight=0),
    Prop("stairs-down", crypt_props.stairs_down, weight=0, light=CANDLELIGHT),
    Prop("stairs-up", crypt_props.stairs_up, weight=0, light=CANDLELIGHT),
]

REMAINS = [
    Prop("bones", partial(relics.bones, 7, 0.32), variants=3),
    Prop("skeleton", relics.skeleton, mirrored=True, weight=0.4),
]
DECALS = [*REMAINS, Prop("rubble", partial(masonry.rubble, 4, 0.34, 0.19), variants=4)]
OLD_BLOOD = palette.mix(palette.BLOOD, palette.SOOT, 0.45)
BLOOD = Stain("blood", OLD_BLOOD, opacity=0.75, softness=0.07, weight=0.3)
DAMP = Stain("damp", (0, 0, 0), opacity=0.24, softness=0.4, weight=1.5)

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
