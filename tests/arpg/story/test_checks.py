import pytest

from d2kit.tools.check import find_mistakes
from tests.arpg.story.helpers import ITEMS
from tests.helpers import MONSTERS

MONK = '(defdialogue monk :topics (hello "Hi."))'


def quest(objective):
    return f"(defquest task :starts (all) :objective {objective})"


def messages(game):
    return [str(mistake) for mistake in find_mistakes(game.source)]


@pytest.mark.parametrize(
    ("tables", "problem"),
    [
        (
            '(defdialogue monk :topics (hello "Hi.") (lost "?"))',
            "nothing leads to the topic 'lost'",
        ),
        (
            MONK + "(defprefab sign (usable (talk monk) :if (heard monk helo)))",
            "did you mean 'hello'",
        ),
        ("(defquest task :objective (survive 1))", "never begins"),
        (quest('(survive 1) :hand-in "Go back"'), "never ends"),
        (quest("(all (survive 1) (kill dummy))"), "no 'dummy' with health is placed"),
        (quest("(collect relic)"), "nothing drops, gives or sells 'relic'"),
        (MONK + quest("(talk monk)"), "nothing does (talk monk)"),
        (quest("(any)"), "it has no parts"),
    ],
)
def test_a_broken_story_is_reported(make_game, tables, problem):
    [message] = messages(make_game(tables + MONSTERS + ITEMS))
    assert "test.sexp:1:" in message
    assert problem in message


def test_what_a_map_does_counts(make_game):
    tables = MONSTERS + ITEMS + MONK
    tables += "(defquest task :objective (all (kill dummy) (collect relic) (talk monk)))"
    effects = "(start-quest task) (talk monk) (give-item relic)"
    legend = {"g": "grunt", "t": ("trigger", {"trigger.on-enter": effects})}
    assert messages(make_game(tables, "@..g..t", legend)) == []


@pytest.mark.parametrize(
    ("field", "cave", "problem"),
    [
        ("@.C", "@.F", None),
        ("@.C.N", "@.F", "this exit leads nowhere"),
        ("@.M", "@.F", "unknown start 'mouth'"),
        ("@", "@.F", "no exit leads to the area 'cave'"),
        ("@.C", "@", "no exits lead back from 'cave'"),
    ],
)
def test_broken_roads_are_reported(make_game, field, cave, problem):
    legend = {
        "C": ("exit", {"exit.to": "cave"}),
        "F": ("exit", {"exit.to": "field"}),
        "M": ("exit", {"exit.to": "cave", "exit.at": "mouth"}),
        "N": "exit",
    }
    found = messages(make_game("", field, legend, {"cave": cave}))
    assert [problem in message for message in found] == ([True] if problem else [])
