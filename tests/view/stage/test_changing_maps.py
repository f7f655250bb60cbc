"""A map that has changed looks as one that was drawn so."""

import numpy as np
import pytest

from d2kit import current_level
from d2kit.arpg.hud.ui.outlines import Outlines
from d2kit.testing import do
from tests.changing_maps import COLORS, map_files
from tests.drawing import is_close
from tests.scenes import Scene
from tests.tiled_files import element


@pytest.fixture
def scene(window, write_game):
    scene = Scene(window, write_game, files=map_files())
    yield scene
    scene.stage.close()


@pytest.mark.parametrize(
    ("effects", "cell", "tile"),
    [
        ("(set-tiles ground mud (2 1 3 3))", (3, 2), "mud"),
        ("(clear-tiles walls)", (6, 3), "grass"),
        ("(set-tiles walls water (3 5))", (3, 5), "water"),
    ],
)
def test_a_change_shows_in_the_next_frame_and_can_be_undone(scene, effects, cell, tile):
    before = scene.draw()
    do(scene.world, effects)
    changed = scene.draw()
    assert is_close(scene.colour(np.add(cell, 0.5), up=10)[:3], COLORS[tile])
    scene.reload("assets/maps/land.png")
    assert np.array_equal(scene.draw(), changed)
    do(scene.world, "(restore-tiles ground) (restore-tiles walls)")
    assert np.array_equal(scene.draw(), before)


def test_a_tile_brings_its_light_and_takes_it_away(scene):
    for effects, lights in (("(set-tiles walls lamp (3 3))", 1), ("(clear-tiles walls)", 0)):
        do(scene.world, effects)
        assert len(scene.stage.prepare().lighting.lights) == lights


def test_the_automap_outlines_what_was_seen_and_follows_changes_but_for_hidden_walls(scene):
    live, seen = current_level(scene.world).tiles, np.zeros((7, 12), bool)
    automap = Outlines(live.drawn_terrain)

    def faces():
        """The x of each line that crosses row 3."""
        automap.update(live, seen, [(1, 1), (10, 1)])
        x, y = automap.segments["ends"][automap.segments["is_wall"]].T
        return sorted(x[0, (y.min(axis=0) <= 3.6) & (y.max(axis=0) > 3.6)].round().tolist())

    assert faces() == []
    seen[:, :7] = True
    assert faces() == [6]
    seen[:] = True
    assert faces() == [6, 7]
    do(scene.world, "(clear-tiles walls (6 2 1 3)) (set-tiles walls wall (3 2 1 3))")
    do(scene.world, "(set-tiles walls hidden-wall (9 2 1 3))")
    assert faces() == [3, 4]


def test_text_is_drawn_over_the_walls_in_play(window, write_game):
    words = element("text", "HHHHHHHH", pixelsize=60, bold=1, color="#ff0000")
    sign = element("object", words, id=9, x=130, y=160, width=300, height=80)
    scene = Scene(window, write_game, files=map_files(things=sign))
    shown = (scene.draw() == (255, 0, 0)).all(axis=2).sum()
    do(scene.world, "(clear-tiles walls)")
    assert (scene.draw() == (255, 0, 0)).all(axis=2).sum() == shown > 3000
    scene.stage.close()
