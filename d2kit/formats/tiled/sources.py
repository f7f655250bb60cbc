"""The files that a map mentions, each opened once."""

import base64
import zlib
from dataclasses import dataclass

from d2kit.errors import ContentError
from d2kit.formats.images import image_size
from d2kit.formats.resource import Resource
from d2kit.formats.tiled.documents import parse_document
from d2kit.formats.tiled.model import Picture
from d2kit.formats.tiled.node import Node


@dataclass(frozen=True)
class EmbeddedImage:
    """A picture whose bytes are inside a map or tileset."""

    owner: Resource
    content: bytes

    @property
    def name(self) -> str:
        return f"{self.owner.name}#image-{zlib.crc32(self.content):08x}"

    def read_bytes(self) -> bytes:
        return self.content

    def sibling(self, relative: str) -> Resource:
        return self.owner.sibling(relative)


class Sources:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self._files: dict[tuple[str, str], Resource] = {}
        self._documents: dict[tuple[str, str], Node] = {}
        self._sizes: dict[str, tuple[int, int] | ContentError] = {}

    def file(self, node: Node, attribute: str) -> Resource:
        """The file that an attribute of `node` names."""
        key = (node.file.name, node.get(attribute))
        if key not in self._files:
            try:
                self._files[key] = node.file.sibling(node.get(attribute))
            except ContentError as error:
                raise node.error(error.message) from None
            self.names.add(self._files[key].name)
        return self._files[key]

    def document(self, node: Node, attribute: str, kind: str) -> Node:
        """The root of the tileset or template that an attribute of `node` names."""
        file = self.file(node, attribute)
        if (file.name, kind) not in self._documents:
            try:
                content = file.read_bytes()
            except ContentError as error:
                raise node.error(f"{kind} '{node.get(attribute)}': {error.message}") from None
            self._documents[file.name, kind] = parse_document(file, content, kind)
        return self._documents[file.name, kind]

    def picture(self, owner: Node) -> Picture | None:
        """The whole of the image of a tileset, tile or image layer."""
        image = owner.find("image")
        if image is None or not (image.get("source") or image.find("data")):
            return None
        file = self.file(image, "source") if image.get("source") else _embedded(image)
        return Picture(file, 0, 0, *self._size(image, file), image.colour("trans"))

    def _size(self, image: Node, file: Resource) -> tuple[int, int]:
        """Like Tiled, trust the picture over the size that was saved with it.

        The saved size lets a map be simulated without its pictures: whoever draws or checks a
        missing one reports it.
        """
        if file.name not in self._sizes:
            try:
                self._sizes[file.name] = image_size(file, in_map=True)
            except ContentError as error:
                self._sizes[file.name] = error
        size = self._sizes[file.name]
        if not isinstance(size, ContentError):
            return size
        width, height = image.integer("width", 0), image.integer("height", 0)
        if not (width and height):
            raise image.error(f"image '{image.get('source')}': {size.message}")
        return width, height


def _embedded(image: Node) -> EmbeddedImage:
    try:
        return EmbeddedImage(image.file, base64.b64decode(image.all("data")[0].text))
    except ValueError as error:
        raise image.error(f"the embedded image is damaged: {error}") from None
