"""Reading a stack of Flare's mods, in which a later mod's file replaces or extends an earlier's."""

import io
import os
import posixpath
import re
from codecs import BOM_UTF16_LE
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from d2kit.errors import ContentError, D2KitError, Place
from d2kit.tools.flare.older import upgrade, usual_places
from d2kit.tools.flare.report import ImportReport
from d2kit.tools.flare.sections import Entry, ModSection

USUAL_FOLDERS = (
    "~/.local/share/flare/mods",
    "/usr/local/share/games/flare/mods",
    "/usr/local/share/flare/mods",
    "/usr/share/games/flare/mods",
    "/usr/share/flare/mods",
)
MOD_CONTENTS = ("settings.txt", "engine", "maps", "items", "powers", "enemies", "npcs", "images")
MAX_FILE_BYTES = 256 * 2**20
MAX_INCLUDE_DEPTH = 32
MAX_LINES = 1_000_000
"""In one file with all that it includes."""


class ModFile(NamedTuple):
    name: str
    """The mod's name and the path within it, as reports show it."""
    disk: Path

    def read_bytes(self) -> bytes:
        if self.disk.stat().st_size > MAX_FILE_BYTES:
            raise ContentError(Place(self.name), f"a file may hold {MAX_FILE_BYTES >> 20} MB")
        return self.disk.read_bytes()

    def read_text(self) -> str:
        data = self.read_bytes()
        try:
            text = data.decode("utf-16" if data.startswith(BOM_UTF16_LE) else "utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
        return text.replace("\0", "")

    def lines(self) -> list[tuple[Place, str]]:
        lines = enumerate(io.StringIO(self.read_text(), newline=None), 1)
        return [(Place(self.name, number), line.strip()) for number, line in lines if line.strip()]


def find_mod(name: str) -> Path:
    """Return a mod's folder, given its path or the name under which Flare has installed it."""
    installed = [Path(folder, name).expanduser() for folder in USUAL_FOLDERS]
    for folder in [Path(name), *(installed if Path(name).name == name else [])]:
        if folder.is_dir():
            if {one.name.lower() for one in folder.iterdir()}.isdisjoint(MOD_CONTENTS):
                raise D2KitError(f"{folder}: this is not a Flare mod; it has no settings.txt")
            return folder.resolve()
    raise D2KitError(f"{name}: there is no such folder; name the folder of a Flare mod")


def normal(path: str) -> str:
    """Return the one spelling of a path within the mods. Those made on Windows mind no case."""
    return posixpath.normpath(path.strip().replace("\\", "/")).lower()


class Mods:
    """The files of some mods. Only those within them are listed, so no path can lead elsewhere."""

    def __init__(self, folders: Sequence[Path], report: ImportReport) -> None:
        self.folders = list(dict.fromkeys(folders))
        self.report = report
        self._files: dict[str, list[ModFile]] = {}
        self._used: set[str] = set()
        self._sections: dict[str, list[ModSection]] = {}
        for folder in self.folders:
            self._add(folder)
        self._check_requirements()

    def _add(self, folder: Path) -> None:
        for disk in sorted(folder.rglob("*")):
            path = disk.relative_to(folder).as_posix()
            file = ModFile(f"{folder.name}/{path}", disk)
            if any(part.startswith(".") for part in path.split("/")):
                continue
            if not any(Path(os.path.realpath(disk)).is_relative_to(mod) for mod in self.folders):
                self.report.left_out(Place(file.name), "this link leads out of the mods")
            elif disk.is_file():
                self._files.setdefault(normal(path), []).append(file)

    def _check_requirements(self) -> None:
        given, default = (
            {folder.name for folder in self.folders},
            self.folders[0].parent / "default",
        )
        if default.name not in given and default.is_dir():
            self.report.warn(Place(default.name), "Flare always loads this mod; name it first")
        for place, line in (
            line for file in self.versions("settings.txt") for line in file.lines()
        ):
            key, _, value = line.partition("=")
            needed = {mod.partition(":")[0].strip() for mod in value.split(",")} - given - {""}
            if key.strip() == "requires" and needed:
                self.report.warn(place, f"it requires {', '.join(sorted(needed))}; name that first")

    def __contains__(self, path: str) -> bool:
        return normal(path) in self._files

    def listing(self, folder: str, suffix: str = ".txt", *, deep: bool = False) -> list[str]:
        """Return the paths in a folder, in order. `deep` takes in its subfolders."""
        return sorted(
            path
            for path in self._files
            if path.endswith(suffix)
            and (path.startswith(f"{folder}/") if deep else posixpath.dirname(path) == folder)
        )

    def versions(self, path: str) -> list[ModFile]:
        """Return each mod's file at a path, lowest first."""
        self._used.add(normal(path))
        return self._files.get(normal(path), [])

    def file(self, path: str) -> ModFile | None:
        """Return the highest mod's file at a path."""
        return next(reversed(self.versions(path)), None)

    def sections(self, path: str, *names: str) -> list[ModSection]:
        """Return a text file's sections, or those with these names. A missing file has none."""
        path = normal(path)
        if path not in self._sections:
            self._sections[path] = self._parse(path)
        return [one for one in self._sections[path] if not names or one.name in names]

    def section(self, path: str, name: str = "") -> ModSection:
        """Return a file's sections of one name as one. The entries before any `[name]` have ""."""
        found = self.sections(path, name)
        entries = [entry for section in found for entry in section.entries]
        return ModSection(name, found[0].place if found else Place(path), entries)

    def records(self, path: str) -> dict[str, ModSection]:
        """Return a file's records by their `id`. One that repeats an id extends the earlier."""
        records: dict[str, ModSection] = {}
        record = None
        for entry in (entry for section in self.sections(path) for entry in section.entries):
            if entry.key == "id":
                entry.is_read = True
                record = records.setdefault(entry.word(), ModSection(entry.word(), entry.place))
            if record:
                record.entries.append(entry)
        return records

    def search(self, pattern: re.Pattern[str]) -> Iterator[str]:
        """Yield what a pattern finds in any text file. That does not count as reading it."""
        for path, files in self._files.items():
            for file in files if path.endswith(".txt") else ():
                yield from pattern.findall(file.read_text())

    def report_unread(self) -> None:
        """Report each entry that no converter asked for, and each file that none opened."""
        for sections in self._sections.values():
            for entry in (entry for section in sections for entry in section.entries):
                if not entry.is_read:
                    self.report.not_read(entry.place, str(entry))
        for path in self._files.keys() - self._used:
            self.report.not_read(Place(self._files[path][-1].name), "nothing uses this file")

    def _parse(self, path: str) -> list[ModSection]:
        sections: list[ModSection] = []
        for count, (place, line) in enumerate(self._lines(path, ())):
            if count == MAX_LINES:
                raise ContentError(place, f"{path} includes more than {MAX_LINES:,} lines")
            if line.startswith("["):
                sections.append(ModSection(line[1:].partition("]")[0].strip(), place))
            elif line.startswith("#"):
                if sections and not sections[-1].entries and not sections[-1].comment:
                    sections[-1].comment = line.strip("# ")
            elif "=" in line:
                key, _, value = map(str.strip, line.partition("="))
                sections = sections or [ModSection("", place)]
                entry = Entry(key, self._with_full_paths(key, value), place, self.report)
                sections[-1].entries.append(entry)
            elif sections and sections[-1].entries and sections[-1].entries[-1].key == "data":
                sections[-1].entries[-1].rows.append(line)
            else:
                self.report.left_out(place, f"'{line[:60]}' is not of the form key=value")
        for section in sections:
            upgrade(path, section)
        return sections

    def _with_full_paths(self, key: str, value: str) -> str:
        """Return a value with each file that it names spelt as it is listed."""

        def spelt(word: re.Match[str]) -> str:
            places = usual_places(key, word[0].strip()) if word.start() == 0 else []
            paths = map(normal, [word[0]] * ("." in word[0]) + places)
            return next((path for path in paths if path in self._files), word[0])

        return value if key == "frame" else re.sub("[^,;]+", spelt, value)

    def _lines(self, path: str, including: tuple[str, ...]) -> Iterator[tuple[Place, str]]:
        """Yield a file's lines, with each `INCLUDE` replaced by the lines that it names."""
        for place, line in self._appended(path):
            word, *rest = line.split(maxsplit=1)
            if word != "INCLUDE" or not rest:
                yield place, line
            elif (included := normal(rest[0])) not in self:
                self.report.left_out(place, f"{line}: no mod has this file")
            elif included in (*including, path) or len(including) == MAX_INCLUDE_DEPTH:
                self.report.left_out(place, f"{line}: files include each other without end")
            else:
                yield from self._lines(included, (*including, path))

    def _appended(self, path: str) -> list[tuple[Place, str]]:
        """Return the highest mod's lines, after the lower mods' if they begin with `APPEND`."""
        lines: list[tuple[Place, str]] = []
        for file in reversed(self.versions(path)):
            own = file.lines()
            lines = [(place, line) for place, line in own if line != "APPEND"] + lines
            if next((line for _, line in own if not line.startswith("#")), "") != "APPEND":
                break
        return lines
