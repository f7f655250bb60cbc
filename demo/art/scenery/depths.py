"""The Tolling Depths and the belfry: the caves' tiles, dug in red earth under the churchyard."""

from dataclasses import replace
from functools import partial

from demo.art.scenery import caves, paints
from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import BOTTOM, CANDLELIGHT, Prop, Wall
from demo.art.scenery.ground import underground as floors
from demo.art.scenery.models import cave_props, masonry
from demo.art.scenery.models import underground as models
from demo.art.scenery.models.underground import RED_EARTH
from demo.art.scenery.redress import Model, remodelled, resurfaced
from demo.art.scenery.theme import Theme

ORE_LIGHT = ':color "#ff7830" :radius 3 :strength 0.8 :flicker 0.15'
WINDOW_LIGHT = ':color "#8c78e8" :radius 4 :strength 0.8'
SURFACES = {"rock": floors.clay, "gravel": floors.shaken_sand, "moss": floors.root_mat}
BURIED = {
    "glowcaps": (models.shoring, CANDLELIGHT),
    "crystals": (models.bronze_vein, ORE_LIGHT),
    "dripstone": (models.jutting_coffin, ""),
    "rock-4": (models.jutting_coffin, ""),
}
PROPS: dict[str, Model] = {
    "stalagmites": ("bell-post", models.bell_post, ""),
    "spikes": ("fallen-grave", models.fallen_grave, ""),
    "boulders": ("sunken-bell", partial(models.sunken_bell, 0.8, paints.VERDIGRIS), ""),
    "glowcaps": ("vigil", models.vigil, CANDLELIGHT),
    "crystals": ("ore", partial(models.ore_lump, 0.6), ORE_LIGHT),
    "eggs": ("rubble-heap", masonry.heap_of_rubble, ""),
    "stairs-down": ("stairs-down", partial(cave_props.shaft, RED_EARTH), CANDLELIGHT),
    "stairs-up": ("stairs-up", partial(cave_props.cave_mouth, RED_EARTH), CANDLELIGHT),
}
DECALS = {
    "stones": ("clods", partial(masonry.pebbles, 16, 0.5, 0.17, RED_EARTH), ""),
    "sprouts": ("hand-bell", partial(models.sunken_bell, 0.24, paints.BRONZE), ""),
    "shards": ("slag", partial(models.ore_lump, 0.2), ""),
    "slabs": ("slates", partial(masonry.rubble, 3, 0.4, 0.16), ""),
}
# None of these collides: they hang overhead, or stand in the rock.
TOWER = [
    Prop("bay-1", partial(models.tower_bay, 4), mirrored=True, weight=0, light=WINDOW_LIGHT),
    Prop("bay-2", partial(models.tower_bay, -6), mirrored=True, weight=0, light=WINDOW_LIGHT),
    Prop("bay", lambda: models.tower_bay(2).turned(-45), weight=0, light=WINDOW_LIGHT),
    Prop("frame", models.empty_frame, weight=0),
    Prop("rope", models.bell_rope, weight=0, shadow=False),
]


def _dug(wall: Wall) -> Wall:
    buried, light = BURIED.get(wall.name, (None, "")) if wall.shape[BOTTOM] else (None, "")
    return replace(wall, build=partial(models.earth_wall, wall.shape, buried), light=light)


THEME = Theme(
    "depths",
    terrains=resurfaced(caves.THEME.terrains, SURFACES),
    inlays=floors.dial_tiles,
    walls=list(map(_dug, caves.WALLS)),
    props={
        "props": remodelled(caves.PROPS, PROPS),
        "decals": remodelled(caves.DECALS, DECALS),
        "tower": TOWER,
    },
    stains=caves.THEME.stains,
    canvases={"tower": Canvas((352, 496), (176, 416))},
)
