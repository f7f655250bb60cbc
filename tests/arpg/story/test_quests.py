from dataclasses import astuple

import pytest

from d2kit import Context, Inventory, Respawn, Run, hero
from d2kit.arpg.story.quest_log import quest_log
from d2kit.arpg.story.quests import QuestChanged, standing_of
from d2kit.engine.effects import Condition
from tests.arpg.story.helpers import ITEMS, edit, saved_and_loaded, send
from tests.conftest import OPEN_FIELD
from tests.helpers import MONSTERS, do, run_for

CAST = MONSTERS + ITEMS + '(defdialogue monk :speaker "Monk" :topics (hello "Hi."))'


@pytest.fixture
def begin(make_game):
    def begin(objective, more=""):
        quest = f'(defquest task :label "Task" :starts (all) :objective {objective} {more})'
        begin.game = make_game(CAST + quest, plans={"cave": OPEN_FIELD})
        return begin.game.start()

    return begin


def slay(world, prefab="dummy"):
    do(world, "(kill)", world.spawn(prefab, (20, 20)))
    run_for(world, 0.3)


def act(world, effects):
    do(world, effects)
    run_for(world, 0.3)


def steps(world):
    return [astuple(step)[:4] for step in quest_log(world)[0].steps]


def holds(world, condition):
    return Context.of(world, hero(world)).holds(world.content.read(Condition, condition))


def test_kills_are_counted_with_their_kin_and_rewarded_once(begin):
    world = begin("(kill dummy 2)", ":rewards (give-gold 7)")
    slay(world, "grunt")
    assert steps(world) == [("Kill dummy", 1, 2, False)]
    assert holds(world, "(all (quest-active task) (not (quest-done task)))")
    slay(world)
    slay(world)
    assert holds(world, "(all (quest-done task) (not (quest-active task)))")
    assert hero(world)[Inventory].gold == 7


def test_in_order_neither_shows_nor_counts_a_part_before_its_turn(begin):
    world = begin("(in-order (reach cave) (kill dummy 1) (talk monk) (kill dummy 1))")
    slay(world)
    act(world, "(talk monk)")
    assert steps(world) == [("Go to cave", 0, 1, False)]
    act(world, "(travel cave)")
    slay(world)
    assert [step[3] for step in steps(world)] == [True, True, False]
    act(world, "(talk monk)")
    assert standing_of(world, "task") == "active"
    slay(world)
    assert standing_of(world, "task") == "done"


def test_a_named_monster_that_died_early_still_counts(begin):
    world = begin("(in-order (reach cave) (kill dummy))")
    slay(world)
    act(world, "(travel cave)")
    assert standing_of(world, "task") == "done"


def test_all_and_any_combine_to_win(begin):
    world = begin(
        "(all (collect relic :then (count found))"
        ' (any (kill dummy) (until (flag bribed)) :text "Get past"))',
        ":rewards (win)",
    )
    assert [step[0] for step in steps(world)] == ["Find Relic", "Get past"]
    act(world, "(set-flag bribed)")
    assert [step[3] for step in steps(world)] == [False, True]
    act(world, "(give-item relic)")
    assert (world.state(Run).outcome, world.state(Run).flags["found"]) == ("won", 1)


def test_surviving_starts_again_after_a_death(begin):
    world = begin("(survive 3)")
    run_for(world, 2)
    do(world, "(kill)")
    send(world, Respawn(0))
    run_for(world, 2.5)
    assert standing_of(world, "task") == "active"
    run_for(world, 1)
    assert standing_of(world, "task") == "done"


def test_a_hero_who_rises_at_once_has_still_failed(begin):
    world = begin("(kill dummy)", ":fails (health-below 0.001)")
    world.step()
    do(world, "(kill)")
    send(world, Respawn(0))
    assert standing_of(world, "task") == "failed"


def test_a_quest_waits_to_be_handed_in(begin):
    world = begin("(kill dummy)", ':hand-in "Tell the monk" :rewards (give-gold 7)')
    changes = world.reader(QuestChanged)
    slay(world)
    assert holds(world, "(quest-ready task)")
    assert (steps(world)[-1][0], hero(world)[Inventory].gold) == ("Tell the monk", 0)
    act(world, "(finish-quest task) (finish-quest task) (start-quest task)")
    assert hero(world)[Inventory].gold == 7
    assert [event.change for event in changes.read()] == ["ready", "done"]


def test_a_failed_quest_gives_nothing(begin):
    world = begin("(kill dummy)", ":fails (flag late) :on-failure (count shame) :rewards (win)")
    act(world, "(set-flag late)")
    slay(world)
    assert holds(world, "(all (quest-failed task) (flag shame) (not (flag shame 2)))")
    assert world.state(Run).outcome == "running"


def test_progress_survives_a_save_and_edits(begin, tmp_path):
    world = begin("(all (kill dummy 3) (reach cave))")
    slay(world)
    world = saved_and_loaded(begin.game, world, tmp_path)
    game = edit(begin.game, world, "(kill dummy 3) (reach cave)", "(reach cave) (kill dummy 5)")
    slay(world)
    assert steps(world)[1] == ("Kill dummy", 2, 5, False)
    game = edit(game, world, "defquest task", "defquest other")
    run_for(world, 0.3)
    assert [entry.name for entry in quest_log(world)] == ["other"]
    edit(game, world, "defquest other", "defquest task")
    assert steps(world)[1] == ("Kill dummy", 2, 5, False)
