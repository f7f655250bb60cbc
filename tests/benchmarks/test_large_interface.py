"""Preparing the interface when the demo has about ten times as much of everything."""

import time

import pytest

from d2kit import Game, Interact
from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.session import Session
from d2kit.view.main_loop import MainLoop

pytestmark = pytest.mark.benchmark(group="large interface", timer=time.thread_time)

SKILLS, QUESTS, WARES, LOOT = 200, 60, 140, 300
TABLES = "".join(
    [
        *(f'(defskill s{n} :tree "School {n // 40}" :level {n % 8 + 1})' for n in range(SKILLS)),
        *(
            f'(defquest q{n} :label "Errand {n}" :starts (all) :objective (kill skeleton {n + 1}))'
            for n in range(QUESTS)
        ),
        f"(defvendor emporium :stock (weapon {WARES} :rarity magic))",
        "(defprefab merchant (usable (trade emporium)))",
    ]
)


@pytest.fixture(scope="module")
def large_demo(tmp_path_factory):
    mod = tmp_path_factory.mktemp("more")
    (mod / "tables").mkdir()
    (mod / "tables/more.sexp").write_text(TABLES, encoding="utf-8")
    return Game.load("demo", mods=[mod])


@pytest.mark.parametrize("shown", ["quests", "skills", "vendor", "labels"])
def test_a_frame_of_a_large_games_interface(benchmark, window, large_demo, shown):
    loop = MainLoop(window, large_demo)
    app = loop.app
    play = app.play(Session(large_demo.start(1)))
    play.stage.draw = lambda alpha: None
    if shown == "vendor":
        play.send(Interact(0, play.world.spawn("merchant", play.hero.position)))
    elif shown == "labels":
        play.send(Cheat(0, f"(repeat {LOOT} (drop-item))"))
        app.inputs.press("lalt")
    for _ in range(8 * 60):  # until the notices have gone
        play.update(1 / 60)
    if shown != "labels":
        play.parts[shown].show()
    window.ctx.screen.scissor = 0, 0, 1, 1
    try:
        benchmark.pedantic(loop.frame, args=(0,), rounds=60, warmup_rounds=5)
        assert play.parts[shown].places if shown == "labels" else play.parts[shown].is_open
    finally:
        window.ctx.screen.scissor = None
        loop.close()
