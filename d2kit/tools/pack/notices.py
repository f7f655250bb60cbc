"""The licences of all that a standalone program holds, found from where each file came."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path

NOTICES_FILE = "LICENSES.txt"
LICENCE_NAME = re.compile(
    r"(.*[-_])?(licen[cs]es?|copying|copyright|notices?|credits|authors|ofl)([-_].*)?", re.I
)
NOT_TEXT = re.compile(r"\.(py.?|sexp|json|tm.|png|webp|jpe?g|gif|ase(prite)?|ogg|mp3|wav|flac)")
COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")
RULE = "=" * 79
INTRODUCTION = """\
This program holds the works below, each under its own licence.

Each library under the LGPL is in files of its own, which you may replace with your own version.
The source of a Python package is at the address under its name."""
UNSTATED = {
    "arcade": "It holds the Liberation fonts (copyright 2010 Google Corporation and 2012 Red Hat,"
    " Inc.; SIL Open Font License 1.1, https://openfontlicense.org) and SDL_GameControllerDB"
    " (zlib licence, https://github.com/mdqinc/SDL_GameControllerDB).",
    "pymunk": "It holds Chipmunk2D (copyright Scott Lembcke and Howling Moon Software; MIT"
    " licence, https://github.com/slembcke/Chipmunk2D).",
    "zstandard": "It holds Zstandard (copyright Meta Platforms, Inc. and affiliates; BSD 3-Clause"
    " licence, https://github.com/facebook/zstd).",
}
"""What these wheels hold, and have no licence file for."""


@dataclass
class Work:
    """Something that is bundled, and the texts of its licences, by name."""

    title: str
    notes: list[str] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        texts = [f"--- {name}\n\n{text.strip()}" for name, text in self.texts.items()]
        heading = "\n".join([RULE, self.title, *self.notes, RULE])
        return "\n\n".join([heading, *(texts or ["No licence text was found."])])


def game_work(title: str, folder: Path) -> Work:
    files = filter(_is_licence, sorted(folder.rglob("*")))
    return Work(title, texts={file.relative_to(folder).as_posix(): _read(file) for file in files})


def bundled_works(sources: Iterable[Path]) -> list[Work]:
    """Python, the kit, and whatever else these files belong to."""
    owners: dict[Path, str] = {}
    for distribution in metadata.distributions():
        files = (Path(str(file.locate())).resolve() for file in distribution.files or ())
        owners |= dict.fromkeys(files, distribution.name)
    distributions, libraries = {"d2kit"}, []
    for source in sorted({source.resolve() for source in sources}):
        if source in owners:
            distributions.add(owners[source])
        elif not _is_pythons(source):
            libraries.append(source)
    packages = map(metadata.distribution, sorted(distributions, key=str.lower))
    return [_python(), *map(_package, packages), *_system_works(libraries)]


def notices_text(works: list[Work]) -> str:
    index = "\n".join(f"  {work.title}" for work in works)
    return "\n\n".join([INTRODUCTION, index, *map(str, works)]) + "\n"


def _is_pythons(file: Path) -> bool:
    if "site-packages" in file.parts:
        return False
    # Linux's Pythons share their prefix with the system's libraries.
    home = sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix
    return file.is_relative_to(Path(home).resolve()) or file.name.startswith("libpython")


def _python() -> Work:
    version = "{}.{}".format(*sys.version_info)
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    files = [Path(place, "LICENSE.txt") for place in places]
    return Work(
        f"Python {sys.version.split()[0]}",
        [f"The software that it incorporates: https://docs.python.org/{version}/license.html"],
        {file.name: _read(file) for file in files if file.is_file()},
    )


def _package(distribution: metadata.Distribution) -> Work:
    name, version, about = distribution.name, distribution.version, distribution.metadata
    texts = {
        file.as_posix(): _read(path)
        for file in distribution.files or ()
        if _is_licence(path := Path(str(file.locate()))) and "resources" not in file.parts
    }
    if not texts and "License" in about:
        texts["Its metadata"] = about["License"]
    if parts := sorted(set(_parts(distribution))):
        texts["What it is built from, by its bills of materials"] = "\n".join(parts)
    # The kit is not on PyPI, where its name could be anyone's.
    notes = [] if name == "d2kit" else [f"https://pypi.org/project/{name}/{version}/"]
    if name in UNSTATED:
        notes += textwrap.wrap(UNSTATED[name], len(RULE), break_on_hyphens=False)
    return Work(f"{name} {version}", notes, texts)


def _parts(distribution: metadata.Distribution) -> Iterator[str]:
    """The Rust crates and C libraries that a wheel lists in CycloneDX files (PEP 770)."""
    for file in distribution.files or ():
        if file.parent.name == "sboms" and file.suffix == ".json":
            for part in json.loads(file.read_binary()).get("components", ()):
                terms = (one.get("license", one) for one in part.get("licenses", ()))
                licences = [
                    one.get("expression") or one.get("id") or one.get("name") for one in terms
                ]
                facts = [f"{part['name']} {part.get('version', '')}", *licences, part.get("author")]
                yield "; ".join(filter(None, facts))


def _system_works(libraries: list[Path]) -> Iterator[Work]:
    by_package: dict[str, list[Path]] = defaultdict(list)
    for library in libraries:
        by_package[_debian_package(library)].append(library)
    for library in by_package.pop("", ()):
        yield Work(library.name)
    for package, files in sorted(by_package.items()):
        notice = Path("/usr/share/doc", package, "copyright")
        texts = {notice.name: _read(notice)} if notice.is_file() else {}
        common = map(Path, sorted(set(COMMON_LICENCE.findall("".join(texts.values())))))
        texts |= {str(file): _read(file) for file in common if file.is_file()}
        yield Work(package, [file.name for file in files], texts)


def _debian_package(file: Path) -> str:
    """The package that installed a file, on Debian and Ubuntu. Else nothing."""
    if not shutil.which("dpkg-query"):
        return ""
    # /lib is a link to /usr/lib, and a package may know its file by either path.
    command = ["dpkg-query", "--search", str(file), str(file).removeprefix("/usr")]
    return subprocess.run(command, capture_output=True, text=True).stdout.partition(":")[0]


def _is_licence(file: Path) -> bool:
    is_named = LICENCE_NAME.fullmatch(file.name.partition(".")[0])
    return bool(is_named) and not NOT_TEXT.fullmatch(file.suffix.lower()) and file.is_file()


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", errors="replace")
