"""The table of cutscenes: slideshows, and shots that are acted out in the world."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from d2kit.core import Chance, Range, Seconds, setting
from d2kit.data.values import MayName, Name, PictureFile, Text
from d2kit.engine.api import Condition, Effects, Plugin
from d2kit.engine.sounds import SoundName

plugin = Plugin("cutscenes")

LEAST_READING_SECONDS, SECONDS_A_LETTER = 1.8, 0.06


Actor = Annotated[str, MayName(("prefabs",), besides=("hero", "source"))]


class Slide(NamedTuple):
    """`("LINE" :picture "FILE" :seconds 4)`, or `(("A" "B"))`. With no time, it waits."""

    lines: tuple[Text, ...] = ()
    picture: PictureFile = ""
    seconds: Seconds | None = None
    sound: SoundName = ""


class Cue(NamedTuple):
    """`(WHO WHERE)`. Each is `hero`, `source`, a map object's name, or a prefab."""

    who: Actor
    where: Actor


class Shot(NamedTuple):
    """`("LINE" EFFECT ... :by WHO :camera WHO :walk ((WHO WHERE) ...))`. Any part may be left out.

    It lasts for its `:seconds`, or else as long as the line takes to read, and until all who walk
    have arrived. `:camera`, `:zoom` and `:fade` hold until a later shot changes them.
    """

    line: Text = ""
    do: Effects = ()
    by: Actor = ""
    title: Text = ""
    camera: Actor = ""
    zoom: Annotated[float, Range(0.5, 2)] | None = None
    fade: Chance | None = None
    walk: tuple[Cue, ...] = ()
    face: tuple[Cue, ...] = ()
    seconds: Seconds | None = None
    if_: Condition | None = None

    @property
    def length(self) -> float:
        if self.seconds is not None:
            return self.seconds
        return reading_seconds(self.line + self.title) if self.line or self.title else 1.0

    @property
    def names(self) -> list[str]:
        cued = (name for cue in self.walk + self.face for name in cue)
        return [name for name in (self.by, self.camera, *cued) if name]


def reading_seconds(text: str) -> float:
    return LEAST_READING_SECONDS + SECONDS_A_LETTER * len(text)


@plugin.table("cutscenes", form="defcutscene")
@dataclass(frozen=True)
class Cutscene:
    """A scene that players watch. What began it is the source, and the hero the target."""

    name: Name = setting("Its key.")
    slides: tuple[Slide, ...] = setting("Pictures and captions that cover the screen.", ())
    shots: tuple[Shot, ...] = setting("What is acted out in the world, after any slides.", ())
    then: Effects = setting("What happens when the shots are over, or skipped.", ())
    music: SoundName = setting("What plays meanwhile.", "")
