"""Checks for animations and layers that sprites lack."""

from collections.abc import Iterator
from itertools import chain

from d2kit.data.prefabs import Prefab
from d2kit.data.values import calls_in
from d2kit.engine.api import Content, Game, Plugin
from d2kit.errors import ContentError, unknown
from d2kit.spatial.sprites import STAND_INS

plugin = Plugin("sprite-checks")


@plugin.check
def prefabs_have_their_animations(game: Game) -> Iterator[ContentError]:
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
    yield from chain(*content.plugins.call_hooks("stances-needed", content, parts))
    for call in calls_in(tuple(value for fields in parts.values() for value in fields.values())):
        if call.word.name == "animate":
            yield call.argument("stance"), f"for {call}"
