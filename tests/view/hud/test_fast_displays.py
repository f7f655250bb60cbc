"""At more than 60 frames a second, retained parts rest between ticks, and nobody can tell."""

import numpy as np
import pytest

from d2kit import Inventory
from d2kit.ui import Panel, Rect
from tests.drawing import read

FAST = 1 / 480


class Probe(Panel):
    """Someone's own panel, which knows nothing of resting."""

    is_open = True
    __hash__ = None  # As a dataclass has.

    def __init__(self, play):
        super().__init__(play)
        self.draws, self.seconds, self.keys, self.is_armed = 0, 0.0, 0, False
        self.also = lambda ui: None

    def update(self, seconds):
        self.seconds += seconds
        self.keys += self.is_armed and self.play.inputs.take_button("p")
        self.is_armed = False

    def draw_inside(self, ui, room):
        self.draws, self.is_armed = self.draws + 1, True
        self.also(ui)


@pytest.fixture
def me(sit):
    me = sit()
    me.window.ctx.screen.scissor = None
    me.cheat("(give-item sword) (give-item tonic)")
    me.wait(9)
    return me


@pytest.fixture
def probe(me):
    probe = me.app.playing.parts["probe"] = Probe(me.app.playing)
    me.look()
    return probe


def run(me, frames=1):
    for _ in range(frames):
        me.loop.frame(FAST)


def rest(me):
    """Go on to the first of several frames in which the interface rests."""
    while me.ui.is_resting:
        run(me)
    while not me.ui.is_resting:
        run(me)


def is_fresh(me):
    """Whether the last frame is as it would be if it were all laid out again."""
    shown = read(me.window.ctx.screen)
    me.loop.frame(0)
    return np.array_equal(shown, read(me.window.ctx.screen))


def test_a_panel_is_laid_out_once_a_tick_and_hears_of_all_the_time(me, probe):
    me.window.ctx.screen.scissor = 0, 0, 1, 1
    draws, seconds = probe.draws, probe.seconds
    run(me, 160)
    assert 19 <= probe.draws - draws <= 22
    assert probe.seconds - seconds == pytest.approx(160 * FAST, abs=1 / 60)


def test_a_repeated_frame_has_the_same_pixels_and_takes_the_same_clicks(me):
    me.press("i")
    me.point(("bag", (0, 0)))
    assert me.sees("Sword")
    rest(me)
    assert is_fresh(me)
    rest(me)
    me.inputs.press("mouse-right")
    run(me, 10)
    assert me.holdings()["sword"][0] != "bag"


def test_hovering_keys_and_a_new_scale_show_in_the_very_next_frame(me):
    me.press("i")
    sword = me.ui.to_window(*me.regions["bag", (0, 0)].centre)
    changes = (
        lambda: me.inputs.point_at(*sword),
        lambda: me.inputs.press("c"),
        lambda: setattr(me.app.settings, "interface_scale", 1.1),
    )
    for change in changes:
        rest(me)
        before = read(me.window.ctx.screen)
        change()
        run(me)
        assert not np.array_equal(before, read(me.window.ctx.screen))


def test_a_change_of_state_shows_even_while_the_clock_is_stopped(me):
    me.press("i")
    me.app.playing.session.time_scale = 0
    rest(me)
    me.hero[Inventory].gold = 3741
    run(me, 8)
    assert me.sees("3741")


def test_an_update_still_finds_what_the_last_drawing_left(me, probe):
    rest(me)
    run(me, 2)
    me.inputs.press("p")
    run(me)
    assert probe.keys == 1


@pytest.mark.parametrize("also", [lambda ui: ui.flush(), lambda ui: ui.pointer], ids=["gl", "drag"])
def test_a_panel_that_draws_by_other_means_or_follows_the_pointer_is_never_repeated(
    me, probe, also
):
    probe.also = also
    rest(me)
    draws = probe.draws
    for step in range(3):
        me.inputs.point_at(900 + step, 400)
        run(me)
    assert probe.draws == draws + 3


def test_a_second_players_press_wakes_the_shared_parts(me):
    couch = me.app.playing.couch
    assert couch.offer_seat(me.pad)
    me.look(4)
    rest(me)
    couch.seats[1].inputs.press("pad-y")
    run(me)
    assert not me.ui.is_resting


def test_a_repeat_outlasts_the_repacking_of_its_pictures(me, probe):
    rest(me)
    for nth in range(40):
        me.ui.text(f"{nth} " + "W" * 20, Rect(0, 0, 0, 60), 70)
    run(me)
    assert me.ui.is_resting
    assert is_fresh(me)
