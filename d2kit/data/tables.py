"""`Table`, and `Mistakes`, the errors that a load collects."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from graphlib import CycleError, TopologicalSorter
from typing import Any, Generic, TypeVar

from d2kit.data.sexp import Node
from d2kit.errors import BrokenContentError, ContentError, Place, unknown

Row = TypeVar("Row")
MOST_MISTAKES_OF_A_KIND = 100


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

    def gather(self, search: Iterable[ContentError]) -> None:
        """Add errors up to a limit, since one deleted file can cause thousands."""
        for number, error in enumerate(search):
            if number == MOST_MISTAKES_OF_A_KIND:
                self.append(
                    ContentError(error.place, "there are more from here on; mend these first")
                )
                break
            self.append(error)


class Table(Generic[Row]):
    """Rows by key: `table[key]` is a row, and `for` gives them in the order written.

    A key is one value, or a tuple if the index has several.
    """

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
        """Return the rows with these values, through an index that is built on first use."""
        columns = tuple(values)
        if columns not in self._indexes:
            index = self._indexes[columns] = {}
            for row in self:
                index.setdefault(tuple(getattr(row, name) for name in columns), []).append(row)
        return list(self._indexes[columns].get(tuple(values.values()), ()))

    def place(self, key: Any) -> Place:
        return self._nodes[key].place


def find_cycle(graph: Mapping[Any, Iterable[Any]]) -> list[Any]:
    """Return names of which each lists the next, with the first again at the end; or none."""
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []
