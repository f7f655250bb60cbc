"""Splits a sheet into one for each layer of equipment, to be put together by a `.layers` file."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from d2kit.formats.images import Pixels, blank
from d2kit.formats.sheet_writer import Clip, make_compact, write_sheet
from d2kit.tools.bake.layers import BODY, GLOW


def split(whole: Path, sheets: Mapping[str, Path]) -> None:
    """Write each layer to its path in `sheets`. The body's keeps the glow, and the cues."""
    make_compact(whole)
    sheet = json.loads(whole.read_bytes())
    meta, picture = sheet["meta"], np.asarray(Image.open(whole.with_suffix(".webp")))
    cels = {layer["name"]: rows for layer, rows in zip(meta["layers"], sheet["cels"], strict=True)}
    cues = {cel["frame"]: cel["data"] for cel in meta["layers"][0]["cels"]}
    feet = meta["slices"][0]["keys"][0]["pivot"]

    def frames(layers: list[str], numbers: range) -> Iterator[dict[str, Pixels]]:
        for number in numbers:
            yield {name: _on_canvas(picture, cels[name][number], sheet["size"]) for name in layers}

    def clip(name: str, tag: dict[str, Any]) -> Clip:
        numbers = range(tag["from"], tag["to"] + 1)
        milliseconds = sheet["durations"][numbers.start]
        if name != BODY:
            return Clip(tag["name"], frames([name], numbers), milliseconds)
        layers = [layer for layer in (BODY, GLOW) if layer in cels]
        own = {number - numbers.start: cues[number] for number in numbers if number in cues}
        return Clip(tag["name"], frames(layers, numbers), milliseconds, tag.get("data", ""), own)

    for name, path in sheets.items():
        clips = [clip(name, tag) for tag in meta["frameTags"]]
        write_sheet(path, clips, (feet["x"], feet["y"]), quality=100)


def _on_canvas(picture: Pixels, cel: list[int], size: dict[str, int]) -> Pixels:
    canvas = blank(size["w"], size["h"])
    if cel:
        x, y, width, height, left, top = cel
        canvas[top : top + height, left : left + width] = picture[y : y + height, x : x + width]
    return canvas
