import numpy as np
import pytest

from d2kit.formats.tiled import ObjectRef, TiledColor, object_corners
from d2kit.formats.tiled.model import FLIP_X
from tests.tiled_files import element, objects, properties, tileset


def only_object(folder, body="", before="", **attributes):
    (item,) = folder.map(before + objects(element("object", body, **attributes))).objects
    return item


@pytest.mark.parametrize("kind", ["point", "ellipse", "capsule", "text"])
def test_shapes_keep_their_kind(folder, kind):
    item = only_object(folder, element(kind), x=32, y=16, width=64, height=32)
    assert (item.shape.kind, item.position) == (kind, (1, 0.5))
    if kind in ("ellipse", "capsule"):
        assert item.centre == pytest.approx((2, 1))
        assert np.ptp(item.shape.points, axis=0) == pytest.approx((2, 1))


def test_outlines_are_in_world_units_and_include_the_layer_offset(folder):
    line = element("object", element("polyline", points="0,0 64,-32"), x=32, y=32)
    (item,) = folder.map(objects(line, offsetx=32, offsety=16)).objects
    assert (item.shape.points, item.shape.closed) == (((2, 1), (4, 0)), False)


def test_rotation_turns_the_shape_on_screen(folder):
    item = only_object(folder, element("polygon", points="0,0 32,32"), rotation=90)
    assert item.shape.points == ((0, 0), (-0.5, 0.5))


def test_a_tile_object_takes_after_its_tile(folder):
    tiles = tileset(element("tile", properties(hp=1, loud=True), id=1, type="urn"))
    item = only_object(folder, properties(HP=5), tiles, gid=2 | FLIP_X, x=48, y=48)
    assert (item.class_name, item.size, item.centre) == ("urn", (64, 32), (1.5, 1.5))
    assert (item.gid, item.properties) == (2 | FLIP_X, {"hp": 5, "loud": True})


@pytest.mark.parametrize(
    ("orientation", "alignment", "top_left"),
    [
        ("isometric", "unspecified", (0, -64)),
        ("staggered", "unspecified", (0, -64)),
        ("orthogonal", "center", (-64, -32)),
    ],
)
def test_a_tile_object_is_aligned_and_scaled(folder, orientation, alignment, top_left):
    body = tileset(objectalignment=alignment)
    body += objects(element("object", gid=1, width=128, height=64))
    level = folder.map(body, orientation=orientation)
    corners = object_corners(level.tiles[1], next(level.objects))
    assert np.array_equal(corners[[0, 2]], [top_left, np.add(top_left, (128, 64))])


@pytest.mark.parametrize(("order", "ids"), [("topdown", [2, 1]), ("index", [1, 2])])
def test_objects_come_in_drawing_order(folder, order, ids):
    group = objects(element("object", id=1, x=50), element("object", id=2, y=9), draworder=order)
    assert [item.id for item in folder.map(group).objects] == ids


@pytest.mark.parametrize("listed", [element("tileset", firstgid=9, source="art.tsx"), ""])
def test_a_template_supplies_what_the_object_leaves_out(folder, listed):
    folder.write("art.tsx", tileset())
    base = element("object", properties(hp=9, mood="sour"), name="Ged", type="ghoul", gid=2)
    source = element("tileset", firstgid=1, source="../art.tsx")
    folder.write("templates/ghoul.tx", element("template", source + base))
    before = tileset() + listed
    item = only_object(folder, properties(hp=3), before, template="templates/ghoul.tx", x=32)
    assert (item.name, item.class_name, item.gid, item.position) == ("Ged", "ghoul", 10, (1, 0))
    assert item.properties == {"hp": 3, "mood": "sour"}


def test_every_type_of_property(folder):
    def typed(name, kind, body="", **value):
        return element("property", body, name=name, type=kind, **value)

    listed = [
        element("property", "(a\n b)", name="Type"),
        typed("image", "file", value="sheet.png"),
        typed("glow", "color", value="#80102030"),
        typed("unset", "color", value=""),
        typed("target", "object", value=7),
        typed("nobody", "object", value=0),
        typed("health", "class", properties(Max=4.5), propertytype="Health"),
        typed("drops", "list", element("item", type="int", value=1) + element("item", value="x")),
    ]
    found = dict(only_object(folder, element("properties", "".join(listed))).properties)
    assert found.pop("image").resolve().read_bytes().startswith(b"\x89PNG")
    assert found == {
        "type": "(a\n b)",
        "glow": TiledColor(16, 32, 48, 128),
        "unset": None,
        "target": ObjectRef(7),
        "nobody": None,
        "health": {"max": 4.5},
        "drops": (1, "x"),
    }
