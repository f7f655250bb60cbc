"""What a skill does, in words. It is worked out by reading the effects, and none is run."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from d2kit.arpg.combat import blows, health, targeting
from d2kit.arpg.combat.blows import DamageType
from d2kit.arpg.hud.tables import EffectPhrase
from d2kit.arpg.hud.ui.wording import (
    call_text,
    damage_span,
    describe_modifier,
    modifier_text,
    number,
    span,
)
from d2kit.arpg.projectiles import projectiles
from d2kit.arpg.skills import casting
from d2kit.arpg.skills.book import Skill
from d2kit.arpg.stats.boosts import Modifier
from d2kit.arpg.stats.stats import stats, using_sheet
from d2kit.arpg.statuses import statuses
from d2kit.arpg.statuses.statuses import Status
from d2kit.arpg.statuses.ui.buffs import LONGEST_TIME_SHOWN
from d2kit.arpg.summons import spawning
from d2kit.core import Entity
from d2kit.core.schema import key_of
from d2kit.data.translation import PLACEHOLDER, translatable, translate, translate_count
from d2kit.data.values import Call, Roll, calls_in
from d2kit.engine.api import Effect, World
from d2kit.engine.basic_effects import has_rank, vanish, when
from d2kit.engine.effects import Context, Weighted
from d2kit.view.wording import label_of, spelt_out

Arguments = dict[str, Any]
Facts = Iterator[str]
COUNTLESS = 99
EACH_SECOND = translatable("{effect} a second")
EVERY = translatable("{effect} every {seconds} s")
AREAS = (targeting.in_radius, targeting.in_arc, targeting.in_line)


def skill_facts(
    world: World, user: Entity, skill: Skill, rank: int, passive_rank: int
) -> list[str]:
    """A line for each thing that it does. Gear raises `rank`, but not that of its modifiers."""
    active = _EffectReader(world, user, rank, skill.hold)
    passive = _EffectReader(world, user, passive_rank)
    reactions = (effect for reaction in skill.reactions for effect in reaction.effects)
    with using_sheet(world, user, stats(world, user, skill.name)):
        facts = (
            *active.effects(skill.on_start),
            *active.repeated(skill.pulse, skill.every),
            *active.effects(skill.effects),
            *passive.modifiers(skill.modifiers if passive_rank else ()),
            *passive.effects(reactions if passive_rank else ()),
        )
    return list(filter(None, dict.fromkeys(facts)))


@dataclass
class _EffectReader:
    world: World
    user: Entity
    rank: int
    amount: float = 0.0
    """The longest hold of a skill, or the strength of a status."""
    _read: set[tuple[str, str]] = field(default_factory=set)
    """The rows already followed, since a missile may split into its own kind."""

    def effects(self, effects: Iterable[Effect]) -> Facts:
        for effect in effects:
            arguments = _arguments(effect)
            if effect.word.function is when and arguments["condition"].word.function is has_rank:
                is_met = self.rank >= _arguments(arguments["condition"])["at_least"]
                yield from self.effects(arguments["effects" if is_met else "else_"])
                continue
            if reader := _READERS.get(effect.word.function):
                yield from reader(self, arguments)
            yield from self._phrase(effect, arguments, is_known=reader is not None)
            yield from self.effects(_effects_among(arguments.values()))

    def modifiers(self, modifiers: Iterable[Modifier]) -> Facts:
        for modifier in modifiers:
            if amount := modifier.value(0, self.rank):
                yield describe_modifier(self.world, modifier, amount)

    def strike(self, arguments: Arguments) -> Facts:
        if (percents := self._bounds(arguments["percent"])) is None:
            yield self._damage_per(arguments["type"], arguments["percent"])
            return
        sheet = blows.using_range(self.world, stats(self.world, self.user), arguments["using"])
        with using_sheet(self.world, self.user, sheet):
            ends = [blows.weapon_damage(self.world, self.user, end) for end in (0, 1)]
        low, high = (end * percent / 100 for end, percent in zip(ends, percents, strict=True))
        damage = self._damage_text(arguments["type"], low, high)
        yield translate("{damage} ({percent}% of weapon)", damage=damage, percent=span(*percents))
        for kind in self.world.table(DamageType):
            if kind.added and (amount := sheet[kind.added]):
                yield modifier_text(self.world, kind.added, "add", amount)

    def damage(self, arguments: Arguments) -> Facts:
        if (ends := self._bounds(arguments["amount"])) is None:
            yield self._damage_per(arguments["type"], arguments["amount"])
        elif arguments["percent"]:
            label = label_of(self.world.table(DamageType)[arguments["type"]])
            yield translate("{type} damage: {amount}", type=label, amount=f"{span(*ends)}%")
        elif arguments["flat"]:
            yield self._damage_text(arguments["type"], *ends)
        else:
            low, high = (blows.spell_damage(self.world, self.user, end) for end in ends)
            yield self._damage_text(arguments["type"], low, high)

    def heal(self, arguments: Arguments) -> Facts:
        amount = self._shown(arguments["amount"]) + ("%" if arguments["percent"] else "")
        yield translate("Heals {amount}", amount=amount)

    def inflict(self, arguments: Arguments) -> Facts:
        status = self.world.table(Status)[arguments["status"]]
        lasts = arguments["seconds"] or status.seconds
        if lasts.low < LONGEST_TIME_SHOWN and not status.hidden:
            seconds = self._shown(lasts, "skill-duration")
            yield translate("{status} for {seconds} s", status=label_of(status), seconds=seconds)
        if self._is_new("status", status.name):
            strength, _ = self._bounds(arguments["strength"]) or (1, 1)
            if status.stacks > 1:
                yield translate("Stacks {count} times", count=status.stacks)
            if shield := status.absorbs:
                if strength != 1:
                    low, high = shield.bounds(self.rank)
                    shield = Roll(low * strength, high * strength)
                yield translate("Absorbs {amount} damage", amount=self._shown(shield))
            yield from self.modifiers(statuses.strengthened(status.modifiers, strength, self.rank))
            yield from replace(self, amount=strength).repeated(status.pulse, status.every)

    def shoot(self, arguments: Arguments) -> Facts:
        # Gear adds to what the hero shoots, and not to what that splits into.
        is_first = all(kind != "prefab" for kind, _ in self._read)
        extra = stats(self.world, self.user)["extra-projectiles"] if is_first else 0
        if (count := int(arguments["count"].at(0, self.rank) + extra)) > 1:
            yield translate_count("{count} projectile", "{count} projectiles", count)
        yield from self.conjure(arguments)

    def conjure(self, arguments: Arguments) -> Facts:
        if not self._is_new("prefab", arguments["prefab"]):
            return
        components = self.world.blueprint(arguments["prefab"], "")
        missile = components.get(projectiles.Projectile.key, {})
        lifetime = components.get(spawning.Lifetime.key, {})
        yield from self.effects((*missile.get("on_hit", ()), *missile.get("on_end", ())))
        if (pierced := missile.get("pierce", 0)) >= COUNTLESS:
            yield translate("Pierces all enemies")
        elif pierced:
            yield translate_count("Pierces {count} enemy", "Pierces {count} enemies", pierced)
        if pulse := components.get(spawning.Pulse.key):
            effects, every = pulse["effects"], pulse.get("every", 1)
            is_once = any(call.word.function is vanish for call in calls_in(effects))
            yield from self.effects(effects) if is_once else self.repeated(effects, every)
            if lifetime:
                yield translate("Lasts {seconds} s", seconds=number(lifetime["seconds"]))
        yield from self.effects(lifetime.get("on_end", ()))

    def cast(self, arguments: Arguments) -> Facts:
        if self._is_new("skill", arguments["skill"]):
            yield from self.effects(self.world.table(Skill)[arguments["skill"]].effects)

    def repeated(self, effects: Iterable[Effect], every: float) -> Facts:
        """Damage and healing say how often they come. A radius or a status would not want to."""
        for effect in effects:
            if effect.word.function in (blows.strike, blows.damage, health.heal):
                first, *rest = self.effects([effect])
                yield translate(
                    EACH_SECOND if every == 1 else EVERY, effect=first, seconds=f"{every:g}"
                )
                yield from rest
            elif inner := list(_effects_among(_arguments(effect).values())):
                yield from self._phrase(effect, _arguments(effect), is_known=False)
                yield from self.repeated(inner, every)
            else:
                yield from self.effects([effect])

    def _phrase(self, effect: Effect, arguments: Arguments, is_known: bool) -> Facts:
        """The table's words for an effect. Without any, it still shows what grows with rank."""
        shown = {key_of(name): value for name, value in arguments.items()}
        phrase = self.world.table(EffectPhrase).get(effect.word.name)
        if phrase is None:
            for name, value in shown.items() if not is_known else ():
                if isinstance(value, Roll) and (value.per_rank or value.next_ranks):
                    yield f"{spelt_out(effect.word.name)} {name}: {self._shown(value)}"
            return
        if any(shown.get(name) is None for name in PLACEHOLDER.findall(phrase.text)):
            return
        if count := shown.get(phrase.counts):
            shown[phrase.counts] = int(count.at(0, self.rank) if isinstance(count, Roll) else count)
        if count is None or shown[phrase.counts] > 1:
            scale = "skill-area" if effect.word.function in AREAS else ""
            values = {name: self._shown(one, scale) for name, one in shown.items()}
            yield translate(phrase.text, **values)

    def _bounds(self, roll: Roll) -> tuple[float, float] | None:
        """A roll's ends, when fully charged. None if they hang on a target or a blow."""
        low, high = roll.bounds(self.rank)
        if roll.times is None:
            return low, high
        context = Context.of(self.world, self.user).but(target=None, amount=self.amount)
        factor = context.measure(roll.times)
        return (low * factor, high * factor) if factor else None

    def _shown(self, value: object, scale: str = "") -> str:
        """Format an argument. A roll is multiplied by the stat `scale`, as a percentage."""
        if not isinstance(value, Roll):
            return number(value) if isinstance(value, int | float) else str(value)
        share = stats(self.world, self.user)[scale] / 100 if scale else 1
        ends = self._bounds(value)
        if ends or value.times is None:
            return span(*(end * share for end in ends or value.bounds(self.rank)))
        percent = span(*(100 * end for end in value.bounds(self.rank)))
        measure = call_text(self.world, value.times)
        return translate("{percent}% of {measure}", percent=percent, measure=measure)

    def _damage_per(self, kind: str, roll: Roll) -> str:
        label = label_of(self.world.table(DamageType)[kind])
        return translate("{type} damage: {amount}", type=label, amount=self._shown(roll))

    def _damage_text(self, kind: str, low: float, high: float) -> str:
        label = label_of(self.world.table(DamageType)[kind])
        return translate("{type} damage: {amount}", type=label, amount=damage_span(low, high))

    def _is_new(self, kind: str, name: str) -> bool:
        is_new = (kind, name) not in self._read
        self._read.add((kind, name))
        return is_new


# By function, not by name: a game's own `damage` may take other arguments and mean other things.
_READERS: dict[Callable[..., Any], Callable[[_EffectReader, Arguments], Facts]] = {
    blows.strike: _EffectReader.strike,
    blows.damage: _EffectReader.damage,
    health.heal: _EffectReader.heal,
    statuses.inflict: _EffectReader.inflict,
    projectiles.shoot: _EffectReader.shoot,
    spawning.spawn: _EffectReader.conjure,
    spawning.summon: _EffectReader.conjure,
    casting.cast: _EffectReader.cast,
}


def _arguments(call: Call) -> Arguments:
    bound = inspect.signature(call.word.function).bind(None, *call.arguments, **call.options)
    bound.apply_defaults()
    return dict(list(bound.arguments.items())[1:])


def _effects_among(values: Iterable[object]) -> Iterator[Effect]:
    for value in values:
        if isinstance(value, Effect):
            yield value
        elif isinstance(value, Weighted) or type(value) is tuple:
            yield from _effects_among(value)
