import pytest

from d2kit import Health, Session
from d2kit.arpg.plugins import PLUGINS
from tests.drawing import write_figure

PARTS = {
    "combat": "(faction heroes) (health :max 100) (stats :damage-min 10 :damage-max 10)",
    "progression": "(experience)",
    "items": "(inventory)",
}
SCREENS = {
    "hud": {"bar", "orbs", "maps", "labels", "inventory", "quests", "console", "buffs"},
    "statuses": {"buffs"},
    "progression": {"point-buttons"},
    "items": {"inventory", "belt", "hand", "vendor"},
    "hero": {"controls", "skill-bar", "character", "target"},
    "story": {"dialogue", "quests"},
    "vendors": {"vendor"},
    "travel": {"travel"},
    "hints": {"hints"},
    "cheats": {"console"},
}


@pytest.mark.parametrize("feature", [plugin.name for plugin in PLUGINS[1:]])  # All need stats.
def test_a_game_plays_in_a_window_without(person, write_game, folders, feature):
    has_combat = feature != "combat"
    parts = " ".join(text for name, text in PARTS.items() if has_combat and name != feature)
    hero = f'(defprefab hero (sprite :sheet "figure.json") (movement :speed 4) {parts})'
    rat = '(defprefab rat (label "Rat") (sprite :sheet "figure.json") (body) {})'
    tables = rat.format("(faction monsters) (health :max 500)" if has_combat else "")
    folder = write_game(tables, hero=hero, files={"game.sexp": f"(defgame :without ({feature}))"})
    write_figure(folder / "assets/figure.json")
    me = person(folder=folder, folders=folders, watch=True)
    me.app.show_title()
    me.look()
    me.click_on("New Game", "Begin")
    play, start = me.app.playing, me.hero.position
    included = play.world.plugins.included
    assert play.parts.keys().isdisjoint(SCREENS.get(feature, ()))
    assert ("100 / 100" in me.seen) == ("hud" in included)

    rat = me.world.spawn("rat", start.moved((1, 0), 2))
    me.look()
    me.point_at(rat)
    me.tap("LEFT_BUTTON")
    me.wait(2)
    if "hero" in included:
        assert me.hero.position != start and rat[Health].current < 500
        assert ("Rat" in me.seen) == ("hud" in included)
    me.tap("I", "I", "C", "C", "K", "J", "M", "TAB", "TAB", "LALT", "Q", "_1", "GRAVE", "GRAVE")
    me.app.open("pause")
    me.look()
    me.click_on("How to Play")
    assert ("Inventory" in me.seen) == ("items" in included)
    me.click_on("Back", "Quit to Title", "Profiles")
    assert ("Level 1 Hero" in me.seen) == ("progression" in included)
    assert not me.loop.errors and not me.app.notices.failures


def test_the_second_player_has_a_view_of_their_own(person):
    me = person()
    world = me.game.start(heroes=["hero", "hero"])
    first, second = world.having(Health)
    second[Health].wounds, start = 60, second.position
    me.app.scenes.reset(me.app.scene("play", Session(world), 1))
    world.history = []
    me.look()
    me.down("D")
    me.wait(0.5)
    assert "40 / 100" in me.seen and first[Health].current == 100
    assert second.position != start
    assert {command.player for _, command in world.history} == {1}
