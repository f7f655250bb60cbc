import pytest

from d2kit import AreaEntered, Health, Inventory, Run, hero
from d2kit.arpg.bot.player import Bot
from d2kit.arpg.items.inventory import worn
from d2kit.arpg.story.dialogue import Spoken
from d2kit.arpg.story.quests import standing_of
from d2kit.engine.session import Session
from d2kit.testing.plans import plan_as_tmx
from tests.arpg.story.helpers import ITEMS
from tests.helpers import do

TABLES = """
(defitem junk :value 40 :weight 0 :size (2 4))
(defitem scroll :value 10 :weight 0 :on-use (open-portal portal))
(defprefab portal (usable (enter-portal)))
(defarea town :map "maps/town.tmx" :safe t)
(defvendor monk :stock (potion :endless t) (scroll :endless t) (sword))
(defprefab monk (usable (talk monk)))
(defquest task :label "Task" :objective (collect relic) :hand-in "Go back")
(defdialogue monk
  :topics
  (hello "Yes?" :choices ("Round." round) ("Work?" work)
                         ("Heal me." (heal 100)) ("Trade." (trade monk)))
  (round "And round." :choices ("And round." round (count laps)))
  (work "Find it." :do (start-quest task)
    :choices ("Here." (finish-quest task) :if (quest-ready task))))
"""


@pytest.fixture
def game(make_game):
    town = plan_as_tmx("........\n.@...m..\n........", {"m": "monk"})
    return make_game(ITEMS + TABLES, files={"assets/maps/town.tmx": town})


def play(world, seconds):
    session = Session(world, Bot())
    for _ in range(60 * seconds):
        session.step()


def carried(world):
    return sorted(held.item.base for held in hero(world)[Inventory].items)


def test_it_hears_every_branch_is_healed_trades_and_stops(game):
    world = game.start(map="town")
    do(world, "(damage 60) (give-item junk) (give-gold 300)")
    topics = world.reader(Spoken)
    play(world, 20)
    assert standing_of(world, "task") == "active"
    assert world.state(Run).flags["laps"] == 1
    assert len(topics.read()) < 10
    assert hero(world)[Health].share == 1
    assert carried(world) == ["potion"] * 5 + ["scroll", "sword"]
    assert [item.base for item in worn(world, hero(world))] == ["sword"]


@pytest.mark.parametrize(
    "reason",
    ["(repeat 4 (give-item junk))", "(give-gold 100)", "(start-quest task) (give-item relic)"],
)
def test_it_goes_home_and_back_for_a_reason(game, reason):
    world = game.start()
    do(world, f"(give-item scroll) {reason}")
    areas = world.reader(AreaEntered)
    play(world, 20)
    assert [event.area for event in areas.read()] == ["town", "field"]
    assert "junk" not in carried(world)
    assert standing_of(world, "task") != "ready"


def test_it_stays_out_with_no_reason(game):
    world = game.start()
    do(world, "(give-item scroll)")
    play(world, 5)
    assert carried(world) == ["scroll"]


def test_it_goes_back_by_waypoint_after_a_death(make_game):
    names = ["town", "field", "marsh", "keep"]
    files = {
        f"assets/maps/{name}.tmx": plan_as_tmx(
            "@.w...>" if onward else "@.w" + "." * 60, {"w": "stone", ">": ("exit", {"to": onward})}
        )
        for name, onward in zip(names, [*names[1:], ""], strict=True)
    }
    tables = """
    (defprefab stone (trigger :radius 3 :on-enter (find-waypoint)) (usable (use-waypoint)))
    (defarea town :map "maps/town.tmx" :safe t)
    (defarea marsh :map "maps/marsh.tmx") (defarea keep :map "maps/keep.tmx")
    """
    session = Session(world := make_game(tables, files=files).start(map="town"), Bot())
    areas = world.reader(AreaEntered)
    for second in range(14):
        if second == 9:
            do(world, "(kill)")
        for _ in range(60):
            session.step()
    assert [event.area for event in areas.read()] == ["field", "marsh", "keep", "town", "keep"]


def test_it_passes_over_an_area_that_it_remembers_but_the_game_has_lost(make_game):
    world, bot = make_game(plan="@..").start(), Bot()
    bot.memory.exits["field"] = ["renamed"]
    session = Session(world, bot)
    for _ in range(60):
        session.step()
    assert bot.memory.rounds == 1
