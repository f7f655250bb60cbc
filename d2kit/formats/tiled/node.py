"""An element of a Tiled file that knows where it came from, and the range of each attribute."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.model import Colour

MAX_NESTING = 64
MAX_ELEMENTS = 2_000_000
MAX_COORDINATE = 10**8
MAX_TILE_PIXELS = 16384
LONGEST_QUOTE = 40


class Range(NamedTuple):
    lowest: float
    highest: float
    whole: bool = False


ANY_NUMBER = Range(-MAX_COORDINATE, MAX_COORDINATE)
COUNT = Range(0, MAX_COORDINATE, whole=True)
RANGES = {
    **dict.fromkeys(["x", "y", "width", "height", "rotation", "offsetx", "offsety"], ANY_NUMBER),
    **dict.fromkeys(["parallaxx", "parallaxy", "parallaxoriginx", "parallaxoriginy"], ANY_NUMBER),
    **dict.fromkeys(["id", "tileid", "duration"], COUNT),
    **dict.fromkeys(
        ["tilewidth", "tileheight", "margin", "spacing"], Range(0, MAX_TILE_PIXELS, whole=True)
    ),
    "firstgid": Range(1, MAX_COORDINATE, whole=True),
    "gid": Range(0, 2**32 - 1, whole=True),
    "opacity": Range(0, 1),
    "probability": Range(0, MAX_COORDINATE),
}
TRUTHS = {"1": True, "true": True, "0": False, "false": False}


@dataclass(slots=True, eq=False)
class Node:
    """JSON files are translated to the elements of the XML format, and have no lines."""

    tag: str
    attributes: dict[str, str]
    file: Resource
    line: int = 0
    column: int = 0
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    part: str = ""
    """The layer, object or tile that it belongs to, as the editor shows it."""

    @property
    def place(self) -> Place:
        return Place(self.file.name, self.line, self.column, self.part)

    def error(self, message: str) -> ContentError:
        return ContentError(self.place, message)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def find(self, tag: str) -> "Node | None":
        return next((child for child in self.children if child.tag == tag), None)

    def all(self, *path: str) -> list["Node"]:
        """The children with the first tag, their children with the second, and so on."""
        found = [self]
        for tag in path:
            found = [child for node in found for child in node.children if child.tag == tag]
        return found

    def number(self, name: str, default: float | None = None, within: Range | None = None) -> float:
        """With no default, the attribute is required."""
        if name not in self.attributes:
            if default is None:
                raise self.error(f"<{self.tag}> needs a '{name}'")
            return default
        return self.checked(name, self.attributes[name], within or RANGES[name])

    def integer(self, name: str, default: int | None = None, within: Range = COUNT) -> int:
        return int(self.number(name, default, within))

    def checked(self, name: str, text: str, within: Range) -> float:
        try:
            value = float(text)
        except ValueError:
            value = float("nan")
        if within.lowest <= value <= within.highest and (value.is_integer() or not within.whole):
            return int(value) if within.whole else value
        kind = "whole number" if within.whole else "number"
        span = f"from {within.lowest:,} to {within.highest:,}"
        raise self.error(f"'{name}' must be a {kind} {span}, not {quoted(text)}")

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.get(name, str(default))
        if (truth := TRUTHS.get(text.strip().lower())) is None:
            raise self.error(f"'{name}' must be 1 or 0, not {quoted(text)}")
        return truth

    def choice(self, name: str, *choices: str) -> str:
        """The first choice is the default."""
        value = self.get(name) or choices[0]
        if value not in choices:
            raise self.error(unknown(name, value[:LONGEST_QUOTE], choices))
        return value

    def colour(self, name: str) -> Colour | None:
        digits = self.get(name).strip().removeprefix("#")
        if not digits:
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise self.error(f"a colour is #RRGGBB or #AARRGGBB, not {quoted(self.get(name))}")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return Colour(red, green, blue, alpha)

    @property
    def class_name(self) -> str:
        """Tiled 1.9 wrote `class` where other versions write `type`."""
        return (self.get("class") or self.get("type")).strip()


def quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")
