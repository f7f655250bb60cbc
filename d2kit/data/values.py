"""The kinds of value that tables hold, beyond numbers, text and lists."""

import inspect
import re
import typing
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import MISSING, dataclass, field, is_dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal, NamedTuple

from d2kit.core import Range
from d2kit.core.records import Written
from d2kit.core.schema import Field, Role, unwrap
from d2kit.data.sexp import Kind, Node


@dataclass(frozen=True)
class Ref:
    """Marks a name that must be a key of this table, or of `prefabs`."""

    table: str
    having: str = ""
    """For a prefab: a component that it needs."""
    tests: str = ""
    """A fact that is only asked about here, and that `d2kit check` wants set somewhere."""
    sets: str = ""
    """The fact that this sets. A mention that neither tests nor sets one sets the table's name."""
    lends_source: bool = False
    """Whether the row's conditions and effects have the source of whatever names it."""
    runs: Callable[[Any], Iterable[tuple[float, tuple["Call", ...]]]] | None = None
    """Gives the effects of the row that are sure to run at once, each with how often."""


@dataclass(frozen=True)
class Asset:
    """Marks the path of a file that must exist under `assets/`."""

    kind: str


@dataclass(frozen=True)
class Translatable:
    """Marks text that players read, which a game may translate."""


@dataclass(frozen=True)
class Lower:
    """Marks a name, which ignores case even when it is written as a string."""


@dataclass(frozen=True)
class Among(Lower):
    """Marks a name that must be one of `known(content)`, for names that are no table's keys."""

    kind: str
    known: Callable[[Any], Collection[str]]


@dataclass(frozen=True)
class MayName(Lower):
    """Marks a name that may be a key of these tables, so that editors offer it and rename it."""

    tables: tuple[str, ...]
    besides: tuple[str, ...] = ()
    """Words that mean something else here."""


@dataclass(frozen=True)
class Fact(Lower):
    """Marks a name that is tested or set, as a `Ref` is, but that no table lists: a flag, say."""

    tests: str = ""
    sets: str = ""


Party = Literal["source", "target", "caster", "hero", "named", "object", "nobody", "unknown"]


@dataclass(frozen=True)
class Roles:
    """Marks conditions or effects with who their source and target are, for `d2kit check`.

    `source` and `target` mean those of what holds them, `named` its prefab, and `object` the map
    objects with its `name`.
    """

    source: Party = "source"
    target: Party = "target"
    is_sure: bool = False
    """Whether they always run, and at once."""


@dataclass(frozen=True)
class Prerequisites:
    """Marks a column that names rows of its own table, which must come first."""


@dataclass(frozen=True)
class Repeats(Range):
    """Marks how many times a word does its work, and runs the effects within it."""


class Need(NamedTuple):
    """A component that a word requires of its source, its target or the hero, for `d2kit check`."""

    party: Literal["source", "target", "hero"]
    component: type
    is_enough: Callable[..., bool] | None = None
    """Takes the component's settings, and then the word's values."""


Name = Annotated[str, Lower()]
Text = Annotated[str, Translatable()]
PrefabName = Annotated[str, Ref("prefabs")]
SpriteFile = Annotated[str, Asset("sprite")]
MapFile = Annotated[str, Asset("map")]
PictureFile = Annotated[str, Asset("picture")]
SoundFile = Annotated[str, Asset("sound")]


@dataclass(frozen=True)
class Hex:
    """Marks a colour, written "#rrggbb" and held as 0xRRGGBB so that it fits a column."""

    @staticmethod
    def read(node: Node) -> int:
        # Tiled writes the alpha first.
        digits = re.fullmatch(r"#(?:[0-9a-f]{2})?([0-9a-f]{6})", str(node.value).lower())
        if digits is None:
            raise node.mismatch('a colour such as "#ff8040"')
        return int(digits[1], 16)


Color = Annotated[int, Hex()]
WHITE = 0xFFFFFF


def channels(color: int) -> tuple[int, int, int]:
    """Split a colour into red, green and blue, from 0 to 255."""
    return color >> 16 & 255, color >> 8 & 255, color & 255


@dataclass(frozen=True)
class Word:
    """A Python function that tables call by name. Its signature is its schema."""

    kind: str
    name: str
    function: Callable[..., Any]
    parameters: tuple[Field, ...]
    variadic: str | None
    every: float = 0.0
    """For a behaviour: how often it wants to be asked again while it declines."""
    needs: tuple[Need, ...] = ()
    cost: Callable[..., Any] | None = None
    """For an effect: takes what its function takes, and gives what it would charge."""
    mistake: Callable[["Call"], str] | None = None

    @classmethod
    def of(
        cls, kind: str, name: str, function: Callable[..., Any], given: int, **traits: Any
    ) -> "Word":
        """Describe a function. The kit passes its first `given` parameters, and tables the rest."""
        hints = typing.get_type_hints(function, include_extras=True)
        parameters, variadic = [], None
        for parameter in list(inspect.signature(function).parameters.values())[given:]:
            default = MISSING if parameter.default is parameter.empty else parameter.default
            hint = hints.get(parameter.name, Any)
            if parameter.kind is parameter.VAR_POSITIONAL:
                variadic, default, hint = parameter.name, (), tuple[hint, ...]  # type: ignore[valid-type]
            parameters.append(Field(parameter.name, hint, default, Role.SETTING, ""))
        return cls(kind, name, function, tuple(parameters), variadic, **traits)

    @cached_property
    def repeats(self) -> str | None:
        """The parameter that is marked `Repeats`."""
        marked = ((one.name, mark) for one in self.parameters for mark in unwrap(one.hint)[1])
        return next((name for name, mark in marked if isinstance(mark, Repeats)), None)

    def arrange(self, values: dict[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """Return the positional and keyword arguments that pass these values to the function."""
        if self.variadic is None:
            return (), values
        options, leading = dict(values), []
        for parameter in self.parameters:
            value = options.pop(parameter.name, parameter.default)
            if parameter.name == self.variadic:
                break
            leading.append(value)
        return (*leading, *value), options


@dataclass(frozen=True)
class Call(Written):
    """A use of a word in a table, such as `(heal 20)`. Each kind of word has a subclass."""

    kind: ClassVar[str]

    word: Word
    arguments: tuple[Any, ...]
    options: dict[str, Any] = field(hash=False)
    node: Node = field(compare=False)

    def __call__(self, *given: Any) -> Any:
        return self.word.function(*given, *self.arguments, **self.options)

    @cached_property
    def text(self) -> str:
        return str(self.node) if self.node.kind is Kind.LIST else f"({self.node})"

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def argument(self, name: str) -> Any:
        """Return the value of one of the function's parameters, however it was given."""
        for number, parameter in enumerate(self.word.parameters):
            if parameter.name == name == self.word.variadic:
                return self.arguments[number:]
            if parameter.name == name and name not in self.options:
                return self.arguments[number] if self._is_positional(number) else parameter.default
        return self.options[name]

    def _is_positional(self, number: int) -> bool:
        variadic = self.word.variadic
        return bool(variadic) and any(one.name == variadic for one in self.word.parameters[number:])

    def __deepcopy__(self, copied: dict[int, Any]) -> "Call":
        return self


class Number(Call):
    """A measurement written in a table, such as `(health)`. Take it with `Context.measure`."""

    kind = "number"


class Roll(NamedTuple):
    """A number, `5`; a range, `(3 7)`; or one that grows with rank, `(3 7 :per-rank 2)`."""

    low: float
    high: float | None = None
    per_rank: float = 0.0
    times: Number | None = None
    """Multiplies it, in an effect, a skill's cost or a modifier: `(0.1 :times (health))`."""
    next_ranks: tuple[float, ...] = ()
    """What its low end is at rank 2, 3 and so on: `(2 :next-ranks (3 5))`. The last one holds."""

    def bounds(self, rank: int = 1) -> tuple[float, float]:
        growth = self.per_rank * (rank - 1)
        if self.next_ranks and rank > 1:
            growth += self.next_ranks[: rank - 1][-1] - self.low
        return self.low + growth, (self.low if self.high is None else self.high) + growth

    def at(self, fraction: float, rank: int = 1) -> float:
        low, high = self.bounds(rank)
        return low + (high - low) * fraction


def strings_in(value: Any, call_kinds: Collection[str] | None = None) -> Iterator[str]:
    """Yield each string within a row or a list, and within its calls of these kinds, or of any."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Call):
        is_wanted = call_kinds is None or value.kind in call_kinds
        value = (*value.arguments, *value.options.values()) if is_wanted else ()
    elif is_dataclass(value):
        value = tuple(vars(value).values())
    if isinstance(value, tuple | list | Mapping):
        for item in value.items() if isinstance(value, Mapping) else value:
            if type(item) is str:
                yield item
            elif item and type(item) not in (int, float, bool):
                yield from strings_in(item, call_kinds)


def calls_in(value: Any, deep: bool = True) -> Iterator[Call]:
    """Yield each call within a row, a component's values or a list; if `deep`, nested ones too."""
    if isinstance(value, Call):
        yield value
        items = (*value.arguments, *value.options.values()) if deep else ()
    elif isinstance(value, tuple):
        items = value
    elif is_dataclass(value):
        items = tuple(vars(value).values())
    else:
        items = tuple(value.values()) if isinstance(value, Mapping) else ()
    for item in items:
        if item and type(item) not in (str, int, float, bool):  # Most are, and a launch waits.
            yield from calls_in(item, deep)


SoundName = Annotated[str, Ref("sounds")]
