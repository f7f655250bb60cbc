"""The sections and `key=value` entries of Flare's text files, which note whether they were read."""

import re
from dataclasses import dataclass, field

from d2kit.errors import Place
from d2kit.tools.flare.report import ImportReport

_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d*)?|\.\d+)", re.ASCII)
LARGEST_AMOUNT, LONGEST_SECONDS = 1000, 10_000


@dataclass(eq=False)
class Entry:
    """One `key=value` line. An `index` picks one of its values, which commas or semicolons part."""

    key: str
    value: str
    place: Place
    report: ImportReport = field(repr=False)
    rows: list[str] = field(default_factory=list, repr=False)
    """The bare lines that follow it, as a map's tiles follow `data=`."""
    is_read: bool = False

    @property
    def values(self) -> list[str]:
        text = self.value.rstrip(",; ")
        return [value.strip() for value in text.replace(";", ",").split(",")] if text else []

    def groups(self, size: int = 0) -> list["Entry"]:
        """Split a list into an entry for each `size` values, or else at its semicolons."""
        values = self.values
        if size:
            texts = [",".join(values[at : at + size]) for at in range(0, len(values), size)]
        else:
            texts = [text.strip() for text in self.value.split(";") if text.strip()]
        return [Entry(self.key, text, self.place, self.report) for text in texts]

    def word(self, index: int = 0, default: str = "") -> str:
        values = self.values
        return values[index] if index < len(values) and values[index] else default

    def number(self, index: int = 0, default: float = 0) -> float:
        """Return the number that a value begins with, so that `25%` is 25."""
        word = self.word(index)
        if match := _NUMBER.match(word):
            return float(match[0])
        if word:
            self.approximated(f"'{word}' is not a number, so it counts as {default:g}")
        return default

    def amount(self, index: int = 0, default: float = 0, most: float = LARGEST_AMOUNT) -> float:
        """Return a number that cannot be negative or vast, such as a distance or a count."""
        number = self.number(index, default)
        if (bounded := min(max(number, 0), most)) != number:
            self.approximated(f"{number:g} counts as {bounded:g}")
        return bounded

    def integer(self, index: int = 0, default: int = 0) -> int:
        return int(self.number(index, default))

    def integers(self) -> list[int]:
        return [self.integer(index) for index in range(len(self.values))]

    def seconds(self, index: int = 0, default: float = 0) -> float:
        """Return a duration. One with no unit is in milliseconds."""
        word = self.word(index)
        if not word:
            return default
        per_second = 1 if word.endswith("s") and not word.endswith("ms") else 1000
        return self.amount(index, most=LONGEST_SECONDS * per_second) / per_second

    def boolean(self, index: int = 0) -> bool:
        return self.word(index).lower() in ("true", "yes", "1")

    def color(self, index: int = 0) -> str:
        """Return three values as `#rrggbb`."""
        return "#" + bytes(min(max(self.integer(index + at), 0), 255) for at in range(3)).hex()

    def left_out(self, why: str) -> None:
        self.report.left_out(self.place, f"{self}: {why}")

    def approximated(self, how: str) -> None:
        self.report.approximated(self.place, f"{self}: {how}")

    def __str__(self) -> str:
        return f"{self.key}={self.value if len(self.value) <= 60 else self.value[:57] + '...'}"


@dataclass(eq=False)
class ModSection:
    """The entries under one `[name]`. Asking for a key marks it as read. Its last entry wins."""

    name: str
    place: Place
    entries: list[Entry] = field(default_factory=list)
    comment: str = ""
    """The comment that opens it, where Tiled's exporter puts an object's name."""

    def all(self, *keys: str) -> list[Entry]:
        """Return the entries with any of these keys, in the file's order."""
        found = [entry for entry in self.entries if entry.key in keys]
        for entry in found:
            entry.is_read = True
        return found

    def everything(self) -> list[Entry]:
        """Return all the entries, which marks them as read."""
        return self.all(*{entry.key for entry in self.entries})

    def get(self, key: str) -> Entry | None:
        found = self.all(key)
        return found[-1] if found else None

    def peek(self, key: str) -> str:
        """Return a key's value without marking it as read."""
        return next((entry.value for entry in reversed(self.entries) if entry.key == key), "")

    def text(self, key: str, default: str = "") -> str:
        return entry.value if (entry := self.get(key)) else default

    def words(self, key: str) -> list[str]:
        """Return the values of all the entries with a key, as one list."""
        return [word for entry in self.all(key) for word in entry.values if word]

    def number(self, key: str, default: float = 0) -> float:
        return entry.number(0, default) if (entry := self.get(key)) else default

    def amount(self, key: str, default: float = 0, most: float = LARGEST_AMOUNT) -> float:
        return entry.amount(0, default, most) if (entry := self.get(key)) else default

    def integer(self, key: str, default: int = 0) -> int:
        return int(self.number(key, default))

    def seconds(self, key: str, default: float = 0) -> float:
        return entry.seconds(0, default) if (entry := self.get(key)) else default

    def boolean(self, key: str, default: bool = False) -> bool:
        return entry.boolean() if (entry := self.get(key)) else default

    def leave_out(self, why: str, *keys: str) -> None:
        """Report the entries with these keys as left out, or with no keys all that are unread."""
        for entry in self.all(*keys or {one.key for one in self.entries if not one.is_read}):
            entry.left_out(why)

    def split(self, key: str) -> list["ModSection"]:
        """Split a section in which each entry with this key begins another record."""
        parts: list[ModSection] = []
        for entry in self.entries:
            if entry.key == key:
                parts.append(ModSection(self.name, entry.place))
            if parts:
                parts[-1].entries.append(entry)
        return parts
