"""Reading Aseprite's sheet export: a picture, and JSON that is a hash or an array."""

import re
from collections import Counter
from typing import NamedTuple

from d2kit.errors import Place
from d2kit.formats.aseprite.compact_frames import compact_frames
from d2kit.formats.aseprite.sheet_order import read_order
from d2kit.formats.aseprite.sheet_timeline import build_timeline
from d2kit.formats.resource import Resource
from d2kit.formats.sprites.atlases import MAX_NAME_LENGTH, entry_region, named_entries, page_picture
from d2kit.formats.sprites.document import (
    DEFAULT_MILLISECONDS,
    MAX_CELS,
    MAX_LAYERS,
    NO_GROUP,
    AnimationDirection,
    Blend,
    Cel,
    Document,
    DocumentFrame,
    DocumentLayer,
    FrameTag,
    Slice,
    SliceKey,
    check_limit,
)
from d2kit.formats.sprites.json_fields import JsonObject
from d2kit.formats.sprites.regions import Regions

MERGED_LAYER = "sprite"

_MAKERS = re.compile(r"\b(aseprite|libresprite)\b", re.IGNORECASE)
_IN_BRACKETS = re.compile(r" \(([^()]*)\)(?=[^()]*$)")


class _Entry(NamedTuple):
    name: str
    fields: JsonObject


def is_sheet(root: JsonObject) -> bool:
    """Whether JSON is Aseprite's or imitates it, by its tags or by durations and no maker."""
    meta, frames = root.values.get("meta"), root.values.get("frames")
    meta = meta if isinstance(meta, dict) else {}
    if "frameTags" in meta or _MAKERS.search(str(meta.get("app", ""))):
        return True
    entries = list(frames.values()) if isinstance(frames, dict) else frames
    is_timed = isinstance(entries, list) and any(
        isinstance(entry, dict) and "duration" in entry for entry in entries
    )
    return is_timed and not meta.get("app")


def read_sheet(resource: Resource, root: JsonObject) -> Document:
    if "cels" in root:
        return _read_compact(resource, root)
    entries, meta = _entries(root), _meta(root)
    picture, regions = page_picture(resource, meta.text("image", "")), Regions()
    tags = [_tag(fields) for fields in meta.children("frameTags")]
    listed = _listed_layers(meta, len(tags))
    layers, entry_layers, names = _split_layers(entries, _layers(listed), meta)
    version = str(meta.values.get("version", ""))
    order = read_order(names, entry_layers, tags, version, root.place)
    timeline = build_timeline(order, entry_layers, tags, root.place)
    frames = [_frame(cels, entries, picture, regions) for cels in timeline.entries]
    _add_cel_details(frames, timeline.sources, listed, is_split=len(layers) >= len(listed))
    slices = [timeline.extended(_slice(fields)) for fields in meta.children("slices")]
    canvas, tags = _canvas(entries), timeline.tags
    return Document(
        resource.name, canvas, layers, frames, regions, tags, slices, linked_files=[picture]
    )


def _read_compact(resource: Resource, root: JsonObject) -> Document:
    """Read the kit's own form, which has Aseprite's "meta" and rows of numbers for its frames."""
    meta, size = _meta(root), root.child("size")
    picture, regions = page_picture(resource, meta.text("image", "")), Regions()
    listed = _listed_layers(meta, 0)
    frames = compact_frames(root, len(listed), picture, regions)
    _add_cel_details(frames, [*range(len(frames))], listed, is_split=True)
    tags = [_tag(fields) for fields in meta.children("frameTags")]
    slices = [_slice(fields) for fields in meta.children("slices")]
    canvas, layers = (size.whole("w"), size.whole("h")), _layers(listed)
    return Document(
        resource.name, canvas, layers, frames, regions, tags, slices, linked_files=[picture]
    )


def _meta(root: JsonObject) -> JsonObject:
    return JsonObject(root.child("meta").values, Place(root.place.file, part="meta"))


def _entries(root: JsonObject) -> list[_Entry]:
    entries = [_Entry(*named) for named in named_entries(root)]
    if not entries:
        raise root.error('there are no "frames"; write it with File > Export Sprite Sheet')
    check_limit(root.place, "cels", len(entries), MAX_CELS)
    longest = max(len(entry.name) for entry in entries)
    check_limit(root.place, "letters in a frame's name", longest, MAX_NAME_LENGTH)
    return entries


def _tag(fields: JsonObject) -> FrameTag:
    return FrameTag(
        fields.text("name"),
        fields.whole("from"),
        fields.whole("to"),
        fields.choice("direction", AnimationDirection),
        fields.whole("repeat", 0),
        fields.text("data", ""),
    )


def _slice(fields: JsonObject) -> Slice:
    keys = []
    for key in fields.children("keys"):
        bounds, pivot = key.child("bounds"), None
        if "pivot" in key:
            pivot = key.child("pivot").signed("x"), key.child("pivot").signed("y")
        x, y, width, height = (bounds.signed(name) for name in "xywh")
        keys.append(SliceKey(key.whole("frame", 0), x, y, width, height, pivot))
    return Slice(fields.text("name"), keys)


def _listed_layers(meta: JsonObject, tag_count: int) -> list[JsonObject]:
    """Return the layer list once. With Split Tags, some versions repeat it for each tag."""
    listed = meta.children("layers")
    once = listed[: len(listed) // max(tag_count, 1)]
    if [each.values for each in once] * tag_count == [each.values for each in listed]:
        listed = once
    check_limit(meta.place, "layers", len(listed), MAX_LAYERS)
    return listed


def _layers(listed: list[JsonObject]) -> list[DocumentLayer]:
    """Read the layers, without their opacity: the export has applied it to the image."""
    layers: list[DocumentLayer] = []
    numbers: dict[str, int] = {}
    for fields in listed:
        group = numbers.get(fields.text("group"), NO_GROUP) if "group" in fields else NO_GROUP
        if group != NO_GROUP:
            layers[group].is_group = True
        name, blend = fields.text("name"), fields.choice("blendMode", Blend)
        if "opacity" not in fields or name not in numbers:  # A group, if the name is shared.
            numbers[name] = len(layers)
        layers.append(DocumentLayer(name, group, blend=blend, text=fields.text("data", "")))
    return layers


def _split_layers(
    entries: list[_Entry], layers: list[DocumentLayer], meta: JsonObject
) -> tuple[list[DocumentLayer], list[int], list[str]]:
    """Return the layers (one if not split), each entry's layer, and the rest of each name."""
    if not layers:
        bracketed = (match[1] for entry in entries if (match := _IN_BRACKETS.search(entry.name)))
        layers = [DocumentLayer(name) for name in dict.fromkeys(bracketed)]
        check_limit(meta.place, "layers", len(layers), MAX_LAYERS)
    numbers = {layer.name: number for number, layer in enumerate(layers) if not layer.is_group}
    matches = _layer_names(entries, list(numbers))
    if not matches:
        only = [layer for layer in layers if not layer.is_group]
        merged = (
            DocumentLayer(only[0].name, text=only[0].text)
            if len(only) == 1
            else DocumentLayer(MERGED_LAYER)
        )
        return [merged], [0] * len(entries), [entry.name for entry in entries]
    name, count = Counter(layer.name for layer in layers if not layer.is_group).most_common(1)[0]
    if count > 1:
        raise meta.error(f"{count} layers are called '{name}'; rename them and export again")
    rests = [f"{each.string[: each.start(1)]} {each.string[each.end(1) :]}" for each in matches]
    return layers, [numbers[match[1]] for match in matches], rests


def _layer_names(entries: list[_Entry], known: list[str]) -> list[re.Match[str]]:
    """Match the layer in each entry's name, in brackets or as a word. Empty unless all match."""
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    in_brackets, as_word = rf".*\(({choices})\)", rf".*?(?<![^\W_])({choices})(?![^\W_0-9])"
    for pattern, least_layers in ((in_brackets, 1), (as_word, 2)) if known else ():
        names = (entry.name for entry in entries)
        matches = list(filter(None, map(re.compile(pattern).match, names)))
        if len(matches) == len(entries) and len({match[1] for match in matches}) >= least_layers:
            return matches
    return []


def _frame(
    cels: dict[int, int], entries: list[_Entry], picture: Resource, regions: Regions
) -> DocumentFrame:
    """Build a frame from an entry index for each layer. An empty frame's duration is unknown."""
    fields = {layer: entries[index].fields for layer, index in cels.items()}
    durations = (each.whole("duration", DEFAULT_MILLISECONDS, least=1) for each in fields.values())
    pictures = {layer: _cel(each, picture, regions) for layer, each in fields.items()}
    return DocumentFrame(next(durations, DEFAULT_MILLISECONDS), pictures, {})


def _cel(fields: JsonObject, picture: Resource, regions: Regions) -> Cel:
    region = entry_region(fields, picture)
    width, height = region.upright_size
    left = top = 0
    if "spriteSourceSize" in fields:
        placed = fields.child("spriteSourceSize")
        inner_padding = max(0, width - placed.whole("w", width)) // 2
        left, top = placed.signed("x") - inner_padding, placed.signed("y") - inner_padding
    return Cel(regions.number(region), left, top, width, height)


def _canvas(entries: list[_Entry]) -> tuple[int, int]:
    first = entries[0].fields
    for _, fields in entries:
        if fields.values.get("sourceSize") != first.values.get("sourceSize"):
            raise fields.error('"sourceSize" differs from the first; export one sprite to a sheet')
    size = first.child("sourceSize" if "sourceSize" in first else "frame")
    return size.whole("w"), size.whole("h")


def _add_cel_details(
    frames: list[DocumentFrame], sources: list[int], listed: list[JsonObject], is_split: bool
) -> None:
    showing: dict[int, list[DocumentFrame]] = {}
    for frame, source in zip(frames, sources, strict=True):
        showing.setdefault(source, []).append(frame)
    for layer, fields in enumerate(listed):
        for details in fields.children("cels"):
            # An export of some frames still lists the cels of all.
            for frame in showing.get(details.whole("frame"), ()):
                if text := details.text("data", ""):
                    frame.texts.setdefault(layer if is_split else 0, []).append(text)
                if is_split and (cel := frame.cels.get(layer)):
                    frame.cels[layer] = cel._replace(z_index=details.signed("zIndex", 0))
