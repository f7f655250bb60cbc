"""What PyInstaller does to build a program. It runs in PyInstaller's process, as the spec."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import zstandard
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.depend.bindepend import get_imports

from d2kit.tools.pack import contents, notices
from d2kit.tools.pack.standalone import Recipe

Entry = tuple[str, str, str]
"""A path in the program, the file that goes there, and its kind: `DATA`, `BINARY` and so on."""

HERE = Path(__file__).parent
KIT = HERE.parents[1]
LARGEST_LIBRARIES = ("libllvmlite.so", "libscipy_openblas*.so")
"""LLVM and OpenBLAS, which outweigh all else together, and of which a game uses little."""
COMPRESSION = 12
"""Higher levels take minutes."""


def build(recipe: Recipe) -> None:
    """Build into PyInstaller's `dist`. The working folder is scratch, and holds `game/`."""
    analysis = Analysis(
        [str(KIT / "cli/launcher.py")],
        datas=[("game", "game")],
        hiddenimports=[*recipe.modules, *contents.standard_modules()],
        excludes=contents.modules_to_leave_out(set(recipe.modules)),
        hookspath=[str(HERE / "hooks")],
        module_collection_mode=dict.fromkeys(contents.lgpl_packages(), "py"),
    )
    binaries = (entry for entry in analysis.binaries if contents.is_bundled(entry[0]))
    files = [*binaries, *analysis.datas]
    notices_file = _write_notices(recipe, [*analysis.scripts, *analysis.pure, *files])
    if sys.platform == "darwin":  # Players drag the bundle away from what lies beside it.
        files.append((notices_file.name, str(notices_file), "DATA"))
    if sys.platform == "linux":
        files = [_stripped(entry) for entry in files]
        if recipe.compressed:
            files = list(_with_largest_compressed(files))
    program = EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        # Kernels are cached for one executable, so it must change when the game's Python does.
        [(f"X scripts={recipe.scripts_digest}", None, "OPTION")],
        name=recipe.name,
        icon=recipe.icon if sys.platform == "win32" else None,
        console=False,
        exclude_binaries=True,
    )
    folder = COLLECT(program, files, name=recipe.name)
    if sys.platform == "darwin":
        BUNDLE(folder, name=f"{recipe.name}.app", icon=recipe.icon, info_plist=recipe.info_plist)


def _write_notices(recipe: Recipe, entries: list[Entry]) -> Path:
    """Write the notices, and print a line for each work whose licence was not found."""
    sources = [Path(file).resolve() for _, file, kind in entries if kind != "SYMLINK"]
    ours = (Path.cwd().resolve(), KIT.resolve())
    others = (file for file in sources if not any(map(file.is_relative_to, ours)))
    works = notices.bundled_works(filter(Path.is_file, others))
    for work in works:
        if not work.texts:
            print(f"No licence was found for {work.title}. Add it to the game's NOTICE file.")
    game = notices.game_work(recipe.name, Path("game"))
    file = Path(notices.NOTICES_FILE).resolve()
    file.write_text(notices.notices_text([game, *works] if game.texts else works), "utf-8")
    return file


def _stripped(entry: Entry) -> Entry:
    """A native library without its symbols."""
    name, file, kind = entry
    # `strip` can ruin what auditwheel has patched, which is what finds a library in a `.libs`.
    if not _is_native(kind) or name.startswith("game/") or _is_patched(file):
        return entry
    copy = Path("stripped", name).resolve()
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, file], check=True)
    return name, str(copy), kind


def _with_largest_compressed(files: list[Entry]) -> Iterator[Entry]:
    """The launcher unpacks them into memory."""
    compressor = zstandard.ZstdCompressor(COMPRESSION, threads=-1, write_checksum=True)
    for name, file, kind in files:
        if not any(map(Path(name).match, LARGEST_LIBRARIES)):
            yield name, file, kind
        elif kind != "SYMLINK":
            packed = Path(f"{Path(name).name}.zst").resolve()
            packed.write_bytes(compressor.compress(Path(file).read_bytes()))
            yield packed.name, str(packed), "DATA"


def _is_native(kind: str) -> bool:
    return kind in ("BINARY", "EXTENSION")


def _is_patched(file: str) -> bool:
    paths = [file, *(path or "" for _, path in get_imports(file))]
    return any(Path(path).parent.suffix == ".libs" for path in paths)
