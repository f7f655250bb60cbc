"""How a reader gets at a file and at the files that it mentions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from d2kit.errors import ContentError, Place


class Resource(Protocol):
    """A file on disk, in a zip, or in a stack of mods."""

    @property
    def name(self) -> str:
        """The normalised path with forward slashes, for messages and as a key."""

    def read_bytes(self) -> bytes:
        """Raises `ContentError` if the file is missing, unreadable or past the size limit."""

    def sibling(self, relative: str) -> "Resource":
        """The file that this one mentions as `relative`. Raises `ContentError` if out of bounds."""


class HeldFile(NamedTuple):
    """A file as it was when it was read, whatever has become of it since."""

    resource: Resource
    data: bytes

    @property
    def name(self) -> str:
        return self.resource.name

    def read_bytes(self) -> bytes:
        return self.data

    def sibling(self, relative: str) -> Resource:
        return self.resource.sibling(relative)


@dataclass(frozen=True)
class MemoryFile:
    """One of some files that are on no disk."""

    name: str
    folder: Mapping[str, bytes] = field(hash=False)

    def read_bytes(self) -> bytes:
        if self.name not in self.folder:
            raise ContentError(Place(self.name), "there is no such file")
        return self.folder[self.name]

    def sibling(self, relative: str) -> "MemoryFile":
        return MemoryFile(relative, self.folder)
