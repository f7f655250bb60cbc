"""Click types and checks for output files, so that a bad path fails before the work begins."""

import os
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import click

from d2kit.errors import D2KitError

InputPath = str | Path | None
GAME_SUFFIXES = (".sexp", ".py", ".zip")


def require_extra(module: str, extra: str, needed_by: str) -> None:
    if not find_spec(module):
        raise click.ClickException(f"{needed_by} needs {module}: pip install 'd2kit[{extra}]'")


class Output(click.Path):
    """A click type for an output file. Its folder must exist, unless `makes_folders`."""

    def __init__(self, *endings: str, makes_folders: bool = False) -> None:
        super().__init__(dir_okay=False, writable=True, readable=False, path_type=Path)
        self.endings = endings
        self.makes_folders = makes_folders

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        out = Path(os.fsdecode(super().convert(value, param, ctx)))
        if self.endings and out.suffix.lower() not in self.endings:
            self.fail(f"'{out}' must end in {' or '.join(self.endings)}", param, ctx)
        folder = out.parent
        if self.makes_folders:
            folder = next(filter(Path.exists, out.parents), folder)
        if not folder.is_dir():
            self.fail(f"there is no folder '{folder}'", param, ctx)
        if not out.exists() and not os.access(folder, os.W_OK):
            self.fail(f"the folder '{folder}' cannot be written to", param, ctx)
        return out


class Plot(Output):
    def __init__(self) -> None:
        super().__init__(".png", ".svg")

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        require_extra("matplotlib", "plot", "a plot")
        return super().convert(value, param, ctx)


def keep_apart(outputs: Iterable[Path | None], inputs: Iterable[InputPath] = ()) -> None:
    """Refuse an output that would replace an input, a part of one that is a game, or an output."""
    paths = [Path(name) for name in inputs if name]
    taken = [path for path in paths if path.is_file()]
    for out in filter(None, outputs):
        is_taken = any(_is_same(out, other) for other in taken)
        if is_taken or any(_is_part_of(path, out) for path in paths if path.is_dir()):
            raise D2KitError(f"{out}: this command needs that file already; choose another name")
        taken.append(out)


def _is_part_of(game: Path, out: Path) -> bool:
    """Whether `out` is, or would become, a table, script or asset of a game or its mods."""
    for path, root in ((out.absolute(), game.absolute()), (out.resolve(), game.resolve())):
        if path.is_relative_to(root) and ".." not in (parts := path.relative_to(root).parts):
            is_asset = out.exists() and "assets" in map(str.lower, parts[:-1])
            if is_asset or out.suffix.lower() in GAME_SUFFIXES:
                return True
    return False


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()
