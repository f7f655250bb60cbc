"""Cels that are rectangles of one larger picture."""

from collections.abc import Iterator, Sequence

from d2kit.errors import ContentError, Place
from d2kit.formats.images import Pixels, read_image
from d2kit.formats.resource import Resource


class Regions:
    """Numbers the rectangles of a sheet, and cuts them out when called as `Document.decode`."""

    def __init__(self, picture: Resource) -> None:
        self.picture = picture
        self._numbers: dict[tuple[int, int, int, int], int] = {}

    def number(self, x: int, y: int, width: int, height: int) -> int:
        return self._numbers.setdefault((x, y, width, height), len(self._numbers))

    def check(self, size: tuple[int, int]) -> None:
        for x, y, width, height in self._numbers:
            if x + width > size[0] or y + height > size[1]:
                frame = f"a frame of {width} x {height} at ({x}, {y})"
                message = f"{frame} does not lie within this picture of {size[0]} x {size[1]}"
                raise ContentError(Place(self.picture.name), message)

    def __call__(self, numbers: Sequence[int]) -> Iterator[Pixels]:
        sheet = read_image(self.picture)
        self.check((sheet.shape[1], sheet.shape[0]))
        rectangles = list(self._numbers)
        for x, y, width, height in (rectangles[number] for number in numbers):
            yield sheet[y : y + height, x : x + width]
