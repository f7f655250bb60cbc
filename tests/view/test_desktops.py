"""What pyglet does on other desktops, acted out on this one."""

import sys
from unittest.mock import Mock

import numpy as np
import pyglet
import pytest
from PIL import Image
from pyglet import gl

from d2kit.data.config import Config
from d2kit.engine.settings import Settings
from d2kit.view import launch
from d2kit.view.desktop import DesktopWindow
from d2kit.view.input.devices import Mouse
from d2kit.view.input.inputs import Inputs
from tests.commands import in_new_process
from tests.playing import write_small_game

ON_A_RASPBERRY_PI = """
import arcade.utils
arcade.utils.get_raspberry_pi_info = lambda: (True, "aarch64", "Raspberry Pi 5")
from d2kit.cli import d2kit
d2kit(standalone_mode=False)
print(arcade.get_window().context.get_info().version)
"""


@pytest.mark.parametrize(("system", "reported"), [("darwin", -1), ("win32", 1), ("linux", 1)])
def test_the_wheel_turns_the_same_way_everywhere(monkeypatch, system, reported):
    inputs = Inputs()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        Mouse(inputs).on_mouse_scroll(0, 0, 0, reported)
    assert inputs.wheel == 1


@pytest.mark.parametrize("scale", [2, 1.75, 1.1])
def test_a_frame_fills_the_window_after_a_move_to_a_screen_of_another_scale(
    person, window, monkeypatch, scale
):
    me = person().play()
    pixels, points = window.size, tuple(int(side / scale) for side in window.size)
    window.viewport = 0, 0, *points  # As on the screen before. No resize follows.
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: pixels)
    monkeypatch.setattr(window, "get_size", lambda: points)
    monkeypatch.setattr(window, "get_pixel_ratio", lambda: scale)
    me.look(1)
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport := (gl.GLint * 4)())
    assert tuple(viewport) == (0, 0, *pixels)
    assert me.app.playing.stage.camera.size == pixels


def test_dragging_the_window_shows_no_undrawn_frame(window, monkeypatch):
    monkeypatch.setattr(window, "draw", window.draw)  # To put it back afterwards.
    monkeypatch.setattr(window, "flip", Mock())
    monkeypatch.setattr(launch, "open_window", Mock(return_value=window))
    monkeypatch.setattr(pyglet.app, "windows", [launch.open_app_window((64, 64), headless=True)])
    loop = pyglet.app.EventLoop()
    loop.clock = pyglet.clock.Clock()
    loop._blocking_timer()  # What Windows calls during a drag.
    assert not window.flip.called


@pytest.mark.parametrize("wanted", [True, False])
def test_vsync_reaches_the_driver_in_a_window_on_windows(wanted):
    settings = Settings(vsync=wanted)
    window = Mock(headless=False, fullscreen=False, size=(640, 480))

    def set_vsync(vsync):
        window.vsync = vsync
        window.context.set_vsync(False)

    window.set_vsync = set_vsync
    DesktopWindow(window, Mock(), settings, Config()).apply_settings()
    window.context.set_vsync.assert_called_with(wanted)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Mesa")
def test_opengl_es_draws_the_same_frame(write_game, tmp_path):
    command = "run", write_small_game(write_game), "--size", "640x400", "--screenshot"
    usual, es = tmp_path / "usual.png", tmp_path / "es.png"
    in_new_process("-m", "d2kit", *command, usual)
    told = in_new_process("-c", ON_A_RASPBERRY_PI, *command, es, MESA_GLES_VERSION_OVERRIDE="3.1")
    assert "OpenGL ES 3.1" in told
    usual, es = (np.asarray(Image.open(file), int) for file in (usual, es))
    assert usual.std() > 5
    assert abs(usual - es).max() <= 1
