"""The baked files, as players get them."""

import numpy as np
import pytest
import soundfile
from scipy import signal

from demo.art.sound import recipes, studio
from demo.art.sound.dsp import RATE, clock

TAKES = [
    *recipes.combat_takes(),
    *recipes.creature_takes(),
    *recipes.spell_takes(),
    *recipes.thing_takes(),
    *recipes.ambience_takes(),
    *recipes.music_takes(),
]
LATER_ACTS = [*recipes.coast_takes(), *recipes.mountain_takes()]


def baked_by(master):
    return [take.path for take in TAKES + LATER_ACTS if take.encode is master]


def test_the_meter_reads_a_full_scale_tone_as_the_standard_does():
    assert studio.loudness(np.sin(2 * np.pi * 997 * clock(1))) == pytest.approx(-3.01, abs=0.1)


def test_effects_are_mono_level_matched_unclipped_and_end_in_silence():
    for path in baked_by(studio.master_effect):
        sound, _ = soundfile.read(path)
        assert sound.ndim == 1, path
        assert -22 < studio.loudness(sound, studio.EAR_SECONDS) < -17, path
        assert np.abs(sound).max() < 0.95, path
        assert np.abs(sound[-20:]).max() < 0.002, path


@pytest.mark.parametrize("path", baked_by(studio.master_loop), ids=lambda path: path.stem)
def test_a_loop_is_level_matched_and_no_rougher_at_its_seam_than_nearby(path):
    frames, _ = soundfile.read(path, always_2d=True)
    assert studio.loudness(frames.T) == pytest.approx(studio.LOOP_LOUDNESS, abs=1)
    near = RATE // 10
    kinks = np.abs(np.diff(np.concatenate([frames[-near:], frames[:near]]), 2, axis=0))
    seam = np.s_[near - 2 : near]
    assert kinks[seam].max() < np.delete(kinks, seam, axis=0).max()


@pytest.mark.parametrize("take", recipes.music_takes(), ids=lambda take: take.path.stem)
def test_the_first_acts_music_is_level_matched(take):
    frames, rate = soundfile.read(take.path)
    heard = signal.resample_poly(frames.T, RATE, rate, axis=1)
    assert studio.loudness(heard) == pytest.approx(studio.LOOP_LOUDNESS, abs=1)


def test_the_first_act_fits_in_four_megabytes_and_the_later_voices_in_little_more():
    assert sum(take.path.stat().st_size for take in TAKES) < 4_000_000
    assert sum(take.path.stat().st_size for take in LATER_ACTS) < 1_200_000
