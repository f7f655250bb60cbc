"""Reading the frames of a compact sheet, which lists its cels as rows of numbers."""

from typing import Any

from d2kit.formats.resource import Resource
from d2kit.formats.sprites.document import MAX_CELS, Cel, DocumentFrame, check_limit
from d2kit.formats.sprites.json_fields import LARGEST_NUMBER, JsonObject
from d2kit.formats.sprites.regions import PictureRegion, Regions

CEL_FIELDS = ("x", "y", "w", "h", "left", "top")
"""A cel's rectangle in the picture, and its corner on the canvas."""


def compact_frames(
    root: JsonObject, layer_count: int, picture: Resource, regions: Regions
) -> list[DocumentFrame]:
    durations, layers = root.values.get("durations"), root.values["cels"]
    if not _are_whole(durations, least=1):
        raise root.error('"durations" must list the milliseconds of each frame, as whole numbers')
    check_limit(root.place, "cels", len(durations or ()) * layer_count, MAX_CELS)
    frames = [DocumentFrame(milliseconds, {}, {}) for milliseconds in durations or ()]
    if not isinstance(layers, list) or len(layers) != layer_count:
        raise root.error(f'"cels" must hold a list for each of the {layer_count} layers')
    for layer, cels in enumerate(layers):
        if not isinstance(cels, list) or len(cels) != len(frames):
            raise root.error(f"cels[{layer}] must hold a list for each of the {len(frames)} frames")
        for number, (frame, cel) in enumerate(zip(frames, cels, strict=True)):
            if cel == []:
                continue
            if not _are_whole(cel, least=0) or len(cel) != len(CEL_FIELDS):
                expected = f"[] or [{', '.join(CEL_FIELDS)}], as whole numbers from 0"
                raise root.error(f"cels[{layer}][{number}] must be {expected}")
            x, y, width, height, left, top = cel
            image = regions.number(PictureRegion(picture, x, y, width, height))
            frame.cels[layer] = Cel(image, left, top, width, height)
    return frames


def _are_whole(values: Any, least: int) -> bool:
    if not isinstance(values, list) or {*map(type, values)} != {int}:
        return False
    return least <= min(values) and max(values) <= LARGEST_NUMBER
