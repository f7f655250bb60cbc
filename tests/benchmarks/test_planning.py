"""The whole tick with 200 of the demo's townsfolk, who walk, work and change their plans."""

import time

import numpy as np

from d2kit import Position
from d2kit.arpg.planning.planner import Planner, PlanReviewed
from d2kit.testing import Sandbox

VILLAGERS, TICKS, TARGET = 200, 3600, 1e-3
BLOCK = """
    ..............
    .####...w.w...
    .####.........
    .####...w.w.w.
    ..h...........
    .......####.w.
    .v.v.v.####...
    ..........u.w.
    .v.v.v..s.....
    ....g.......w.
    .v.v....m.....
    ..............
"""
SPOTS = {"h": "home", "w": "work", "s": "store", "m": "meal", "g": "gossip", "u": "shelter"}
LEGEND = {letter: f"{name}-spot" for letter, name in SPOTS.items()} | {"v": "fisher"}
TABLES = """(defrules minds :awake-within 200)
            (deffact raining :if (any (weather rain) (flag rain)))"""
EVENTS = ["(set-hour 12)", "(set-flag rain)", "(set-flag rain 0) (set-hour 15)", "(set-hour 23)"]


def test_a_tick_with_200_planning_villagers(benchmark):
    town = "\n".join(row * 5 for row in BLOCK.split() * 5).replace(".", "@", 1)
    box = Sandbox("demo", plan=town, legend=LEGEND, tables=TABLES)
    world, events = box.world, iter(EVENTS)
    box.do("(set-hour 8)")
    box.run_for(15)
    villagers = [one.slot for one in world.having(Planner)]
    changes, walking, spent = [], [], []
    world.subscribe(PlanReviewed, lambda review: changes.append(review.is_changed))

    def tick():
        began = time.thread_time()
        world.step()
        spent.append(time.thread_time() - began)

    def watch():
        places = world.columns(Position)[villagers]
        walking.append(np.mean(places["x"] != places["last_x"]))
        if len(walking) % (TICKS // (len(EVENTS) + 1)) == 0:
            box.do(next(events, ""))

    benchmark.pedantic(tick, setup=watch, rounds=TICKS)
    benchmark.extra_info.update(
        cpu_ms=1000 * np.mean(spent),
        p99_cpu_ms=1000 * np.percentile(spent, 99),
        share_walking=np.mean(walking),
        new_steps=sum(changes),
    )
    assert len(villagers) == VILLAGERS and np.mean(walking) > 0.3 and sum(changes) > 4 * VILLAGERS
    assert np.mean(spent) < TARGET
