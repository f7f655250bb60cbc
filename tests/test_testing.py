import pytest

from d2kit import D2KitError, Damaged, Died, Health, Point
from d2kit.testing import Sandbox


@pytest.fixture
def box(write_game):
    tables = "(defprefab rat (health :max 9)) (defprefab king :extends rat)"
    legend = {"r": "rat", "k": ("king", {"health.max": 30, "light": True})}
    return Sandbox(write_game(), tables=tables, plan="@.r\n..k", legend=legend)


def test_a_plan_sets_the_scene(box):
    assert [(one.position, one[Health].max) for one in box.all("rat")] == [
        (Point(2.5, 0.5), 9),
        (Point(2.5, 1.5), 30),
    ]


def test_waiting_sees_only_new_events_that_match(box):
    rat, king = box.all("rat")
    box.do("(damage 1) (after 1 (damage 2))", target=king)
    box.do("(after 0.5 (damage 3))", target=rat)
    assert box.wait_for(Damaged, target=king).amount == 2
    assert [blow.amount for blow in box.events(Damaged)] == [1, 3, 2]


def test_a_wait_that_never_ends_fails(box):
    with pytest.raises(AssertionError, match="no new Died"):
        box.wait_for(Died, seconds=1)
    with pytest.raises(AssertionError, match="still not so after 2 s"):
        box.run_until(lambda: False, seconds=2)


def test_slips_are_errors_and_not_empty_answers(box, write_game):
    with pytest.raises(D2KitError, match="did you mean 'rat'"):
        box.all("rats")
    with pytest.raises(D2KitError, match="did you mean 'entity'"):
        box.events(Died, entty=box.hero)
    with pytest.raises(D2KitError, match="the plan has 'z'"):
        Sandbox(write_game(), plan="@z")
