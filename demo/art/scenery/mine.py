"""The tilesets of the tin workings."""

from collections.abc import Callable
from functools import partial

from demo.art.scenery import catalogue, crypt
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, Wall, circle, rectangle
from demo.art.scenery.ground import soil, works
from demo.art.scenery.ground.terrain import Terrain, flooding
from demo.art.scenery.mesh import Mesh
from demo.art.scenery.models import masonry, rocks, village_props
from demo.art.scenery.models.mountain import cliffs, mine_works
from demo.art.scenery.theme import Theme

SPOIL = Terrain("spoil", works.spoil, "dirt", 12)
LAMPLIGHT = ':color "#ffb060" :radius 4.5 :strength 0.9 :flicker 0.2'

FACES: dict[str, tuple[Callable[[], Mesh], float, str]] = {
    "shored": (partial(cliffs.shoring, 0.6), 3, ""),
    "boarded": (partial(cliffs.shoring, 1.8), 3, ""),
    "lamp": (
        lambda: cliffs.shoring(1.2) + village_props.lantern().at(0, 0.32, 1.1),
        1.3,
        LAMPLIGHT,
    ),
    "seam": (lambda: cliffs.tin_seam(14, 0.42).at(0, 0.06, 0.9), 1, ""),
}
WALLS = [
    *rocks.rock_walls(cliffs.gallery_wall, variants=1),
    *(
        Wall(name, shape, partial(cliffs.gallery_wall, shape, face), weight, light)
        for shape in (catalogue.TALL_ALONG_X, catalogue.TALL_ALONG_Y)
        for name, (face, weight, light) in FACES.items()
    ),
]

PROPS = [
    Prop("crib", mine_works.crib, rectangle(0.8, 0.8), place="pillar", low=False, light=LAMPLIGHT),
    Prop("ore-heap", partial(mine_works.ore, 70, 0.55, 0.5), circle(0.5), variants=2),
    Prop("tools", mine_works.tools, rectangle(1, 0.35), mirrored=True, place="wall-x"),
    Prop("cage", mine_works.cage, rectangle(1.1, 1.1), weight=0.4),
    Prop("stores", village_props.stores, circle(0.42), place="wall"),
    Prop("buffer", mine_works.buffer, rectangle(0.7, 1), mirrored=True, weight=0),
    Prop("tunnel", mine_works.tunnel, mirrored=True, weight=0, light=CANDLELIGHT),
]

DECALS = [
    Prop("stones", partial(masonry.pebbles, 16, 0.5, 0.17, cliffs.GRANITE), variants=3, weight=2),
    Prop("spilt-ore", partial(mine_works.ore, 7, 0.4, 0.001), variants=2),
    Prop("track", mine_works.track, mirrored=True, weight=0),
    Prop("pallet", mine_works.pallet, mirrored=True, weight=0),
    crypt.REMAINS[0],
]

THEME = Theme(
    "mine",
    terrains=[
        SPOIL,
        Terrain("gravel", soil.gravel, "dirt", 4, SPOIL, edge_variants=1),
        Terrain("boards", works.boards, "stone", 4, SPOIL, works.framed, edge_variants=1),
        Terrain("sump", soil.water, "dirt", 4, SPOIL, flooding, 1, True, liquid="water"),
    ],
    walls=WALLS,
    props={
        "props": PROPS,
        "buildings": [
            Prop("stamps", mine_works.stamps, rectangle(3.2, 1.3, 0.2), weight=0, light=LAMPLIGHT)
        ],
        "decals": DECALS,
    },
    stains=[crypt.DAMP],
)
