import numpy as np
import pytest

from tests.drawing import GREY, block, collection, diamond, is_close
from tests.tiled_files import layer

SIDE = 24
DARK = (0, 0, 0)
LAMP = (10, 12, 6, 1, 1, 1)


@pytest.fixture
def room(studio, folder):
    walls = np.zeros((SIDE, SIDE))
    walls[14, 12] = 2
    tiles = collection(folder, diamond(block(64, 32, GREY)), block(64, 96, GREY))
    layers = layer(np.ones((SIDE, SIDE))) + layer(walls)
    studio.show(folder.map(tiles + layers, width=SIDE, height=SIDE))
    studio.look_at(12, 12)
    studio.clear = np.ones((4 * SIDE, 4 * SIDE), bool)
    studio.clear[56:60, 48:52] = False
    return studio


def test_daylight_changes_no_pixel_whatever_lamps_burn(room):
    assert is_close(room.draw(lights=[LAMP], clear=room.clear), GREY, tolerance=1).all()


def test_ambient_light_multiplies_the_picture(room):
    assert is_close(room.at(room.draw(ambient=(0.5, 0.25, 1)), 12, 12), (60, 30, 120))


def test_a_lamp_has_its_colour_and_fades_to_nothing_at_its_radius(room):
    picture = room.draw(lights=[(12, 12, 3, 1, 0.25, 0)], ambient=DARK)
    reds = [room.at(picture, 12 + step, 12)[0] for step in (0, 1, 2, 3.3)]
    assert reds == sorted(set(reds), reverse=True) and reds[0] > 100 and reds[-1] == 0
    red, green, blue = room.at(picture, 12.5, 12)
    assert green == pytest.approx(red / 2, abs=5) and blue == 0


def test_a_shut_door_stops_light_and_an_open_one_lets_a_beam_through(room):
    room.clear[:, 44:46] = False
    shut = room.draw(lights=[LAMP], clear=room.clear, ambient=DARK)
    room.clear[46:50, 44:46] = True
    opened = room.draw(lights=[LAMP], clear=room.clear, ambient=DARK)
    assert room.at(shut, 10.3, 11)[0] > 60 and room.at(shut, 12.5, 12)[0] == 0
    assert room.at(opened, 12.5, 12)[0] > 40 and room.at(opened, 12.5, 9.6)[0] < 3


def test_a_wall_is_lit_from_before_and_dim_from_behind(room):
    def face(x, y):
        picture = room.draw(lights=[(x, y, 6, 1, 1, 1)], clear=room.clear, ambient=DARK)
        return room.at(picture, 12.5, 15, up=6)[0]

    assert face(12.5, 16.5) > 2 * face(12.5, 12.5)


def test_a_lamp_inside_something_solid_shines_out(room):
    picture = room.draw(lights=[(12.5, 14.5, 5, 1, 1, 1)], clear=room.clear, ambient=DARK)
    assert room.at(picture, 14, 14.5)[0] > 40


def test_lights_of_any_size_and_place_are_safe(room):
    lights = [(-500, 9000, 3, 1, 1, 1), (12, 12, 0, 1, 1, 1), (-3, 12, 10_000, 1, 0, 0)]
    red, green, _ = room.at(room.draw(lights=lights, clear=room.clear, ambient=DARK), 12, 12)
    assert red > 0 and green == 0


def test_the_vignette_darkens_only_towards_the_corners(room):
    picture = room.draw(vignette=0.5)
    assert is_close(picture[120, 160], GREY) and is_close(picture[0, -1], (60, 60, 60))
