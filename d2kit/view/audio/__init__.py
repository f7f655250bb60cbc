"""Sound: a `Mixer` plays a game's sounds by name, and a `Soundscape` plays those of a world."""

from d2kit.view.audio.mixer import Mixer
from d2kit.view.audio.playback import Group, Playback
from d2kit.view.audio.soundscape import Soundscape

__all__ = ["Group", "Mixer", "Playback", "Soundscape"]
