"""A frame's sound work in a demo fight, short of the calls to the sound card."""

import numpy as np
import pytest

from d2kit.arpg.combat.health import Health
from d2kit.engine.players import hero
from d2kit.spatial.maps.level import cell_centre, current_level
from d2kit.view.audio import Mixer, Soundscape

pytestmark = pytest.mark.benchmark(group="sound")

FRAME = 1 / 60


@pytest.mark.parametrize("monsters", [50, 5000])
def test_a_frame_among_monsters(benchmark, demo, monsters):
    world = demo.start(map="crypt")
    hero(world)[Health].invulnerable = True
    cells = np.argwhere(current_level(world).walkable)[:, ::-1]
    for cell in np.random.default_rng(0).choice(cells, monsters):
        world.spawn("skeleton", cell_centre(cell))
    mixer = Mixer(silent=True)
    mixer.load(demo.content)
    soundscape = Soundscape(mixer, world)

    def frame():
        soundscape.update(FRAME)
        mixer.update(FRAME)

    benchmark.pedantic(frame, setup=world.step, rounds=300, warmup_rounds=120)


def test_loading_the_demos_sounds(benchmark, demo):
    assert benchmark.pedantic(lambda: Mixer(silent=True).load(demo.content), rounds=3) == []
