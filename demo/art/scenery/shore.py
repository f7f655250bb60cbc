"""The tilesets of the sea's edge: beaches, basalt, a village on stilts, a camp and a ship."""

from functools import partial

from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, circle, rectangle
from demo.art.scenery.ground import seashore
from demo.art.scenery.ground.terrain import Terrain, paved
from demo.art.scenery.models import masonry, plants, rocks
from demo.art.scenery.models.coast import (
    basalt,
    boats,
    camp,
    harbour,
    marsh,
    sealife,
    ship,
    village,
)
from demo.art.scenery.models.coast.stock import (
    BLUE,
    CANVAS,
    COLUMN,
    RED,
    TANBARK,
    TARRED,
    WHITEWASH,
    coil,
)
from demo.art.scenery.theme import Stain, Theme

SAND = Terrain("sand", seashore.sand, "dirt", 10)
SHALLOWS = Terrain("shallows", seashore.shallows, "dirt", 5, SAND, seashore.lapping, liquid="sea")
LAMPLIGHT = ':color "#ffb468" :radius 5 :strength 1 :flicker 0.15'
DECK = village.DECK

landmark = partial(Prop, weight=0)
building = partial(landmark, low=False)
turned = partial(landmark, mirrored=True)
boundary = partial(turned, footprint=rectangle(1, 0.25, y=-0.4))
walked_on = partial(turned, shadow=False)

PROPS = [
    Prop("stumps", partial(basalt.stack, 0.6, 6), circle(0.48), variants=2),
    Prop("stack", partial(basalt.stack, 2.2, 12), circle(0.7), variants=2, low=False),
    boundary("ledge", basalt.ledge, footprint=rectangle(1, 0.5, y=-0.25), variants=2),
    landmark("cave-mouth", basalt.cave_mouth),
    landmark("anchor", boats.anchor, circle(0.35)),
    turned("skiff", partial(boats.skiff, BLUE), rectangle(2, 0.8)),
    landmark("mooring", harbour.mooring, circle(0.2)),
    turned("fish-rack", harbour.fish_rack, rectangle(1.5, 0.4)),
    turned("net-rack", harbour.net_rack, rectangle(1.5, 0.4)),
    Prop("creels", harbour.creels, circle(0.38)),
    Prop("salt-barrels", harbour.salt_barrels, circle(0.42)),
    landmark("fish-stall", harbour.fish_stall, rectangle(1.6, 0.9)),
    landmark("table", harbour.table, rectangle(1.6, 0.6), light=CANDLELIGHT),
    landmark("feast", harbour.feast, rectangle(1.6, 0.6), light=CANDLELIGHT),
    turned("bunting", harbour.bunting, shadow=False),
    landmark("cot", harbour.cot, rectangle(1.2, 0.55)),
    boundary("sill", partial(village.wall, village.KNEE)),
    boundary("boards", partial(village.wall, village.EAVES), low=False),
    boundary("oars", partial(village.wall, village.EAVES, village.hung_with_oars), low=False),
    boundary(
        "nets",
        partial(village.wall, village.EAVES, village.hung_with_net),
        low=False,
        light=LAMPLIGHT,
    ),
    boundary("palisade", partial(camp.palisade, 1.7), variants=3, low=False),
    landmark("plunder", camp.plunder, circle(0.85)),
    landmark("ashes", camp.ashes, light=CANDLELIGHT),
    landmark("cage", camp.cage, circle(0.4)),
    turned("hammock", camp.hammock, rectangle(1.7, 0.35)),
    landmark("hoard", camp.hoard, circle(0.55)),
    *(
        landmark(
            f"figurehead-{number}", partial(camp.figurehead, robe), circle(0.35), light=CANDLELIGHT
        )
        for number, robe in enumerate((BLUE, RED, WHITEWASH), 1)
    ),
    landmark("hull", ship.side, rectangle(1, 1), shadow=False),
    landmark("gunport", partial(ship.side, ship.gunport), rectangle(1, 1), shadow=False),
    landmark("bulwark", ship.bulwark, rectangle(1, 0.25, y=-0.4)),
    landmark(
        "shrouds", partial(ship.bulwark, shrouds=True), rectangle(1, 0.25, y=-0.4), light=LAMPLIGHT
    ),
    landmark("capstan", ship.capstan, circle(0.45)),
    building("mast", ship.mast_stump, circle(0.42)),
]

FLOORS = [
    walked_on("boardwalk", village.boardwalk, variants=3, elevation=DECK),
    walked_on("steps-down", partial(village.steps, -1), elevation=(DECK, 0, 0, DECK)),
    walked_on("steps-up", partial(village.steps, 1), elevation=(0, DECK, DECK, 0)),
    walked_on("stair-foot", lambda: basalt.stair(0).swapped(), elevation=(0.5, 0, 0, 0.5)),
    walked_on("stair-head", lambda: basalt.stair(0.5).swapped(), elevation=(1, 0.5, 0.5, 1)),
]

BUILDINGS = [
    building("tarred-house", partial(village.stilt_house, TARRED, BLUE), rectangle(2.8, 2.2)),
    building("blue-house", lambda: village.stilt_house(BLUE, RED).swapped(), rectangle(2.2, 2.8)),
    landmark("hall-roof", village.hall_roof, rectangle(5, 4, y=-0.5), roof=True),
    landmark("loft-roof", village.loft_roof, rectangle(5, 3), roof=True),
    landmark("smack", partial(boats.smack, RED), rectangle(3, 1.2)),
    building("tent-x", partial(camp.tent, CANVAS), rectangle(2.3, 1.9)),
    building("tent-y", lambda: camp.tent(TANBARK).swapped(), rectangle(1.9, 2.3)),
    building("false-light", camp.false_light, rectangle(1.3, 1.3), light=LAMPLIGHT),
    building("wreck", boats.wreck, rectangle(4.6, 1.9)),
    landmark("whale", boats.whale, rectangle(4.6, 1.2, x=0.4)),
    building("lighthouse", basalt.lighthouse, circle(1.4)),
]

DECALS = [
    Prop("wrack", sealife.wrack, variants=3, weight=2),
    Prop("shells", sealife.shells, variants=2),
    Prop("flotsam", boats.flotsam, variants=2),
    Prop("marram", partial(plants.tuft, 60, 0.45, 0.22, marsh.RIPE_REED), variants=2, weight=2),
    Prop("pebbles", partial(masonry.pebbles, 14, 0.55, 0.15, COLUMN), variants=2),
    landmark("rope", lambda: coil(0.28, 6, 0.03, 0.75).at(z=0.02)),
    landmark("wake-lights", harbour.wake_lights, variants=2, light=CANDLELIGHT),
    landmark("hatch", ship.hatch),
]

THEME = Theme(
    "shore",
    terrains=[
        SAND,
        SHALLOWS,
        Terrain(
            "sea",
            seashore.sea,
            "dirt",
            5,
            SHALLOWS,
            seashore.deepening,
            1,
            collides=True,
            liquid="sea",
        ),
        Terrain("shingle", seashore.shingle, "stone", 4, SAND, edge_variants=1),
        Terrain("marram", seashore.marram, "grass", 6, SAND, edge_variants=1),
        Terrain("basalt", seashore.basalt, "stone", 6, SAND, paved, edge_variants=1),
    ],
    inlays=seashore.deck_tiles,
    walls=list(rocks.rock_walls(basalt.cliff, variants=1)),
    props={
        "props": PROPS,
        "floors": FLOORS,
        "buildings": BUILDINGS,
        "ship": [
            landmark("bow", ship.bow, shadow=False),
            landmark("stern", ship.stern, shadow=False),
        ],
        "decals": DECALS,
    },
    stains=[Stain("shade", (0, 0, 0), opacity=0.3, softness=0.4)],
    canvases={
        "floors": Canvas((160, 176), (80, 128)),
        "buildings": Canvas((672, 688), (320, 512)),
        "ship": Canvas((1024, 880), (480, 620)),
    },
)
