import pytest

from d2kit import D2KitError, Inventory, MoveTo, Point, Refused, Run, hero
from d2kit.arpg.meetings.meetings import Leave
from d2kit.arpg.story.dialogue import Choose, conversation, dialogue_of, has_news
from tests.arpg.story.helpers import edit, find, meet, saved_and_loaded, send
from tests.helpers import do, run_for

TABLES = """
(defprefab monk (usable (talk monk)))
(defdialogue monk
  :speaker "Monk"
  :opens (thanks :if (flag paid)) (hello :once t)
  :topics
  (again "Yes?"
    :choices ("Who are you?" who :once t)
             ("Have ten gold." thanks (give-gold -10) (set-flag paid) :if (has-gold 10))
             ("Goodbye."))
  (hello ("Hello.") ("You look rich." :if (has-gold 10)) :do (count greetings) :choices-of again)
  (who "Nobody." :choices-of again)
  (thanks "Bless you."))
"""


@pytest.fixture
def game(make_game):
    return make_game(TABLES, plan="..........\n.@..m.....\n..........", legend={"m": "monk"})


@pytest.fixture
def world(game):
    world = game.start()
    hero(world)[Inventory].gold = 15
    meet(world, "monk")
    return world


def heard(world):
    talk = conversation(world, hero(world))
    return talk and (talk.lines, [reply.text for reply in talk.replies])


def test_lines_and_choices_follow_their_conditions(game, world):
    assert heard(world) == (
        ("Hello.", "You look rich."),
        ["Who are you?", "Have ten gold.", "Goodbye."],
    )
    poor = game.start()
    meet(poor, "monk")
    assert heard(poor) == (("Hello.",), ["Who are you?", "Goodbye."])
    assert poor.state(Run).flags == {"greetings": 1}


def test_a_choice_has_effects_and_changes_the_next_opening(world):
    send(world, Choose(0, 1))
    assert hero(world)[Inventory].gold == 5
    send(world, Leave(0))
    meet(world, "monk")
    assert heard(world) == (("Bless you.",), [])


def test_what_is_once_is_not_offered_again(world):
    send(world, Choose(0, 0))
    assert heard(world) == (("Nobody.",), ["Have ten gold.", "Goodbye."])
    send(world, Choose(0, 1))
    assert heard(world) is None
    meet(world, "monk")
    assert heard(world)[0] == ("Yes?",)


def test_a_speaker_has_news_until_it_is_heard(game):
    world = game.start()
    monk = find(world, "monk")
    assert dialogue_of(monk) == "monk"
    assert has_news(world, monk, hero(world))
    meet(world, "monk")
    assert not has_news(world, monk, hero(world))
    do(world, "(set-flag paid)")
    assert has_news(world, monk, hero(world))


def test_a_choice_that_has_stopped_holding_is_refused(world):
    refusals = world.reader(Refused)
    hero(world)[Inventory].gold = 0
    send(world, Choose(0, 1))
    assert len(refusals.read()) == 1
    assert "paid" not in world.state(Run).flags


@pytest.mark.parametrize("choice", [-1, 3])
def test_a_choice_that_is_not_on_offer_does_nothing(world, choice):
    before = heard(world)
    send(world, Choose(0, choice))
    assert heard(world) == before


def test_walking_away_ends_it(world):
    send(world, MoveTo(0, Point(1, 1)))
    run_for(world, 1)
    assert heard(world) is None


def test_dying_ends_it(world):
    do(world, "(kill)")
    assert heard(world) is None


def test_it_goes_on_after_a_save(game, world, tmp_path):
    loaded = saved_and_loaded(game, world, tmp_path)
    send(loaded, Choose(0, 0))
    assert heard(loaded)[0] == ("Nobody.",)


def test_it_shows_edited_words_and_ends_when_its_topic_goes(game, world):
    game = edit(game, world, "Hello.", "Hail.")
    assert heard(world)[0] == ("Hail.", "You look rich.")
    edit(game, world, "hello", "hail")
    assert heard(world) is None


@pytest.mark.parametrize(
    ("topics", "problem"),
    [
        ('(hello "Hi." :choices ("Go on." helo))', "unknown topic 'helo'; did you mean 'hello'"),
        ('(hello "Hi.") (hello "Again.")', "two topics called 'hello'"),
        ("()", "at least one topic"),
    ],
)
def test_broken_dialogue_does_not_load(make_game, topics, problem):
    with pytest.raises(D2KitError, match=f"test.sexp:1:.*{problem}"):
        make_game(f"(defdialogue monk :topics {topics})")
