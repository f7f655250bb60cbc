"""Quests: how they begin, advance and end."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from d2kit.arpg.combat.health import Corpse, Died
from d2kit.arpg.story.dialogue import DialogueHistory, DialogueLine, Spoken
from d2kit.arpg.story.objectives import Deaths, Goal, Objective, deaths_of, goal_of
from d2kit.arpg.story.performances import performance_in
from d2kit.core import TICK, Event, Seconds, setting, ticks
from d2kit.data.values import Name, Ref, Text
from d2kit.engine.api import Content, Context, Cost, Player, Plugin, Reloaded, Run, World, heroes
from d2kit.engine.basic_effects import any_hero_holds
from d2kit.engine.effects import BY_HERO, HeroCondition, HeroEffects
from d2kit.engine.missing_content import announce_missing
from d2kit.engine.players import RunRestarted, hero
from d2kit.spatial.api import AreaEntered

plugin = Plugin("quests")

QuestName = Annotated[str, Ref("quests")]
Standing = Literal["active", "ready", "done", "failed"]
UNDER_WAY = ("active", "ready")
REVIEW_SECONDS = 0.25


@plugin.table("quests", form="defquest")
@dataclass(frozen=True)
class Quest:
    """A quest, which the players share. In its conditions and effects, a hero is the source."""

    name: Name = setting("Its key.")
    objective: Annotated[Objective, BY_HERO] = setting("What it asks for.")
    label: Text = setting("Its name on screen. With none, it is kept out of the log.", "")
    description: Text = setting("What the log says of it.", "")
    notes: Annotated[tuple[DialogueLine, ...], BY_HERO] = setting(
        "More for the log, each shown while it is under way and the line's condition holds.", ()
    )
    starts: HeroCondition = setting("When it begins by itself. `(all)` is at once.", None)
    fails: HeroCondition = setting("When it is lost.", None)
    time_limit: Seconds = setting("After so long, cutscenes apart, it is lost. 0 is never.", 0.0)
    hand_in: Text = setting("Whom to go back to. With this, it waits for `finish-quest`.", "")
    on_start: HeroEffects = setting("What happens when it begins.", ())
    rewards: HeroEffects = setting("What happens when it is done. `(win)` ends the game.", ())
    on_failure: HeroEffects = setting("What happens when it is lost.", ())
    epilogue: Text = setting("What the log says once it is done.", "")


@dataclass
class Progress:
    standing: Standing = "active"
    met: list[str] = field(default_factory=list)
    """Objectives, by their keys. One that is met stays so."""
    began_at: dict[str, float] = field(default_factory=dict)
    """What an objective measured when it began."""
    counts: dict[str, int] = field(default_factory=dict)
    spent: dict[str, int] = field(default_factory=dict)
    """The ticks that have counted towards each timed objective, and under "" its time limit."""
    counted_at: dict[str, int] = field(default_factory=dict)

    def pass_time(self, world: World, key: str) -> float:
        """Count the time since the last review, once however many areas ask, and give the total."""
        passed = min(world.tick - self.counted_at.get(key, world.tick), ticks(REVIEW_SECONDS))
        self.counted_at[key] = world.tick
        self.spent[key] = self.spent.get(key, 0) + (0 if performance_in(world) else passed)
        return self.spent[key] * TICK


@plugin.state
@dataclass
class Journal:
    quests: dict[str, Progress] = field(default_factory=dict)
    """In the order begun. One that the tables no longer define is kept, and ignored."""


class QuestChanged(Event):
    """A quest that is in the log has begun, advanced or ended."""

    is_global: ClassVar[bool] = True

    quest: str
    change: Literal["started", "advanced", "ready", "done", "failed"]


def goals(content: Content) -> dict[str, Goal]:
    return {row.name: goal_of(content, row.objective) for row in content.table(Quest)}


def standing_of(world: World, quest: str) -> Standing | None:
    progress = world.state(Journal).quests.get(quest)
    return world.note(quest, progress.standing if progress else None)


def hero_context(world: World) -> Context:
    return Context.of(world, hero(world)).but(is_for_party=True)


@plugin.system("quests", before="exits", every=REVIEW_SECONDS)
def review_quests(world: World) -> None:
    """Begins, advances and ends quests."""
    begun, contexts = world.state(Journal).quests, [Context.of(world, one) for one in heroes(world)]
    for row in world.table(Quest) if contexts else ():
        if progress := begun.get(row.name):
            if progress.standing in UNDER_WAY:
                _review(world, row)
        elif row.starts and any(context.holds(row.starts) for context in contexts):
            start_quest(hero_context(world), row.name)


@plugin.on(Spoken)
def review_after_talk(world: World, event: Spoken) -> None:
    """Review quests at once, since the very next choices may ask about them."""
    review_quests(world)


@plugin.on(AreaEntered)
def review_on_arrival(world: World, event: AreaEntered) -> None:
    review_quests(world)


@plugin.on(Died)
def review_on_death(world: World, event: Died) -> None:
    """Review quests at a hero's death, so that rising again cannot escape a `:fails`."""
    if event.entity.has(Player):
        review_quests(world)


@plugin.on(RunRestarted)
def forget_story(world: World, event: RunRestarted) -> None:
    world.state(Journal).quests.clear()
    world.state(Deaths).by_prefab.clear()
    world.state(DialogueHistory).times.clear()


@plugin.on(Reloaded)
def announce_lost_quests(world: World, event: Reloaded) -> None:
    begun = world.state(Journal).quests
    announce_missing(world, "quests", (name for name in begun if begun[name].standing in UNDER_WAY))


def _review(world: World, row: Quest) -> None:
    context, progress = hero_context(world), world.state(Journal).quests[row.name]
    if row.fails and any_hero_holds(context, row.fails):
        fail_quest(context, row.name)
    if progress.standing == "ready" and not row.hand_in:  # An edit has taken its hand-in away.
        progress.standing = "active"
    if progress.standing != "active":
        return
    goal, earlier = world.content.derived(goals)[row.name], len(progress.met)
    is_met = _pursue(context, goal, progress)
    if progress.standing == "active" and not is_met and _is_lost(world, row, goal, progress):
        fail_quest(context, row.name)
    if progress.standing != "active":
        return
    if is_met and row.hand_in:
        progress.standing = "ready"
        _announce(world, QuestChanged(row.name, "ready"))
    elif is_met and (payer := _first_who_can_pay(world, row.rewards)):
        finish_quest(payer, row.name)
    elif len(progress.met) > earlier:
        _announce(world, QuestChanged(row.name, "advanced"))


def open_goals(goal: Goal, progress: Progress) -> Iterator[Goal]:
    """A goal, and those of its parts that are being counted."""
    if goal.key not in progress.met:
        yield goal
        unmet = [part for part in goal.parts if part.key not in progress.met]
        for part in unmet[:1] if goal.needs == "in-order" else unmet:
            yield from open_goals(part, progress)


def _is_lost(world: World, row: Quest, goal: Goal, progress: Progress) -> bool:
    """Whether its time is up, or a ward has died since it became one."""
    for part in (one for one in open_goals(goal, progress) if one.ward):
        deaths = deaths_of(world, part.ward)
        if deaths > progress.began_at.setdefault(f"{part.key}: lost", deaths):
            return True
    return bool(row.time_limit) and progress.pass_time(world, "") >= row.time_limit


def _first_who_can_pay(world: World, effects: HeroEffects) -> Context | None:
    contexts = (Context.of(world, one) for one in heroes(world))
    return next((context for context in contexts if not context.shortfall(effects)), None)


def _pursue(context: Context, goal: Goal, progress: Progress) -> bool:
    """Measure whatever is open of a goal, and say whether it is met."""
    if goal.key in progress.met:
        return True
    parts = (_pursue(context, part, progress) for part in goal.parts)
    if goal.measure is not None:
        is_met = _has_reached(context, goal, goal.measure(context), progress)
    elif goal.needs == "any":
        is_met = any(parts)
    else:
        # `all` stops at the first part that is not met, which is just what `in-order` means.
        is_met = all(parts if goal.needs == "in-order" else list(parts))
    if is_met and goal.key not in progress.met:
        progress.met.append(goal.key)
        context.run(goal.then)
    return is_met


def _has_reached(context: Context, goal: Goal, measure: float, progress: Progress) -> bool:
    if goal.counts == "this-life":
        deaths = context.world.state(Run).tallies.get("deaths", 0)
        life = f"{goal.key}: deaths"
        if context.hero.has(Corpse) or progress.began_at.get(life) != deaths:
            progress.began_at |= {life: deaths, goal.key: measure}
    if goal.counts == "while":
        spent = progress.spent.get(goal.key, 0) * TICK
        measure = progress.pass_time(context.world, goal.key) if measure else spent
    elif goal.counts != "all":
        measure -= progress.began_at.setdefault(goal.key, measure)
    progress.counts[goal.key] = int(measure)
    return measure >= goal.needed


def _announce(world: World, event: QuestChanged) -> None:
    if world.table(Quest)[event.quest].label:
        world.emit(event)


@plugin.effect("start-quest")
def start_quest(context: Context, quest: QuestName) -> None:
    """Begin a quest, unless it ever was begun."""
    world = context.world
    if standing_of(world, quest) is None:
        row, world.state(Journal).quests[quest] = world.table(Quest)[quest], Progress()
        _announce(world, QuestChanged(quest, "started"))
        hero_context(world).run(row.on_start)
        _review(world, row)


def _rewards_cost(context: Context, quest: str) -> list[Cost]:
    rewards = context.world.table(Quest)[quest].rewards
    others = (effect for effect in rewards if effect.word.name != "finish-quest")
    return context.costs(others) if standing_of(context.world, quest) in UNDER_WAY else []


@plugin.effect("finish-quest", cost=_rewards_cost)
def finish_quest(context: Context, quest: QuestName) -> None:
    """End a quest that is under way, and give its rewards to every player."""
    world = context.world
    if standing_of(world, quest) in UNDER_WAY:
        _finish(context, quest, world.table(Quest)[quest].rewards)


def _finish(context: Context, quest: str, rewards: HeroEffects) -> None:
    world = context.world
    world.state(Journal).quests[quest].standing = "done"
    _announce(world, QuestChanged(quest, "done"))
    Context.of(world, context.hero).but(is_for_party=True).run(rewards)


@plugin.effect("skip-quest")
def skip_quests(context: Context, *quests: QuestName) -> None:
    """Begin and finish quests at once. The hero gets their rewards, and pays nothing."""
    world = context.world
    for quest in quests:
        start_quest(context, quest)
        if standing_of(world, quest) in UNDER_WAY:
            rewards = world.table(Quest)[quest].rewards
            _finish(context, quest, tuple(one for one in rewards if not context.costs([one])))


@plugin.effect("fail-quest")
def fail_quest(context: Context, quest: Annotated[str, Ref("quests", sets="failed")]) -> None:
    """End a quest that is under way, with no rewards."""
    world = context.world
    if standing_of(world, quest) in UNDER_WAY:
        world.state(Journal).quests[quest].standing = "failed"
        _announce(world, QuestChanged(quest, "failed"))
        Context.of(world, context.hero).run(world.table(Quest)[quest].on_failure)


@plugin.effect("forget-quest")
def forget_quest(context: Context, quest: QuestName) -> None:
    """Make it as if a quest had never been begun, so that it can be tried again."""
    if progress := context.world.state(Journal).quests.pop(quest, None):
        progress.standing = "failed"  # Whatever is reviewing it must stop.


@plugin.condition("quest-started")
def is_started(context: Context, quest: QuestName) -> bool:
    """A quest has been begun, however it has gone since."""
    return standing_of(context.world, quest) is not None


@plugin.condition("quest-active")
def is_active(context: Context, quest: QuestName) -> bool:
    """A quest has been begun, and has not ended."""
    return standing_of(context.world, quest) in UNDER_WAY


@plugin.condition("quest-ready")
def is_ready(context: Context, quest: Annotated[str, Ref("quests", tests="ready")]) -> bool:
    """A quest's objective is met, and it waits to be handed in."""
    return standing_of(context.world, quest) == "ready"


@plugin.condition("quest-done")
def is_done(context: Context, quest: QuestName) -> bool:
    """A quest has been finished."""
    return standing_of(context.world, quest) == "done"


@plugin.condition("quest-failed")
def has_failed(context: Context, quest: Annotated[str, Ref("quests", tests="failed")]) -> bool:
    """A quest has been lost."""
    return standing_of(context.world, quest) == "failed"
