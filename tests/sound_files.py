"""Tones on disk, and the content that names them."""

import numpy as np
import soundfile

from d2kit.arpg.combat import feedback
from d2kit.data.files import Files
from d2kit.data.loading import Loader
from d2kit.engine import sounds
from d2kit.engine.plugin import join_plugins
from d2kit.errors import BrokenContentError

RATE = 44_100


def sine(hertz=440, seconds=0.5, rate=RATE, level=0.05):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def write_sound(folder, name, samples=None, rate=RATE, **options):
    path = folder / "assets" / "sounds" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    soundfile.write(path, sine() if samples is None else samples, rate, **options)
    return path


def sound_content(folder, tables=None, *mods):
    if tables is not None:
        (folder / "tables").mkdir(parents=True, exist_ok=True)
        (folder / "tables" / "sounds.sexp").write_text(tables)
    loader = Loader(Files([folder, *mods]), join_plugins("sounds", sounds, feedback))
    content = loader.load()
    if loader.mistakes:
        raise BrokenContentError(loader.mistakes)
    return content


def run(mixer, seconds):
    for _ in range(round(seconds * 60)):
        mixer.update(1 / 60)


def heard(mixer):
    return sorted(playback.sound.name for playback in mixer.playbacks if playback.playing)
