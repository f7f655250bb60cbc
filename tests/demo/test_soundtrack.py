"""The streamed music and beds, as players get them."""

import numpy as np
import pytest
import soundfile
from scipy import signal

from d2kit.formats.sound import Playhead, read_sound
from demo.art.recipe import ASSETS
from demo.art.sound import opus, studio
from demo.art.sound.dsp import RATE, TAU, clock
from demo.art.soundtrack.notation import read_tune

LOOPS = sorted([*ASSETS.glob("sounds/*.opus"), *ASSETS.glob("music/*")])


def kinks_about_the_seam(encoded):
    """The sharpest bend where a loop's end meets its start, and the sharpest near there."""
    recording = read_sound(encoded, "loop")
    near = recording.rate // 10
    frames = Playhead(recording, loop=True, start=recording.frames - near).read(2 * near)
    kinks, seam = np.abs(np.diff(frames.astype(float), 2, axis=0)), np.s_[near - 2 : near]
    return kinks[seam].max(), np.delete(kinks, seam, axis=0).max()


@pytest.mark.parametrize("path", LOOPS, ids=lambda path: path.stem)
def test_a_loop_is_no_rougher_at_its_seam_than_nearby(path):
    at_seam, nearby = kinks_about_the_seam(path.read_bytes())
    assert at_seam <= nearby


def test_a_held_chord_is_mastered_to_its_length_and_level_and_loops_cleanly(tmp_path):
    chord = np.array([np.cos(TAU * hertz * clock(16)) for hertz in (220, 330)])
    (file := tmp_path / "chord.opus").write_bytes(opus.master(chord, 28_500))
    frames, rate = soundfile.read(file)
    assert len(frames) == 16 * rate
    heard = signal.resample_poly(frames.T, RATE, rate, axis=1)
    assert studio.loudness(heard) == pytest.approx(studio.LOOP_LOUDNESS, abs=0.5)
    at_seam, nearby = kinks_about_the_seam(file.read_bytes())
    assert at_seam <= nearby


def test_there_are_twenty_minutes_of_music_in_little_over_five_megabytes():
    pieces = list((ASSETS / "music").iterdir())
    assert sum(soundfile.info(piece).duration for piece in pieces) > 20 * 60
    assert sum(piece.stat().st_size for piece in pieces) < 5_100_000


def test_a_bar_of_the_wrong_length_is_refused():
    with pytest.raises(ValueError, match="E4 D4"):
        list(read_tune("D4:1 F4:2 | E4 D4 | D4:3", metre=3))
