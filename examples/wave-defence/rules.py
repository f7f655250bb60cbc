"""Waves come through the gates and march on the beacon. The game is lost if it goes out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from d2kit import (
    Action,
    Cast,
    Command,
    Component,
    Context,
    Count,
    Effects,
    Entity,
    MoveTo,
    Name,
    Notice,
    Plugin,
    Point,
    PrefabName,
    Seconds,
    Skill,
    Text,
    Tiles,
    Track,
    Turn,
    World,
    end,
    hero,
    is_living,
    select,
    setting,
    why_not_usable,
)

game = Plugin()

GOLD_A_SECOND_SAVED = 1
GUARDED, CROWD = 4, 3
POST = Point(1.2, 0)


class Troop(NamedTuple):
    prefab: PrefabName
    size: Count


@game.table("waves", form="defwave")
@dataclass(frozen=True)
class Wave:
    """They come in the order written."""

    name: Name = setting("Its key.")
    label: Text = setting("What the player is told.")
    troops: tuple[Troop, ...] = setting("Who comes, in order.")
    lull: Seconds = setting("The quiet before it.", 12.0)
    reward: Effects = setting("What the hero gets for beating it.", ())


@game.component
class Beacon(Component):
    """What the waves march on."""


@game.component
class Gate(Component):
    """Lets a wave in, one at a time."""

    every: Seconds = setting("The time between two raiders.", 1.5)
    next_at: float = 0.0


@game.component
class Raider(Component):
    """Belongs to a wave."""


@game.state
@dataclass
class Siege:
    beaten: int = 0
    is_lull: bool = True
    lull_began: float = 0.0
    waiting: list[str] = field(default_factory=list)


class CallWave(Command):
    """End the lull early, for gold."""


def beacon(world: World) -> Entity | None:
    return next(filter(is_living, world.having(Beacon)), None)


def current_wave(world: World) -> Wave | None:
    return next(iter(list(world.table(Wave))[world.state(Siege).beaten :]), None)


def lull_left(world: World, wave: Wave) -> float:
    return world.state(Siege).lull_began + wave.lull - world.time


def raiders_left(world: World) -> int:
    return len(world.state(Siege).waiting) + sum(map(is_living, world.having(Raider)))


@game.system("siege", every=0.1, needs=Gate)
def lay_siege(world: World) -> None:
    siege, wave = world.state(Siege), current_wave(world)
    if wave is None:
        end(world, "won")
    elif siege.is_lull:
        if lull_left(world, wave) <= 0:
            begin(world, wave)
    elif raiders_left(world):
        open_gates(world)
    else:
        Context.of(world, hero(world)).run(wave.reward)
        siege.beaten, siege.is_lull, siege.lull_began = siege.beaten + 1, True, world.time


def begin(world: World, wave: Wave) -> None:
    siege = world.state(Siege)
    siege.is_lull = False
    siege.waiting = [troop.prefab for troop in wave.troops for _ in range(troop.size)]
    world.emit(Notice(wave.label))
    Context.of(world, hero(world)).do("(sound bell-toll :everywhere t)")


def open_gates(world: World) -> None:
    waiting = world.state(Siege).waiting
    gate = world.random("gates").pick(world.having(Gate))
    if waiting and world.time >= gate[Gate].next_at:
        gate[Gate].next_at = world.time + gate[Gate].every
        world.spawn(waiting.pop(0), gate.position).add(Raider)


@game.command(CallWave)
def call_wave(world: World, command: CallWave) -> None:
    if world.state(Siege).is_lull and (wave := current_wave(world)):
        gold = round(lull_left(world, wave) * GOLD_A_SECOND_SAVED)
        Context.of(world, hero(world, command.player)).do(f"(give-gold {gold})")
        begin(world, wave)


@game.behaviour("march")
def march(me: Entity, world: World) -> Action | None:
    goal = beacon(world)
    return Track(goal, within=1) if goal else None


@game.effect("from-beacon")
def from_beacon(context: Context, radius: Tiles, effects: Effects) -> None:
    """Run the effects on each enemy near the beacon, as if they came from it."""
    if light := beacon(context.world):
        for foe in select(context, light.position, radius):
            context.at(foe).but(origin=light.position).run(effects)


@game.formula("bot-duty")
def stand_guard(world: World, turn: Turn) -> Command | None:
    """Between waves the bot may loot. In one, it keeps by the beacon and flares at a crowd."""
    light = beacon(world)
    if light is None or world.state(Siege).is_lull:
        return None
    near = sum(map(is_living, world.within(light.position, GUARDED, Raider)))
    if near >= CROWD and not why_not_usable(world, turn.me, world.table(Skill)["flare"]):
        return Cast(turn.player, "flare", turn.me)
    return None if near else MoveTo(turn.player, light.position.moved(POST, 1))
