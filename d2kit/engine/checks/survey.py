"""An index of what a game's tables, maps and scripts name, for the checks to share."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from d2kit.core.schema import key_of
from d2kit.core.world import Blueprint
from d2kit.data.content import Content
from d2kit.data.decode import Mention
from d2kit.data.tables import Mistakes
from d2kit.data.values import Call, Ref, strings_in
from d2kit.engine.game import Game
from d2kit.engine.interface import Calling
from d2kit.engine.placements import Placement, Recipe, calls_with
from d2kit.formats.tiled import TileMap

_WORD = re.compile(r"[\w-]+")


class Facts(NamedTuple):
    """What a `facts` hook yields: names of which a fact may hold, though no table sets it."""

    fact: str
    names: Iterable[str]
    never_set: str = ""
    """What to say of a `{name}` that is tested but never set."""


class Survey:
    def __init__(self, content: Content, hero: str, code: tuple[bytes, ...]) -> None:
        self.content, self._code = content, code
        heroes = [hero, *(row.hero for row in content.table(Calling))]
        self.heroes = [name for name in dict.fromkeys(heroes) if name in content.prefabs]
        self.maps: dict[str, TileMap] = {}
        """By area, with one sample of a generated one. Those that cannot be read are left out."""
        self.placed: dict[str, list[Placement]] = {}
        """By area. The `survey` hooks fill in this and `maps`."""
        self.mistakes = Mistakes()
        content.plugins.call_hooks("survey", self)
        self.is_whole = not (content.has_mistakes or self.mistakes)
        """If not, what seems to be missing may only be unread."""
        self.everywhere = [one for placed in self.placed.values() for one in placed]
        self.calls = calls_with(content, self.everywhere)
        self.derived: Callable[..., Any] = cache(lambda build, *keys: build(self, *keys))
        """`derived(build, *keys)` is `build(survey, *keys)`, worked out once."""

    def parts(self, placed: Placement | Recipe) -> Blueprint:
        prefab, overrides = placed.recipe if isinstance(placed, Placement) else placed
        if prefab and not overrides:
            return self.content.prefabs[prefab].components
        return self.content.blueprint(prefab, overrides)

    @cached_property
    def recipes(self) -> list[Recipe]:
        """Every prefab, and every map object that differs from its prefab."""
        placed = (one.recipe for one in self.everywhere)
        return list(dict.fromkeys([*((name, "") for name in self.content.prefabs), *placed]))

    def may_have(self, prefab: str, component: str) -> bool:
        """Whether the prefab, or a map object made from it, has this component, if one is named."""
        if not component or component in self.parts((prefab, "")):
            return True
        return any(one.prefab == prefab and component in self.parts(one) for one in self.everywhere)

    @cached_property
    def mentions(self) -> list[Mention]:
        in_maps = (self.content.override_mentions.get(recipe, ()) for recipe in self.recipes)
        return [*self.content.mentions, *(one for mentions in in_maps for one in mentions)]

    def uses(self, kind: str, *words: str) -> list[Call]:
        return [call for call in self.calls if call.kind == kind and call.word.name in words]

    @cached_property
    def spawned(self) -> list[Recipe]:
        """What effects or Python may make, in any area and any number."""
        names = {call.argument("prefab") for call in self.uses("effect", "spawn", "summon")}
        return [
            (one, "") for one in self.content.prefabs if one in names or self.python_may_name(one)
        ]

    @cached_property
    def made_by_tables(self) -> set[str]:
        """The prefabs that effects, packs and dungeons name in order to make them."""
        made = ((mark, name) for mark, name, _ in self.mentions if isinstance(mark, Ref))
        return {
            name for mark, name in made if mark.table == "prefabs" and not (mark.tests or mark.sets)
        }

    def python_may_name(self, name: str) -> bool:
        """Whether the game's own Python may deal in this name. If so, no check can be sure."""
        return name in self._python_words or name.startswith(self._python_prefixes)

    @cached_property
    def _python_words(self) -> set[str]:
        """The words in the game's Python strings, and in the table values that its Python reads."""
        content, plugins = self.content, self.content.plugins
        given: list[Any] = [call for call in self.calls if not is_kits(call.word.function)]
        for name, table in content.tables.items():
            if name not in plugins.tables or not is_kits(plugins.tables[name].row):
                given.append(table.rows)
        given += [rules for rules in content.rule_sets.values() if not is_kits(type(rules))]
        own = [key for key, component in plugins.components.items() if not is_kits(component)]
        given += [self.parts(recipe).get(key) for key in own for recipe in self.recipes]
        texts = [*strings_in(tuple(given)), *(one for code in self._code for one in _written(code))]
        return {word for text in map(str.lower, texts) for word in (text, *_WORD.findall(text))}

    @cached_property
    def _python_prefixes(self) -> tuple[str, ...]:
        """The name prefixes in the game's Python, such as that of `f"wave-{number}"`."""
        return tuple(word for word in self._python_words if len(word) > 2 and word[-1] in "-_")


def survey_of(game: Game) -> Survey:
    code = tuple(code for scripts in game.scripts for code in scripts.code.values())
    return game.content.derived(Survey, game.config.hero, code)


def is_kits(declared: Any) -> bool:
    """Whether a class or a function is the kit's own, and so does no more than it declares."""
    return declared.__module__.startswith("d2kit.")


def _written(code: bytes) -> Iterator[str]:
    """A script's strings, less its docstrings, and the key of each component that it adds."""
    nodes = list(ast.walk(ast.parse(code)))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if node not in docstrings:
                yield node.value
        elif isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "add":
            yield from (key_of(one.id) for one in node.args[:1] if isinstance(one, ast.Name))
