"""A lit fight at 1280x720, a crowd beside SpriteList, and a frame on maps of two sizes."""

import json
import os
import subprocess
import sys
import time

import numpy as np
import pytest

from d2kit.data.terrain import ground_layers
from d2kit.tools.bench_frames.scenes import crowd, fight
from d2kit.view.render.batch import Cutout
from d2kit.view.render.camera import Camera
from d2kit.view.render.lighting import Grade, Lighting
from d2kit.view.render.renderer import Renderer
from tests.drawing import collection, diamond, noise
from tests.tiled_files import Folder, layer


def least_seconds(function, rounds=20):
    times = []
    for _ in range(rounds):
        began = time.process_time()
        function()
        times.append(time.process_time() - began)
    return min(times)


def test_a_lit_fight_runs_at_thirty_frames_a_second(benchmark, window, demo):
    with fight(window, demo) as frame:
        benchmark.pedantic(frame, rounds=90, warmup_rounds=60)
    assert benchmark.stats["median"] < 1 / 30


@pytest.mark.parametrize(("horde", "most_ms"), [(0, 2), (2000, 4)])
def test_a_frame_takes_little_besides_its_pixels(benchmark, horde, most_ms):
    """Mesa's driver draws nothing, and so stands in for a graphics card."""
    command = [sys.executable, "-m", "d2kit", "bench", "frames", "--json", "--horde", str(horde)]
    options = {"env": os.environ | {"GALLIUM_NOOP": "true"}}
    report = json.loads(benchmark.pedantic(subprocess.check_output, [command], options, rounds=1))
    assert report["cpu_ms"] < most_ms


def test_a_crowd_is_prepared_ten_times_as_fast_as_with_a_sprite_list(benchmark, window, demo):
    with crowd(window, demo) as (ours, theirs):
        benchmark(ours)
        assert least_seconds(theirs) > 10 * least_seconds(ours)


@pytest.fixture
def walker(window, tmp_path):
    """Gives a function that walks a little and draws, on a map of some size."""
    renderers = []

    def on_map(side):
        folder, random = Folder(tmp_path), np.random.default_rng(0)
        walls = np.tile(2 * (random.random((16, 16)) < 0.1), (side // 16, side // 16))
        tiles = collection(folder, diamond(noise(64, 32)), noise(64, 96))
        layers = layer(np.ones((side, side)), form="zlib") + layer(walls, form="zlib")
        tile_map = folder.map(tiles + layers, width=side, height=side)
        renderer = Renderer(window.ctx)
        renderers.append(renderer)
        renderer.show(tile_map, ground_layers(tile_map))
        camera = Camera(window.size, tile_map.projection.to_pixels(side / 2, side / 2))
        clear = np.kron(walls == 0, np.ones((4, 4), bool))
        lights = np.array([(side / 2, side / 2, 8, 1, 1, 1)], np.float32)
        lighting = Lighting(Grade((0.3, 0.3, 0.3)), lights, clear, 4, np.ones((1, 1), np.float32))

        def frame():
            camera.centre = camera.centre[0] + 8, camera.centre[1]
            renderer.draw(renderer.prepare(camera, 0, [], lighting, Cutout()))
            window.ctx.finish()

        return frame

    yield on_map
    for renderer in renderers:
        renderer.close()


def test_a_frame_costs_the_same_on_a_map_of_any_size(benchmark, walker):
    small, large = walker(64), walker(1024)
    assert least_seconds(large) < 1.1 * least_seconds(small)
    benchmark.pedantic(large, rounds=20)
