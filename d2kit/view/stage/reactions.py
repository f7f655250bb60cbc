"""What each of the world's events looks like."""

from typing import TYPE_CHECKING

from d2kit.arpg.combat.blows import Blocked, DamageType, Missed
from d2kit.arpg.combat.feedback import Blood
from d2kit.arpg.combat.health import Damaged, Died, Healed, Health
from d2kit.core.entity import Entity
from d2kit.core.geometry import Point
from d2kit.core.records import Event
from d2kit.data.translation import translate
from d2kit.data.values import WHITE, channels
from d2kit.spatial.particles import BeamShown, Flashed, ParticlesShown, Shaken
from d2kit.view.render.lens import pixels_up
from d2kit.view.render.numbers import CLIMB
from d2kit.view.render.quads import packed

if TYPE_CHECKING:
    from d2kit.view.stage.stage import Stage

SHOWN = (ParticlesShown, BeamShown, Flashed, Shaken, Damaged, Died, Healed, Missed, Blocked)

PLAIN, CRITICAL = packed(244, 236, 216), packed(255, 200, 64)
SUFFERED, HEALED, FAILED = packed(255, 88, 68), packed(120, 224, 112), packed(168, 172, 184)
WOUND_HEIGHT = 0.6
"""As a share of the creature's."""
SPELL_BLOOD, CRITICAL_BLOOD, DEATH_BLOOD = 0.3, 2.0, 2.5
CRITICAL_JOLT = 0.3
HEAVY_BLOW = 0.25
"""The share of a hero's health whose loss gives the greatest jolt, which is this:"""
HURT_JOLT = 0.6


def react(stage: "Stage", event: Event) -> None:
    effects = stage.effects
    match event:
        case ParticlesShown(name, at, direction, radius, height) if stage.is_near(at):
            effects.burst(name, at, direction, radius=radius, height=height)
        case BeamShown(name, start, end):
            effects.beam(name, start, end)
        case Flashed(flash, at) if stage.is_near(at):
            effects.lights.flash(flash, at)
        case Shaken(strength, at):
            stage.viewpoint.jolt(strength, at)
        case Damaged(at=at) if stage.is_near(at):
            _show_blow(stage, event)
        case Died(entity=entity, at=at) if stage.is_near(at):
            _bleed(stage, entity, at, None, DEATH_BLOOD)
        case Healed(target, amount) if target == stage.hero and amount >= 1:
            _say(stage, f"+{round(amount)}", target, target.position, HEALED)
        case Missed(source, target, at) if source == stage.hero:
            _say(stage, translate("miss"), target, at, FAILED)
        case Blocked(source, target, at) if stage.hero in (source, target):
            _say(stage, translate("block"), target, at, FAILED)


def _show_blow(stage: "Stage", blow: Damaged) -> None:
    stage.figures.strike(blow.target, stage.seconds)
    blood = CRITICAL_BLOOD if blow.critical else 1 if blow.weapon_class else SPELL_BLOOD
    _bleed(stage, blow.target, blow.at, blow.direction, blood)
    amount = str(max(round(blow.amount), 1))
    if blow.target == stage.hero:
        _say(stage, amount, blow.target, blow.at, SUFFERED)
        share = blow.amount / blow.target[Health].full
        stage.viewpoint.jolt(HURT_JOLT * min(share / HEAVY_BLOW, 1), blow.at)
    elif blow.source == stage.hero and blow.critical:
        _say(stage, f"{amount}!", blow.target, blow.at, CRITICAL, large=True)
        stage.viewpoint.jolt(CRITICAL_JOLT, blow.at)
    elif blow.source == stage.hero:
        kind = stage.world.table(DamageType).get(blow.type)
        colour = packed(*channels(kind.color)) if kind and kind.color != WHITE else PLAIN
        _say(stage, amount, blow.target, blow.at, colour)


def _bleed(
    stage: "Stage", entity: Entity, at: Point, direction: Point | None, amount: float
) -> None:
    if entity.has(Blood):
        height = WOUND_HEIGHT * stage.height_of(entity)
        stage.effects.burst(entity[Blood].particles, at, direction, height=height, amount=amount)


def _say(
    stage: "Stage", text: str, over: Entity, at: Point, colour: int, *, large: bool = False
) -> None:
    x, y = stage.projection.to_pixels(*at)
    stature = stage.figures.stature(over) or pixels_up(stage.projection)
    camera = stage.camera
    clear_from = camera.view.top + stage.top_margin / camera.zoom + CLIMB
    start = min(max(y - stature, clear_from), y)  # From its head, or as low as its feet.
    stage.numbers.show(text, (x, start), colour, large=large)
