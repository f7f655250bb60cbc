import sys

import pytest
from pyglet.window import key

from d2kit.view.input.buttons import button_label


@pytest.fixture
def me(person):
    return person('(deftable controls (name keys) (ask ("question")))').play()


def test_a_key_that_comes_up_under_another_name_does_not_stick(me):
    me.down("_1")
    me.down("W")
    me.look()
    me.send("on_key_release", key.EXCLAMATION, key.MOD_SHIFT)
    assert (me.app.inputs.held("skill-1"), me.app.inputs.held("walk-up")) == (False, True)


def presses(me):
    """Those of this frame and of the frames to come."""
    inputs, seen = me.app.inputs, []
    while inputs.presses:
        seen += inputs.presses
        inputs.end_frame(0)
    return seen


def test_on_a_mac_a_digit_with_shift_is_that_digit_unless_its_sign_is_bound(me, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    for symbol in (key.EXCLAMATION, key.QUESTION, None):
        me.send("on_key_press", symbol, key.MOD_SHIFT)
    assert presses(me) == ["1", "question"]


@pytest.mark.skipif(sys.platform != "linux", reason="the keycodes are X's")
def test_a_russian_keyboard_walks_by_the_same_keys(me):
    me.send("on_key_press", key.user_key(25), 0)
    me.send("on_key_press", key.user_key(47), 0)
    assert list(map(button_label, presses(me))) == ["W", "Key 47"]


def test_the_command_key_leaves_nothing_held_and_quits_with_q(me):
    me.down("LCOMMAND")
    me.down("W")
    me.look()
    me.up("LCOMMAND")
    assert not me.app.inputs.held("walk-up") and not me.app.is_finished
    me.send("on_key_press", key.Q, key.MOD_COMMAND)
    assert me.app.is_finished


def test_backspace_erases_with_shift_down(person):
    me = person()
    me.app.show_title()
    me.look()
    me.click_on("New Game")
    me.type("AB")
    me.send("on_text_motion_select", key.MOTION_BACKSPACE)
    me.look()
    assert "A" in me.seen
