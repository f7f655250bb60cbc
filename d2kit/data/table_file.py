"""One table file on its own, with no game and so no schemas."""

from typing import Any

from d2kit.data.decode import Decoder
from d2kit.data.memo import Memo
from d2kit.data.sexp import Kind, Node, parse_bytes
from d2kit.data.table_drafts import TableDraft, split_deftable
from d2kit.data.tables import Mistakes
from d2kit.errors import BrokenContentError
from d2kit.formats.resource import Resource

PlainRows = list[dict[str, Any]]


def read_table_file(file: Resource) -> dict[str, PlainRows]:
    """`(defskill fireball :mana 5)` and its like come out as rows of a table `defskill`."""
    drafts: dict[str, TableDraft] = {}
    others: dict[str, PlainRows] = {}
    mistakes = Mistakes()
    for form in parse_bytes(file.read_bytes(), file.name):
        with mistakes.noted():
            head, rest = form.head("a form such as (deftable ...)")
            if head.value == "deftable":
                name, header, rows = split_deftable(form)
                draft = drafts.setdefault(
                    name.value, TableDraft(name.value, None, Decoder({}), Memo(), Memo())
                )
                draft.add_rows(header, rows, 0, mistakes)
            else:
                others.setdefault(head.value, []).append(_form_as_row(rest))
    if mistakes:
        raise BrokenContentError(mistakes)
    return others | {
        name: [
            {column: row.get(column) for column in draft.columns} for row in draft.values.values()
        ]
        for name, draft in drafts.items()
    }


def _form_as_row(nodes: list[Node]) -> dict[str, Any]:
    """Options by keyword; the first value is the `name`, and whatever else is the `body`."""
    row: dict[str, Any] = {}
    items = iter(nodes)
    for node in items:
        if node is nodes[0] and node.kind is not Kind.KEYWORD:
            row["name"] = node.plain()
        elif node.kind is Kind.KEYWORD and (value := next(items, None)):
            row[node.value] = value.plain()
        else:
            row.setdefault("body", []).append(node.plain())
    return row
