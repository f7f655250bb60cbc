"""The inspector, as an author uses it."""

import shutil
import time
from pathlib import Path

import pytest

from d2kit import Health, Point, Run, digest, hero
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.view.debug.subjects import details_of
from tests.manual.test_manual import run_python_of

EXAMPLES = Path(__file__).parents[3] / "examples"
TABLES = """
(defprefab biter :extends rat
  (movement) (stats :damage-min 3 :damage-max 3)  ; sharp
  (brain (when (health-below 0.3) (flee)) (attack)))
(defprefab gate (trigger :if (all (flag alarm) (has-gold 0)) :on-enter (heal 1)))
(defprefab gossip :extends figure (usable (talk news)))
(defdialogue news :topics (hello "Hello" :choices ("Any work?" :if (quest-done chores))))
(defquest chores :objective (kill rat 2) :starts (flag hired))
"""
SCRIPT = """
from d2kit import Plugin
from d2kit.ui import Detail

plugin = Plugin("extra")

@plugin.hook("inspect")
def mood(entity):
    yield Detail("Mood", "grumpy")
"""


@pytest.fixture
def author(person):
    return person(TABLES, watch=True).play()


def spawn(me, prefab, right=1.0, **options):
    x, y = me.hero.position
    entity = me.world.spawn(prefab, (x + right, y), **options)
    me.look()
    return entity


def inspect(me, target):
    if me.scene != "InspectorScene":
        me.tap("F8")
    me.point_at(target)
    me.tap("LEFT_BUTTON")


def title(me):
    return min(me.seen, key=lambda text: (me.seen[text].x < 770, me.seen[text].y, me.seen[text].x))


def beside(me, label):
    """All the text in a line of the panel."""
    drawn, draw, line = [], me.app.ui.text, me.seen[label].y
    me.app.ui.text = lambda text, rect, *_, **__: drawn.append((text, rect))
    me.look(1)
    me.app.ui.text = draw
    me.look(1)
    return " ".join(text for text, rect in drawn if text and rect.y == line and rect.x > 770)


def retype(me, text):
    for _ in range(12):
        me.app.inputs.type("\b")
    me.type(text)
    me.tap("ENTER")


def wait_for_reload(me):
    game, deadline = me.app.game, time.monotonic() + 20
    while me.app.game is game and time.monotonic() < deadline:
        me.look()
    me.look()


def test_players_have_no_inspector_and_pay_for_none(person):
    me = person().play()
    me.tap("F8")
    assert me.scene == "PlayScene"
    assert me.app.playing.session.timeline is None and me.world.workings is None


def test_a_monster_shows_its_mind_its_last_blow_and_where_its_values_are_written(author):
    biter = spawn(author, "biter", overrides="(health :poise 2)")
    author.wait(2)
    biter[Health].armor_class = "slime"
    inspect(author, biter)
    before = digest(author.world)
    assert (
        "> (attack)" in author.seen
        and "false: share is 1" in author.seen
        and "Actions" in author.seen
    )
    author.click_on("health")
    assert beside(author, "max") == "max 1000 rat, tables/base.sexp:8"
    assert beside(author, "poise") == "poise 2 its spawning"
    assert "changed by play" in beside(author, "armor-class")
    author.click_on("Last blow on hero 0.1")
    assert "chance to hit" in author.seen
    assert digest(author.world) == before


def test_clicks_in_one_place_reach_each_thing_there_and_then_the_ground(author):
    author.tap("F8")
    spawn(author, "gate", 3)
    spot = spawn(author, "dart", 3).position
    titles = []
    for _ in range(4):
        inspect(author, Point(*spot))
        titles.append(title(author).split()[0])
        if titles[-1] == "gate":
            assert beside(author, "(flag alarm)") == "(flag alarm) false: alarm is 0"
        if titles[-1] == "ground":
            assert beside(author, "walkable") == "walkable t" and "Area" in author.seen
    assert sorted(titles[:3]) == ["dart", "gate", "ground"] and titles[3] == titles[0]


def test_it_says_why_a_reply_is_not_offered_and_why_a_quest_has_not_begun(author):
    inspect(author, spawn(author, "gossip", 2))
    author.click_on("topic hello", "> Any work?")
    assert "false: chores is nil" in author.seen
    inspect(author, author.hero)
    author.click_on("Quests", "chores")
    assert "false: hired is 0" in author.seen


def test_an_inherited_value_is_written_to_the_own_prefab_and_comes_into_force(author):
    biter, rat = spawn(author, "biter", 3), spawn(author, "rat", -3)
    inspect(author, biter)
    author.click_on("health", "max")
    retype(author, "0")
    assert "it must be at least 1" in author.screen
    retype(author, "77")
    wait_for_reload(author)
    assert (biter[Health].max, rat[Health].max) == (77, 1000)
    assert beside(author, "max") == "max 77 tables/test.sexp:4"
    written = (author.folder / "tables/test.sexp").read_text(encoding="utf-8")
    assert written == TABLES.replace("(attack))", "(attack)) (health :max 77)")


def test_it_pauses_steps_and_scrubs_and_play_goes_on_from_there(author):
    author.world.send(Cheat(0, "(after 1 (set-flag late))"))
    author.wait(2)
    author.tap("F8")
    world = author.world
    present, state = world.tick, digest(world)
    author.tap("COMMA", "COMMA")
    assert world.tick == present - 2
    author.tap("PERIOD", "PERIOD")
    assert (world.tick, digest(world)) == (present, state)
    author.tap("PERIOD")
    assert world.tick == present + 1
    author.move_mouse(790, 45)  # the start of the slider
    author.tap("LEFT_BUTTON")
    assert world.tick < 15 and not world.state(Run).flags
    author.tap("SPACE")
    author.wait(1.2)
    assert world.state(Run).flags and author.app.playing.session.timeline.last == present + 1
    author.tap("LEFT_BUTTON", "ESCAPE")
    author.look(5)
    assert author.scene == "PlayScene" and 10 < world.tick < 40
    assert author.app.playing.session.timeline.last == world.tick


def test_a_death_can_be_looked_into_and_undone(author):
    author.world.send(Cheat(0, "(after 0.5 (damage 500))"))
    author.wait(5)
    assert author.scene == "DeathScene"
    author.tap("F8")
    assert "Last blow" in author.screen
    author.move_mouse(790, 45)
    author.tap("LEFT_BUTTON", "F8")
    assert author.scene == "PlayScene" and not author.hero[Health].dead


def test_keys_and_a_pad_reach_a_value_on_a_small_screen(author):
    author.app.settings.interface_scale = 2.0
    author.tap("pad-guide")
    for _ in range(40):
        if "Its health before any boosts." in author.seen:
            break
        assert author.seen["Close"].right <= 640 and author.seen["Now"].bottom <= 360
        path, _ = focus if len(focus := author.app.ui.focus or ()) == 2 else ([("", 0)], 0)
        author.tap(*{"health": ["RIGHT", "DOWN"], "max": ["pad-a"]}.get(path[-1][0], ["DOWN"]))
    assert "Write" in author.seen
    author.tap("pad-b")
    assert author.scene == "InspectorScene" and "Pin" in author.seen


def test_a_pinned_subject_stays_on_screen_while_the_game_is_played(author):
    inspect(author, spawn(author, "rat", 3))
    author.click_on("Pin")
    tick = author.world.tick
    author.look()
    assert author.scene == "PlayScene" and author.world.tick > tick
    assert "health 1000 of 1000" in author.seen


def test_a_game_with_no_map_adds_a_section_and_changes_its_rules(person, tmp_path):
    folder = shutil.copytree(EXAMPLES / "blocks", tmp_path / "blocks")
    (folder / "extra.py").write_text(SCRIPT, encoding="utf-8")
    config = (folder / "game.sexp").read_text(encoding="utf-8")
    config = config.replace('"screens.py"', '"screens.py" "extra.py"')
    (folder / "game.sexp").write_text(config, encoding="utf-8")
    me = person(folder=folder, watch=True).play()
    me.tap("F8")
    assert "grumpy" in me.seen and "well" in me.seen
    me.tap("COMMA", "LEFT")
    me.click_on("Rules", "blocks", "lines-a-level")
    retype(me, "3")
    wait_for_reload(me)
    assert me.world.content.rule_sets["blocks"].lines_a_level == 3


def unfold(details, depth):
    return sum(1 + (depth and unfold(one.children, depth - 1)) for one in details)


@pytest.mark.parametrize("area", ["village", "catacombs"])
def test_all_of_the_demo_unfolds(demo, area):
    world = demo.start(1, area)
    world.step(120)
    before = digest(world)
    with world.undisturbed():
        for subject in (*world.having(), hero(world).position, None):
            assert unfold(details_of(world, subject), 2)
    assert digest(world) == before


def test_the_manuals_section(person):
    names = run_python_of("inspector.md")
    me = person().play()
    rat = spawn(me, "rat")
    [section] = names["neighbours"](me.hero)
    assert rat in [one.link for one in section.children]
