import json

import pytest

from d2kit import Game, Health, Point, Run, Session, digest, hero, is_a
from d2kit.arpg.planning.planner import Planner, PlanReviewed
from d2kit.arpg.planning.ui.inspection import inspect_plan
from d2kit.arpg.statuses.statuses import bears
from d2kit.engine.reload import reload_game
from d2kit.engine.saves.document import Capture, resume
from d2kit.tools.check import find_mistakes
from tests.arpg.recipes import ROOT, recipes_in
from tests.helpers import do, run_for, run_until

MONSTER = "(defprefab monster (faction monsters) (movement :speed 4) (health :max 30))"
CAMP = """
    ....................#.......
    .@...a.b............#...c...
    ....................#.......
    ...............G........R...
"""
LEGEND = {**dict.fromkeys("abc", "guard"), "G": "gong", "R": "rack"}
BAKERY = """
    (defprefab mill) (defprefab oven) (defprefab shop)
    (deffact flour) (deffact bread :lasts 3) (deffact open :if (flag open))
    (defgoal eat :wants (:bread t))
    (defaction grind :at mill :seconds 0.5 :gives (:flour t))
    (defaction bake :at oven :seconds 0.5 :needs (:flour t) :gives (:bread t :flour nil)
      :then (count baked))
    (defaction buy :at shop :cost 1.5 :seconds 0.5 :needs (:open t) :gives (:bread t)
      :then (count bought))
    (defagent baker :goals (eat) :actions (grind bake buy))
    (defroutine open-up (set-flag open))
    (defprefab baker (movement :speed 4) (brain (plan baker) (stay)))
"""
STREET = "@.......\n..b..m.o\n.s......"
SHOPS = {"b": "baker", "m": "mill", "o": "oven", "s": "shop"}


def named(world, prefab):
    return [one for one in world.having() if is_a(world, one, prefab)]


def flags(world):
    return world.state(Run).flags


@pytest.fixture
def camp(make_game):
    return make_game(MONSTER + recipes_in("planning.md"), CAMP, LEGEND)


def test_in_the_manuals_camp_one_guard_rings_and_all_of_them_arm(camp):
    assert not find_mistakes(camp.source)
    world = camp.start()
    guards = named(world, "guard")
    run_for(world, 1.5)
    assert [one[Planner].steps for one in guards].count(("ring",)) == 1
    run_until(world, lambda: all(bears(one, "armed") for one in guards), 20)


@pytest.mark.parametrize(("broken", "alarmed"), [("gong", False), ("rack", True)])
def test_breaking_a_place_takes_its_action_away_even_from_one_on_its_way(camp, broken, alarmed):
    world = camp.start()
    guards = named(world, "guard")
    run_for(world, 1)
    do(world, "(kill)", named(world, broken)[0])
    run_for(world, 9)
    assert not any(bears(one, "armed") for one in guards) and hero(world)[Health].wounds
    assert ("alarmed" in guards[-1][Planner].memory) == alarmed


def test_the_inspector_tells_what_the_manual_shows(camp):
    world = camp.start()
    do(world, "(kill)", named(world, "gong")[0])
    run_for(world, 2)
    [plan] = inspect_plan(named(world, "guard")[0])
    shown = "\n  ".join(f"{one.label}  {one.value}" for one in (plan, *plan.children))
    assert "no gong" in shown and shown in (ROOT / "docs/planning.md").read_text("utf-8")


def test_the_cheapest_plan_is_taken_and_dropped_for_a_cheaper_when_the_world_changes(make_game):
    world = make_game(BAKERY, STREET, SHOPS).start()
    (baker,) = named(world, "baker")
    run_for(world, 0.2)
    assert (baker[Planner].goal, baker[Planner].steps) == ("eat", ("grind", "bake"))
    run_until(world, lambda: flags(world).get("baked"), 5)
    run_for(world, 2)
    assert not baker[Planner].steps
    run_until(world, lambda: baker[Planner].steps, 2)
    do(world, "(run open-up)")
    run_until(world, lambda: flags(world).get("bought"), 4)
    assert flags(world)["baked"] == 1


def test_a_place_that_cannot_be_reached_is_given_up_for_a_dearer_way(make_game):
    world = make_game(BAKERY, "@....#..\n.b.m.#.s\n.o...#..", SHOPS).start()
    do(world, "(run open-up)")
    run_until(world, lambda: flags(world).get("baked"), 5)
    assert "bought" not in flags(world)


def test_an_action_that_does_not_keep_its_word_leaves_the_brain_to_its_other_behaviours(make_game):
    tables = """(deffact rich :if (flag rich)) (defgoal prosper :wants (:rich t))
        (defaction wish :gives (:rich t) :then (count wishes))
        (defagent dreamer :goals (prosper) :actions (wish))
        (defprefab dreamer (movement) (brain (plan dreamer) (patrol (9 3))))"""
    world = make_game(tables).start()
    dreamer = world.spawn("dreamer", (3, 3))
    run_for(world, 5)
    assert flags(world)["wishes"] == 1 and dreamer.position.distance_to(Point(9, 3)) < 1.5


def test_no_tick_goes_over_the_budget_and_nobody_starves(make_game):
    world = make_game(BAKERY + "(defrules planning :plans-a-tick 2)", STREET, SHOPS).start()
    bakers = [world.spawn("baker", (x % 8 + 0.5, 0.5)) for x in range(30)]
    reviews, by_tick = world.reader(PlanReviewed), []
    for _ in range(20):
        world.step()
        by_tick.append([review.entity for review in reviews.read()])
    assert max(map(len, by_tick)) == 2 and set(bakers) <= set().union(*by_tick)


def test_a_run_saved_in_the_midst_of_a_plan_goes_on_the_same(camp):
    world = camp.start()
    for _ in range(4):
        run_for(world, 1.3)
        document = json.loads(json.dumps(Capture(Session(world)).document()))
        twin = resume(camp, document, "save.json").world
        world.step(40)
        twin.step(40)
        assert digest(twin) == digest(world)


@pytest.mark.parametrize("edit", ["the step", "the agent"])
def test_rows_may_vanish_beneath_a_plan(write_game, edit):
    folder = write_game(BAKERY, STREET, SHOPS)
    game = Game.load(folder)
    world = game.start()
    run_for(world, 0.3)
    edited = BAKERY.replace("grind", "pound")
    if edit == "the agent":
        edited = BAKERY.replace("agent baker", "agent cook").replace("plan baker", "plan cook")
    (file := folder / "tables/test.sexp").write_text(edited)
    reload_game(game, [str(file)], world)
    run_until(world, lambda: flags(world).get("baked"), 5)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (":actions (grind bake buy)", ":actions (grind)", "none of its :actions gives"),
        (":actions (grind bake buy)", ":actions (bake)", "what 'bake' :needs"),
        (":wants (:bread t)", ":wants (:bread t :cake t)", "no order of its :actions"),
        (":wants (:bread t)", ":wants (:bread t) :when (:cake t)", "its :when"),
    ],
)
def test_check_reports_a_goal_that_no_actions_reach(make_game, old, new, complaint):
    game = make_game(BAKERY.replace(old, new) + "(deffact cake)", STREET, SHOPS)
    (mistake,) = map(str, find_mistakes(game.source))
    assert "test.sexp" in mistake and "'baker' can never reach the goal 'eat'" in mistake
    assert complaint in mistake
