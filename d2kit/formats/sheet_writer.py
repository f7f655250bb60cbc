"""Writing frames in Aseprite's sheet export format: a JSON array, split layers, trimmed.

`make_compact` rewrites such a sheet in a form that only the kit reads.
"""

import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from d2kit.errors import D2KitError
from d2kit.formats.atlas import Atlas, pack
from d2kit.formats.images import MAX_IMAGE_PIXELS, Patch, Pixels, blank, trim

# Lossy WebP shares colour between neighbouring pixels, so frames must not touch.
PADDING = 2

_ENTRY_NAME = re.compile(r".*? \((?P<layer>.*)\) (?P<frame>\d+)\.aseprite")


@dataclass(frozen=True)
class Clip:
    """An animation, saved as one tag. Each frame maps layer names to canvas-sized images."""

    name: str
    frames: Iterable[Mapping[str, Pixels]]
    milliseconds: int | Sequence[int] = 100
    data: str = ""
    cues: Mapping[int, str] = field(default_factory=dict)


def write_sheet(
    path: Path,
    clips: Iterable[Clip],
    feet: tuple[int, int],
    layers: Mapping[str, str] | None = None,
    quality: int | None = 90,
) -> None:
    """Write `path` and a WebP picture beside it, lossless if `quality` is None.

    `layers` maps names, bottom to top, to user data; by default they are as the frames name them.
    """
    sheet = _Sheet(layers or {})
    for clip in clips:
        sheet.add(clip)
    atlas = _one_page(sheet.images, path)
    picture = path.with_suffix(".webp")
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(atlas.pages[0]).save(picture, lossless=quality is None, quality=quality or 80)
    frames = ",\n".join(_minified(frame) for frame in sheet.frames(path.stem, atlas))
    meta = _minified(sheet.meta(picture.name, atlas.pages[0], feet))
    path.write_text(f'{{"frames":[\n{frames}\n],\n"meta":{meta}}}\n', "utf-8", newline="\n")


def make_compact(path: Path) -> None:
    """Rewrite the JSON that `write_sheet` wrote, with each cel as a row of six numbers."""
    sheet = json.loads(path.read_bytes())
    if "cels" in sheet:
        return
    meta, entries = sheet["meta"], sheet["frames"]
    durations = [0] * (meta["frameTags"][-1]["to"] + 1)
    cels: dict[str, list[list[int]]] = {
        layer["name"]: [[] for _ in durations] for layer in meta["layers"]
    }
    for entry in entries:
        if not (name := _ENTRY_NAME.fullmatch(entry["filename"])):
            raise D2KitError(f"{path}: only a sheet that the kit has baked can be made compact")
        frame, placed = int(name["frame"]), entry["spriteSourceSize"]
        durations[frame] = entry["duration"]
        cels[name["layer"]][frame] = [*map(entry["frame"].get, "xywh"), placed["x"], placed["y"]]
    for tag in meta["frameTags"]:
        del tag["direction"]  # It is the default.
    size = entries[0]["sourceSize"]
    fields = {"size": size, "durations": durations, "cels": [*cels.values()], "meta": meta}
    path.write_text(_minified(fields) + "\n", "utf-8", newline="\n")


class _Sheet:
    def __init__(self, layers: Mapping[str, str]) -> None:
        self.images: list[Pixels] = []
        self._layers = dict(layers)
        self._numbers: dict[tuple[int, bytes], int] = {}
        self._cels: list[dict[str, tuple[int, int, int]]] = []
        self._milliseconds: list[int] = []
        self._tags: list[dict[str, Any]] = []
        self._cues: list[dict[str, Any]] = []
        self._canvas = {"w": 0, "h": 0}

    def add(self, clip: Clip) -> None:
        first = len(self._cels)
        for step, frame in enumerate(clip.frames):
            self._add_frame(frame)
            durations = clip.milliseconds
            self._milliseconds.append(durations if isinstance(durations, int) else durations[step])
        tag = {"name": clip.name, "from": first, "to": len(self._cels) - 1, "direction": "forward"}
        self._tags.append(tag | _user_data(clip.data))
        self._cues += [{"frame": first + step, "data": cue} for step, cue in clip.cues.items()]

    def frames(self, title: str, atlas: Atlas) -> Iterable[dict[str, Any]]:
        for layer in self._layers:
            for number, cels in enumerate(self._cels):
                if layer not in cels:
                    continue
                left, top, image = cels[layer]
                _, x, y, width, height = atlas.places[image].tolist()
                yield {
                    "filename": f"{title} ({layer}) {number}.aseprite",
                    "frame": {"x": x, "y": y, "w": width, "h": height},
                    "trimmed": True,
                    "spriteSourceSize": {"x": left, "y": top, "w": width, "h": height},
                    "sourceSize": self._canvas,
                    "duration": self._milliseconds[number],
                }

    def meta(self, picture: str, page: Pixels, feet: tuple[int, int]) -> dict[str, Any]:
        layers: list[dict[str, Any]] = [
            {"name": name, "opacity": 255, "blendMode": "normal"} | _user_data(data)
            for name, data in self._layers.items()
        ]
        layers[0]["cels"] = self._cues
        pivot = {"x": int(feet[0]), "y": int(feet[1])}
        key = {"frame": 0, "bounds": {"x": 0, "y": 0} | self._canvas, "pivot": pivot}
        return {
            "image": picture,
            "size": {"w": page.shape[1], "h": page.shape[0]},
            "frameTags": self._tags,
            "layers": layers,
            "slices": [{"name": "feet", "keys": [key]}],
        }

    def _add_frame(self, frame: Mapping[str, Pixels]) -> None:
        patches = {}
        for layer, pixels in frame.items():
            self._layers.setdefault(layer, "")
            self._canvas = {"w": pixels.shape[1], "h": pixels.shape[0]}
            if patch := trim(pixels):
                patches[layer] = patch
        if not patches:  # An empty frame still needs an entry, to carry its duration.
            patches[next(iter(self._layers))] = Patch(0, 0, blank(1, 1))
        self._cels.append(
            {layer: (x, y, self._number(pixels)) for layer, (x, y, pixels) in patches.items()}
        )

    def _number(self, pixels: Pixels) -> int:
        number = self._numbers.setdefault((len(pixels), pixels.tobytes()), len(self.images))
        if number == len(self.images):
            self.images.append(pixels.copy())
        return number


def _one_page(images: list[Pixels], path: Path) -> Atlas:
    """Pack the images on one page, growing it until they fit: the format allows only one."""
    area = sum((image.shape[0] + PADDING) * (image.shape[1] + PADDING) for image in images)
    side = max(math.isqrt(area), *(max(image.shape[:2]) for image in images))
    while side * side <= MAX_IMAGE_PIXELS:
        atlas = pack(images, side, PADDING)
        if len(atlas.pages) == 1:
            return atlas
        side += side // 16 + 1
    raise D2KitError(f"{path}: the frames need more than {MAX_IMAGE_PIXELS:,} pixels")


def _user_data(text: str) -> dict[str, str]:
    return {"data": text} if text else {}


def _minified(value: dict[str, Any]) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
