"""Statuses: poisons, chills, stuns, buffs and auras."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from d2kit.arpg.combat.health import Died, Health, is_living
from d2kit.arpg.stats.boosts import Boost, Modifier, Reaction, StatName
from d2kit.arpg.stats.stats import caster_stat, refresh, stats
from d2kit.arpg.statuses.attachments import attach
from d2kit.arpg.statuses.forms import take_forms
from d2kit.core import NEVER, Component, Entity, Range, setting, ticks
from d2kit.data.content import Content
from d2kit.data.decode import ComponentSettings
from d2kit.data.values import WHITE, Color, Name, Need, PictureFile, PrefabName, Ref, Roll, Text
from d2kit.engine.api import Context, Effects, Player, Plugin, Reloaded, World
from d2kit.engine.checks.survey import Facts, Survey
from d2kit.engine.missing_content import announce_missing
from d2kit.spatial.actions import Actor, interrupt, is_helpless
from d2kit.spatial.api import ParticlesName

plugin = Plugin("statuses")

StatusName = Annotated[str, Ref("statuses")]
Warded = Annotated[str, Ref("statuses", sets="warded")]


@plugin.table("statuses", form="defstatus")
@dataclass(frozen=True)
class Status:
    """A status effect, which lasts a while. Its modifiers and its pulse count for each stack."""

    name: Name = setting("Its key.")
    label: Text = setting("Its name on screen.", "")
    icon: PictureFile = setting("Its picture.", "")
    seconds: Roll = setting("How long it lasts.", Roll(5))
    stacks: Annotated[int, Range(1, 100)] = setting("How many can be borne at once.", 1)
    stacking: Literal["renew", "extend", "separate", "keep"] = setting(
        "Another renews them all, adds its time to all, has a time of its own, or changes none.",
        "renew",
    )
    modifiers: tuple[Modifier, ...] = setting("What it does to stats.", ())
    reactions: tuple[Reaction, ...] = setting("What it does on a hit, a kill and so on.", ())
    form: tuple[ComponentSettings, ...] = setting("Lent to its bearer, over its prefab's.", ())
    absorbs: Roll | None = setting("The damage that it takes for its bearer, and then ends.", None)
    every: Annotated[float, Range(0.05, 1e6)] = setting("Seconds between pulses.", 1.0)
    pulse: Effects = setting("What its giver does to its bearer at each pulse.", ())
    on_end: Effects = setting("What its giver does when its time is up, or it is used up.", ())
    stuns: bool = setting("Whether its bearer can do nothing.", False)
    shade: Color = setting("Tints its bearer.", WHITE)
    particles: ParticlesName = setting("Shown on its bearer.", "")
    attachment: PrefabName = setting("Goes about with its bearer, such as a shield's bubble.", "")
    resistance: StatName = setting("The stat that shrugs it off so many percent of the time.", "")
    hidden: bool = setting("Whether the HUD leaves it out.", False)


@dataclass(frozen=True)
class ActiveStatus:
    """One stack of a status."""

    name: str
    since: int
    until: int
    next_pulse: int
    giver: Entity | None
    rank: int
    shield: float = 0.0
    """What it can still absorb."""
    strength: float = 1.0

    def context(self, bearer: Entity) -> Context:
        at = bearer.position
        cause = self.rank, self.name, True
        return Context(bearer.world, self.giver, bearer, at, at, *cause, amount=self.strength)


@plugin.component
class Statuses(Component):
    """The statuses that a creature bears."""

    depends_on = (Health,)

    immune: tuple[Warded, ...] = setting("Those that it shrugs off.", ())
    active: tuple[ActiveStatus, ...] = ()
    wake: int = NEVER


def stacks_of(entity: Entity, status: str) -> list[ActiveStatus]:
    active = entity[Statuses].active if entity.has(Statuses) else ()
    return [one for one in active if one.name == status]


def bears(entity: Entity, status: str) -> bool:
    return bool(stacks_of(entity, status))


@plugin.boosts("statuses", needs=Statuses)
def status_boosts(world: World, entity: Entity) -> Iterator[Boost]:
    seen = set()
    for status in entity[Statuses].active if entity.has(Statuses) else ():
        if row := world.table(Status).get(status.name):
            reactions = () if row.name in seen else row.reactions
            seen.add(row.name)
            modifiers = strengthened(row.modifiers, status.strength, status.rank)
            yield Boost(modifiers, reactions, 0.0, status.rank, row.shade, row.label)


def strengthened(
    modifiers: tuple[Modifier, ...], strength: float, rank: int
) -> tuple[Modifier, ...]:
    """Return a status's modifiers as they are at a strength."""
    if strength == 1:
        return modifiers
    return tuple(
        one._replace(amount=Roll(one.amount.at(0, rank) * strength, times=one.amount.times))
        for one in modifiers
    )


@plugin.hook("scopes")
def status_scopes(content: Content) -> Iterable[str]:
    return content.table(Status).rows


@plugin.effect("inflict", Need("target", Health))
def inflict(
    context: Context, status: StatusName, seconds: Roll | None = None, strength: Roll = Roll(1)
) -> None:
    """Give the target a status, for its usual time or for so many seconds.

    `:strength` multiplies its modifiers and its shield, and is the `(amount)` of its effects.
    """
    world, target = context.world, context.target
    if target is None or not is_living(target):
        return
    statuses, row = target.get(Statuses) or target.add(Statuses), world.table(Status)[status]
    if status in statuses.immune:
        return
    resisted = stats(world, target)[row.resistance] / 100 if row.resistance else 0
    if resisted and world.random("combat").chance(resisted):
        return
    lasts = context.roll(seconds or row.seconds) * caster_stat(context, "skill-duration") / 100
    until = world.tick + max(1, ticks(lasts))
    pulse = world.tick + ticks(row.every) if row.pulse else NEVER
    scale = context.roll(strength)
    shield = max(context.roll(row.absorbs) * scale, 0) if row.absorbs else 0.0
    giver = context.caster
    new = ActiveStatus(status, world.tick, until, pulse, giver, context.rank, shield, scale)
    others = (one for one in statuses.active if one.name != status)
    _set(world, target, [*others, *_stacked(row, stacks_of(target, status), new)])


def _stacked(row: Status, borne: list[ActiveStatus], new: ActiveStatus) -> list[ActiveStatus]:
    """The stacks after another is inflicted. At the limit, it takes the place of the oldest."""
    if row.stacking == "keep":
        return [*borne, new][: row.stacks]
    if len(borne) >= row.stacks:
        oldest = borne[0]
        rank, shield = max(new.rank, oldest.rank), max(new.shield, oldest.shield)
        new = replace(new, next_pulse=oldest.next_pulse, rank=rank, shield=shield)
    stacks = [*borne, new][-row.stacks :]
    if row.stacking == "separate" or not borne:
        return stacks
    last = max(one.until for one in borne)
    until = last + new.until - new.since if row.stacking == "extend" else max(last, new.until)
    return [replace(one, since=new.since, until=until) for one in stacks]


@plugin.hook("absorb")
def absorb(world: World, entity: Entity, damage: float) -> float:
    """Have the shields take what they can, oldest first. Those that are used up end."""
    active = entity[Statuses].active if entity.has(Statuses) else ()
    if not any(one.shield for one in active):
        return 0.0
    left, after = damage, []
    for one in active:
        if taken := min(one.shield, left):
            is_spent = taken == one.shield
            one = replace(one, shield=one.shield - taken, until=0 if is_spent else one.until)
            left -= taken
        after.append(one)
    _set(world, entity, after)
    return damage - left


@plugin.effect("cure")
def cure(context: Context, *statuses: Warded) -> None:
    """Rid the target of these statuses."""
    if context.target is not None and context.target.has(Statuses):
        kept = [one for one in context.target[Statuses].active if one.name not in statuses]
        _set(context.world, context.target, kept)


@plugin.condition("has-status", Need("source", Health))
def has_status(context: Context, status: Annotated[str, Ref("statuses", tests="statuses")]) -> bool:
    """The source bears this status."""
    return context.source is not None and bears(context.source, status)


@plugin.number("stacks", Need("source", Health))
def stacks(context: Context, status: Annotated[str, Ref("statuses", tests="statuses")]) -> float:
    """How many stacks of a status the source bears."""
    return len(stacks_of(context.source, status)) if context.source else 0


@plugin.on(Died)
def end_with_death(world: World, event: Died) -> None:
    if event.entity.has(Statuses):
        _set(world, event.entity, [])


@plugin.on(Reloaded)
def announce_lost_statuses(world: World, event: Reloaded) -> None:
    borne = (one.name for hero in world.having(Player, Statuses) for one in hero[Statuses].active)
    announce_missing(world, "statuses", borne)


@plugin.on(Reloaded)
def follow_edited_forms(world: World, event: Reloaded) -> None:
    for entity in world.having(Statuses):
        if entity.has(Statuses) and take_forms(world, entity, _forms(world, entity)):
            refresh(world, entity)


@plugin.on(Reloaded)
def follow_edited_attachments(world: World, event: Reloaded) -> None:
    for entity in world.having(Statuses):
        attach(world, entity, _attachments(world, entity))


def _attachments(world: World, entity: Entity) -> list[str]:
    rows = (world.table(Status).get(one.name) for one in entity[Statuses].active)
    return [row.attachment for row in rows if row and row.attachment]


def _forms(world: World, entity: Entity) -> list[ComponentSettings]:
    rows = (world.table(Status).get(one.name) for one in entity[Statuses].active)
    return [lent for row in rows if row for lent in row.form]


@plugin.system("statuses", before="triggers", needs=Statuses)
def run_statuses(world: World) -> None:
    """Runs the pulses of statuses, and ends those whose time is up."""
    for entity in world.due(Statuses, "wake"):
        if entity.has(Statuses):
            _run(world, entity)


def _run(world: World, entity: Entity) -> None:
    kept, due, endings = [], [], {}
    for one in entity[Statuses].active:
        row = world.table(Status).get(one.name)
        if row and one.next_pulse <= min(world.tick, one.until):
            due.append((one, row.pulse))
            one = replace(one, next_pulse=world.tick + ticks(row.every))
        if row and one.until > world.tick:
            kept.append(one)
        elif row:
            endings[one.name] = one, row.on_end
    _set(world, entity, kept)
    due += [ending for name, ending in endings.items() if not bears(entity, name)]
    for one, effects in due:
        if effects and is_living(entity):
            one.context(entity).run(effects)


def _set(world: World, entity: Entity, active: list[ActiveStatus]) -> None:
    statuses = entity[Statuses]
    before = [(one.name, one.rank, one.strength) for one in statuses.active]
    statuses.active = tuple(active)
    statuses.wake = min((min(one.until, one.next_pulse) for one in active), default=NEVER)
    if before == [(one.name, one.rank, one.strength) for one in active]:
        return
    take_forms(world, entity, _forms(world, entity))
    refresh(world, entity)
    rows = (world.table(Status).get(one.name) for one in active)
    attach(world, entity, _attachments(world, entity))
    is_stunned = any(row and row.stuns for row in rows)
    if is_living(entity) and is_stunned != is_helpless(entity):
        interrupt(world, entity)
        entity[Actor].helpless = is_stunned


@plugin.hook("facts")
def status_facts(survey: Survey) -> Iterator[Facts]:
    yield Facts("statuses", (), "nothing does (inflict {name})")
