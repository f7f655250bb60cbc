"""Building tables from their headers and rows, with mods layered on top."""

from collections import namedtuple
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from d2kit.core.schema import key_of
from d2kit.data.decode import Convert, Decoder, build, record_fields, require
from d2kit.data.memo import Memo
from d2kit.data.plugin import TableSchema
from d2kit.data.sexp import Kind, Node
from d2kit.data.tables import Mistakes, Table
from d2kit.errors import ContentError, unknown


@dataclass
class Header:
    """A table's header: `(column (column default) ... :index (column ...))`."""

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
        names = node.as_list()
        for name in names:
            if name.name("a column's name") not in self.columns:
                raise name.error(unknown("column", name.value, self.columns))
        # The first index is the key. `Table.where` serves any other.
        self.index = self.index or tuple(name.value for name in names)

    def cells(self, row: Node) -> dict[str, Node]:
        """Return a row's cells by column. One that is left out, or `_`, takes the default."""
        cells = row.items("a row in brackets")
        if len(cells) > len(self.columns):
            raise cells[len(self.columns)].error(
                f"this row has {len(cells)} cells, but the table has {len(self.columns)} columns: "
                + ", ".join(self.columns)
            )
        pairs = zip(self.columns, cells, strict=False)
        return self.defaults | {name: cell for name, cell in pairs if not cell.is_symbol("_")}


@dataclass(slots=True)
class ReadRow:
    key: Any
    values: dict[str, Any]
    built: Any = None


class TableBuilder:
    """Collects a table's rows as files are read. A mod's row changes only the cells it gives."""

    def __init__(self, name: str, schema: TableSchema | None, decoder: Decoder, memo: Memo) -> None:
        self.memo = memo
        self.name = name
        self.schema = schema
        self.decoder = decoder
        self.fields = {field.key: field for field in record_fields(schema.row)} if schema else {}
        self.key = schema.key if schema else ()
        self.columns: dict[str, None] = {}
        self.rows: dict[Any, ReadRow] = {}
        self.nodes: dict[Any, Node] = {}
        self.broken: set[Any] = set()
        """Keys of rows with a mistake. Mentions of them are no further mistake."""
        self._layers: dict[Any, int] = {}

    def add_rows(self, header_node: Node, rows: list[Node], layer: int, mistakes: Mistakes) -> None:
        header = Header.read(header_node)
        self._accept(header, header_node)
        convert = {
            name: self.decoder.converter(self.fields[name].hint if self.schema else Any)
            for name in header.columns
        }
        context = self.name, self.key, header_node
        for row in rows:
            try:
                read = partial(self._read_row, header, convert, row)
                self._add(self.memo.decoded(row, context, self.decoder, read), row, layer)
            except ContentError as error:
                mistakes.append(error)

    def add_form(self, form: Node, layer: int) -> None:
        """Add a row that is written as `(defskill KEY :column value ...)`."""
        read = partial(self._read_form, form)
        self._add(self.memo.decoded(form, None, self.decoder, read), form, layer)

    def _read_row(self, header: Header, convert: dict[str, Convert], row: Node) -> ReadRow:
        cells = header.cells(row)
        if missing := [name for name in self.key if name not in cells]:
            raise row.error(f"this row needs a value for its key, '{missing[0]}'")
        key_values = {name: convert[name](cells[name]) for name in self.key}
        self.broken.add(key := _as_key(list(key_values.values())))
        others = {name: convert[name](cell) for name, cell in cells.items() if name not in self.key}
        return ReadRow(key, key_values | others)

    def _read_form(self, form: Node) -> ReadRow:
        head, rest = form.head("a row")
        if len(rest) < len(self.key):
            raise form.error(f"{head} needs a name after it")
        key_values = self._key_values(rest)
        self.broken.add(key := _as_key(key_values))
        others = [field for name, field in self.fields.items() if name not in self.key]
        written = self.decoder.bind(head.value, others, rest[len(self.key) :])
        values = {key_of(name): value for name, value in written.items()}
        return ReadRow(key, dict(zip(self.key, key_values, strict=True)) | values)

    def _add(self, row: ReadRow, node: Node, layer: int) -> None:
        key = row.key if self.key else len(self.nodes)
        if self._layers.get(key) == layer:
            shown = " ".join(map(str, key if isinstance(key, tuple) else [key]))
            raise node.error(f"{self.name} already has a row '{shown}', at {self.nodes[key].place}")
        self._layers[key], self.nodes[key] = layer, node
        self.broken.discard(row.key)
        earlier = self.rows.get(key)
        self.rows[key] = ReadRow(key, earlier.values | row.values) if earlier else row

    def remove(self, node: Node) -> None:
        nodes = node.as_list()
        if len(nodes) != len(self.key):
            raise node.mismatch(f"a key of {self.name}: ({' '.join(self.key)})")
        key = _as_key(self._key_values(nodes))
        if key not in self.nodes and key not in self.broken:
            raise node.error(unknown(f"row of {self.name}", str(node), map(str, self.nodes)))
        # The node stays, so that two mods may remove the same row.
        self.rows.pop(key, None)
        self._layers.pop(key, None)

    def finish(self, mistakes: Mistakes) -> Table[Any]:
        if self.schema is None:
            names = [name.replace("-", "_") for name in self.columns]
            plain_row = namedtuple("Row", names, rename=True)  # type: ignore[misc]
            rows = {
                key: plain_row(*map(row.values.get, self.columns)) for key, row in self.rows.items()
            }
            return Table(self.name, rows, self.nodes)
        rows = {}
        required = [field for field in self.fields.values() if field.required]
        for key, read in self.rows.items():
            try:
                if read.built is None:
                    values = {self.fields[name].name: value for name, value in read.values.items()}
                    require(f"this row of {self.name}", required, values, self.nodes[key])
                    read.built = build(self.schema.row, values, self.nodes[key])
                rows[key] = read.built
            except ContentError as error:
                mistakes.append(error)
                self.broken.add(key)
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


def _as_key(values: list[Any]) -> Any:
    return values[0] if len(values) == 1 else tuple(values)


def split_deftable(form: Node) -> tuple[Node, Node, list[Node]]:
    """Return the name, header and rows of `(deftable NAME (COLUMNS) ROW ...)`."""
    _, rest = form.head("a table")
    if len(rest) < 2:
        raise form.error("a table is written (deftable NAME (COLUMN ...) (CELL ...) ...)")
    rest[0].name("the table's name")
    return rest[0], rest[1], rest[2:]
