"""Mastering a loop as Ogg Opus, so that its end runs into its start as any packet does the next.

An encoder begins and ends cold, which would click at each lap. So the loop is encoded with a
run-up, and the file is put together from the packets of one lap: its last few, all of them, and its
first. The header tells the decoder to skip the former, and the last page to cut off the latter.
"""

import io
import struct
import zlib
from collections.abc import Iterator

import numpy as np
import soundfile
from scipy import signal

from demo.art.sound.dsp import RATE, Signal, gain
from demo.art.sound.studio import LOOP_LOUDNESS, PEAK_CEILING, RUMBLE_HERTZ, loudness

OPUS_RATE = 24_000
MUSIC_BITRATE, BED_BITRATE = 28_500, 48_000
"""Noise needs the more: with less, the encoder takes it for speech."""
PACKET_SECONDS = 0.02
PACKET = round(OPUS_RATE * PACKET_SECONDS)
GRANULES_A_PACKET = 960
"""Ogg Opus counts time at 48 kHz, whatever the rate."""
RUN_UP = 25
PACKETS_A_PAGE = 100
# libsndfile spreads its compression levels over these bitrates, for each channel.
LOWEST_BITRATE, HIGHEST_BITRATE = 6000, 256_000
FIRST_PAGE, LAST_PAGE = 2, 4
PRE_SKIP_AT, CHECKSUM_AT, SEGMENTS_AT, FULL_SEGMENT = 10, 22, 26, 255
MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def master(sound: Signal, bitrate: int) -> bytes:
    """A stereo loop, which must be a whole number of packets long."""
    count = round(sound.shape[1] / RATE / PACKET_SECONDS)
    rumble = signal.butter(2, RUMBLE_HERTZ, "highpass", fs=RATE, output="sos")
    sound = signal.sosfilt(rumble, np.hstack([sound[:, -RATE:], sound]))[:, RATE:]
    sound *= gain(LOOP_LOUDNESS - loudness(sound))
    ceiling = gain(PEAK_CEILING - 1)  # The codec overshoots.
    sound = ceiling * np.tanh(sound / ceiling)
    lap = signal.resample(sound, count * PACKET, axis=1)
    padded = np.hstack([lap[:, -RUN_UP * PACKET :], lap, lap[:, : RUN_UP * PACKET]])
    head, tags, *packets = _packets(_encode(padded, bitrate))
    return _looped(head, tags, packets[RUN_UP : RUN_UP + count])


def _encode(sound: Signal, bitrate: int) -> bytes:
    level = 1 - (bitrate / 2 - LOWEST_BITRATE) / (HIGHEST_BITRATE - LOWEST_BITRATE)
    ogg = io.BytesIO()
    soundfile.write(ogg, sound.T, OPUS_RATE, "OPUS", format="OGG", compression_level=level)
    return ogg.getvalue()


def _looped(head: bytes, tags: bytes, lap: list[bytes]) -> bytes:
    skipped = RUN_UP * GRANULES_A_PACKET + struct.unpack_from("<H", head, PRE_SKIP_AT)[0]
    head = head[:PRE_SKIP_AT] + struct.pack("<H", skipped) + head[PRE_SKIP_AT + 2 :]
    packets, end = lap[-RUN_UP:] + lap + lap[:1], skipped + len(lap) * GRANULES_A_PACKET
    pages = [_page([head], 0, 0, FIRST_PAGE), _page([tags], 1, 0)]
    for first in range(0, len(packets), PACKETS_A_PAGE):
        granule = min((first + PACKETS_A_PAGE) * GRANULES_A_PACKET, end)
        some = packets[first : first + PACKETS_A_PAGE]
        pages.append(_page(some, len(pages), granule, LAST_PAGE * (granule == end)))
    return b"".join(pages)


def _packets(ogg: bytes) -> Iterator[bytes]:
    stream, packet = io.BytesIO(ogg), b""
    while header := stream.read(SEGMENTS_AT + 1):
        for size in stream.read(header[SEGMENTS_AT]):
            packet += stream.read(size)
            if size < FULL_SEGMENT:
                yield packet
                packet = b""


def _page(packets: list[bytes], number: int, granule: int, flags: int = 0) -> bytes:
    sizes = (divmod(len(packet), FULL_SEGMENT) for packet in packets)
    segments = b"".join(bytes([FULL_SEGMENT] * whole + [rest]) for whole, rest in sizes)
    header = struct.pack("<4sBBqIIIB", b"OggS", 0, flags, granule, 1, number, 0, len(segments))
    page = header + segments + b"".join(packets)
    # Ogg's checksum is zlib's with the bits in the other order, and neither end inverted.
    mirrored = zlib.crc32(page.translate(MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    checksum = mirrored.to_bytes(4, "big").translate(MIRRORED)
    return page[:CHECKSUM_AT] + checksum + page[CHECKSUM_AT + 4 :]
