"""Opening the tilesets, templates and images that a map refers to, each once."""

import base64
import zlib

from d2kit.errors import ContentError
from d2kit.formats.images import image_size
from d2kit.formats.resource import MemoryFile, Resource
from d2kit.formats.tiled.documents import parse_document
from d2kit.formats.tiled.elements import COUNT, TmxElement
from d2kit.formats.tiled.model import ImageRegion


class LinkedFiles:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self._files: dict[tuple[str, str], Resource] = {}
        self._documents: dict[tuple[str, str], TmxElement] = {}
        self._sizes: dict[str, tuple[int, int] | ContentError] = {}

    def file(self, element: TmxElement, attribute: str = "source") -> Resource:
        """Return the file that an attribute names."""
        key = (element.file.name, element.get(attribute))
        if key not in self._files:
            try:
                self._files[key] = element.file.sibling(element.get(attribute))
            except ContentError as error:
                raise element.error(error.message) from None
            self.names.add(self._files[key].name)
        return self._files[key]

    def document(self, element: TmxElement, attribute: str, kind: str) -> TmxElement:
        """Return the root of the tileset or template that an attribute names."""
        file = self.file(element, attribute)
        if (file.name, kind) not in self._documents:
            try:
                content = file.read_bytes()
            except ContentError as error:
                raise element.error(f"{kind} '{element.get(attribute)}': {error.message}") from None
            self._documents[file.name, kind] = parse_document(file, content, kind)
        return self._documents[file.name, kind]

    def picture(self, owner: TmxElement) -> ImageRegion | None:
        """Return the whole image of a tileset, tile or image layer.

        As in Tiled, the file's real size counts. The saved size lets a map be simulated without
        its images: whoever draws or checks a missing one reports it.
        """
        image = owner.find("image")
        if image is None or not (image.get("source") or image.find("data")):
            return None
        file = self.file(image) if image.get("source") else _embedded(image)
        if file.name not in self._sizes:
            try:
                self._sizes[file.name] = image_size(file, in_map=True)
            except ContentError as error:
                self._sizes[file.name] = error
        if isinstance(size := self._sizes[file.name], ContentError):
            saved = image.number("width", 0, COUNT), image.number("height", 0, COUNT)
            if not all(saved):
                raise image.error(f"image '{image.get('source')}': {size.message}")
            size = saved
        return ImageRegion(file, 0, 0, *size, image.color("trans"))


def _embedded(image: TmxElement) -> Resource:
    try:
        content = base64.b64decode(image.all("data")[0].text)
    except ValueError as error:
        raise image.error(f"the embedded image is damaged: {error}") from None
    name = f"{image.file.name}#image-{zlib.crc32(content):08x}"
    return MemoryFile(name, {name: content})
