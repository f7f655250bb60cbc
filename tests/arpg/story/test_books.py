"""Books, cutscenes and quests' notes, from the manual's own recipe."""

import re
from pathlib import Path

import pytest

from d2kit import Inventory, MoveTo, Point, PressButton, Run, hero, quest_log
from d2kit.arpg.story.books import open_book
from tests.arpg.story.helpers import edit, meet, saved_and_loaded, send
from tests.helpers import do, run_for
from tests.playing import Person, write_small_game

PAGE = (Path(__file__).parents[3] / "docs/story.md").read_text(encoding="utf-8")
RECIPE = re.search(r"## Books and slideshows\s+```lisp\n(.*?)```", PAGE, re.DOTALL)[1]
MORE = """
(defbook puzzle :on-open (count opened) :on-close (count closed)
  :buttons ("Back" 0 0 50 20 (read ledger)))
(defquest debt :label "Debt" :starts (all) :objective (until (flag done))
  :notes ("Pay up." :if (not (flag paid))) ("Paid." :if (flag paid)))
"""


@pytest.fixture
def game(make_game):
    return make_game(RECIPE + MORE, plan="..........\n.@..l.....", legend={"l": "lectern"})


def test_a_button_works_while_its_condition_holds_and_notes_follow(game, tmp_path):
    world = game.start()
    hero(world)[Inventory].gold = 25
    meet(world, "lectern")
    assert [step.text for step in quest_log(world)[0].steps] == ["Pay up."]
    world = saved_and_loaded(game, world, tmp_path)
    for button in (-1, 1, 0, 0):
        send(world, PressButton(0, button))
    assert hero(world)[Inventory].gold == 15
    assert [step.text for step in quest_log(world)[0].steps] == ["Paid."]


def test_a_book_closes_on_turning_the_page_walking_away_or_its_removal(game):
    world = game.start()
    do(world, "(read puzzle)")
    send(world, PressButton(0, 0))
    assert open_book(world, hero(world)).name == "ledger"
    do(world, "(read puzzle)")
    send(world, MoveTo(0, Point(8, 0.5)))
    run_for(world, 1)
    assert world.state(Run).flags == {"opened": 2, "closed": 2}
    do(world, "(read puzzle)")
    edit(game, world, "defbook puzzle", "defbook riddle")
    assert open_book(world, hero(world)) is None


def test_a_pad_reads_a_book_and_watches_a_cutscene(window, write_game):
    person = Person(window, write_small_game(write_game, RECIPE)).play()
    try:
        do(person.world, "(give-gold 10) (read ledger)")
        person.tap("pad-dpdown")
        assert "Owed to the Almonry" in person.screen
        person.tap("pad-a")
        person.look(4)
        tick = person.world.tick
        assert "The bell rings once." in person.screen
        person.wait(3.1)
        assert "Somebody has been fed." in person.screen
        assert person.world.tick == tick
        person.tap("pad-a")
        assert person.scene == "PlayScene"
    finally:
        person.leave()
