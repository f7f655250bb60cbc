import pytest

from d2kit import Point, Sprite
from d2kit.arpg.planning.planner import Planner
from d2kit.arpg.statuses.statuses import bears
from d2kit.testing import Sandbox

TOWN = "@..h.......\n...........\n.f..w...s..\n...........\n..m...g...."
SPOTS = {
    "f": "fisher",
    **{name[0]: f"{name}-spot" for name in ("home", "work", "store", "meal", "gossip")},
}
STOCKADE = """
    ......................#.......
    .@...w................#..w.l..
    ......................#..w....
    ................G..........R.r
"""
WRECKER = """(defprefab idler :extends skeleton (movement :speed 4) (health :max 400)
               (brain (plan wrecker) (attack) (search 30) (stay)))"""
GEAR = {"w": "idler", "G": "alarm-post", "R": "arms-store", "l": "lounge-spot"}


def test_a_villager_keeps_the_hours():
    box = Sandbox("demo", plan=TOWN, legend=SPOTS, tables="(defaction haul :then nil)")
    box.do("(set-hour 8)")
    (villager,) = box.all("townsfolk")

    def comes_to(step):
        box.run_until(lambda: villager[Planner].steps[:1] == (step,), 40)

    box.run_for(0.5)
    comes_to("labour")
    comes_to("haul")
    box.do("(set-hour 12)")
    comes_to("fetch-food")
    comes_to("eat-together")
    assert [villager[Planner].place] == box.all("meal-spot")
    box.do("(set-hour 23)")
    box.run_until(lambda: villager[Sprite].opacity == 0, 20)
    box.do("(set-hour 8)")
    comes_to("labour")
    assert villager[Sprite].opacity == 1


def test_the_gong_arms_the_camp_and_a_wrecker_who_is_losing_falls_back():
    legend = GEAR | {"r": "rally-spot"}
    box = Sandbox("demo", plan=STOCKADE, legend=legend, tables=WRECKER)
    box.do("(set-invulnerable)")
    first, *others = box.all("idler")
    box.run_until(lambda: all(bears(one, "armed") for one in (first, *others)), 20)
    assert box.holds("(flag alarm-raised)")
    for other in others:
        other.despawn()
    box.hero.position = first.position.moved(Point(-1, 0), 3)
    box.do("(damage 70 :percent t)", first)
    box.run_until(lambda: first[Planner].goal == "regroup", 3)
    (spot,) = box.all("rally-spot")
    box.run_until(lambda: first.position.distance_to(spot.position) < 2, 10)


def test_the_people_of_ashmere_can_get_to_all_their_places():
    box = Sandbox("demo", map="village")
    box.do("(set-weather clear 1000)")
    folk = box.all("townsfolk")
    for hour, step in ((8, "labour"), (12, "eat-together"), (21, "chat"), (23, "go-indoors")):
        waiting = set(folk)
        while waiting and box.world.time < 200:
            box.do(f"(set-hour {hour})")
            box.run_for(1)
            begun = (one for one in folk if one[Planner].began_at <= box.world.tick)
            waiting -= {one for one in begun if one[Planner].steps[:1] == (step,)}
        assert not waiting, step
    assert len(folk) == 3 and not any(one[Planner].failed for one in folk)


@pytest.mark.parametrize(("broken", "is_alarmed"), [("gong", False), ("weapon-rack", True)])
def test_breaking_the_stockades_gong_or_racks_matters(broken, is_alarmed):
    box = Sandbox("demo", map="stockade")
    box.do("(set-invulnerable)")
    for thing in box.all(broken):
        box.do("(kill)", thing)
    for harpooner in box.all("harpooner"):
        harpooner.despawn()  # They would drag the hero through the whole camp.
    wreckers = box.all("wrecker")
    nearest = min(wreckers, key=lambda one: one.position.distance_to(box.hero.position))
    box.hero.position = nearest.position
    box.run_for(15)
    assert box.holds("(flag alarm-raised)") == is_alarmed
    assert any(bears(one, "armed") for one in wreckers) != is_alarmed
    lounging = sum(box.holds("(pursuing lounge stretch)", one) for one in wreckers)
    assert lounging == 0 if is_alarmed else lounging >= 5
