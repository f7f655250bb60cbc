"""Plays through a real driver, in a process of its own: `performance.py SCENE GAME`."""

import gc
import resource
import sys
import time
from pathlib import Path
from unittest import mock

from d2kit.data.files import Files
from d2kit.data.loading import Loader
from d2kit.engine import sounds
from d2kit.view.audio import Group, Mixer


def wait(seconds, mixer):
    end = time.monotonic() + seconds
    while (began := time.monotonic()) < end:
        time.sleep(1 / 30)
        mixer.update(time.monotonic() - began)


def everything(mixer):
    """Each sound has its own frequency, so that one recording tells of them all."""
    scene = Group()
    mixer.play("reference")
    mixer.play("left", (-3, 3))
    mixer.play("right", (3, -3))
    mixer.play("far", (6, 6))
    mixer.play("stereo", (3, -3))
    mixer.play("halved")
    mixer.play("raised")
    mixer.play("turned-down")
    mixer.play("held", group=scene)
    mixer.play("once")
    left_twin = mixer.play("twin", pan=-1)
    mixer.play("twin", pan=1)
    mixer.play_music("first", fade=0.1)
    wait(1, mixer)
    left_twin.stop()
    scene.paused = True
    mixer.volumes["ambience"] = 0.5
    mixer.play_music("second", fade=1)
    wait(1.3, mixer)
    busy_until = time.monotonic() + 1.2
    while time.monotonic() < busy_until:  # As when a large map loads.
        sum(range(1000))
    scene.paused = False
    wait(1, mixer)


def churn(mixer):
    def count_after(plays):
        for _ in range(plays):
            mixer.play("once")
            mixer.play("twin", pan=1).stop()
            mixer.update(0.2)
        for _ in range(10):
            mixer.update(0.2)
        gc.collect()
        return len(gc.get_objects())

    before = count_after(50)
    print(count_after(500) - before, len(mixer.playbacks))


def unplugged(mixer):
    """OpenAL disconnects its device when it cannot write the recording."""
    mixer.play("reference")
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
    play_on(mixer)


def plugged_in_later(mixer):
    """OpenAL has no device until the folder for its recording is there."""
    mixer.play_music("first", fade=0.1)
    mixer.play("reference")
    hurry(mixer, until=lambda: mixer.playbacks[0].age > 4)
    print(sum(bool(one.channel) for one in mixer.playbacks))
    Path(sys.argv[2], "later").mkdir()
    hurry(mixer, until=lambda: mixer.playbacks[0].channel)
    mixer.play("left", (-3, 3))
    wait(1.2, mixer)


def replaced(mixer):
    """The recording is begun afresh by the second device."""
    mixer.play_music("first", fade=0.1)
    mixer.play("reference")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
    hurry(mixer, until=lambda: not mixer.playbacks[0].channel)
    resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    hurry(mixer, until=lambda: mixer.playbacks[0].channel)
    mixer.play("left", (-3, 3))
    wait(1.2, mixer)


def hurry(mixer, until):
    for _ in range(2000):
        if until():
            return
        time.sleep(0.01)
        mixer.update(0.1)
    raise TimeoutError


def refusing(mixer):
    """Other drivers raise instead, and first of all in the thread that refills their buffers."""
    mixer.play("reference")
    refuse = mock.Mock(side_effect=OSError("connection terminated"))
    source = "pyglet.media.drivers.openal.interface.OpenALSource"
    with mock.patch.multiple(source, unqueue_buffers=refuse, play=refuse, delete=refuse):
        play_on(mixer)
        mixer.close()


def play_on(mixer):
    wait(0.2, mixer)
    mixer.play("once")
    mixer.play_music("first")
    for _ in range(10):
        wait(0.02, mixer)
        mixer.update(0.1)
    print(*sorted(playback.sound.name for playback in mixer.playbacks))


if __name__ == "__main__":
    the_mixer = Mixer()
    assert the_mixer.load(Loader(Files([sys.argv[2]]), sounds.plugin).load()) == []
    globals()[sys.argv[1]](the_mixer)
    the_mixer.close()
