"""The foundry's tilesets."""

from functools import partial

from demo.art import palette
from demo.art.scenery.catalogue import CANDLELIGHT, Prop, circle, rectangle
from demo.art.scenery.ground import works
from demo.art.scenery.ground.terrain import Terrain
from demo.art.scenery.models import masonry
from demo.art.scenery.models.mountain import foundry_plant, foundry_walls
from demo.art.scenery.models.mountain import foundry_props as props
from demo.art.scenery.models.mountain.foundry_walls import FURNACE_LIGHT
from demo.art.scenery.theme import Stain, Theme

BRICK = Terrain("brick", works.herringbone, "stone", 16)
BLAZE = ':color "#ff7028" :radius 7 :strength 1.3 :flicker 0.3'

let_in = partial(Terrain, lies_on=BRICK, meeting=works.framed, edge_variants=1)
casting = partial(Prop, theme="casting")
store = partial(Prop, theme="store", place="wall")
fitting = partial(Prop, theme="fitting", mirrored=True, place="wall-x")
landmark = partial(Prop, weight=0, low=False)

PROPS = [
    Prop("column", props.iron_column, rectangle(0.6, 0.6), place="pillar", low=False),
    casting("filled-mould", props.filled_mould, circle(0.7), place="centre", light=FURNACE_LIGHT),
    casting("mould", lambda: props.mould().scaled(1.5), circle(0.42), place="row"),
    Prop("bell", partial(props.cast_bell, 0), circle(0.48), place="row", theme="store fitting"),
    Prop("flawed-bell", partial(props.cast_bell, 55), circle(0.48), weight=0.4),
    store("ingots", props.ingots, rectangle(0.6, 0.6), variants=2),
    Prop("coal", props.coal_heap, circle(0.48), place="wall"),
    Prop("hearth", props.hearth, rectangle(0.75, 0.75), place="corner", light=FURNACE_LIGHT),
    fitting("bellows", props.bellows, rectangle(1.3, 0.65), theme="casting"),
    fitting("workbench", props.workbench, rectangle(1.4, 0.6), light=CANDLELIGHT),
    Prop("stairs-down", partial(foundry_plant.iron_stairs, 0.1), weight=0, light=FURNACE_LIGHT),
    Prop("stairs-up", partial(foundry_plant.iron_stairs, 0), weight=0, light=FURNACE_LIGHT),
]

BUILDINGS = [
    landmark(
        "blast-furnace", foundry_plant.blast_furnace, rectangle(2.8, 2.8), low=True, light=BLAZE
    ),
    landmark("crane", foundry_plant.crane, rectangle(0.9, 0.9), mirrored=True),
    landmark("empty-cope", foundry_plant.empty_cope, circle(1.3), low=True),
]

DECALS = [
    Prop("scrap", props.scrap, variants=2, weight=0.5),
    Prop("spatter", props.spatter, variants=3),
    Prop("cinders", partial(masonry.pebbles, 20, 0.5, 0.12, props.COAL), variants=2),
]

THEME = Theme(
    "foundry",
    terrains=[
        BRICK,
        Terrain("sand", works.casting_sand, "dirt", 6, BRICK, edge_variants=1),
        let_in("plate", works.iron_plate, "stone", 6),
        let_in("grating", works.grating, "stone", 4),
        let_in(
            "bronze",
            works.molten_bronze,
            "stone",
            6,
            meeting=works.channelled,
            collides=True,
            liquid="molten",
            light=':color "#ff7828" :radius 3.2 :strength 0.5',
        ),
    ],
    walls=list(foundry_walls.walls()),
    walls_are_cut=True,
    props={"props": PROPS, "buildings": BUILDINGS, "decals": DECALS},
    stains=[Stain("soot", palette.SOOT, opacity=0.5, softness=0.4, weight=2)],
)
