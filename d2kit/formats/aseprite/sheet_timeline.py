"""Laying a sheet's entries out as frames, so that each tag plays those listed under it."""

from bisect import bisect
from dataclasses import replace
from typing import NamedTuple

from d2kit.errors import Place
from d2kit.formats.aseprite.document import MAX_FRAMES, Slice, Tag, check_limit
from d2kit.formats.aseprite.sheet_order import Reading, exported_tags


class Timeline(NamedTuple):
    """Aseprite's frames, and then a run for each tag that lists some of them a second time."""

    entries: list[dict[int, int]]
    """For each frame, the index of the entry on each layer."""
    sources: list[int]
    """For each frame, its number in Aseprite."""
    tags: list[Tag]

    def extended(self, piece: Slice) -> Slice:
        """With keys for the frames after Aseprite's own."""
        added = [(frame, source) for frame, source in enumerate(self.sources) if frame != source]
        if not added or len(piece.keys) < 2:
            return piece
        keys = sorted(piece.keys, key=lambda key: key.frame)
        starts = [key.frame for key in keys[1:]]
        copies = [keys[bisect(starts, source)]._replace(frame=frame) for frame, source in added]
        return Slice(piece.name, keys + copies)


def lay_out(reading: Reading, layers: list[int], tags: list[Tag], place: Place) -> Timeline:
    """A second listing is kept apart: in a sheet of several sprites, it is another picture."""
    count = 1 + max(reading.frames + [tags[tag].last for tag in {*reading.tags} if tag is not None])
    check_limit(place, "frames", count, MAX_FRAMES)
    entries: list[dict[int, int]] = [{} for _ in range(count)]
    by_tag: dict[tuple[int | None, int], dict[int, int]] = {}
    overlapping = set()
    for index, (layer, frame, tag) in enumerate(zip(layers, *reading, strict=True)):
        by_tag.setdefault((tag, frame), {})[layer] = index
        if entries[frame].setdefault(layer, index) != index and tag is not None:
            overlapping.add(tag)
    sources, laid = list(range(count)), list(exported_tags(tags, reading))
    for tag in sorted(overlapping):
        frames = tags[tag].frames
        laid[tag] = replace(tags[tag], first=len(entries), last=len(entries) + len(frames) - 1)
        entries += [by_tag.get((tag, frame), {}) for frame in frames]
        sources += frames
    return Timeline(entries, sources, laid)
