"""Small immutable values that state may hold, and that saves tell apart by name."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar, dataclass_transform

from d2kit.core.schema import key_of


@dataclass_transform(frozen_default=True)
class Record:
    """A frozen dataclass that saves know by name. Declare a subclass with `Plugin.record`."""

    key: ClassVar[str]

    def __init_subclass__(cls, key: str = "", **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.key = key or key_of(cls.__name__)
        dataclass(frozen=True)(cls)


class Event(Record):
    """Something that happened. Systems emit them; handlers and the view listen."""

    is_global: ClassVar[bool] = False
    """Whether players in other areas hear of it too."""


class Command(Record):
    """A player's input. Commands are the only way into the simulation."""

    is_hosts: ClassVar[bool] = False
    """Whether only the host may give it. It is carried out whether or not its player is here."""

    player: int


class Written(ABC):
    """A value that is saved as the text that an author would write for it."""

    @abstractmethod
    def __str__(self) -> str: ...
