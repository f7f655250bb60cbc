import json
import math
from itertools import combinations

import numpy as np
import pytest

from d2kit import Health, Point
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.settings import Settings, read_settings
from d2kit.view.palette import DEFICIENCIES, Palette
from tests.drawing import read
from tests.playing import Pad


def choose(me, **settings):
    vars(me.app.settings).update(settings)
    me.app.apply_settings()
    return me


def pixels(me):
    me.window.ctx.screen.scissor = None
    me.loop.frame(0)
    return read(me.window.ctx.screen)


def cheat(me, effects):
    me.world.send(Cheat(0, effects))
    me.look(1)


def test_each_option_is_on_the_screen_and_is_saved(person, folders):
    me = person(folders=folders).play()
    me.app.open("settings")
    me.look()
    me.tap("pad-y", "pad-dpdown", "pad-dpleft", *["pad-dpdown"] * 5)
    me.tap("pad-dpright", "pad-leftshoulder")
    me.click_on("Usual")
    for _ in range(7):
        me.tap("pad-dpdown", "pad-dpleft")
    me.tap("ESCAPE")
    assert read_settings(folders.settings) == (
        Settings(
            interface_scale=0.9,
            gamma=1.05,
            color_vision="protan",
            screen_shake=0.95,
            flashing=0.95,
            left_dead_zone=0.2,
            right_dead_zone=0.2,
            rumble=0.65,
            modes={"primary": "toggle", "stand": "toggle"},
        ),
        [],
    )


def test_a_mistaken_option_costs_only_itself(folders):
    folders.settings.mkdir(parents=True)
    saved = {"gamma": 0, "color-vision": "green", "modes": {"stand": 1}, "interface-scale": 2}
    (folders.settings / "settings.json").write_text(json.dumps(saved))
    settings, mistakes = read_settings(folders.settings)
    assert (settings, len(mistakes)) == (Settings(interface_scale=2), 3)


def test_gamma_raises_every_pixel_to_its_power(person):
    me = person().play()
    me.wait(5)
    before = pixels(me)
    after = pixels(choose(me, gamma=1.5))
    assert np.abs(after - 255 * (before / 255) ** (1 / 1.5)).max() < 2
    assert (pixels(choose(me, gamma=1)) == before).all()


def as_seen(color, vision):
    linear = (np.array([color >> 16, color >> 8 & 255, color & 255]) / 255) ** 2.2
    return 255 * (np.array(DEFICIENCIES[vision]) @ linear).clip(0, 1) ** (1 / 2.2)


@pytest.mark.parametrize(
    ("vision", "alike"),
    [
        ("protan", (0xE0A030, 0x70B820, 0xFFFFFF)),
        ("deutan", (0xE2624E, 0x70A050, 0xFFFFFF)),
        ("tritan", (0x50B0E0, 0x40B8A8, 0xFFFFFF)),
    ],
)
def test_a_palette_parts_the_colours_that_a_player_would_confuse(vision, alike):
    def least_gap(colors):
        return min(
            math.dist(*pair) for pair in combinations([as_seen(c, vision) for c in colors], 2)
        )

    palette = Palette(vision, [alike])
    assert least_gap(alike) < 40 < least_gap(map(palette.shown, alike))
    assert palette.shown(alike[2]) == alike[2], "what is plain already stays as it is"


RARITIES = """
(deftable rarities (name label color weight)
  (plain "Plain" "#ffffff" 1) (fine "Fine" "#e2624e" 0) (grand "Grand" "#70a050" 0))
(defitem ruby :label "Stone" :rarity fine) (defitem jade :label "Stone" :rarity grand)
"""


def test_a_games_own_rarities_have_words_shapes_and_colours_that_differ(person):
    me = person(RARITIES).play()
    shapes, image = [], me.app.ui.image
    me.app.ui.image = lambda key, *rest: (shapes.append(key), image(key, *rest))

    def new_shapes(effects):
        before = set(shapes)
        cheat(me, effects)
        me.wait(1)
        return set(shapes) - before

    me.tap("I")
    in_the_bag = [new_shapes(f"(give-item {name})") for name in ("ruby", "jade")]
    assert list(map(len, in_the_bag)) == [1, 1]
    words = set()
    for button in ("pad-dpright", "pad-dpdown", "pad-dpup", "pad-dpright", "pad-dpright"):
        me.tap(button)
        words |= set(me.seen)
    assert {"Fine", "Grand"} <= words

    me.tap("ESCAPE")
    me.wait(6)
    shapes.clear()
    assert new_shapes("(drop-item jade)") >= in_the_bag[1]
    assert choose(me, color_vision="deutan").app.ui.palette.shown(0x70A050) != 0x70A050


@pytest.mark.parametrize("cause", ["(flash)", "(in-radius 3 (damage 1))", "(wait 0)"])
def test_with_no_flashing_the_light_is_steady(person, cause):
    lamp = "(defprefab lamp :extends rat (light :flicker {}))"
    me = person(lamp.format(1 if "wait" in cause else 0)).play()
    me.world.spawn("lamp", me.hero.position.moved(Point(1, 0), 1))
    stage = me.app.playing.stage

    def light_and_flashes():
        frame = stage.prepare()
        return frame.lighting.lights[:, 3:].sum() + frame.visible.quads["flash"].sum()

    for flashing in (1, 0):
        choose(me, flashing=flashing).wait(1.5)
        before = light_and_flashes()
        cheat(me, "" if "wait" in cause else cause)
        assert (light_and_flashes() != before) == bool(flashing)


def test_a_toggled_action_lasts_from_one_press_to_the_next(person):
    me = choose(person().play(), modes={"stand": "toggle"})
    start = me.hero.position
    me.tap("LSHIFT")
    me.down("D")
    me.wait(0.5)
    assert me.hero.position == start
    assert "Shift: Stand still" in me.seen
    me.tap("LSHIFT")
    me.wait(0.5)
    assert me.hero.position.distance_to(start) > 1


def test_a_press_in_a_panel_toggles_nothing(person):
    me = choose(person().play(), modes={"stand": "toggle"})
    me.tap("I", "LSHIFT", "ESCAPE")
    assert not me.app.inputs.held("stand")


def test_a_toggled_attack_goes_on_until_its_target_falls_and_the_next_click_begins_anew(person):
    me = choose(person().play(), modes={"primary": "toggle"})
    for down in (1, -1):
        rat = me.world.spawn("rat", me.hero.position.moved(Point(1, down), 0.7))
        rat[Health].wounds = 970
        me.look()
        me.point_at(rat)
        me.tap("LEFT_BUTTON")
        me.wait(5)
        assert not rat.alive or rat[Health].dead


def test_the_map_may_be_held(person):
    me = choose(person().play(), modes={"map": "hold"})
    me.down("TAB")
    me.look()
    assert me.app.playing.parts["maps"].is_large
    me.up("TAB")
    me.look()
    assert not me.app.playing.parts["maps"].is_large


def test_a_dead_zone_is_round_and_what_lies_beyond_it_is_rescaled(person):
    me = choose(person(), left_dead_zone=0.4, right_dead_zone=0.1)

    def tilt(x, y, stick="leftstick"):
        me.stick(x, y, stick)
        return me.app.inputs.sticks[stick]

    assert tilt(0.28, 0.28) == (0, 0) != tilt(0.28, 0.28, "rightstick")
    assert tilt(0.42, 0.56) == pytest.approx((0.3, 0.4))
    assert math.hypot(*tilt(1, 1)) == pytest.approx(1)


def test_only_the_pad_of_the_hurt_player_rumbles(person):
    me = choose(person().play(), rumble=0.5)
    me.tap("pad-a")
    first, me.pad = me.pad, Pad()
    me.tap("pad-start")
    me.look(4)
    ann, bob = me.app.playing.couch.heroes
    bob[Health].wounds = 50
    me.look()
    assert (first.rumbles, me.pad.rumbles) == ([], [0.5])
    ann[Health].wounds = 10
    me.look()
    assert (first.rumbles, me.pad.rumbles) == ([pytest.approx(0.2)], [0.5])
    cheat(me, "(shake 1)")
    assert (len(first.rumbles), len(me.pad.rumbles)) == (2, 2)
    cheat(choose(me, rumble=0), "(damage 1)")
    cheat(me, "(shake 1)")
    assert (len(first.rumbles), len(me.pad.rumbles)) == (2, 2)
