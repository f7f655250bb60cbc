"""Finding the rows, prefabs, rules and files that more than one mod changes. No Python is run."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from d2kit.data.content import ASSETS
from d2kit.data.files import Files
from d2kit.data.loading import TABLES
from d2kit.data.plugin import TableSchema
from d2kit.data.sexp import Kind, Node, parse_bytes
from d2kit.data.table_builder import Header, split_deftable
from d2kit.data.translation import LOCALE
from d2kit.errors import ContentError
from d2kit.formats.disk import path_key

Schemas = Mapping[str, TableSchema]


def changed_by(root: Path, schemas: Schemas) -> set[str]:
    """Name all that a mod defines, changes or removes: `prefabs: skeleton`, `assets/ui/logo.png`.

    What cannot be read is left for loading to report.
    """
    changes: set[str] = set()
    with suppress(ContentError):
        mod = Files([root])
        paths = (path_key(file.path) for file in mod.listing(ASSETS))
        changes.update(path for path in paths if not path.startswith(f"{LOCALE}/"))  # They merge.
        for file in mod.listing(TABLES, ".sexp"):
            for form in parse_bytes(file.read_bytes(), file.name):
                for table, key in _keys(form, schemas):
                    words = (str(node.value).lower() for node in key)
                    changes.add(f"{table}: {' '.join(words)}")
    return changes


def _keys(form: Node, schemas: Schemas) -> Iterator[tuple[str, list[Node]]]:
    head, rest = form.head("a form")
    if not rest:
        return
    name, values = str(rest[0].value), rest[1:]
    if head.value == "deftable":
        _, columns, rows = split_deftable(form)
        header = Header.read(columns)
        if key := schemas[name].key if name in schemas else header.index:
            for cells in map(header.cells, rows):
                yield name, [cells[column] for column in key if column in cells]
    elif head.value == "remove":
        yield from ((name, one.as_list()) for one in values)
    elif head.value == "defrules":
        yield from ((name, [one]) for one in values[::2] if one.kind is Kind.KEYWORD)
    elif head.value == "defprefab":
        yield "prefabs", rest[:1]
    elif schema := next((one for one in schemas.values() if one.form == head.value), None):
        yield schema.name, rest[: len(schema.key)]
    else:
        yield head.value, rest[:1]  # A form that a mod's Python declares.
