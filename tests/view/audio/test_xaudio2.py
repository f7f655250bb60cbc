"""pyglet's own driver for Windows, over a stand-in for the system's library."""

import importlib
import sys
from unittest import mock

import pyglet
import pytest

from d2kit.view.audio import Mixer
from tests.sound_files import sine, sound_content, write_sound

PACKAGE = "pyglet.media.drivers.xaudio2"


def new_voice():
    voice = mock.Mock()
    voice.SetFrequencyRatio(1.0, 0)
    return voice


@pytest.fixture
def xaudio2(window, monkeypatch):
    lib = mock.MagicMock(IXAudio2SourceVoice=new_voice, X3DAUDIO_EMITTER=mock.Mock)
    lib.X3DAUDIO_DSP_SETTINGS().DopplerFactor = 1.0
    lib.XAUDIO2_VOICE_DETAILS().InputChannels = 2
    lib.XAUDIO2_VOICE_STATE().configure_mock(BuffersQueued=0, SamplesPlayed=0)
    windows_only = {
        f"{PACKAGE}.lib_xaudio2": lib,
        "pyglet.libs.win32": mock.Mock(com=mock.Mock(COMObject=object)),
        "pyglet.media.devices": mock.Mock(),
        "pyglet.media.devices.base": mock.Mock(),
    }
    with mock.patch.dict(sys.modules, windows_only):
        package = importlib.import_module(PACKAGE)
    for name in ("byref", "pointer"):
        monkeypatch.setattr(package.interface, name, lambda thing: thing)
    monkeypatch.setattr(package.interface, "pyglet", mock.Mock(clock=pyglet.clock.Clock()))
    driver = package.create_audio_driver()
    monkeypatch.setattr("pyglet.media.drivers._audio_driver", driver)
    yield driver._xa2_driver, lib
    driver.delete()


def playing_one(folder, rate, **options):
    write_sound(folder, "tone.wav", sine(rate=rate), rate)
    mixer = Mixer()
    assert mixer.load(sound_content(folder, "(defsound tone)")) == []
    mixer.play("tone", **options)
    return mixer


@pytest.mark.parametrize(
    ("rate", "pitch", "stride"), [(44_100, 0.8, 1), (4000, 0.25, 1), (192_000, 2, 2)]
)
def test_a_mono_sound_keeps_its_pitch(xaudio2, tmp_path, rate, pitch, stride):
    engine, _ = xaudio2
    mixer = playing_one(tmp_path, rate, pitch=pitch)
    engine._calculate_3d_sources(1 / 15)
    [(voice, stream)] = engine._in_use.items()
    [sample_rate] = voice._voice.SetSourceSampleRate.call_args.args
    ratio, _ = voice._voice.SetFrequencyRatio.call_args.args
    queued = memoryview(stream._audio_data_in_use[0].data).cast("h")
    mixer.close()
    assert 1000 <= sample_rate <= 200_000  # XAudio2's limits
    assert sample_rate * ratio * stride == pytest.approx(rate * pitch)
    wanted = sine(rate=rate)[::stride] * 2**15
    assert list(queued[:200]) == pytest.approx(wanted[:200], abs=2)


def test_a_sound_is_panned_before_it_starts(xaudio2, tmp_path):
    engine, lib = xaudio2
    mixer = playing_one(tmp_path, 44_100, pan=0.6)
    [voice] = engine.active_voices
    calls = [name for name, *_ in voice._voice.method_calls]
    mixer.close()
    assert calls.index("SetOutputMatrix") < calls.index("Start")
    assert lib.X3DAudioCalculate.call_args.args[2].Position.x == 0.6


def test_music_goes_on_once_windows_has_a_device_again(xaudio2, tmp_path, monkeypatch):
    engine, _ = xaudio2
    mixer = playing_one(tmp_path, 44100, loop=True)
    monkeypatch.setattr("d2kit.view.audio.drivers.sys", mock.Mock(platform="win32"))
    monkeypatch.setitem(sys.modules, "pyglet.media.devices", mock.Mock())
    voices = []
    for is_gone in (True, False):
        engine._dead = is_gone  # as pyglet notes it, and then acts on it twice a second
        engine._check_state(0.5)
        for _ in range(4):
            mixer.update(1)
        voices.append(len(engine.active_voices))
    mixer.close()
    assert voices == [0, 1]
