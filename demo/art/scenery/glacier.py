"""The tilesets of the caves in the glacier."""

from functools import partial

from demo.art.palette import linear
from demo.art.scenery import catalogue, crypt, paints
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, Wall, circle
from demo.art.scenery.ground import snow
from demo.art.scenery.ground.terrain import Terrain
from demo.art.scenery.mesh import Mesh, join
from demo.art.scenery.models import cave_props, rocks
from demo.art.scenery.models.mountain import cliffs, frost, highland_props
from demo.art.scenery.shapes import box
from demo.art.scenery.theme import Stain, Theme

ICE = Terrain("ice", snow.glacier_ice, "stone", 16)
ICE_LIGHT = ':color "#58c0ff" :radius 3.5 :strength 0.8'


def pillar() -> Mesh:
    """A sheaf of splinters."""
    spots = (-0.1, -0.1, 2.2), (0.18, -0.05, 1.5), (-0.08, 0.2, 1.1)
    return join([*(frost.serac(0.22, z).at(x, y) for x, y, z in spots), frost.ice_spikes(9, 0.8)])


def mouth() -> Mesh:
    """An opening that faces +y."""
    jambs = [
        frost.serac(0.36, height).at(x, y)
        for x, y, height in ((-0.8, -0.3, 1.9), (0.8, -0.3, 1.7), (0, -0.95, 2.4))
    ]
    frame = cave_props.pit_props(0.95, 1.5) + frost.icicles(1.2, 0.4).at(0, 0.1, 1.45)
    return (
        jambs[0]
        + jambs[1]
        + jambs[2]
        + frame.at(y=-0.1)
        + box(1.1, 0.05, 1.5, paints.VOID).at(y=-0.3)
    )


WALLS = [
    *rocks.rock_walls(cliffs.ice_wall, variants=2),
    *(
        Wall(
            "frozen-fall",
            shape,
            partial(cliffs.ice_wall, shape, cliffs.frozen_fall),
            0.8,
            ICE_LIGHT,
        )
        for shape in (catalogue.TALL_ALONG_X, catalogue.TALL_ALONG_Y)
    ),
]

PROPS = [
    Prop("ice-pillar", pillar, circle(0.38), variants=2, low=False, light=ICE_LIGHT),
    Prop(
        "ice-spikes",
        partial(frost.ice_spikes, 14, 1.3),
        circle(0.36),
        variants=2,
        place="wall",
        prefab="breakable-ice",
        remains="shattered-ice",
    ),
    Prop("erratic", highland_props.boulders, circle(0.44), variants=2, weight=0.6),
    Prop("stairs-down", mouth, weight=0, light=CANDLELIGHT),
    Prop("stairs-up", mouth, weight=0, light=CANDLELIGHT),
    Prop("shattered-ice", partial(frost.ice_chips, 16, 0.5, 0.2), weight=0),
]

THEME = Theme(
    "glacier",
    terrains=[
        ICE,
        Terrain("firn", snow.snow, "dirt", 6, ICE, snow.blown, edge_variants=1),
        Terrain("moraine", snow.scree, "dirt", 6, ICE, snow.blown, edge_variants=1),
        Terrain("water", snow.meltwater, "dirt", 4, ICE, snow.shelving, 1, True, liquid="water"),
    ],
    walls=WALLS,
    props={
        "props": PROPS,
        "buildings": [
            Prop("mammoth", highland_props.mammoth, catalogue.rectangle(1.5, 3.4), weight=0)
        ],
        "decals": [
            Prop("ice-chips", partial(frost.ice_chips, 9, 0.5, 0.16), variants=3, weight=2),
            crypt.REMAINS[0],
        ],
    },
    stains=[
        Stain("depths", linear("#08204c"), 0.4, 0.45, 2),
        Stain("rime", linear("#a8c8e0"), 0.35, 0.4, 2),
    ],
)
