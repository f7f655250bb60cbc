import io

import numpy as np
import pytest
import soundfile

from d2kit.errors import ContentError
from d2kit.formats.sound import Playhead, read_sound
from tests.sound_files import sine

RATE = 16_000


def encode(samples, kind="WAV", subtype=None, rate=RATE):
    file = io.BytesIO()
    soundfile.write(file, samples, rate, subtype, format=kind)
    return file.getvalue()


@pytest.mark.parametrize(
    ("kind", "subtype"),
    [("WAV", subtype) for subtype in ("PCM_U8", "PCM_16", "PCM_24", "FLOAT", "DOUBLE")]
    + [("FLAC", None), ("AIFF", None), ("OGG", "VORBIS"), ("OGG", "OPUS"), ("MP3", None)],
)
def test_every_format_gives_the_same_sound(kind, subtype):
    tone = sine(rate=RATE, level=0.5)
    recording = read_sound(encode(tone, kind, subtype), "tone")
    assert recording.seconds == 0.5
    assert recording.samples[1000:-1000, 0] / 32767 == pytest.approx(tone[1000:-1000], abs=0.06)


def test_a_hot_float_file_is_clipped_and_not_wrapped():
    recording = read_sound(encode(np.array([1.5, -1.5, np.nan]), subtype="FLOAT"), "hot")
    assert recording.samples[:, 0].tolist() == [32767, -32767, 0]


@pytest.mark.parametrize("kind", ["FLAC", "OGG", "MP3"])
def test_a_streamed_loop_in_small_reads_equals_the_whole_file_twice(kind):
    encoded = encode(sine(seconds=16, rate=RATE, level=0.5), kind)
    recording = read_sound(encoded, "long")
    assert recording.samples is None
    playhead = Playhead(recording, loop=True)
    streamed = np.concatenate([playhead.read(4001) for _ in range(120)])[:, 0] / 32767
    whole, _ = soundfile.read(io.BytesIO(encoded))
    assert np.abs(streamed - np.tile(whole, 2)[: len(streamed)]).max() < 0.001


@pytest.mark.parametrize(("loop", "expected"), [(True, [2, 3, 1, 2, 3]), (False, [2, 3, 0, 0, 0])])
def test_past_the_end(loop, expected):
    recording = read_sound(encode(np.array([1, 2, 3]) / 32767, subtype="DOUBLE"), "short")
    assert Playhead(recording, loop=loop, start=1).read(5)[:, 0].tolist() == expected


@pytest.mark.parametrize(
    ("encoded", "cause"),
    [
        (b"", "not a readable sound"),
        (b"version https://git-lfs", "not a readable sound"),
        (encode(np.zeros(0)), "no sound"),
        (encode(np.zeros(9), rate=10), "sample rate is 10"),
        (encode(np.zeros((9, 40))), "40 channels"),
    ],
    ids=range(5),
)
def test_a_bad_file_is_named_with_the_cause(encoded, cause):
    with pytest.raises(ContentError, match=f"^sounds/bad.wav: .*{cause}"):
        read_sound(encoded, "sounds/bad.wav")


@pytest.mark.parametrize("kind", ["WAV", "FLAC", "OGG", "MP3"])
@pytest.mark.parametrize("seconds", [1, 16])
def test_a_damaged_file_is_refused_or_plays_but_never_crashes(kind, seconds):
    rng = np.random.default_rng(seconds)
    encoded = encode(rng.uniform(-0.3, 0.3, seconds * 8000), kind, rate=8000)
    for cut in (len(encoded) * rng.random(12) ** 4).astype(int):
        for damaged in (encoded[:cut], encoded[:cut] + rng.bytes(8) + encoded[cut + 8 :]):
            try:
                recording = read_sound(damaged, "damaged")
            except ContentError:
                continue
            playhead = Playhead(recording, loop=True, start=recording.frames // 2)
            assert len(playhead.read(100_000)) == 100_000


@pytest.mark.parametrize("now", [b"", b"RIFF", encode(np.zeros((99, 2)))])
def test_a_streamed_file_that_has_been_spoilt_since_it_was_read_is_silent(now):
    recording = read_sound(encode(sine(seconds=16, rate=RATE)), "long", fetch=lambda: now)
    assert not Playhead(recording, loop=True).read(500).any()
