"""Reading one table file with no game, and so with no schemas."""

from collections import deque
from typing import Any

from d2kit.data.decode import Decoder
from d2kit.data.memo import Memo
from d2kit.data.sexp import Kind, Node, parse_bytes
from d2kit.data.table_builder import TableBuilder, split_deftable
from d2kit.data.tables import Mistakes
from d2kit.errors import BrokenContentError
from d2kit.formats.resource import Resource

PlainRows = list[dict[str, Any]]


def read_table_file(file: Resource) -> dict[str, PlainRows]:
    """Return a file's rows by table. `(defskill fireball :mana 5)` is a row of `defskill`."""
    builders: dict[str, TableBuilder] = {}
    others: dict[str, PlainRows] = {}
    mistakes = Mistakes()
    for form in parse_bytes(file.read_bytes(), file.name):
        with mistakes.noted():
            head, rest = form.head("a form such as (deftable ...)")
            if head.value == "deftable":
                name, header, rows = split_deftable(form)
                builder = TableBuilder(name.value, None, Decoder({}), Memo())
                builders.setdefault(name.value, builder).add_rows(header, rows, 0, mistakes)
            else:
                others.setdefault(head.value, []).append(_form_as_row(rest))
    if mistakes:
        raise BrokenContentError(mistakes)
    return others | {
        name: [
            {column: row.values.get(column) for column in builder.columns}
            for row in builder.rows.values()
        ]
        for name, builder in builders.items()
    }


def _form_as_row(nodes: list[Node]) -> dict[str, Any]:
    """Convert a form to a row: its options, its first value as `name`, and the rest as `body`.

    An option takes the value after it, and if that is a list, the lists that follow it too.
    """
    row: dict[str, Any] = {}
    unread = deque(nodes)
    if unread and unread[0].kind is not Kind.KEYWORD:
        row["name"] = unread.popleft().plain()
    while unread:
        node = unread.popleft()
        if node.kind is not Kind.KEYWORD or not unread:
            row.setdefault("body", []).append(node.plain())
            continue
        values = [unread.popleft()]
        while unread and values[0].kind is unread[0].kind is Kind.LIST:
            values.append(unread.popleft())
        row[node.value] = (node.wrap(values) if values[1:] else values[0]).plain()
    return row
