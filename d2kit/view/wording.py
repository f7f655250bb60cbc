"""The names of rows, as a player reads them."""

from typing import Protocol

from d2kit.data.translation import translate


class Labelled(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def label(self) -> str: ...


def label_of(row: Labelled) -> str:
    return translate(row.label or spelt_out(row.name))


def spelt_out(key: str) -> str:
    return key.replace("-", " ").capitalize()
