import math

import numpy as np
import pytest

from d2kit import Attack, Health, MoveTo, digest
from d2kit.arpg.hud.ui.maps import MapView, large_tile

BOSS = """
(defprefab king :extends rat (label "Rat King") (phases (0.5)) (senses))
(defchampion swift :label "Swift")
(defprefab elite :extends rat (champion) (experience))
(defstatus lucky :label "Lucky" :seconds 30 :modifiers (armor 5))
"""


def test_the_orb_shows_how_much_is_left(sit):
    player = sit()

    def redness():
        orb = player.seen["100 / 100" if player.hero[Health].wounds == 0 else "25 / 100"]
        x, y = map(round, orb.centre)
        around = player.pixels()[y - 54 : y + 54, x - 54 : x + 54]
        return np.count_nonzero((around[..., 0] > 150) & (around[..., 1] < 80))

    full = redness()
    player.hero[Health].wounds = 75
    player.wait(2)
    assert redness() / full == pytest.approx(0.2, abs=0.04), "the lowest quarter of a disc"


def test_a_struck_champion_shows_its_traits_and_a_boss_keeps_its_bar(sit):
    player = sit(BOSS)
    player.world.send(Attack(0, player.spawn("elite", 0.7)))
    player.wait(0.5)
    assert player.sees("Level 1 \N{MIDDLE DOT} Swift")

    player.spawn("king", 3)
    player.wait(3)
    assert player.sees("Rat King")
    assert not player.sees("Swift")


def test_damage_to_a_tall_boss_shows_below_its_bar(sit):
    player = sit(BOSS + "(defprefab giant :extends king (sprite :scale 8))")
    player.show_world()
    player.spawn("giant", 1)
    player.wait(1)
    player.cheat("(in-radius 3 (damage 7))")
    stage, tops = player.app.playing.stage, []
    while len(quads := stage.numbers.quads()):
        tops.append(player.ui.from_window(*stage.camera.to_window(0, quads["y"].min()))[1])
        player.look(1)
    assert player.seen["Rat King"].bottom < min(tops)


def test_a_foes_status_explains_itself(sit):
    player = sit(BOSS)
    player.spawn("king", 3)
    player.cheat("(in-radius 5 (inflict lucky))")
    player.wait(1)
    player.point("Lu")
    assert player.sees("Lucky")


def test_on_the_large_map_each_name_is_nearest_to_its_own_mark(sit):
    places = {"Sister Maren": (-3, 3), "Elder Orrin": (0, 2), "Hob": (3, -3), "Waypoint": (3, 1)}
    player = sit('(deftable map-marks (prefab color named) (rat "#ffffff" t))')
    x, y = player.hero.position
    for name, (right, down) in places.items():
        player.world.spawn("rat", (x + 4 + right, y + down), overrides=f'(label "{name}")')
    player.wait(1)
    player.press("tab")
    stage = player.app.playing.stage
    view = MapView(
        player.ui.bounds, stage.projection, player.hero.position, large_tile(stage.projection)
    )
    dots = {name: view.spot(x + 4 + right, y + down) for name, (right, down) in places.items()}
    for name in places:
        label = player.seen[name]
        gaps = {
            one: math.dist(dot.centre, dot.kept_within(label).centre) for one, dot in dots.items()
        }
        assert min(gaps, key=gaps.get) == name


def test_words_and_statuses_come_and_go(sit):
    player = sit(BOSS)
    player.cheat('(notice "A bell tolls") (say "Who is there?") (inflict lucky)')
    assert {"A bell tolls", "Who is there?", "30"} <= set(player.seen)
    player.wait(5)
    assert {"A bell tolls", "Who is there?", "30", "25"} & set(player.seen) == {"25"}


def test_the_map_shows_only_what_has_been_explored(sit):
    room = ["#" * 21, *["#" + "." * 9 + "#" + "." * 9 + "#"] * 9, "#" * 21]
    room[5] = "#...@.....#.........#"
    player = sit(plan="\n".join(room))
    player.wait(1)

    def walls_drawn():
        without = player.pixels()[100:600, 300:1000]
        player.press("tab")
        brighter = player.pixels()[100:600, 300:1000] - without
        player.press("tab")
        return np.count_nonzero(brighter[..., 0] > 60)

    player.wait(4)
    one_room = walls_drawn()
    player.cheat("(reveal-map)")
    player.wait(0.3)
    assert walls_drawn() == one_room, "ground that nobody can get to is left out"
    player.cheat("(warp 14.5 5.5)")
    player.wait(0.3)
    assert walls_drawn() / one_room == pytest.approx(2, rel=0.1)


def test_looking_at_everything_changes_nothing(sit):
    player = sit('(defskill gamble :tree "Luck" :if (chance 0.5) :refusal "No" :effects (strike))')
    player.cheat("(teach gamble) (give-item sword) (drop-item knife)")
    player.app.playing.clock.speed = 0
    before = digest(player.world)
    player.press("c", "k", "tab")
    player.point(("learn", "gamble"))
    player.press("i")
    player.point(("bag", (0, 0)))
    assert player.sees("Sword")
    assert digest(player.world) == before
    assert not player.world.commands


def test_a_hero_with_next_to_nothing_still_has_an_interface(sit):
    player = sit(hero="(defprefab hero (faction heroes) (movement) (health :max 7))")
    player.press("i", "k", "j", "m", "c")
    assert player.sees("7 / 7")
    assert player.sees("Damage")


SCREENS = """
from d2kit import Health, Plugin
from d2kit.ui import HudPart, Panel

plugin = Plugin()

@plugin.screen("orbs")
class Hearts(HudPart):
    def draw(self, ui):
        ui.text(f"{self.hero[Health].current:g} hearts", ui.bounds)

@plugin.screen("bestiary")
class Bestiary(Panel):
    title, action = "Bestiary", "bestiary"

    def draw_inside(self, ui, room):
        ui.text("Rats", room)
"""


def test_a_game_replaces_one_part_and_adds_a_panel(sit):
    files = {"game.sexp": '(defgame :view-scripts ("screens.py"))', "screens.py": SCREENS}
    player = sit('(deftable controls (name keys) (bestiary ("b")))', files=files)
    assert player.sees("100 hearts")
    assert not player.sees("100 / 100")
    player.press("c")
    player.click("B")
    assert player.sees("Rats")
    assert not player.sees("Might")
    player.press("b")
    assert not player.sees("Rats")


def test_a_double_click_on_a_panel_in_one_slow_frame_does_not_walk_the_hero(sit):
    player = sit()
    player.press("c")
    player.point("Might")
    for _ in range(2):
        player.inputs.press("mouse-left")
        player.inputs.release("mouse-left")
    player.look()
    assert not player.sent(MoveTo)
