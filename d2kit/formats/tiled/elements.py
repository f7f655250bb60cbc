"""An XML element of a Tiled file, with its place in the file and validation of its attributes."""

import math
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from d2kit.errors import ContentError, Place, unknown
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.model import TiledColor

MAX_NESTING = 64
MAX_ELEMENTS = 2_000_000
MAX_COORDINATE = 10**8
MAX_TILE_PIXELS = 16384
LONGEST_QUOTE = 40
BOOLEANS = {"1": True, "true": True, "0": False, "false": False}


class NumberRule(NamedTuple):
    lowest: float
    highest: float
    whole: bool = False


ANY_NUMBER = NumberRule(-MAX_COORDINATE, MAX_COORDINATE)
COUNT = NumberRule(0, MAX_COORDINATE, whole=True)
TILE_SIDE = NumberRule(1, MAX_TILE_PIXELS, whole=True)
NUMBER_RULES = {
    **dict.fromkeys(["id", "tileid", "duration"], COUNT),
    **dict.fromkeys(["tilewidth", "tileheight", "margin", "spacing"], TILE_SIDE._replace(lowest=0)),
    "firstgid": COUNT._replace(lowest=1),
    "gid": NumberRule(0, 2**32 - 1, whole=True),
    "opacity": NumberRule(0, 1),
    "probability": NumberRule(0, MAX_COORDINATE),
}


@dataclass(slots=True, eq=False)
class TmxElement:
    """An element of the TMX format. One that was converted from JSON has no line or column."""

    tag: str
    attributes: dict[str, str]
    file: Resource
    line: int = 0
    column: int = 0
    text: str = ""
    children: list["TmxElement"] = field(default_factory=list)
    part: str = ""
    """The layer, object or tile that it belongs to, as the editor shows it."""

    @property
    def place(self) -> Place:
        return Place(self.file.name, self.line, self.column, self.part)

    def error(self, message: str) -> ContentError:
        return ContentError(self.place, message)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def find(self, tag: str) -> "TmxElement | None":
        return next((child for child in self.children if child.tag == tag), None)

    def all(self, *path: str) -> list["TmxElement"]:
        """Return the children with the first tag, their children with the second, and so on."""
        found = [self]
        for tag in path:
            found = [child for parent in found for child in parent.children if child.tag == tag]
        return found

    def number(self, name: str, default: Any = None, rule: NumberRule | None = None) -> Any:
        """Return a numeric attribute, which is required if there is no default."""
        if name in self.attributes:
            return self.parse_number(name, self.attributes[name], rule)
        if default is None:
            raise self.error(f"<{self.tag}> needs a '{name}'")
        return default

    def parse_number(self, name: str, text: str, rule: NumberRule | None = None) -> Any:
        lowest, highest, whole = rule or NUMBER_RULES.get(name, ANY_NUMBER)
        try:
            value = float(text)
        except ValueError:
            value = math.nan
        if lowest <= value <= highest and (value.is_integer() or not whole):
            return int(value) if whole else value
        expected = f"{'whole number' if whole else 'number'} from {lowest:,} to {highest:,}"
        raise self.error(f"'{name}' must be a {expected}, not {quoted(text)}")

    def flag(self, name: str) -> bool:
        text = self.get(name, "0")
        if (flag := BOOLEANS.get(text.strip().lower())) is None:
            raise self.error(f"'{name}' must be 1 or 0, not {quoted(text)}")
        return flag

    def choice(self, name: str, *choices: str) -> Any:
        """Return an attribute that must be one of `choices`; by default the first."""
        value = self.get(name) or choices[0]
        if value not in choices:
            raise self.error(unknown(name, value[:LONGEST_QUOTE], choices))
        return value

    def color(self, name: str) -> TiledColor | None:
        if not (digits := self.get(name).strip().removeprefix("#")):
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", digits):
            raise self.error(f"a colour is #RRGGBB or #AARRGGBB, not {quoted(self.get(name))}")
        alpha, red, green, blue = bytes.fromhex(digits.rjust(8, "f"))
        return TiledColor(red, green, blue, alpha)

    @property
    def class_name(self) -> str:
        """Its class, which Tiled 1.9 wrote as `class` and other versions write as `type`."""
        return (self.get("class") or self.get("type")).strip()


def quoted(text: str) -> str:
    return repr(text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "...")
