"""Mods that make a game larger, to show whether costs grow faster than the job."""

import math
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path

from d2kit.data.content import Content
from d2kit.data.decode import record_fields
from d2kit.data.dungeons.recipe import LONGEST_SIDE
from d2kit.data.writing import as_written

TIMES = 10
COPIED_TABLES = "items", "affixes", "uniques", "skills", "statuses", "particles", "moods"


@contextmanager
def tenfold_mod(content: Content) -> Iterator[str]:
    """Yield a mod's folder. It copies the prefabs and larger tables, and widens each dungeon."""
    forms = [_copies_of_rows(content, table) for table in COPIED_TABLES]
    forms += [
        f"(defprefab {copy} :extends {name})" for name in content.prefabs for copy in _copies(name)
    ]
    for dungeon in content.tables["dungeons"]:
        width, height = (min(round(side * math.sqrt(TIMES)), LONGEST_SIDE) for side in dungeon.size)
        forms.append(f"(defdungeon {dungeon.name} :size ({width} {height}))")
    with _mod_of("\n".join(forms)) as file:
        yield str(file.parents[1])


def many_rows_mod(count: int) -> AbstractContextManager[Path]:
    """Make a mod with one table of `count` items, for `edit_a_row`."""
    rows = "".join(f'\n  (thing-{n} "Thing {n}" {n % 30} 0)' for n in range(count))
    return _mod_of(f"(deftable items (name label level weight){rows})")


def edit_a_row(file: Path) -> None:
    file.write_text(file.read_text("utf-8").replace('"Thing 7', '"Thing 7+', 1), "utf-8")


@contextmanager
def _mod_of(tables: str) -> Iterator[Path]:
    """Write a temporary mod, and yield its one file, which lies two folders down."""
    with tempfile.TemporaryDirectory() as mod:
        file = Path(mod, "tables", "mod.sexp")
        file.parent.mkdir()
        file.write_text(tables, "utf-8")
        yield file


def _copies(name: str) -> list[str]:
    return [f"{name}-copy-{number}" for number in range(1, TIMES)]


def _copies_of_rows(content: Content, table: str) -> str:
    fields = record_fields(content.plugins.tables[table].row)
    forms = []
    for row in content.tables[table]:
        given = [field for field in fields if getattr(row, field.name) != field.default]
        header = " ".join(field.key for field in given)
        copies = [replace(row, name=name) for name in _copies(row.name)]
        cells = ([as_written(f.hint, getattr(copy, f.name)) for f in given] for copy in copies)
        rows = "".join(f"\n  ({' '.join(each)})" for each in cells)
        forms.append(f"(deftable {table} ({header}){rows})")
    return "\n".join(forms)
