"""The tilesets of the abbey under the sea."""

from functools import partial

from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import Prop, circle, rectangle
from demo.art.scenery.ground import seashore, sunken
from demo.art.scenery.ground.terrain import Terrain, paved
from demo.art.scenery.models import masonry
from demo.art.scenery.models.coast import abbey_props, abbey_walls, sealife
from demo.art.scenery.models.coast.abbey_walls import SEA_GLOW
from demo.art.scenery.models.coast.stock import SEA_STONE, WRACK
from demo.art.scenery.theme import Stain, Theme

MARBLE = Terrain("marble", sunken.octagons, "stone", 14)

landmark = partial(Prop, weight=0)
reef = partial(Prop, footprint=circle(0.38), place="wall")
furniture = partial(Prop, mirrored=True)

PROPS = [
    Prop("pillar", abbey_props.pillar, circle(0.36), variants=2, place="pillar", low=False),
    furniture("fallen-pillar", abbey_props.fallen_pillar, rectangle(1.5, 0.5), weight=0.4),
    furniture(
        "statue",
        abbey_props.statue,
        rectangle(0.75, 0.75),
        place="wall-x",
        theme="chapel",
        low=False,
    ),
    furniture("stalls", abbey_props.stalls, rectangle(1.5, 0.5), place="row", theme="chapel"),
    furniture("cot", abbey_props.cot, rectangle(1.05, 0.5), place="row", theme="dorter"),
    Prop(
        "font", abbey_props.font, circle(0.62), place="centre", theme="chapel reef", light=SEA_GLOW
    ),
    reef("red-coral", partial(sealife.reef, sealife.RED, 1.1), variants=2),
    reef("orange-coral", partial(sealife.reef, sealife.ORANGE, 0.8), place="", theme="reef"),
    reef("violet-coral", partial(sealife.reef, sealife.VIOLET, 1.2), place="", theme="reef"),
    Prop(
        "anemones", partial(sealife.anemones, 5, 0.25), variants=2, place="corner", light=SEA_GLOW
    ),
    landmark("coral-tree", abbey_props.coral_tree, circle(0.85), light=SEA_GLOW),
    landmark("lectern", abbey_props.lectern, circle(0.2)),
    landmark("stairs-up", abbey_props.stairs_up, light=SEA_GLOW),
    landmark("stairs-down", abbey_props.stairs_down, light=SEA_GLOW, shadow=False),
]

BUILDINGS = [
    landmark("organ", abbey_props.organ, rectangle(4, 0.9), low=False, light=SEA_GLOW),
    landmark("sluice-gate", abbey_props.sluice_gate, rectangle(3, 0.7), low=False),
]

DECALS = [
    Prop("wrack", sealife.wrack, variants=3, weight=2),
    Prop("shells", sealife.shells, variants=2),
    Prop("barnacles", partial(sealife.barnacles, 60, 0.45, 0.45), variants=2),
    Prop("rubble", partial(masonry.rubble, 4, 0.34, 0.19, SEA_STONE), variants=2),
    Prop("sprigs", partial(sealife.staghorn, sealife.RED, 0.32), theme="reef"),
]

THEME = Theme(
    "abbey",
    terrains=[
        MARBLE,
        Terrain("scales", sunken.fish_scales, "stone", 3, MARBLE, paved, edge_variants=1),
        Terrain("silt", sunken.silt, "dirt", 4, MARBLE, edge_variants=1),
        Terrain("flood", sunken.flood, "dirt", 6, MARBLE, seashore.lapping, 1, liquid="water"),
        Terrain(
            "deep", sunken.deep, "dirt", 3, MARBLE, sunken.kerbed, 1, collides=True, liquid="water"
        ),
    ],
    inlays=sunken.nautilus_tiles,
    walls=list(abbey_walls.walls()),
    walls_are_cut=True,
    props={"props": PROPS, "buildings": BUILDINGS, "decals": DECALS},
    stains=[Stain("slime", WRACK, opacity=0.5, softness=0.25)],
    canvases={"buildings": Canvas((448, 496), (208, 384))},
)
