"""A tour of the demo's screens. Each is open while its name is yielded."""

from unittest import mock

from d2kit import hero
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.arpg.hud.ui.panels import open_panels
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.story.cutscenes import Cutscene, Slide
from d2kit.engine.game import GameSource
from d2kit.engine.joining import JoinGame
from d2kit.engine.mod_list import ModList
from d2kit.net.discovery import LocalGame
from d2kit.spatial.areas.usables import Touched
from d2kit.view.scenes.runs import begin_run
from tests.mod_files import write_folder

OUTFIT = """
(give-experience 4000) (give-gold 900) (repeat 5 (give-item weapon helm ring :rarity magic))
(give-item ring :rarity rare) (give-item armor :rarity unique) (give-item :rarity set)
(hire poacher) (inflict blessed) (start-quest hollow-bell) (start-quest good-steel)
"""
MENUS = (
    "pause",
    "how-to-play",
    "credits",
    "scores",
    "achievements",
    "host",
    "join",
    "new-game",
    "title",
    "profiles",
    "mods",
)
PANELS = ("inventory", "character", "skills", "quests", "travel", "loot-filter", "hireling")
GAMES = [LocalGame(name, "127.0.0.1:1") for name in ("Ann", "Bert", "Cleo", "Dirk", "Edda")]
MEETINGS = {
    "dialogue": "(talk elder)",
    "book": "(read almanac)",
    "vendor": "(trade smith)",
    "stash": "(open-stash)",
    "station": "(craft anvil)",
}


def cheat(me, effects):
    me.world.send(Cheat(0, effects))
    me.look(3)


def begin(me):
    me.app.seed = 1
    begin_run(me.app, "Ann", me.game.config.hero, "")
    me.look()
    me.finish_loading()
    cheat(me, OUTFIT)


def close_panels(me):
    for panel in open_panels(me.app.playing):
        panel.hide()
    me.look(3)


def menus(me):
    app, play = me.app, me.app.playing
    app.mods = ModList(GameSource.of("demo", with_view=True), app.folders)
    for name in ("harder", "louder", "longer", "odder", "older"):
        write_folder(app.mods.folder / name, {"tables/mod.sexp": "(defrules hud :fresh-seconds 9)"})
    slides = Cutscene("slides", slides=(Slide(("A bell tolls, far under the hill. " * 24,)),))
    arguments = {"victory": [play], "defeat": [play], "cutscene": [play, slides]}
    arguments |= {"join-code": ["127.0.0.1"], "question": ["Why?", "For want of a nail. " * 40]}
    for name in (*MENUS, *arguments):
        with mock.patch("d2kit.net.discovery.LocalGames") as search:
            search().found.return_value = GAMES
            app.scenes.push(scene := app.scene(name, *arguments.get(name, ())))
            me.look()
        yield name
        app.scenes.remove(scene)
        me.look(1)
    app.scenes.push(scene := app.scene("settings"))
    me.look(1)
    for page in range(4):
        scene.page = page
        me.look()
        yield f"settings-{page}"
    app.scenes.remove(scene)
    me.look(1)


def panels(me):
    parts = me.app.playing.parts
    for name in PANELS:
        parts[name].show()
        me.look()
        yield name
        close_panels(me)
    parts["loot-filter"].show()
    me.look()
    me.tap("ENTER")
    yield "loot-rule"
    close_panels(me)
    for name, effects in MEETINGS.items():
        cheat(me, effects)
        assert parts[name].is_open, name
        yield name
        close_panels(me)


def trade(me):
    me.world.send(JoinGame(0, me.game.config.hero))
    me.look(3)
    pair = me.hero, hero(me.world, 1)
    assert all(one.has(Inventory) for one in pair)
    for thing, by in (pair, pair[::-1]):
        me.world.emit(Touched(thing, by))
    me.look(3)
    assert me.app.playing.parts["trade"].is_open
    yield "trade"
    close_panels(me)
