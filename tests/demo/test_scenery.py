import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import binary_erosion

from d2kit import Interact, Point, current_level
from d2kit.data.terrain import footprint
from d2kit.formats.images import read_image
from d2kit.formats.tiled import read_map
from d2kit.testing import Sandbox
from demo.art.recipe import ASSETS
from demo.art.scenery.camera import Canvas
from demo.art.scenery.catalogue import rectangle
from demo.art.scenery.chance import seeded
from demo.art.scenery.ground.patch import mottle
from demo.art.scenery.sheets import picture_of
from demo.art.scenery.tileset import Tile, write_tileset

THEMES = ["crypt", "caves", "wilds", "fen", "shore", "abbey", "peaks", "glacier", "mine", "foundry"]


def map_of(tileset: Path, folder: Path):
    path = folder / "map.tmx"
    path.write_text(
        '<map orientation="isometric" width="1" height="1" tilewidth="128" tileheight="64">'
        f'<tileset firstgid="1" source="{tileset.name}"/></map>'
    )
    for file in (tileset, picture_of(tileset)):
        (folder / file.name).write_bytes(file.read_bytes())
    return read_map(path)


def baked(name, folder):
    return map_of(ASSETS / "tilesets" / f"{name}.tsx", folder).tilesets[0]


def corner_patterns(tileset):
    return {colours[1::2] for colours in tileset.terrains[0].tiles.values()}


@pytest.mark.parametrize("theme", THEMES)
def test_walls_have_every_shape_and_all_collide(theme, tmp_path):
    walls = baked(f"{theme}-walls", tmp_path)
    assert corner_patterns(walls) == set(itertools.product((1, 2), repeat=4)) - {(1,) * 4, (2,) * 4}
    assert all(walls.tiles[gid].properties["collides"] for gid in walls.terrains[0].tiles)


@pytest.mark.parametrize("theme", THEMES)
def test_ground_terrains_that_meet_do_so_in_every_way(theme, tmp_path):
    ground = baked(f"{theme}-ground", tmp_path)
    patterns = corner_patterns(ground)
    pairs = {frozenset(pattern) for pattern in patterns if len(set(pattern)) == 2}
    assert len(pairs) == len(ground.terrains[0].colors) - 1
    assert all(set(itertools.product(pair, repeat=4)) <= patterns for pair in pairs)


@pytest.mark.parametrize("theme", THEMES)
def test_ground_tiles_cover_each_pixel_exactly_once(theme, tmp_path):
    ground = baked(f"{theme}-ground", tmp_path)
    sheet = read_image(ground.tiles[1].picture.file)
    first = sheet[:64, :128, 3].astype(int)
    assert (first + np.roll(first, (32, 64), (0, 1)) == 255).all()
    assert set(np.unique(first)) == {0, 255}
    for gid in ground.terrains[0].tiles:
        top, left = ground.tiles[gid].picture.top, ground.tiles[gid].picture.left
        assert (sheet[top : top + 64, left : left + 128, 3] == first).all()


def test_variants_of_a_surface_agree_at_their_edges_only():
    with seeded(1):
        first = mottle("grit", 4)
    with seeded(2):
        second = mottle("grit", 4)
    difference = np.abs(first - second)
    assert max(difference[[0, -1]].max(), difference[:, [0, -1]].max()) < 0.02
    assert difference.mean() > 0.5


def test_a_written_tileset_gives_back_its_footprints_and_colours(tmp_path):
    canvas = Canvas((256, 336), (128, 264))
    pixels = np.zeros((336, 256, 4), np.uint8)
    pixels[:100] = 140, 30, 20, 255
    pixels[100:200] = 0, 0, 0, 96
    tomb = Tile(Image.fromarray(pixels), "prop", {"low": True}, footprint=rectangle(1.5, 0.5))
    write_tileset(tmp_path / "crypt-props.tsx", canvas, [tomb])

    tile_map = map_of(tmp_path / "crypt-props.tsx", tmp_path)
    tile = tile_map.tiles[1]
    assert (tile.class_name, tile.properties["low"]) == ("prop", True)
    assert footprint(tile_map.projection, tile, 1) == pytest.approx((-0.25, 0.25, 1.25, 0.75))
    assert (read_image(tile.picture.file) == pixels).all()


def test_lossy_ground_keeps_its_outline_and_takes_no_colour_from_beside_it(tmp_path):
    rows, columns = np.mgrid[:64, :128] + 0.5
    diamond = abs(columns - 64) / 64 + abs(rows - 32) / 32 <= 1
    rim = diamond & ~binary_erosion(diamond)
    colours = (200, 170, 110, 255), (20, 90, 140, 255)
    pictures = [diamond[..., None] * np.array(colour, np.uint8) for colour in colours]
    tiles = [Tile(Image.fromarray(pixels)) for pixels in pictures]
    write_tileset(tmp_path / "ground.tsx", Canvas((128, 64), (64, 32)), tiles, "ground")

    sheet = read_image(map_of(tmp_path / "ground.tsx", tmp_path).tiles[1].picture.file)
    for written, pixels in zip((sheet[:, :128], sheet[:, -128:]), pictures, strict=True):
        assert (written[..., 3] == pixels[..., 3]).all()
        assert abs(written.astype(int) - pixels)[rim].max(axis=1).mean() < 3


def test_the_loose_sconce_opens_a_short_way_back_to_the_nave():
    box = Sandbox("demo", map="crypt")
    level, (sconce,) = current_level(box.world), box.all("loose-sconce")
    way = Point(11.5, 11.5), Point(17.5, 11.5), 0.3
    assert not level.can_walk_straight(*way)
    box.hero.position = sconce.position.moved(Point(0, 1), 1)
    box.send(Interact(0, sconce))
    box.run_until(lambda: level.can_walk_straight(*way), seconds=3)
