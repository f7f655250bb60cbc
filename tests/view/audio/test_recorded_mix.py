"""What really reaches the speakers, as OpenAL Soft's `wave` driver records it."""

import ctypes.util
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
from scipy import signal

from tests.sound_files import RATE, sine, sound_content, write_sound

pytestmark = [
    pytest.mark.skipif(
        sys.platform != "linux" or not ctypes.util.find_library("openal"),
        reason="needs OpenAL Soft",
    ),
    pytest.mark.xdist_group("recorded-mix"),
]

HERE = Path(__file__).parent
NAMES = "reference left right far stereo halved raised turned-down held once twin first second"
HERTZ = {name: 400 + 160 * nth for nth, name in enumerate(NAMES.split())}
RAISED_BY = 2
TABLES = f"""
(deftable sounds (name (loop t) volume pitch bus)
  (reference) (left) (right) (far) (stereo) (held) (twin) (first) (second)
  (halved _ 0.5) (raised _ _ {RAISED_BY}) (turned-down _ _ _ ambience) (once nil))
"""
EARLY, PAUSED, LATE = slice(30, 70), slice(160, 300), slice(-40, -15)  # Hundredths of a second.


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("game")
    tones = {name: sine(hertz, 0.25) for name, hertz in HERTZ.items()}
    tones["stereo"] = np.column_stack([tones["stereo"]] * 2)
    tones["raised"] = sine(HERTZ["raised"] / RAISED_BY, 0.25)
    tones["once"] = sine(HERTZ["once"], 0.5) * np.hanning(RATE // 2)
    tones |= {name: sine(HERTZ[name], 16) for name in ("first", "second")}
    for name, tone in tones.items():
        write_sound(folder, f"{name}.flac", tone)
    sound_content(folder, TABLES)
    return folder


def perform(scene, game, drivers="wave", folder=""):
    settings = game / f"{scene}.conf"
    settings.write_text(
        f"[general]\nfrequency={RATE}\nchannels=stereo\nsample-type=float32\nhrtf=false\n"
        f"[wave]\nfile={game / folder / scene}.wav\n"
    )
    environment = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": drivers}
    environment |= {"ARCADE_SOUND_BACKENDS": "openal,silent"}
    done = subprocess.run(
        [sys.executable, HERE / "performance.py", scene, game],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr
    assert "AL lib" not in done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def mix(game):
    perform("everything", game)
    return heard(game / "everything.wav")


def heard(recording):
    frames, _ = soundfile.read(recording)
    sounding = np.flatnonzero(np.abs(frames).max(axis=1) > 1e-4)
    return frames[sounding[0] : sounding[-1]]


def amplitude(mix, name):
    """One sound's strength in each ear, every hundredth of a second."""
    shifted = mix * np.exp(-2j * np.pi * HERTZ[name] * np.arange(len(mix)) / RATE)[:, None]
    window = np.blackman(RATE // 20)[:, None]
    return np.abs(signal.fftconvolve(shifted, window, "same", axes=0))[:: RATE // 100]


def level(mix, name):
    """Both ears together, beside a sound at full volume."""
    reference = np.median(np.hypot(*amplitude(mix, "reference").T))
    return np.hypot(*amplitude(mix, name).T) / reference


@pytest.mark.parametrize(("name", "near_ear"), [("left", 0), ("right", 1), ("stereo", 1)])
def test_a_sound_is_louder_on_its_side_of_the_screen_but_reaches_both_ears(mix, name, near_ear):
    ears = amplitude(mix, name)[EARLY].mean(axis=0)
    assert 1.4 < ears[near_ear] / ears[1 - near_ear] < 10


def test_distance_quietens(mix):
    assert level(mix, "far")[EARLY] == pytest.approx(0.27, abs=0.02)


def test_the_table_sets_volume_and_pitch(mix):
    assert level(mix, "halved")[EARLY] == pytest.approx(0.5, abs=0.02)
    assert level(mix, "raised")[30:-15] == pytest.approx(1, abs=0.03)


def test_a_bus_turns_down_what_is_already_playing(mix):
    assert level(mix, "turned-down")[EARLY] == pytest.approx(1, abs=0.02)
    assert level(mix, "turned-down")[LATE] == pytest.approx(0.25, abs=0.02)


def test_one_loop_stops_while_its_twin_goes_on(mix):
    left, right = amplitude(mix, "twin").T
    assert left[LATE].max() < 0.4 * right[LATE].min()
    assert left[EARLY].min() > 1.5 * left[LATE].max()


def test_a_paused_loop_falls_silent_and_comes_back(mix):
    held = level(mix, "held")
    assert held[PAUSED].max() < 0.01
    assert held[LATE] == pytest.approx(1, abs=0.02)


def test_a_single_sound_plays_whole_and_once(mix):
    assert np.count_nonzero(level(mix, "once") > 0.5) == pytest.approx(25, abs=2)


def test_music_cross_fades_at_a_steady_power(mix):
    first, second = level(mix, "first"), level(mix, "second")
    assert np.minimum(first, second).max() > 0.6
    assert np.hypot(first, second)[40:-15] == pytest.approx(1, abs=0.1)
    assert first[LATE].max() < 0.01


def test_loops_run_through_their_seams_and_a_long_frame(mix):
    assert level(mix, "reference")[30:-15] == pytest.approx(1, abs=0.02)


def test_nothing_clicks(mix):
    treble = signal.sosfilt(signal.butter(8, 6000, "high", fs=RATE, output="sos"), mix, axis=0)
    assert np.abs(treble[: -RATE // 5]).max() < 0.001


def test_playing_leaks_nothing(game):
    more_objects, playbacks = map(int, perform("churn", game).split())
    assert playbacks == 0
    assert more_objects < 100


@pytest.mark.parametrize(
    ("scene", "drivers"), [("unplugged", "wave"), ("refusing", "wave"), ("unplugged", "none")]
)
def test_the_game_goes_on_when_the_device_goes_away_or_never_was(game, scene, drivers):
    assert perform(scene, game, drivers).split() == ["first", "reference"]


@pytest.mark.parametrize(("scene", "folder"), [("plugged_in_later", "later"), ("replaced", "")])
def test_a_new_device_plays_the_music_the_loops_and_what_comes_next(game, scene, folder):
    assert perform(scene, game, folder=folder).strip() in ("", "0")
    mix = heard(game / folder / f"{scene}.wav")
    assert np.median(level(mix, "first")[LATE]) == pytest.approx(1, abs=0.1)
    assert np.median(level(mix, "left")[LATE]) > 0.2
    assert np.median(level(mix, "second")[LATE]) < 0.01
