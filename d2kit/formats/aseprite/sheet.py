"""Reading Aseprite's sheet export: a picture, and JSON that is a hash or an array."""

import posixpath
import re
from collections import Counter
from pathlib import PurePosixPath
from typing import NamedTuple

from d2kit.errors import Place
from d2kit.formats.aseprite.document import (
    DEFAULT_MILLISECONDS,
    MAX_CELS,
    MAX_FRAMES,
    MAX_LAYERS,
    NO_GROUP,
    Blend,
    Cel,
    Document,
    Frame,
    Layer,
    Playback,
    Slice,
    SliceKey,
    Tag,
    check_limit,
)
from d2kit.formats.aseprite.json_fields import Fields, read_fields
from d2kit.formats.aseprite.regions import Regions
from d2kit.formats.disk import tidy_path
from d2kit.formats.resource import Resource

MAX_NAME_LENGTH = 1000
MERGED_LAYER = "sprite"

# Aseprite names an entry "{title} ({layer}) #{tag} {frame}.{extension}", less what does not apply.
_NUMBERED = re.compile(r"(?P<stem>.*) (?P<frame>\d{1,5})\.\w+", re.ASCII)
_IN_BRACKETS = re.compile(r" \(([^()]*)\)(?=[^()]*$)")


class _Entry(NamedTuple):
    name: str
    fields: Fields


def read_sheet(resource: Resource) -> Document:
    root = read_fields(resource)
    entries = _entries(root)
    meta = Fields(root.child("meta").values, Place(resource.name, part="meta"))
    regions = Regions(resource.sibling(_picture_path(meta, resource.name)))
    tags = [_tag(fields) for fields in meta.children("frameTags")]
    listed = meta.children("layers")
    check_limit(meta.place, "layers", len(listed), MAX_LAYERS)
    layers, entry_layers = _split_layers(entries, _layers(listed), meta)
    numbers = _frame_numbers(entries, entry_layers, tags)
    frames = _frames(entries, entry_layers, numbers, regions)
    _add_cel_details(frames, listed, is_split=len(layers) >= len(listed))
    canvas = _canvas(entries[0].fields)
    slices = [_slice(fields) for fields in meta.children("slices")]
    picture = regions.picture.name
    return Document(resource.name, canvas, layers, frames, regions, tags, slices, picture=picture)


def _entries(root: Fields) -> list[_Entry]:
    if isinstance(hashed := root.values.get("frames"), dict):
        entries = [
            _Entry(name, Fields(values, Place(root.place.file, part=f"frame '{name}'")))
            for name, values in hashed.items()
        ]
    else:
        entries = [_Entry(each.text("filename", ""), each) for each in root.children("frames")]
    if not entries:
        raise root.error('there are no "frames"; write it with File > Export Sprite Sheet')
    check_limit(root.place, "cels", len(entries), MAX_CELS)
    longest = max(len(entry.name) for entry in entries)
    check_limit(root.place, "letters in a frame's name", longest, MAX_NAME_LENGTH)
    return entries


def _picture_path(meta: Fields, sheet: str) -> str:
    """The JSON names no picture if the two were exported separately."""
    path = tidy_path(meta.text("image", f"{PurePosixPath(sheet).stem}.png"))
    # Old versions wrote where the picture was on the artist's computer.
    return posixpath.basename(path) if path.startswith("/") or ":" in path else path


def _tag(fields: Fields) -> Tag:
    return Tag(
        fields.text("name"),
        fields.whole("from"),
        fields.whole("to"),
        fields.choice("direction", Playback),
        fields.whole("repeat", 0),
        fields.text("data", ""),
    )


def _slice(fields: Fields) -> Slice:
    keys = []
    for key in fields.children("keys"):
        bounds, pivot = key.child("bounds"), None
        if "pivot" in key:
            pivot = key.child("pivot").signed("x"), key.child("pivot").signed("y")
        x, y, width, height = (bounds.signed(name) for name in "xywh")
        keys.append(SliceKey(key.whole("frame", 0), x, y, width, height, pivot))
    return Slice(fields.text("name"), keys)


def _layers(listed: list[Fields]) -> list[Layer]:
    """Opacity is left out: the export has already applied it to the picture."""
    layers: list[Layer] = []
    numbers: dict[str, int] = {}
    for fields in listed:
        group = numbers.get(fields.text("group"), NO_GROUP) if "group" in fields else NO_GROUP
        if group != NO_GROUP:
            layers[group].is_group = True
        name, blend = fields.text("name"), fields.choice("blendMode", Blend)
        if "opacity" not in fields or name not in numbers:  # A group, if the name is shared.
            numbers[name] = len(layers)
        layers.append(Layer(name, group, blend=blend, text=fields.text("data", "")))
    return layers


def _split_layers(
    entries: list[_Entry], layers: list[Layer], meta: Fields
) -> tuple[list[Layer], list[int]]:
    """The layers and each entry's, which only its name tells. One layer if they were not split."""
    if not layers:
        bracketed = (match[1] for entry in entries if (match := _IN_BRACKETS.search(entry.name)))
        layers = [Layer(name) for name in dict.fromkeys(bracketed)]
        check_limit(meta.place, "layers", len(layers), MAX_LAYERS)
    numbers = {layer.name: number for number, layer in enumerate(layers) if not layer.is_group}
    names = _layer_names(entries, list(numbers))
    if not names:
        only = [layer for layer in layers if not layer.is_group]
        merged = Layer(only[0].name, text=only[0].text) if len(only) == 1 else Layer(MERGED_LAYER)
        return [merged], [0] * len(entries)
    name, count = Counter(layer.name for layer in layers if not layer.is_group).most_common(1)[0]
    if count > 1:
        raise meta.error(f"{count} layers are called '{name}'; rename them and export again")
    return layers, [numbers[name] for name in names]


def _layer_names(entries: list[_Entry], known: list[str]) -> list[str]:
    """The layer that each entry names, in brackets or else as a word; empty unless all do."""
    choices = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
    in_brackets, as_word = rf".*\(({choices})\)", rf".*?(?<![^\W_])({choices})(?![^\W_0-9])"
    for pattern, least_layers in ((in_brackets, 1), (as_word, 2)) if known else ():
        matches = list(map(re.compile(pattern).match, (entry.name for entry in entries)))
        names = [match[1] for match in matches if match]
        if len(names) == len(entries) and len(set(names)) >= least_layers:
            return names
    return []


def _frame_numbers(entries: list[_Entry], layers: list[int], tags: list[Tag]) -> list[int]:
    """Names matter because an export may leave out empty frames, or list frames tag by tag."""
    seen: Counter[int] = Counter()
    in_turn = []
    for layer in layers:
        in_turn.append(seen[layer])
        seen[layer] += 1
    starts = {tag.name: tag.first for tag in tags}
    named = []
    for entry in entries:
        if (match := _NUMBERED.fullmatch(entry.name)) is None:
            return in_turn
        named.append(int(match["frame"]) + starts.get(match["stem"].rpartition(" #")[2], 0))
    fills_tags = max(in_turn) >= max((tag.last for tag in tags), default=0)
    counts_from_one = named == [number + 1 for number in in_turn] and fills_tags
    stems = {
        (entry.name.rpartition(" ")[0], layer) for entry, layer in zip(entries, layers, strict=True)
    }
    is_clear = len(stems) == len(seen) or all(" #" in stem for stem, _ in stems)
    return named if is_clear and not counts_from_one else in_turn


def _frames(
    entries: list[_Entry], layers: list[int], numbers: list[int], regions: Regions
) -> list[Frame]:
    check_limit(entries[-1].fields.place, "frames", max(numbers) + 1, MAX_FRAMES)
    frames: dict[int, Frame] = {}
    for (_, fields), layer, number in zip(entries, layers, numbers, strict=True):
        if number not in frames:
            frames[number] = Frame(fields.whole("duration", DEFAULT_MILLISECONDS, least=1), {}, {})
        frames[number].cels[layer] = _cel(fields, regions)
    return [
        frames.get(number) or Frame(DEFAULT_MILLISECONDS, {}, {})
        for number in range(max(numbers) + 1)
    ]


def _cel(fields: Fields, regions: Regions) -> Cel:
    if fields.values.get("rotated"):
        raise fields.error("rotated frames are not supported; pack the sheet without rotation")
    x, y, width, height = map(fields.child("frame").whole, "xywh")
    left = top = 0
    if "spriteSourceSize" in fields:
        placed = fields.child("spriteSourceSize")
        inner_padding = max(0, width - placed.whole("w", width)) // 2
        left, top = placed.signed("x") - inner_padding, placed.signed("y") - inner_padding
    return Cel(regions.number(x, y, width, height), left, top, width, height)


def _canvas(fields: Fields) -> tuple[int, int]:
    size = fields.child("sourceSize" if "sourceSize" in fields else "frame")
    return size.whole("w"), size.whole("h")


def _add_cel_details(frames: list[Frame], listed: list[Fields], is_split: bool) -> None:
    for layer, fields in enumerate(listed):
        for details in fields.children("cels"):
            if (number := details.whole("frame")) >= len(frames):
                continue  # An export of some frames still lists the cels of all.
            frame = frames[number]
            if text := details.text("data", ""):
                frame.texts.setdefault(layer if is_split else 0, []).append(text)
            if is_split and layer in frame.cels:
                frame.cels[layer] = frame.cels[layer]._replace(z_index=details.signed("zIndex", 0))
