import json
import subprocess
import sys

import pytest

from d2kit import Health
from d2kit.engine.game import GameSource
from d2kit.engine.mod_list import TRIAL_FILE, ModList
from d2kit.engine.saves.folders import UserFolders
from tests.mod_files import telltale, write_folder, write_zip
from tests.playing import Person, write_small_game

TOUGH = {"tables/tough.sexp": "(defprefab hero (health :max 200)) (defitem tonic :stack 3)"}
FRAIL = {"tables/frail.sexp": "(defprefab hero (health :max 5)) (deftable items (name) (tonic))"}
BROKEN_TITLE = """
from d2kit import Plugin
from d2kit.ui import Scene
plugin = Plugin("vandal")
@plugin.screen("title")
class Title(Scene):
    def draw(self, ui):
        1 / 0
"""


@pytest.fixture
def folders(home):
    return UserFolders.under(home)


@pytest.fixture
def launch(window, write_game, folders):
    """Start the game at its title, as `d2kit run` does."""
    source, people = GameSource.of(write_small_game(write_game), with_view=True), []

    def launch():
        for earlier in people:
            earlier.leave()
        mods = ModList(source, folders)
        people.append(me := Person(window, mods.load_at_launch(GameSource.load), folders))
        me.app.mods = mods
        me.app.show_title()
        me.look()
        me.finish_loading()
        return me

    yield launch
    people[-1].leave()


def turn_on(folders, *names):
    write_folder(folders.settings, {"mods.json": json.dumps({"order": names, "on": names})})


def health(me):
    return me.app.game.content.prefabs["hero"].components[Health.key]["max"]


def test_mods_are_turned_on_and_ordered_with_a_pad_and_are_there_next_time(launch, folders):
    write_folder(folders.mods / "a-tough", TOUGH)
    write_zip(folders.mods / "b-frail.zip", FRAIL)
    me = launch()
    me.click_on("Mods")
    assert str(folders.mods) in me.seen
    me.move_mouse(0, 0)
    me.tap("pad-a", "pad-dpdown", "pad-a")
    assert "b-frail wins over a-tough in 2 things that both change." in me.seen
    me.tap("pad-dpright", "pad-a")
    assert {"prefabs: hero", "items: tonic"} <= me.seen.keys()
    me.tap("pad-b", "pad-dpright", "pad-a")
    assert "a-tough wins over b-frail in 2 things that both change." in me.seen
    me.tap("pad-b")
    me.finish_loading()
    assert (me.scene, health(me)) == ("TitleScene", 200)
    assert health(launch()) == 200


def test_a_long_list_follows_a_mod_that_is_moved_out_of_view(launch, folders):
    for letter in "abcdefghijkl":
        (folders.mods / letter).mkdir(parents=True)
    me = launch()
    me.click_on("Mods")
    me.move_mouse(0, 0)
    me.tap(*["pad-dpright"] * 4, *["pad-a"] * 13)
    assert "".join(mod.root.name for mod in me.app.mods.mods) == "bcdefghijkla"


def test_a_mod_that_is_put_in_the_folder_appears_and_says_what_it_lacks(launch, folders):
    me = launch()
    me.click_on("Mods")
    assert "no mods yet" in me.screen
    manifest = '(defmod :title "Tough" :version "1.2" :requires (base))'
    write_zip(folders.mods / "tough.zip", TOUGH | {"mod.sexp": manifest})
    me.wait(1.1)
    me.click_on("Off")
    assert "Tough 1.2" in me.seen and "It needs base" in me.screen
    me.click_on("Back")
    me.look()
    assert health(me) == 100 and "left out: tough.zip" in me.screen


def test_a_mod_may_require_one_of_the_games_own(launch, folders, tmp_path):
    own = {"game.sexp": '(defgame :mods ("base"))', "base/mod.sexp": "(defmod)"}
    write_folder(tmp_path / "game", own)
    write_folder(folders.mods / "tough", TOUGH | {"mod.sexp": "(defmod :requires (base))"})
    me = launch()
    me.click_on("Mods", "Off")
    assert "It needs" not in me.screen
    me.click_on("Back")
    assert health(me) == 200


def test_a_mods_python_waits_for_consent_and_again_once_it_changes(launch, folders, tmp_path):
    proof = tmp_path / "ran"
    mod = write_folder(folders.mods / "sly", TOUGH | {"mod.py": telltale(proof)})
    me = launch()
    me.click_on("Mods", "Off")
    assert "holds Python" in me.screen
    me.tap("ENTER")  # The answer that is ready is no.
    me.click_on("Back")
    assert not proof.exists() and health(me) == 100
    me.click_on("Mods", "Off", "Allow", "Back")
    assert proof.exists() and health(me) == 200
    proof.unlink()
    write_folder(mod, {"mod.py": telltale(proof) + "# and more"})
    me = launch()
    assert not proof.exists() and health(me) == 100 and "left out: sly" in me.screen


def test_odd_names_and_texts_do_not_break_the_screen(launch, folders):
    odd = "{mod} \0 \u202e \U0001f400 " + "W" * 5000
    manifest = f'(defmod :title "{odd}" :author "{odd}" :description "{odd}" :requires ("{odd}"))'
    write_folder(folders.mods / "a", TOUGH | {"mod.sexp": manifest})
    not_utf8 = "b\udce9" if sys.platform == "linux" else "bé"
    write_folder(folders.mods / not_utf8, FRAIL | {"mod.py": ""})
    me = launch()
    me.click_on("Mods")
    me.move_mouse(0, 0)
    me.tap("pad-a", "pad-dpright", "pad-a", "pad-b", "pad-dpleft", "pad-dpdown", "pad-a")
    me.click_on("Allow", "Back")
    assert health(me) == 5 and health(launch()) == 5


def test_broken_mods_are_left_out_and_the_rest_load(launch, folders):
    write_folder(folders.mods / "typo", {"tables/a.sexp": "(defprefab hero (helth))"})
    write_folder(folders.mods, {"half.zip": "PK"})
    write_folder(folders.mods / "tough", TOUGH)
    turn_on(folders, "typo", "half.zip", "gone", "tough")
    me = launch()
    assert health(me) == 200 and "left out: typo, half.zip" in me.screen
    me.click_on("Mods")
    assert "unknown component 'helth'" in me.screen and "nor a whole zip" in me.screen


def test_a_mod_that_breaks_the_title_cannot_keep_the_player_from_the_mods(launch, folders):
    write_folder(folders.mods / "vandal", {"mod.py": BROKEN_TITLE})
    me = launch()
    me.click_on("Mods", "Off", "Allow", "Back")
    for _ in range(2):
        me.look(6)
        me.click_on("Mods")
        assert "ZeroDivisionError" in me.screen
        me = launch()


def test_after_a_launch_that_never_reached_the_title_the_next_has_no_mods(launch, folders):
    write_folder(folders.mods / "tough", TOUGH)
    turn_on(folders, "tough")
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        write_folder(folders.settings, {TRIAL_FILE: str(ended.pid)})
    assert health(launch()) == 100
    assert health(launch()) == 200


def test_a_save_is_not_opened_without_its_mods_until_the_player_says_so(launch, folders):
    write_folder(folders.mods / "tough", TOUGH)
    turn_on(folders, "tough")
    launch().click_on("New Game", "Begin")
    me = launch()
    me.click_on("Continue")
    assert me.scene == "PlayScene"
    turn_on(folders)
    me = launch()
    me.click_on("Continue")
    assert "now off: tough" in me.screen
    me.click_on("Go on without them")
    assert me.scene == "PlayScene"
