"""The files that the interface has read, so that a reload which spares them costs it nothing."""

from d2kit.data.content import Content
from d2kit.data.theme import InterfaceArt, InterfaceTheme
from d2kit.errors import ContentError
from d2kit.formats.resource import Resource


class Assets:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.errors: list[ContentError] = []
        """What was wrong with those that could not be used."""
        self._hashes: dict[str, int] = {}

    def find(self, path: str) -> Resource:
        file = self.content.asset(path)
        self._hashes[path] = hash(file.read_bytes())
        return file

    def carry_over(self, content: Content) -> bool:
        """Read from new content from now on. Gives whether all that was read still holds."""
        old, self.content = self.content, content
        if self.errors or _look(content) != _look(old):
            return False
        try:
            return all(
                hash(content.asset(path).read_bytes()) == before
                for path, before in self._hashes.items()
            )
        except ContentError:
            return False


def _look(content: Content) -> object:
    return content.rules(InterfaceTheme), list(content.table(InterfaceArt))
