"""Drawing a document's frames: merged as Aseprite shows them, or layer by layer."""

from collections.abc import Iterable
from typing import NamedTuple

from d2kit.formats.aseprite.blend import paint, recoloured
from d2kit.formats.aseprite.document import NO_GROUP, OPAQUE, Blend, Cel, Document, Frame
from d2kit.formats.images import Patch, Pixels, blank, trim


class _Stroke(NamedTuple):
    patch: Patch
    opacity: int
    blend: Blend


class Composer:
    """Decodes what `layers` hold in `frames`. Its patches are trimmed and lie on the canvas."""

    def __init__(self, document: Document, layers: list[int], frames: Iterable[Frame]) -> None:
        self._document = document
        self._layers = layers
        self._shown = {layer for layer in range(len(document.layers)) if document.shows(layer)}
        self._members: dict[int, list[int]] = {}
        for layer in sorted(self._shown):
            group = document.layers[layer].group if document.merges_groups else NO_GROUP
            self._members.setdefault(group, []).append(layer)
        cels = (frame.cels.get(layer) for frame in frames for layer in layers)
        numbers = sorted({cel.image for cel in cels if cel})
        self._images = dict(zip(numbers, map(_kept, document.decode(numbers)), strict=True))

    def merged(self, frame: Frame, group: int = NO_GROUP) -> Patch | None:
        """The visible layers as one picture."""
        strokes = []
        for number in stacking_order(frame, self._members.get(group, [])):
            layer = self._document.layers[number]
            if layer.is_group and (patch := self.merged(frame, number)):
                strokes.append(_Stroke(patch, layer.opacity, layer.blend))
            elif stroke := self._stroke(frame, number):
                strokes.append(stroke)
        if len(strokes) < 2:
            return self._fade(strokes[0]) if strokes else None
        canvas = _canvas_around(strokes)
        for patch, opacity, blend in strokes:
            paint(canvas, patch, opacity, blend)
        return canvas

    def separate(self, frame: Frame) -> dict[int, Patch]:
        """A picture for each layer, to be drawn normally whichever others are switched on.

        A layer with a blend mode takes the colours that it has over the layers visible in the file.
        """
        strokes = {
            layer: self._with_groups(stroke, layer)
            for layer in stacking_order(frame, self._layers)
            if (stroke := self._stroke(frame, layer))
        }
        if any(stroke.blend is not Blend.NORMAL for stroke in strokes.values()):
            canvas = _canvas_around(strokes.values())
            for layer, (patch, opacity, blend) in strokes.items():
                strokes[layer] = _Stroke(recoloured(canvas, patch, blend), opacity, blend)
                if layer in self._shown:
                    paint(canvas, patch, opacity, blend)
        return {layer: self._fade(stroke) for layer, stroke in strokes.items()}

    def _stroke(self, frame: Frame, number: int) -> _Stroke | None:
        layer = self._document.layers[number]
        if layer.is_reference or (cel := frame.cels.get(number)) is None:
            return None
        opacity = round(layer.opacity * cel.opacity / OPAQUE)
        patch = self._placed(cel)
        return _Stroke(patch, opacity, layer.blend) if patch and opacity else None

    def _with_groups(self, stroke: _Stroke, layer: int) -> _Stroke:
        patch, opacity, blend = stroke
        for group in self._document.groups_of(layer):
            opacity, blend = round(opacity * group.opacity / OPAQUE), blend or group.blend
        return _Stroke(patch, opacity, blend)

    def _placed(self, cel: Cel) -> Patch | None:
        """Aseprite keeps what is moved off the canvas, but does not show it."""
        if (image := self._images[cel.image]) is None:
            return None
        patch = Patch(cel.x + image.x, cel.y + image.y, image.pixels)
        width, height = self._document.size
        if min(patch.x, patch.y) >= 0 and patch.right <= width and patch.bottom <= height:
            return patch
        left, top = max(patch.x, 0), max(patch.y, 0)
        rows = slice(top - patch.y, max(height - patch.y, 0))
        columns = slice(left - patch.x, max(width - patch.x, 0))
        inside = trim(patch.pixels[rows, columns])
        return inside and Patch(left + inside.x, top + inside.y, inside.pixels)

    def _fade(self, stroke: _Stroke) -> Patch:
        if stroke.opacity == OPAQUE:
            return stroke.patch
        canvas = _canvas_around([stroke])
        paint(canvas, stroke.patch, stroke.opacity)
        return canvas


def stacking_order(frame: Frame, layers: list[int]) -> list[int]:
    """Back to front. A cel's z-index moves it by that many layers."""

    def height(layer: int) -> tuple[int, int]:
        z_index = frame.cels[layer].z_index if layer in frame.cels else 0
        return layer + z_index, z_index

    return sorted(layers, key=height)


def _kept(pixels: Pixels) -> Patch | None:
    """A copy, so that a small figure on a large clear cel does not keep all of it in memory."""
    patch = trim(pixels)
    return patch and patch._replace(pixels=patch.pixels.copy())


def _canvas_around(strokes: Iterable[_Stroke]) -> Patch:
    patches = [stroke.patch for stroke in strokes]
    left, top = min(patch.x for patch in patches), min(patch.y for patch in patches)
    right, bottom = max(patch.right for patch in patches), max(patch.bottom for patch in patches)
    return Patch(left, top, blank(right - left, bottom - top))
