"""What is broken refuses a map only if the map uses it."""

import pytest

from d2kit.data.terrain import build_terrain
from d2kit.errors import ContentError
from tests.tiled_files import element, layer, objects, properties, tileset


def animation(*tiles, duration=100):
    frames = (element("frame", tileid=tile, duration=duration) for tile in tiles)
    return element("animation", "".join(frames))


def second_tileset(*tiles, **attributes):
    """Its tile 0 is gid 9."""
    described = (element("tile", body, id=number) for number, body in enumerate(tiles))
    return tileset("".join(described), firstgid=9, **attributes)


LOST_PICTURE = element("image", source="lost.png")
BAD_PROPERTY = element("properties", element("property", name="hp", type="int", value="many"))
BROKEN = {
    "tile 0: its animation shows tile 8, which is gone": second_tileset(animation(0, 8)),
    "'duration' must be": second_tileset(animation(0, duration=-1)),
    "'hp' must be a whole number": second_tileset(BAD_PROPERTY),
    "two properties are called": second_tileset(properties(HP=1, hp=2)),
    "a point is written as x,y": second_tileset(
        objects(element("object", element("polygon", points="1")))
    ),
    "tile 0: image 'lost.png'": second_tileset(LOST_PICTURE, image=None),
    "tile 1: image 'lost.png'": second_tileset(animation(1), LOST_PICTURE, image=None),
    "'tiles': image 'lost.png'": second_tileset(image="lost.png"),
    "'tilewidth' must be": second_tileset(tilewidth=0),
    "'lost.tsx': no such file": element("tileset", firstgid=9, source="lost.tsx"),
    "not valid XML": element("tileset", firstgid=9, source="sheet.png"),
}


@pytest.mark.parametrize("message", BROKEN)
def test_a_broken_tile_or_tileset(folder, message):
    tilesets = tileset() + BROKEN[message]
    unharmed = folder.map(tilesets + layer([[1, 8]]))
    assert list(unharmed.used_tiles) == [1, 8]
    assert build_terrain(unharmed).walkable.sum() == 2 * 16
    for use in (layer([[1, 9]]), objects(element("object", gid=9))):
        with pytest.raises(ContentError, match=message):
            folder.map(tilesets + use)


def test_a_frame_needs_only_the_picture_of_the_tile_that_it_shows(folder):
    level = folder.map(second_tileset(animation(1), animation(99) + BAD_PROPERTY) + layer([[9]]))
    assert list(level.used_tiles) == [9, 10]


def test_a_broken_terrain_set_spoils_no_tile(folder):
    terrain = element("wangsets", element("wangset", element("wangtile", tileid=0, wangid="7")))
    level = folder.map(tileset(terrain) + layer([[1]]))
    assert list(level.used_tiles) == [1]
    assert "wangid" in level.tilesets[0].mistake.message


def test_no_other_tileset_stands_in_for_a_lost_one(folder):
    folder.write("posts.tsx", tileset())
    source = element("tileset", firstgid=1, source="posts.tsx")
    folder.write("post.tx", element("template", source + element("object", gid=1)))
    post = element("object", template="post.tx")
    overlapping = tileset() + element("tileset", firstgid=5, source="lost.tsx")
    assert len(folder.map(overlapping + objects(post)).used_tiles) == 1
    for use in (layer([[5]]), objects(post, element("object", gid=9))):
        with pytest.raises(ContentError, match=r"lost\.tsx"):
            folder.map(overlapping + use)


@pytest.mark.parametrize(
    ("broken", "message"),
    [(element("imagelayer", LOST_PICTURE), "lost.png"), (objects(mode="multiply"), "blend mode")],
)
def test_what_a_hidden_layer_would_draw_does_not_matter(folder, broken, message):
    assert len(folder.map(element("group", broken, visible=0)).layers) == 1
    with pytest.raises(ContentError, match=message):
        folder.map(broken)
