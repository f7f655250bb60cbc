"""How entities look, and the timing of their animations, on which the rules depend."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from d2kit.core import TICK, Columns, Component, Configured, Entity, Phase, Position, Spawned, ticks
from d2kit.core.schema import Amount, Chance, Range, Tiles, derived, setting
from d2kit.data.sprites import GridSheet, SpriteLayer, Stance
from d2kit.data.values import WHITE, Color, Name, Need, SpriteFile, Text
from d2kit.engine.api import Content, Context, Plugin, World
from d2kit.engine.effects import Conjured
from d2kit.jit import kernel

plugin = Plugin("appearance")

# How a stance plays: idle or walk as the feet decide, once, once and stay on its end, or for ever.
FREE, ONCE, HOLD, LOOP = range(4)
MISSING_STANCE_SECONDS = 0.5
DEFAULT_STRIDE = 1.6
PAUSE_BEFORE_IDLE_TICKS = 6
STAND_INS = {"critdeath": "death", "shoot": "attack", "cast": "attack"}


@plugin.table("grid-sheets")
@dataclass(frozen=True)
class GridSheetRow:
    """Describes a plain picture that holds frames in a grid."""

    file: SpriteFile = setting("The picture.")
    sheet: GridSheet = setting("Its frame size, stances and directions.")


@plugin.component
class Sprite(Component):
    """Draws the entity, and times its actions."""

    sheet: SpriteFile = setting("A sprite's file, or a folder of frames.")
    layers: tuple[Name, ...] = setting(
        "The layers to show. If none, those visible in the file.", ()
    )
    tint: Color = setting("Multiplies its colours.", WHITE)
    scale: Annotated[float, Range(0.01, 100)] = setting("Its size beside the picture's.", 1.0)
    opacity: Chance = setting("How solid it looks.", 1.0)
    height: Tiles = setting("How far above the ground it floats.", 0.0)
    glow: bool = setting("Whether it is drawn unlit and added, like fire.", False)
    flat: bool = setting("Whether it lies on the ground, beneath all that stands.", False)
    idle: Name = setting("The stance that it rests in.", "idle")
    centred: bool = setting("Whether its centre is at its position, instead of its feet.", False)
    rotates: bool = setting("Whether it turns to its facing. Draw it facing right.", False)
    z_index: Annotated[int, Range(-100, 100)] = setting(
        "It is drawn over all with a lesser one. Standing tiles and particles have 0.", 0
    )
    pickable: bool = setting("Whether `Stage.pick` finds it, as it does creatures.", False)
    walk_stride: Tiles = setting("The ground that one play of `walk` covers. Else the file's.", 0.0)
    fit: Annotated[float, Range(0, 100)] = setting(
        "Unless 0, it is scaled until its longer side is this many times a tile's width.", 0.0
    )

    stance: str = ""
    phase: float = 0.0
    """How far through the stance it is, from 0 to 1."""
    rate: float = 0.0
    """What the last tick added to `phase`."""
    mode: int = FREE
    then: str = ""
    then_rate: float = 0.0
    gait: str = ""
    """The stance that stands in for `walk` until it next sets off."""
    walked: float = 0.0
    """Tiles covered in this tick, as movement reports them."""
    still_ticks: int = PAUSE_BEFORE_IDLE_TICKS

    lift: float = 0.0
    """Added to `height`, during a leap."""
    worn: tuple[str, ...] = derived(())
    """Layers that equipment shows as well."""
    shade: int = derived(WHITE)
    """A second tint, from statuses and champion traits."""
    idle_rate: float = derived(0.0)
    stride: float = derived(DEFAULT_STRIDE)


@plugin.component
class Light(Component):
    """Lights its surroundings."""

    color: Color = setting("Its colour.", 0xFFD9A0)
    radius: Tiles = setting("How far it reaches.", 5.0)
    strength: Amount = setting("How bright it is.", 1.0)
    flicker: Chance = setting("How much it wavers.", 0.0)


@plugin.component
class Label(Component):
    """Names the entity on screen."""

    text: Text = setting("Its name.")


class Timing(NamedTuple):
    """Ticks from now until an animation's blow lands, and until it ends."""

    impact: int
    end: int


def find_stance(world: World, entity: Entity, name: str) -> Stance | None:
    sprite = entity.get(Sprite)
    if sprite is None:
        return None
    stances = world.content.sprite(sprite.sheet).stances
    return stances.get(name) or stances.get(STAND_INS.get(name, ""))


def shown_layers(world: World, entity: Entity) -> list[SpriteLayer]:
    """Return an entity's visible layers, bottom first.

    Naming a group shows all its layers. In a slot, a worn layer takes the place of any other.
    """
    sprite = entity.get(Sprite)
    if sprite is None:
        return []
    names = tuple(sprite.layers), tuple(sprite.worn)
    return list(world.content.derived(_layers_shown, sprite.sheet, *names))


def _layers_shown(
    content: Content, sheet: str, layers: tuple[str, ...], worn: tuple[str, ...]
) -> tuple[SpriteLayer, ...]:
    named = {*layers, *worn}
    shown = [
        layer
        for layer in content.sprite(sheet).layers
        if (layer.visible and not layers) or not named.isdisjoint((layer.name, *layer.groups))
    ]
    worn_last = sorted(shown, key=lambda layer: layer.name in worn)
    in_slot = {layer.slot: layer for layer in worn_last}
    return tuple(layer for layer in shown if not layer.slot or in_slot[layer.slot] is layer)


def play(world: World, entity: Entity, name: str, speed: float = 1, hold: bool = False) -> Timing:
    """Start a stance. An entity that lacks it shows nothing, and takes half a second."""
    stance = find_stance(world, entity, name)
    seconds = stance.duration if stance else MISSING_STANCE_SECONDS
    impact = stance.impact if stance else seconds / 2
    timing = Timing(ticks(impact / speed), max(1, ticks(seconds / speed)))
    if stance:
        sprite = entity[Sprite]
        following = find_stance(world, entity, stance.next_stance) if stance.next_stance else None
        then = following.name if following and following.name != sprite.idle else ""
        sprite.stance, sprite.phase, sprite.rate = stance.name, 0.0, 1 / timing.end
        sprite.mode = HOLD if hold or stance.last_stance else ONCE
        sprite.then, sprite.then_rate = then, _rate(following) if then else 0.0
    return timing


def retime(entity: Entity, phase: float, ticks: int) -> None:
    """Have the stance that is playing once reach a phase, from 0 to 1, in so many ticks."""
    if (sprite := entity.get(Sprite)) and sprite.mode == ONCE:
        sprite.rate = max(phase - sprite.phase, 0) / max(ticks, 1)


def rest(entity: Entity) -> None:
    """Go back to idling and walking."""
    if sprite := entity.get(Sprite):
        sprite.mode = FREE


def set_idle(world: World, entity: Entity, stance: str) -> None:
    """Change the stance that an entity's sprite rests in."""
    sprite = entity[Sprite]
    sprite.idle, sprite.idle_rate = stance, _rate(find_stance(world, entity, stance))


def glide(entity: Entity, point: tuple[float, float]) -> None:
    """Move an entity so that the view interpolates it. Call it in the phase MOVE or RESOLVE."""
    entity[Position].x, entity[Position].y = point


def _rate(stance: Stance | None) -> float:
    return TICK / max(stance.duration, TICK) if stance else 0.0


@plugin.on(Configured, needs=Sprite)
def read_timing(world: World, event: Configured) -> None:
    sprite = event.entity[Sprite]
    stances = world.content.sprite(sprite.sheet).stances
    walk = stances.get("walk")
    sprite.idle_rate = _rate(stances.get(sprite.idle))
    stride = sprite.walk_stride or (walk.stride if walk else 0)
    sprite.stride = stride * sprite.scale or DEFAULT_STRIDE
    if not sprite.stance:
        sprite.stance = sprite.idle


@plugin.on(Spawned, needs=Sprite)
def start_out_of_step(world: World, event: Spawned) -> None:
    """Start at a random phase, so that braziers do not flicker as one, unless an effect made it.

    A sprite whose only stance stays on its last frame, as falling loot does, plays it once.
    """
    sprite = event.entity[Sprite]
    sheet = world.content.sprite(sprite.sheet)
    if len(sheet.stances) == 1 and sheet.resting.last_stance:
        play(world, event.entity, sheet.resting.name)
    elif not event.entity.has(Conjured):
        sprite.phase = world.random("appearance").fraction()


@plugin.effect("animate", Need("source", Sprite))
def animate(
    context: Context, stance: Name, hold: bool = False, speed: Annotated[float, Range(0.01)] = 1
) -> None:
    """The source plays a stance once. With `:hold t` it stays on the last frame."""
    if context.source is not None and context.source.alive:
        play(context.world, context.source, stance, speed, hold)


@plugin.system("animation", Phase.RESOLVE, needs=Sprite)
def advance_animations(world: World) -> None:
    """Plays each sprite's stance."""
    _advance(world.columns(Sprite), world.symbols.number("walk"))


@kernel
def _advance(sprites: Columns, walk: int) -> None:
    for slot in range(len(sprites)):
        sprite = sprites[slot]
        if not sprite.present:
            continue
        # A brief halt in a crowd freezes the stride, rather than flickering to idle and back.
        waited = min(sprite.still_ticks + 1, PAUSE_BEFORE_IDLE_TICKS)
        sprite.still_ticks = 0 if sprite.walked > 0 else waited
        if sprite.mode == FREE:
            is_walking = sprite.still_ticks < PAUSE_BEFORE_IDLE_TICKS
            stance = (sprite.gait or walk) if is_walking else sprite.idle
            if sprite.stance != stance:
                sprite.stance, sprite.phase = stance, 0.0
            sprite.rate = sprite.walked / sprite.stride if is_walking else sprite.idle_rate
        sprite.walked = 0.0
        sprite.phase += sprite.rate
        if sprite.phase < 1:
            continue
        if sprite.mode == FREE or sprite.mode == LOOP:
            sprite.phase -= int(sprite.phase)
        elif sprite.then:
            sprite.stance, sprite.phase, sprite.rate = sprite.then, 0.0, sprite.then_rate
            sprite.mode, sprite.then = LOOP, 0
        else:
            sprite.phase, sprite.rate = 1.0, 0.0
            sprite.mode = FREE if sprite.mode == ONCE else HOLD
