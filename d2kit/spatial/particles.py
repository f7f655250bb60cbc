"""Particles, beams, flashes and moods. The rules only name them; the view draws them."""

from dataclasses import dataclass
from typing import Annotated, Literal

from d2kit.core import Amount, Chance, Component, Event, Point, Range, Seconds, Tiles, setting
from d2kit.data.values import WHITE, Color, Name, Ref, Roll, Text
from d2kit.engine.api import Context, Plugin, World

plugin = Plugin("visuals")

ParticlesName = Annotated[str, Ref("particles")]
MoodName = Annotated[str, Ref("moods")]
Shape = Literal["glow", "dot", "star", "smoke", "flame", "shard", "ring", "wave", "splat", "streak"]
Easing = Literal["linear", "in", "out", "in-out"]
Gain = Annotated[float, Range(0, 2)]


@dataclass(frozen=True)
class ParticleEmitter:
    """One kind of particle. A list of sizes, colours or opacities is spread over its life."""

    shape: Shape = setting("Its picture.")
    count: Annotated[float, Range(0, 10_000)] = setting(
        "How many: in a burst, each second of a trail, or each tile of a beam.", 1.0
    )
    life: Roll = setting("Seconds.", Roll(0.5))
    size: tuple[Tiles, ...] = setting("Its width in tiles.", (0.2,))
    color: tuple[Color, ...] = setting("Its colour.", (WHITE,))
    opacity: tuple[Chance, ...] = setting("How solid or bright it is.", (1.0, 0.0))
    easing: Easing = setting("How it moves through its sizes.", "linear")
    blend: Literal["add", "glow", "lit"] = setting(
        "Added like light; shining but covering a little, like thick fire; or lit, like dust.",
        "add",
    )
    variety: Chance = setting("How much their sizes differ.", 0.3)
    speed: Roll = setting("Tiles a second along the ground.", Roll(0))
    spread: Annotated[float, Range(0, 360)] = setting(
        "The fan that they fly in, in degrees, about the effect's direction.", 360.0
    )
    lift: Roll = setting("Tiles a second upwards.", Roll(0))
    gravity: float = setting("Pulls them down; a negative one lifts them.", 0.0)
    drag: Amount = setting("How quickly the air slows them.", 0.0)
    scatter: Tiles = setting("How far from the centre they may start.", 0.0)
    height: float = setting("How far above their source they start.", 0.0)
    stretch: Seconds = setting("Draws each along this many seconds of its flight.", 0.0)
    tall: Amount = setting("Its height beside its width.", 1.0)
    spin: Amount = setting("The most that one turns, in degrees a second.", 0.0)
    jag: Tiles = setting(
        "On a beam: joins them end to end, straying this far, like lightning.", 0.0
    )
    flat: bool = setting("Whether they lie on the ground.", False)
    stays: bool = setting("Whether a flat one is left on the ground as a stain.", False)
    held: bool = setting("On a trail: just one, which goes with its bearer, like a halo.", False)

    def __post_init__(self) -> None:
        if self.life.low <= 0:
            raise ValueError(":life must be more than 0")
        if not (self.size and self.color and self.opacity):
            raise ValueError(":size, :color and :opacity each need at least one value")
        if self.stays and not self.flat:
            raise ValueError("only what lies on the ground can stay there; add :flat t")


@dataclass(frozen=True)
class Flash:
    """A light that dies away."""

    color: Color = setting("Its colour.", WHITE)
    radius: Tiles = setting("How far it reaches.", 4.0)
    seconds: Annotated[float, Range(0.01, 1000)] = setting("How long it takes to die.", 0.25)
    strength: Amount = setting("How bright it is at first.", 1.5)


@plugin.table("particles", form="defparticles")
@dataclass(frozen=True)
class Particles:
    """Something to show as a burst, as a trail or as a beam."""

    name: Name = setting("What effects and components call it.")
    emitters: tuple[ParticleEmitter, ...] = setting("Its parts, from back to front.")
    flash: Flash | None = setting("The light of a burst or a beam.", None)


@plugin.table("moods", form="defmood")
@dataclass(frozen=True)
class Mood:
    """An area's light and colour."""

    name: Name = setting("What areas call it.")
    ambient: Color = setting("The light where no lamp reaches.", WHITE)
    unexplored: Chance = setting("How bright a place is until it has been seen.", 1.0)
    tint: Color = setting("Multiplies all light.", WHITE)
    exposure: Gain = setting("Multiplies all light, too.", 1.0)
    saturation: Gain = setting("How colourful things are in full light.", 1.0)
    dark_saturation: Gain = setting("How colourful things are in the dark.", 1.0)
    vignette: Chance = setting("How much the corners of the screen are darkened.", 0.0)
    air: ParticlesName = setting("Given off all over, such as motes: a second, a square tile.", "")


@plugin.component
class Trail(Component):
    """Gives off particles steadily: a flame, an aura, or a missile's wake."""

    particles: ParticlesName = setting("What it gives off.")
    height: Tiles = setting("How far above the ground.", 0.0)
    radius: Tiles = setting("Multiplies their scatter and speed, and the size of flat ones.", 1.0)


class ParticlesShown(Event):
    name: str
    at: Point
    direction: Point | None = None
    radius: float = 1.0
    height: float = 0.0


class BeamShown(Event):
    name: str
    start: Point
    end: Point


class Flashed(Event):
    flash: Flash
    at: Point


class Shaken(Event):
    strength: float
    at: Point


class TextShown(Event):
    text: str
    at: Point
    color: int = WHITE
    large: bool = False


def show_text(world: World, text: str, at: Point, color: int = WHITE, large: bool = False) -> None:
    """Float a line of text up from a point."""
    world.emit(TextShown(text, at, color, large))


@plugin.effect("float-text")
def float_text(context: Context, text: Text, color: Color = WHITE, large: bool = False) -> None:
    """Float a line of text up from the point."""
    show_text(context.world, text, context.point, color, large)


def show_particles(world: World, name: str, at: Point, direction: Point | None = None) -> None:
    """Show a burst of particles. An empty name shows nothing."""
    if name:
        world.emit(ParticlesShown(name, at, direction))


@plugin.effect("particles")
def particles(context: Context, name: ParticlesName, radius: Tiles = 1, height: Tiles = 0) -> None:
    """Show a burst. `:radius` multiplies its scatter and speed, and the size of its flat parts."""
    context.world.emit(ParticlesShown(name, context.point, context.direction, radius, height))


@plugin.effect("beam")
def beam(context: Context, name: ParticlesName) -> None:
    """Show particles all along the line from where the effect comes to where it lands."""
    context.world.emit(BeamShown(name, context.origin, context.point))


@plugin.effect("flash")
def flash(
    context: Context,
    color: Color = WHITE,
    radius: Tiles = Flash.radius,
    seconds: Annotated[float, Range(0.01, 1000)] = Flash.seconds,
) -> None:
    """Light the place for a moment."""
    context.world.emit(Flashed(Flash(color, radius, seconds), context.point))


@plugin.effect("shake")
def shake(context: Context, strength: Chance = 0.5) -> None:
    """Shake the screen of anyone nearby."""
    context.world.emit(Shaken(strength, context.point))
