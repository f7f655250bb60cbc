import pytest

from d2kit import Experience, Health, Inventory, Pickup, Run, SkipCutscene, hero, stats
from d2kit.arpg.items.inventory import worn
from d2kit.arpg.story.dialogue import Choose, conversation
from d2kit.arpg.story.quest_log import quest_log
from d2kit.arpg.story.quests import standing_of
from tests.arpg.story.helpers import find, meet, send
from tests.helpers import do, run_for


def test_a_new_game_has_an_aim(demo):
    [entry] = quest_log(demo.start())
    assert "Elder" in entry.steps[0].text


@pytest.mark.parametrize("ending", ["", "(win)"], ids=["today", "as 0.1.0 ended"])
def test_after_the_warden_tib_takes_the_hero_on_to_the_coast(demo, ending):
    world = demo.start(map="lair")
    do(world, f"(kill) {ending}", find(world, "bell-warden"))
    run_for(world, 1)
    send(world, SkipCutscene(0))
    do(world, "(travel village)")
    run_for(world, 3)
    assert world.state(Run).outcome == "running"
    meet(world, "ashmere-pedlar")
    send(world, Choose(0, 0))
    run_for(world, 1)
    assert world.area == "causeway" and standing_of(world, "the-answer") == "done"


def test_the_sexton_has_the_tongue(demo):
    world = demo.start(map="crypt")
    sexton = find(world, "sexton")
    do(world, "(kill)", sexton)
    items = [one[Pickup].item for one in world.having(Pickup)]
    assert "bell-clapper" in [item.base for item in items if item]


@pytest.mark.parametrize(("keeper", "is_forged"), [("smith", True), ("healer", False)])
def test_the_choice_changes_the_reward_and_the_warden(demo, keeper, is_forged):
    plain = demo.start(map="lair")
    world = demo.start()
    do(world, "(kill) (give-item bell-clapper)", world.spawn("sexton", (1, 1)))
    run_for(world, 0.5)
    meet(world, keeper)
    texts = [reply.text for reply in conversation(world, hero(world)).replies]
    if (about := "About the bell's tongue.") in texts:
        send(world, Choose(0, texts.index(about)))
    send(world, Choose(0, 0))
    assert standing_of(world, "bells-tongue") == "done"
    items = [held.item for held in hero(world)[Inventory].items]
    assert "bell-clapper" not in [item.base for item in items]
    assert any(item.unique for item in items) == is_forged
    experience = hero(world)[Experience]
    assert experience.skill_points == experience.level - is_forged
    do(world, "(travel lair)")
    world.step()
    usual, now = (stats(one, find(one, "bell-warden"))["weapon-power"] for one in (plain, world))
    assert now > usual if is_forged else now < usual


def test_the_arena_arms_its_hero_and_fills(demo):
    world = demo.start(map="arena")
    run_for(world, 4)
    assert hero(world)[Experience].level > 10
    assert len(worn(world, hero(world))) >= 4
    assert len(world.having(Health)) > 400
    assert [entry.label for entry in quest_log(world)] == ["The Horde"]
