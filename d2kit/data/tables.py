"""Tables: how their rows are written, layered and looked up."""

from collections import namedtuple
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from d2kit.core.schema import key_of
from d2kit.data.decode import Decoder, build, record_fields, require
from d2kit.data.plugin import TableSchema
from d2kit.data.sexp import Kind, Node
from d2kit.errors import BrokenContentError, ContentError, Place, unknown

Row = TypeVar("Row")


class Mistakes(list[ContentError]):
    """Gathers errors, so that one pass reports them all."""

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except ContentError as error:
            self.append(error)
        except BrokenContentError as broken:
            self.extend(broken.errors)


class Table(Generic[Row]):
    """Rows in the order written. A key is one value, or a tuple if the index has several."""

    def __init__(self, name: str, rows: dict[Any, Row], nodes: Mapping[Any, Node]) -> None:
        self.name = name
        self.rows = rows
        self._nodes = nodes
        self._indexes: dict[tuple[str, ...], dict[tuple[Any, ...], list[Row]]] = {}

    def __getitem__(self, key: Any) -> Row:
        if key not in self.rows:
            raise KeyError(unknown(f"row of {self.name}", str(key), map(str, self.rows)))
        return self.rows[key]

    def get(self, key: Any) -> Row | None:
        return self.rows.get(key)

    def __contains__(self, key: Any) -> bool:
        return key in self.rows

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows.values())

    def __len__(self) -> int:
        return len(self.rows)

    def where(self, **values: Any) -> list[Row]:
        """The rows with these values, through an index that is built on first use."""
        columns = tuple(values)
        if columns not in self._indexes:
            index = self._indexes[columns] = {}
            for row in self:
                index.setdefault(tuple(getattr(row, name) for name in columns), []).append(row)
        return list(self._indexes[columns].get(tuple(values.values()), ()))

    def place(self, key: Any) -> Place:
        return self._nodes[key].place


@dataclass
class Header:
    """`(column (column default) ... :index (column ...))`"""

    columns: dict[str, Node] = field(default_factory=dict)
    defaults: dict[str, Node] = field(default_factory=dict)
    index: tuple[str, ...] = ()

    @classmethod
    def read(cls, node: Node) -> "Header":
        header = cls()
        items = iter(node.items("the columns, such as (name weight :index (name))"))
        for item in items:
            if item.kind is Kind.KEYWORD and item.value == "index":
                header._read_index(item, next(items, None))
            else:
                header._read_column(item)
        return header

    def _read_column(self, node: Node) -> None:
        name, *default = node.value if node.kind is Kind.LIST and len(node.value) == 2 else [node]
        column = name.name("a column's name, or (name default)")
        if column in self.columns:
            raise name.error(f"the column '{column}' is listed twice")
        self.columns[column] = name
        if default:
            self.defaults[column] = default[0]

    def _read_index(self, keyword: Node, node: Node | None) -> None:
        if node is None:
            raise keyword.error(":index needs a list of columns after it")
        names = node.value if node.kind is Kind.LIST else [node]
        for name in names:
            if name.name("a column's name") not in self.columns:
                raise name.error(unknown("column", name.value, self.columns))
        # The first index is the key. `Table.where` serves any other.
        self.index = self.index or tuple(name.value for name in names)

    def cells(self, row: Node) -> dict[str, Node]:
        """A cell that is left out, or written `_`, takes the column's default."""
        cells = row.items("a row in brackets")
        if len(cells) > len(self.columns):
            raise cells[len(self.columns)].error(
                f"this row has {len(cells)} cells, but the table has {len(self.columns)} columns: "
                + ", ".join(self.columns)
            )
        pairs = zip(self.columns, cells, strict=False)
        return self.defaults | {name: cell for name, cell in pairs if not cell.is_symbol("_")}


class TableDraft:
    """A table while its files are read. A mod's row changes only the cells that it gives."""

    def __init__(self, name: str, schema: TableSchema | None, decoder: Decoder) -> None:
        self.name = name
        self.schema = schema
        self.decoder = decoder
        self.fields = {field.key: field for field in record_fields(schema.row)} if schema else {}
        self.key = schema.key if schema else ()
        self.columns: dict[str, None] = {}
        self.values: dict[Any, dict[str, Any]] = {}
        self.nodes: dict[Any, Node] = {}
        self.spoilt: set[Any] = set()
        """Keys of rows with a mistake. Mentions of them are no further mistake."""
        self._layers: dict[Any, int] = {}

    def add_rows(self, header_node: Node, rows: list[Node], layer: int, mistakes: Mistakes) -> None:
        header = Header.read(header_node)
        self._accept(header, header_node)
        convert = {
            name: self.decoder.converter(self.fields[name].hint if self.schema else Any)
            for name in header.columns
        }
        for row in rows:
            try:
                cells = header.cells(row)
                if missing := [name for name in self.key if name not in cells]:
                    raise row.error(f"this row needs a value for its key, '{missing[0]}'")
                key = self._claim([convert[name](cells[name]) for name in self.key], row, layer)
                self._store(key, {name: convert[name](cell) for name, cell in cells.items()})
            except ContentError as error:
                mistakes.append(error)

    def add_form(self, form: Node, layer: int) -> None:
        """`(defskill KEY :column value ...)`"""
        head, rest = form.head("a row")
        if len(rest) < len(self.key):
            raise form.error(f"{head} needs a name after it")
        key_values = self._key_values(rest)
        key = self._claim(key_values, form, layer)
        others = [field for name, field in self.fields.items() if name not in self.key]
        written = self.decoder.bind(head.value, others, rest[len(self.key) :])
        values = {key_of(name): value for name, value in written.items()}
        self._store(key, dict(zip(self.key, key_values, strict=True)) | values)

    def remove(self, node: Node) -> None:
        nodes = node.value if node.kind is Kind.LIST else [node]
        if len(nodes) != len(self.key):
            raise node.mismatch(f"a key of {self.name}: ({' '.join(self.key)})")
        key = _as_key(self._key_values(nodes))
        if key not in self.nodes:
            raise node.error(unknown(f"row of {self.name}", str(node), map(str, self.nodes)))
        # The node stays, so that two mods may remove the same row.
        self.values.pop(key, None)
        self._layers.pop(key, None)

    def finish(self, mistakes: Mistakes) -> Table[Any]:
        if self.schema is None:
            names = [name.replace("-", "_") for name in self.columns]
            plain_row = namedtuple("Row", names, rename=True)  # type: ignore[misc]
            rows = {key: plain_row(*map(row.get, self.columns)) for key, row in self.values.items()}
            return Table(self.name, rows, self.nodes)
        rows = {}
        required = [field for field in self.fields.values() if field.required]
        for key, written in self.values.items():
            values = {self.fields[name].name: value for name, value in written.items()}
            try:
                require(f"this row of {self.name}", required, values, self.nodes[key])
                rows[key] = build(self.schema.row, values, self.nodes[key])
            except ContentError as error:
                mistakes.append(error)
                self.spoilt.add(key)
        return Table(self.name, rows, self.nodes)

    def _accept(self, header: Header, node: Node) -> None:
        for name, column in header.columns.items():
            if self.schema and name not in self.fields:
                raise column.error(f"{self.name}: {unknown('column', name, self.fields)}")
        if self.schema is None and not self.columns:
            self.key = header.index
        if missing := [name for name in self.key if name not in header.columns]:
            raise node.error(f"{self.name} needs the column '{missing[0]}', which is its key")
        self.columns |= dict.fromkeys(header.columns)

    def _key_values(self, nodes: list[Node]) -> list[Any]:
        hints = [self.fields[name].hint if self.schema else Any for name in self.key]
        return [
            self.decoder.converter(hint)(node) for hint, node in zip(hints, nodes, strict=False)
        ]

    def _claim(self, key_values: list[Any], row: Node, layer: int) -> Any:
        key = _as_key(key_values) if self.key else len(self.nodes)
        if self._layers.get(key) == layer:
            shown = " ".join(map(str, key_values))
            raise row.error(f"{self.name} already has a row '{shown}', at {self.nodes[key].place}")
        self._layers[key], self.nodes[key] = layer, row
        self.spoilt.add(key)
        return key

    def _store(self, key: Any, values: dict[str, Any]) -> None:
        self.values[key] = self.values[key] | values if key in self.values else values
        self.spoilt.discard(key)


def _as_key(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else tuple(values)


def split_deftable(form: Node) -> tuple[Node, Node, list[Node]]:
    """The name, header and rows of `(deftable NAME (COLUMNS) ROW ...)`."""
    _, rest = form.head("a table")
    if len(rest) < 2:
        raise form.error("a table is written (deftable NAME (COLUMN ...) (CELL ...) ...)")
    rest[0].name("the table's name")
    return rest[0], rest[1], rest[2:]
