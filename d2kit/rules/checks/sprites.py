"""Sprites that cannot be read, and animations and layers that they lack."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from d2kit.core.world import Blueprint
from d2kit.data.content import Content
from d2kit.data.prefabs import Prefab
from d2kit.data.tables import Mistakes
from d2kit.data.values import calls_in
from d2kit.errors import ContentError, unknown
from d2kit.formats.images import image_size
from d2kit.rules.appearance import STAND_INS
from d2kit.rules.items.catalogue import BaseItem
from d2kit.rules.plugin import Plugin
from d2kit.rules.skills.book import Skill

if TYPE_CHECKING:
    from d2kit.rules.game import Game

plugin = Plugin("sprite-checks")


@plugin.check
def pictures_can_be_read(game: "Game") -> Mistakes:
    content, mistakes = game.content, Mistakes()
    for path in content.mentioned("picture"):
        with mistakes.noted():
            if content.has_asset(path):
                image_size(content.asset(path))
    for path in content.mentioned("sprite"):
        with mistakes.noted():
            if content.has_asset(path):
                content.sprite(path).check_picture()
    return mistakes


@plugin.check
def prefabs_have_their_animations(game: "Game") -> Iterator[ContentError]:
    content = game.content
    for prefab in content.prefabs.values():
        try:
            sprite = content.sprite(prefab.components["sprite"]["sheet"])
        except (KeyError, ContentError):
            continue  # It has no sprite, or one that has been reported.
        layers = {name for layer in sprite.layers for name in (layer.name, *layer.groups)}
        problems = [
            f"{sprite.name} has an {unknown('layer', name, layers)}"
            for name in prefab.components["sprite"].get("layers", ())
            if name not in layers
        ]
        # One still picture is a token, of which nobody expects animations.
        for stance, reason in _needed_stances(content, prefab) if sprite.frame_count > 1 else ():
            if stance not in sprite.stances and STAND_INS.get(stance) not in sprite.stances:
                problems.append(
                    f"{sprite.name} has no '{stance}' animation, which it needs {reason}"
                )
        for problem in dict.fromkeys(problems):
            yield ContentError(prefab.place, f"{prefab.name}: {problem}")


def _needed_stances(content: Content, prefab: Prefab) -> Iterator[tuple[str, str]]:
    parts = prefab.components
    if "idle" in parts["sprite"]:
        yield parts["sprite"]["idle"], "to rest in"
    if parts.get("movement", {"speed": 0}).get("speed") != 0:
        yield "walk", "to move"
    health = parts.get("health", {"invulnerable": True})
    vanishes = any(effect.word.name == "vanish" for effect in health.get("on_death", ()))
    if not (health.get("invulnerable") or vanishes):
        yield "death", "to die, unless its :on-death has (vanish)"
    skills = content.table(Skill)
    for name in _skills_of(parts):
        if name in skills and skills[name].effects:
            yield skills[name].stance, f"for the skill '{name}'"
    for call in calls_in(tuple(value for fields in parts.values() for value in fields.values())):
        if call.word.name == "animate":
            yield call.argument("stance"), f"for {call}"


def _skills_of(parts: Blueprint) -> Iterator[str]:
    yield from parts.get("skills", {}).get("known", ())
    for call in calls_in(parts.get("brain", {}).get("behaviours", ())):
        if call.kind == "behaviour" and call.word.name in ("attack", "use"):
            yield call.argument("skill") or parts.get("weapon", {}).get("skill", "attack")


@plugin.check
def items_show_on_the_hero(game: "Game") -> Iterator[ContentError]:
    content = game.content
    try:
        sprite = content.sprite(content.prefabs[game.config.hero].components["sprite"]["sheet"])
    except (KeyError, ContentError):
        return
    layers = {name for layer in sprite.layers for name in (layer.name, *layer.groups)}
    for row in content.table(BaseItem):
        for name in sorted(set(row.layers) - layers):
            problem = f"{sprite.name} has an {unknown('layer', name, layers)}"
            yield ContentError(content.table(BaseItem).place(row.name), problem)
