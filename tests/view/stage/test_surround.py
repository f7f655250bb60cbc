import numpy as np
import pytest

from d2kit import current_level
from d2kit.formats.projection import Projection
from d2kit.formats.tiled.model import TerrainSet, TileLayer, TileMap, Tileset
from d2kit.view.render.surround import surround
from tests.drawing import is_close
from tests.scenes import FLOOR

YARD = "\n".join(["." * 12] * 6 + ["......@....."] + ["." * 12] * 5)
ROOM = "\n".join(["#" * 8, *["#......#"] * 2, "#..@...#", *["#......#"] * 3, "#" * 8])
STAGGERED = 'orientation="staggered" staggeraxis="{}" staggerindex="{}"'


def edited(scene, old, new, plan=YARD):
    one = scene(plan=plan)
    file = one.folder / "assets/maps/field.tmx"
    file.write_text(file.read_text().replace(old, new))
    one.reload("assets/maps/field.tmx")
    return one


def steepest_step(picture):
    """Between neighbouring pixels, leaving out the hero in the middle."""
    red = picture[..., 0]
    steps = np.maximum(abs(np.diff(red, axis=0))[:, 1:], abs(np.diff(red, axis=1))[1:])
    steps[300:420, 600:680] = 0
    return steps.max()


@pytest.mark.parametrize(
    "orientation",
    [
        'orientation="isometric"',
        'orientation="orthogonal"',
        STAGGERED.format("y", "odd"),
        STAGGERED.format("x", "even"),
    ],
)
def test_open_ground_fades_into_the_dark_on_every_side(scene, orientation):
    one = edited(scene, 'orientation="isometric"', orientation)
    one.stage.zoom_by(0.5)
    picture = one.draw()
    assert steepest_step(picture) <= 3
    assert not picture[[0, 0, -1, -1], [0, -1, 0, -1]].any()
    rows, columns = current_level(one.world).walkable[2::4, 2::4].nonzero()
    tiles = [(x + 0.5, y + 0.5) for x, y in zip(columns, rows, strict=True)]
    far = [tile for tile in tiles if one.hero.position.distance_to(tile) > 2.5]
    assert all(is_close(one.colour(tile, up=0), FLOOR) for tile in far), (
        "the map itself is undimmed"
    )


def test_it_begins_where_the_ground_ends_though_the_map_is_larger(scene):
    one = scene(plan=YARD.replace("\n", " " * 30 + "\n"))
    one.draw()
    fading = [one.colour((x, 6.5), up=0)[0] for x in (14, 16, 18, 20)]
    assert FLOOR[0] > fading[0] > fading[1] > fading[2] > fading[3] == 0


def test_a_walled_map_has_none(scene):
    one = scene(plan=ROOM)
    one.draw()
    assert not one.colour((10, 4), up=0).any()


@pytest.mark.parametrize(
    ("old", "new", "beyond"),
    [
        ("<map ", '<map backgroundcolor="#204060" ', (32, 64, 96)),
        (
            '"ground" width="12" height="12">',
            '"ground" width="12" height="12"><properties>'
            '<property name="surround" type="bool" value="false"/></properties>',
            (0, 0, 0),
        ),
    ],
)
def test_an_author_may_choose_what_lies_beyond(scene, old, new, beyond):
    one = edited(scene, old, new)
    one.draw()
    assert is_close(one.colour((14, 6), up=0), beyond)


def test_a_shore_is_mirrored_with_the_tiles_that_face_the_other_way():
    grass, east_shore, west_shore, water = 1, 2, 3, 4
    corners = {
        grass: (0, 1, 0, 1, 0, 1, 0, 1),
        east_shore: (0, 2, 0, 2, 0, 1, 0, 1),
        west_shore: (0, 1, 0, 1, 0, 2, 0, 2),
        water: (0, 2, 0, 2, 0, 2, 0, 2),
    }
    tileset = Tileset("coast", 1, {}, (TerrainSet("coast", "corner", (), corners),))
    ground = TileLayer(gids=np.array([[grass] * 8 + [east_shore, water]] * 10, np.uint32))
    coast = TileMap(Projection("isometric", 64, 32, 10, 10), (ground,), (tileset,))
    (shown,) = surround(coast, [ground], np.zeros((40, 40), bool)).ground
    assert shown.gids[12, -11:-5].tolist() == [grass, east_shore, water, water, west_shore, grass]
