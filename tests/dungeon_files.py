"""A small palette and a set piece for testing generated dungeons."""

import itertools
from dataclasses import replace

import numpy as np

from d2kit.data.dungeons import Dungeon, PackRecipe, WeightedPrefab
from d2kit.data.terrain import build_terrain
from tests.tiled_files import element, layer, objects, properties, tileset, tmx

GROUND_COLOURS = ("stone", "paving", "moss", "water")
CORNERS = list(itertools.product((False, True), repeat=4))
PLAIN_FLOOR = 0
FIRST_WALL, FIRST_PROP, CANDLES, OAK, DECK = 64, 80, 88, 92, 93
WIDE = objects(element("object", element("polygon", points="32,-12 90,16 32,44 -26,16")))
PROPS = [
    ("prop", properties(collides=True, place=place, theme=theme))
    for place, theme in [
        ("pillar", ""),
        ("row", "tomb"),
        ("wall-x", "tomb store"),
        ("wall-y", "store"),
        ("wall", ""),
        ("corner", ""),
        ("", ""),
    ]
] + [
    ("prop", properties(place="centre") + WIDE),
    ("prop", properties(place="wall", **{"light.radius": 2.5})),
    ("decal", ""),
    ("landmark", properties(name="stairs-up")),
    ("landmark", properties(name="stairs-down")),
    ("landmark", properties(name="oak-2", collides=True)),
    ("landmark", properties(name="deck-x")),
    ("landmark", properties(name="deck-rail", collides=True)),
]
RECIPE = Dungeon(
    "vaults",
    "palette.tmx",
    set_pieces=("shrine.tmx",),
    inlays=("paving",),
    doors=("door-x", "door-y"),
    keys=("bone key", "iron key"),
    torches=("torch-x", "torch-y"),
    lights=(WeightedPrefab("brazier"),),
    breakables=(WeightedPrefab("urn"),),
    treasures=(WeightedPrefab("chest", levels=(1, 4)), WeightedPrefab("gilt-chest", levels=(5, 9))),
    traps=(WeightedPrefab("spikes"),),
    packs=(PackRecipe(("rat",), (2, 9)), PackRecipe(("ghoul",), leader="lich", levels=(5, 9))),
)
COUNTRY = replace(
    RECIPE,
    style="outdoors",
    size=(64, 44),
    doors=None,
    keys=(),
    road="paving",
    water="water",
    rivers=1,
    crossings=("deck",),
    ponds=2,
    flooded=0.4,
    trees=("oak",),
    roadside=("oak",),
    landmarks=("oak",),
    camp_props=("oak",),
    at_entrance=("pedlar",),
    at_exit=("gate",),
    at_crossings=("troll",),
    along_road=("bonfire",),
)
SOLID = RECIPE.solid_prefabs


def wang_set(name, colours, corners_by_tile):
    body = "".join(element("wangcolor", name=colour) for colour in colours)
    for tile, corners in corners_by_tile.items():
        body += element("wangtile", tileid=tile, wangid=",".join(f"0,{each}" for each in corners))
    return element("wangset", body, name=name, type="corner")


def write_palette(folder):
    ground = {PLAIN_FLOOR: (1, 1, 1, 1), 1: (1, 1, 1, 1), 2: (1, 1, 1, 1)}
    for colour in (2, 3, 4):
        for number, corners in enumerate(CORNERS[1:], 16 * (colour - 1)):
            ground[number] = tuple(colour if has else 1 for has in corners)
    shapes = [tuple(1 + is_wall for is_wall in corners) for corners in CORNERS[1:-1]]
    sets = wang_set("Ground", GROUND_COLOURS, ground)
    sets += wang_set("walls", ("floor", "wall"), dict(enumerate(shapes, FIRST_WALL)))
    tiles = element("tile", id=1, probability=0.25) + element("tile", id=2, probability=0)
    for number, corners in ground.items():
        tiles += element("tile", properties(collides=True), id=number) * (4 in corners)
    for number, (kind, body) in enumerate(PROPS, FIRST_PROP):
        tiles += element("tile", body, id=number, type=kind)
    folder.picture("kit.png", 16 * 64, 6 * 32)
    folder.write("kit.tsx", tileset(tiles + element("wangsets", sets), image="kit.png"))
    folder.write("palette.tmx", tmx(element("tileset", firstgid=1, source="kit.tsx")))
    folder.write("shrine.tmx", shrine(first_gid=101))


def shrine(first_gid):
    """A pillar at (2, 1), a lever at (1.5, 3.5), and the trap that the lever names."""
    props = np.zeros((6, 7), int)
    props[1, 2] = first_gid + FIRST_PROP
    target = element("properties", element("property", name="target", type="object", value=9))
    things = objects(
        element("object", target + element("point"), id=4, type="lever", x=48, y=112),
        element(
            "object", element("polygon", points="0,0 30,5 8,20"), id=5, x=64, y=64, rotation=30
        ),
        element("object", element("ellipse"), id=9, type="trap", x=96, y=64, width=64, height=32),
    )
    ground = layer(np.full((6, 7), first_gid + PLAIN_FLOOR), properties(ground=True))
    source = element("tileset", firstgid=first_gid, source="kit.tsx")
    return tmx(source + ground + layer(props) + things, width=7, height=6)


def of_class(level, *names):
    return sorted((each for each in level.objects if each.class_name in names), key=lambda o: o.id)


def square(item):
    return int(item.centre[1]), int(item.centre[0])


def open_squares(level):
    width, height = level.projection.world_size
    return build_terrain(level).walkable.reshape(height, 4, width, 4).all(axis=(1, 3))
