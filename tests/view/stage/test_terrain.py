"""Roofs, raised ground, liquids, breakable tiles and weather, as they are drawn."""

import numpy as np
import pytest

from d2kit import Point, current_level
from d2kit.testing import do
from tests.drawing import GREEN, RED, is_close
from tests.raised_maps import CLAY, RECIPES, THATCH, UP, WOOD, scenery_files
from tests.scenes import Scene

SKY = """
(defweather clear)
(defweather rain :falls ((10 :size 0.2 :color "#ff00ff" :opacity 1 :splash 0.5)))
(defweather fog :mist (1 :color "#ff00ff"))
(defweather storm :lightning 2)
(defmood dark :ambient "#202020")
(defmood light :ambient "#e0e0e0")
(defclimate mild :weathers ((clear 1)) :moods ((0 dark) (12 light)))
(defarea open :map "maps/field.tmx" :climate mild)
"""


@pytest.fixture
def field(window, write_game):
    scene = Scene(window, write_game, RECIPES + SKY, files=scenery_files())
    yield scene
    scene.stage.close()


def go(scene, effects, seconds=0.5):
    do(scene.world, effects)
    scene.world.step()
    for _ in range(round(seconds * 10)):
        scene.stage.update(0.1)


def rise(scene, point):
    """How many pixels above level ground a point is drawn."""
    stage = scene.stage
    return (
        stage.to_screen(point)[1] - stage.camera.to_window(*stage.projection.to_pixels(*point))[1]
    )


def test_roofs_that_touch_fade_over_the_hero_and_come_back(field):
    def roofs():
        field.draw()
        return [bool(is_close(field.colour((x, 3.5), 16, 70), THATCH)) for x in (9.5, 11.5)]

    assert roofs() == [True, True]
    go(field, "(warp 8.5 3.5)")
    assert field.hero.position == (8.5, 3.5) and roofs() == [False, True]
    assert is_close(field.colour(field.hero.position), GREEN)
    go(field, "(warp 8.5 6.5)")
    assert roofs() == [True, True]


def test_a_roof_hides_a_monster_and_fades_for_no_monster(field):
    field.world.spawn("dummy", (11.8, 3.8))
    field.play(30)
    field.draw()
    assert is_close(field.colour((11.8, 3.8)), THATCH)


@pytest.mark.parametrize(("x", "height"), [(2.5, 1), (4.25, 0.75), (4.5, 0.5), (6.5, 0)])
def test_creatures_and_the_pointer_follow_the_ground(field, x, height):
    dummy, point = field.world.spawn("dummy", (x, 8.5)), Point(x, 8.5)
    field.play(1)
    field.draw()
    assert rise(field, point) == round(height * UP)
    assert is_close(field.colour(point, up=2), RED) and not is_close(
        field.colour(point, up=-2), RED
    )
    assert field.stage.pick(*field.over(point)) == dummy
    assert field.stage.to_world(*field.stage.to_screen(point)) == pytest.approx(point, abs=0.05)


def test_the_camera_climbs_with_the_hero(field):
    level = field.stage.to_screen(field.hero.position)
    go(field, "(warp 1.5 8.5)")
    assert field.stage.to_screen(field.hero.position) == level


def test_tiles_are_lifted_and_let_down_with_their_terrace(field):
    def top_of_pot():
        picture = field.draw()
        x = int(field.stage.to_screen((1.5, 5.5))[0])
        return is_close(picture[:, x], CLAY).argmax()

    go(field, "(set-tiles props (tiles 6) (1 5))")
    raised = top_of_pot()
    go(field, "(clear-tiles terrace)")
    assert top_of_pot() - raised == round(UP) and rise(field, (1.5, 5.5)) == 0


def test_light_falls_on_the_terrace_round_its_lamp(field):
    go(field, "(set-hour 0) (travel open)")
    field.world.spawn("light", (1.5, 12.5), overrides="(light :radius 1.5)")
    field.draw()
    at_lamp, below = (field.colour((1.5, 12.5), up=up).sum() for up in (0, -round(UP)))
    assert at_lamp > 2 * below


def test_water_moves_but_not_its_shore_nor_a_plank_on_it(field):
    before = field.draw()
    go(field, "")
    moved = (field.draw() != before).any(axis=2)

    def has_moved(point):
        x, y = map(int, field.stage.to_screen(point))
        return moved[len(moved) - y - 3 : len(moved) - y + 3, x - 5 : x + 5].any()

    assert has_moved((6.5, 14.5)) and has_moved((9.15, 14.5))
    assert not has_moved((9.8, 14.5)) and not has_moved((7.5, 13.5))
    assert is_close(field.colour((7.5, 13.5), up=0), WOOD)


def test_a_breakable_tile_is_picked_outlined_and_replaced(field):
    plain = field.draw()
    pot = field.stage.pick(*field.over((8.5, 10.5)))
    assert pot.position == (8.5, 10.5)
    field.stage.hovered = pot
    field.draw()
    assert field.colour(pot.position).sum() > sum(CLAY[:3])
    do(field.world, "(kill)", target=pot)
    assert (field.draw() != plain).any() and not is_close(field.colour((8.5, 10.5), up=28), CLAY)
    assert current_level(field.world).tiles.changes


@pytest.mark.parametrize("weather", ["rain", "fog"])
def test_weather_sets_in_slowly_and_keeps_out_of_rooms(field, weather):
    def magenta(point=None):
        picture = field.draw()
        if point:
            x, y = map(int, field.stage.to_screen(point))
            picture = picture[len(picture) - y - 5 : len(picture) - y + 5, x - 8 : x + 8]
        return np.mean(picture[..., 2] - picture[..., 1]) - dry.get(point, 0)

    dry, room, yard = {}, (9.4, 3.5), (8.2, 4.7)
    go(field, "(travel open)")
    go(field, "(warp 8.2 3.5)")
    dry = {point: magenta(point) for point in (None, room, yard)}
    go(field, f"(set-weather {weather})", 1)
    early = magenta()
    go(field, "", 8)
    assert 0 < 2 * early < magenta()
    assert magenta(room) <= (magenta(yard) / 2 if weather == "fog" else 0)
    go(field, "(travel field)")
    assert not field.stage.prepare().weather


def test_the_light_blends_between_the_hours_and_never_jumps(field):
    def ambient():
        return field.stage.prepare().lighting.grade.ambient[0] * 255

    go(field, "(travel open)")
    assert ambient() == pytest.approx(0xE0)
    go(field, "(set-hour 18)", 0.1)
    assert 0xB0 < ambient() < 0xE0
    go(field, "", 5)
    assert ambient() == pytest.approx(0x80, abs=0.1)


@pytest.mark.parametrize("shake", [0, 1])
def test_lightning_flashes_unless_shakes_are_off(field, shake):
    field.stage.shake = shake
    go(field, "(set-hour 0) (set-weather storm :climate mild) (travel open)")
    levels = []
    for _ in range(40):
        field.world.step(3)
        levels.append(field.stage.prepare().lighting.grade.ambient[0])
    assert (max(levels) > 2 * min(levels)) == bool(shake)
