"""The tilesets of the marshes behind the coast."""

from functools import partial

from demo.art.palette import linear
from demo.art.scenery import paints
from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, circle, rectangle
from demo.art.scenery.ground import wetland
from demo.art.scenery.ground.terrain import Terrain, paved
from demo.art.scenery.models import plants, relics, rocks
from demo.art.scenery.models.coast import boats, harbour, marsh, village, wilderness
from demo.art.scenery.models.coast.stock import TARRED, WITCH_LIGHT
from demo.art.scenery.theme import Theme

SEDGE = Terrain("sedge", wetland.sedge, "grass", 14)
LAMPLIGHT = ':color "#ffb468" :radius 5 :strength 1 :flicker 0.15'
FALSE_LIGHT = ':color "#90f070" :radius 3 :strength 0.55 :flicker 0.25'

landmark = partial(Prop, weight=0)
tree = partial(Prop, footprint=circle(0.3), low=False)

PROPS = [
    Prop("tussock", marsh.tussock, circle(0.36), variants=2, weight=2),
    Prop("driftwood", marsh.driftwood, rectangle(1, 0.35), mirrored=True, weight=0.5),
    Prop("stook", marsh.reed_stook, circle(0.36), theme="road"),
    Prop(
        "fetish",
        wilderness.fetish,
        circle(0.15),
        variants=2,
        weight=0.4,
        theme="hag",
        light=FALSE_LIGHT,
    ),
    landmark("reeds", partial(marsh.reed_clump, 60, 1.05, 0.34), variants=3),
    landmark("flood-post", wilderness.flood_post, circle(0.15)),
    landmark("lantern-post", harbour.lantern_post, circle(0.15), light=LAMPLIGHT),
    landmark("wayside-shrine", wilderness.wayside_shrine, circle(0.38), light=CANDLELIGHT),
    landmark("cauldron", wilderness.cauldron, circle(0.45), light=FALSE_LIGHT),
    landmark("punt", partial(boats.skiff, TARRED), rectangle(2, 0.8), mirrored=True),
    landmark("bridge-rail", village.rail, rectangle(1, 0.2, y=-0.4), mirrored=True),
]

TREES = [
    tree("willow", marsh.willow, variants=2),
    tree("pollard", marsh.pollard, variants=2),
    tree("snag", marsh.snag, variants=3),
]

BUILDINGS = [
    landmark("wind-pump", wilderness.wind_pump, circle(1.1), low=False),
    landmark("hag-hut", wilderness.hag_hut, circle(1.25), low=False),
]

DECALS = [
    Prop("rushes", partial(plants.tuft, 70, 0.42, 0.3, marsh.REED), variants=3, weight=3),
    Prop("irises", partial(marsh.irises, linear("#a89438")), variants=2, theme="road"),
    Prop("loosestrife", partial(marsh.irises, linear("#a05898")), theme="road"),
    Prop("foxfire", partial(marsh.puffballs, WITCH_LIGHT), variants=2, theme="hag"),
    Prop("toadstools", partial(marsh.puffballs, paints.WAX), theme="hag"),
    Prop("bones", partial(relics.bones, 7, 0.32), weight=0.4, theme="hag"),
    landmark("lilies", plants.lily_pads, variants=2),
    landmark("bridge", village.bridge, variants=2, mirrored=True, shadow=False),
]

THEME = Theme(
    "fen",
    terrains=[
        SEDGE,
        Terrain("bricks", wetland.herringbone, "stone", 6, SEDGE, paved, edge_variants=1),
        Terrain("mire", wetland.mire, "dirt", 6, SEDGE, edge_variants=1),
        Terrain("sphagnum", wetland.sphagnum, "grass", 5, SEDGE, edge_variants=1),
        Terrain(
            "bog", wetland.bog, "dirt", 4, SEDGE, wetland.steeping, collides=True, liquid="water"
        ),
    ],
    walls=list(rocks.rock_walls(marsh.reed_bed, variants=1)),
    props={"props": PROPS, "trees": TREES, "buildings": BUILDINGS, "decals": DECALS},
    stains=[],
    canvases={"buildings": Canvas((480, 560), (240, 460))},
)
