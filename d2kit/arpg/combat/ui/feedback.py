"""How blows, deaths and healing look and sound: numbers, blood, shakes and cries."""

from collections.abc import Iterator, Sequence

from d2kit.arpg.combat.blows import Blocked, DamageType, Missed
from d2kit.arpg.combat.feedback import Blood, Voice, impact_sounds
from d2kit.arpg.combat.health import Damaged, Died, Healed, Health, is_living
from d2kit.core import Entity, Point
from d2kit.data.translation import translate
from d2kit.data.values import WHITE
from d2kit.engine.api import Content, Plugin
from d2kit.engine.run import Player
from d2kit.engine.sounds import Sound, SoundRules
from d2kit.spatial.api import Usable
from d2kit.view.audio import Soundscape
from d2kit.view.stage import Stage
from d2kit.view.stage.stage import OUTLINE_COLOR

plugin = Plugin("combat-ui")

PLAIN, CRITICAL, SUFFERED, HEALED, FAILED = 0xF4ECD8, 0xFFC840, 0xFF5844, 0x78E070, 0xA8ACB8
FOE_OUTLINE = 0xC82414
WOUND_HEIGHT = 0.6
"""As a share of the creature's."""
SPELL_BLOOD, CRITICAL_BLOOD, DEATH_BLOOD = 0.3, 2.0, 2.5
CRITICAL_SHAKE, HURT_SHAKE = 0.3, 0.6
HEAVY_BLOW = 0.25
"""The share of a hero's health whose loss gives the whole HURT_SHAKE."""
HURT_CRY_COOLDOWN = 1.3
"""In seconds. Poison hurts on every tick, but no one cries out so often."""


@plugin.hook("stage-event")
def show_combat(stage: Stage, event: Damaged | Died | Healed | Missed | Blocked) -> None:
    match event:
        case Damaged(source, target, amount) if not amount or _is_invulnerable(target):
            if stage.hero in (source, target):
                word = translate("immune") if _is_invulnerable(target) else translate("absorbed")
                stage.show_text(word, event.at, FAILED, target)
        case Damaged(at=at) if stage.is_near(at):
            _show_blow(stage, event)
        case Died(entity=entity, at=at) if stage.is_near(at):
            _bleed(stage, entity, at, None, DEATH_BLOOD)
        case Healed(target, amount) if target == stage.hero and amount >= 1:
            stage.show_text(f"+{round(amount)}", target.position, HEALED, target, merges=True)
        case Missed(source, target, at) if source == stage.hero:
            stage.show_text(translate("miss"), at, FAILED, target)
        case Blocked(source, target, at) if stage.hero in (source, target):
            stage.show_text(translate("block"), at, FAILED, target)


@plugin.hook("outline-color")
def outline_foes(entity: Entity) -> int | None:
    is_harmless = entity.has(Usable) or entity.has(Player)
    return FOE_OUTLINE if is_living(entity) and not is_harmless else None


@plugin.hook("color-groups")
def combat_colors(content: Content) -> Iterator[Sequence[int]]:
    yield PLAIN, CRITICAL, SUFFERED, HEALED
    yield FOE_OUTLINE, OUTLINE_COLOR


def _is_invulnerable(entity: Entity) -> bool:
    return entity.has(Health) and entity[Health].invulnerable


def _show_blow(stage: Stage, blow: Damaged) -> None:
    target, at, amount = blow.target, blow.at, str(max(round(blow.amount), 1))
    stage.figures.flash(target, stage.seconds)
    blood = CRITICAL_BLOOD if blow.critical else 1 if blow.weapon_class else SPELL_BLOOD
    _bleed(stage, target, at, blow.direction, blood)
    if target == stage.hero:
        stage.show_text(amount, at, SUFFERED, target, merges=True)
        share = blow.amount / target[Health].full
        stage.viewpoint.add_shake(HURT_SHAKE * min(share / HEAVY_BLOW, 1), at)
    elif blow.source == stage.hero and blow.critical:
        stage.show_text(f"{amount}!", at, CRITICAL, target, large=True, merges=True)
        stage.viewpoint.add_shake(CRITICAL_SHAKE, at)
    elif blow.source == stage.hero:
        kind = stage.world.table(DamageType).get(blow.type)
        color = kind.color if kind and kind.color != WHITE else PLAIN
        stage.show_text(amount, at, color, target, merges=True)


def _bleed(stage: Stage, entity: Entity, at: Point, way: Point | None, amount: float) -> None:
    if entity.has(Blood):
        height = WOUND_HEIGHT * stage.height_of(entity)
        stage.effects.burst(entity[Blood].particles, at, way, height=height, amount=amount)


@plugin.hook("sound-event")
def play_blow(soundscape: Soundscape, event: Blocked | Damaged | Died) -> None:
    content = soundscape.world.content
    match event:
        case Blocked(at=at) if name := content.rules(SoundRules).block:
            soundscape.queue([name], at)
        case Damaged(weapon_class=weapon, armor_class=armor):
            if weapon:
                soundscape.queue(impact_sounds(content, weapon, armor), event.at)
            if event.amount > 0:
                cry(soundscape, event.target, "hurt", HURT_CRY_COOLDOWN)
        case Died(entity=entity, critical=is_critical):
            voice = entity[Voice].name if entity.has(Voice) else ""
            has_own_cry = is_critical and f"{voice}-critdeath" in content.table(Sound)
            cry(soundscape, entity, "critdeath" if has_own_cry else "death")


def cry(soundscape: Soundscape, entity: Entity, kind: str, cooldown: float = 0) -> None:
    """Play one of a creature's cries. One that is killed outright gives only its last."""
    if entity.has(Voice):
        name, pitch = f"{entity[Voice].name}-{kind}", entity[Voice].pitch
        soundscape.speak(entity, name, pitch, cooldown, interrupts=kind.endswith("death"))
