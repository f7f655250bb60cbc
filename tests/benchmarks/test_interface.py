"""The demo's interface at 1280x720, with the world left undrawn."""

import time

import pytest

from d2kit.arpg.cheats.cheats import Cheat
from d2kit.engine.session import Session
from d2kit.view.main_loop import MainLoop

SECONDS = 1 / 60
OUTFIT = "(give-experience 1500) (repeat 6 (give-item)) (inflict blessed) (teach firebolt)"


@pytest.mark.parametrize("panels", [(), ("inventory",), ("inventory", "character")], ids=str)
@pytest.mark.parametrize("pixels", [False, True], ids=["prepared", "drawn"])
@pytest.mark.benchmark(timer=time.process_time)
def test_a_frame_of_the_interface(benchmark, window, demo, panels, pixels):
    loop = MainLoop(window, demo)
    app = loop.app
    play, ui = app.play(Session(demo.start(1))), app.ui
    play.send(Cheat(0, OUTFIT))
    for _ in range(8 * 60):  # until the notices have gone
        play.update(SECONDS)
    for name in panels:
        play.parts[name].show()

    def frame():
        ui.start_frame(1)
        ui.read_input(SECONDS)
        for part in play.parts.values():
            part.update(SECONDS)
            part.draw(ui)
        ui.finish()
        window.ctx.finish()

    window.ctx.screen.scissor = None if pixels else (0, 0, 1, 1)
    try:
        benchmark.pedantic(frame, rounds=60, warmup_rounds=5)
    finally:
        window.ctx.screen.scissor = None
        loop.close()
    if not (panels or pixels):
        assert benchmark.stats["median"] < 0.003
