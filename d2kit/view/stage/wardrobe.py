"""The sprites in use, and the tables through which a kernel finds the right ones."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from d2kit.data.content import Content
from d2kit.data.sprites import SpriteAsset, SpriteLayer, Stance
from d2kit.errors import ContentError
from d2kit.view.render.pages import Lease, Pages
from d2kit.view.render.quads import FLOOR, FULL, Quads, joined, picture_quads
from d2kit.view.sprite_pictures import (
    GLOW,
    SHADOW,
    Decoded,
    decoded,
    has_role,
    is_always_layered,
    preload,
)

MERGED = SpriteLayer("", True, "", "", ())
NO_LOOK = -1

CLIP = np.dtype([(name, "i4") for name in ("directions", "steps", "first_step", "first_frame")])
"""A stance. Its frames lie direction by direction from `first_frame`."""


class Look(NamedTuple):
    path: str
    layers: frozenset[SpriteLayer]
    """Those that are shown."""


class Tables(NamedTuple):
    clip_of: NDArray[np.int32]
    """[look, stance's symbol]"""
    clips: NDArray[np.void]
    step_ends: NDArray[np.float64]
    """The phase at which each step of each clip ends."""
    frames: NDArray[np.int32]
    first_pose: NDArray[np.int32]
    """By look. Add a frame's number to find its pose."""
    pose_starts: NDArray[np.int32]
    """A pose's quads run from its start to the next pose's."""
    quads: Quads
    """With the feet at the origin."""


@dataclass
class _Art:
    sprite: SpriteAsset
    layered: bool
    lease: Lease
    pictures: Decoded


class _Poses(NamedTuple):
    sprite: SpriteAsset
    quads: Quads
    """Frame by frame, each from back to front."""
    counts: NDArray[np.intp]
    """By frame."""
    height: float


class Wardrobe:
    def __init__(self, pages: Pages, content: Content) -> None:
        self._pages, self._content = pages, content
        self._art: dict[tuple[str, bool], _Art] = {}
        self._numbers: dict[Look, int] = {}
        self._poses: list[_Poses] = []
        self._tables: Tables | None = None
        self.errors: dict[str, ContentError] = {}
        """By sprite, while its pictures cannot be read."""

    def number(self, look: Look) -> int:
        """Loads its pictures if need be. Numbers last until `reload` or `keep_only`."""
        if look not in self._numbers:
            art = self._find_art(look)
            self._numbers[look] = len(self._poses) if art else NO_LOOK
            if art:
                self._poses.append(_poses(art, look))
                self._tables = None
        return self._numbers[look]

    def preload(self, paths: Collection[str]) -> None:
        """Begin to decode those of some sprites that are not loaded."""
        tried = {path for path, _ in self._art} | self.errors.keys()
        preload(self._content, sorted(set(paths) - tried))

    def prepare(self, path: str) -> None:
        """Load a sprite's pictures ahead of need."""
        try:
            self._find_art(Look(path, frozenset(self._content.sprite(path).layers)))
        except ContentError as error:
            self.errors[path] = error

    def height(self, number: int) -> float:
        """How far above its feet a look reaches at rest, in pixels."""
        return self._poses[number].height

    def tables(self, symbols: Sequence[str]) -> Tables:
        if self._tables is None or self._tables.clip_of.shape[1] < len(symbols):
            self._tables = _tabulate(self._poses, symbols)
        return self._tables

    def reload(self, content: Content, uses_changed: Callable[[Collection[str]], bool]) -> None:
        """Read again the sprites whose files were saved. Broken ones keep their old pictures."""
        self._content = content
        loaded = {path for path, _ in self._art}  # the others are tried again when they are needed
        self.errors = {path: error for path, error in self.errors.items() if path in loaded}
        for (path, layered), art in list(self._art.items()):
            sprite = content.sprites.get(path, art.sprite)
            if sprite is not art.sprite or uses_changed(sprite.files):
                self._load(path, layered)
        self._forget_looks()

    def keep_only(self, paths: Collection[str]) -> None:
        for key in [key for key in self._art if key[0] not in paths]:
            self._pages.release(self._art.pop(key).lease)
            self.errors.pop(key[0], None)
        self._forget_looks()

    def _forget_looks(self) -> None:
        self._numbers, self._poses, self._tables = {}, [], None

    def _find_art(self, look: Look) -> _Art | None:
        sprite = self._content.sprite(look.path)
        layered = len(look.layers) < len(sprite.layers) or is_always_layered(sprite)
        if (look.path, layered) not in self._art and look.path not in self.errors:
            self._load(look.path, layered)
        return self._art.get((look.path, layered))

    def _load(self, path: str, layered: bool) -> None:
        try:
            sprite = self._content.sprite(path)
            pictures = decoded(self._content, sprite, layered)
        except ContentError as error:
            self.errors[path] = error
            return
        if old := self._art.get((path, layered)):
            self._pages.release(old.lease)
        lease = self._pages.take(pictures.album)
        self.errors.pop(path, None)
        self._art[path, layered] = _Art(sprite, layered, lease, pictures)


def _shows(layer: SpriteLayer, look: Look) -> bool:
    """A sprite's own glow and shadow always show, and `staff-glow` goes with `staff`."""
    if layer.name in (GLOW, SHADOW) and layer.visible:
        return True
    owner = layer.name.removesuffix(f"-{GLOW}").removesuffix(f"-{SHADOW}")
    return any(shown.name in (layer.name, owner) for shown in look.layers)


def _poses(art: _Art, look: Look) -> _Poses:
    pictures = art.pictures
    layers = art.sprite.layers if art.layered else [MERGED]
    shown = np.array([layer is MERGED or _shows(layer, look) for layer in layers])
    every_frame = np.arange(len(pictures.order))[:, np.newaxis]
    drawn = shown[pictures.order] & (pictures.numbers[pictures.order, every_frame] >= 0)
    frame, layer = drawn.nonzero()[0], pictures.order[drawn]
    quads = picture_quads(art.lease.places[pictures.numbers[layer, frame]])
    quads["x"], quads["y"] = pictures.offsets[layer, frame].T
    glows, is_shadow = (
        np.array([has_role(each, role) for each in layers])[layer] for role in (GLOW, SHADOW)
    )
    quads["glow"] = quads["additive"] = FULL * glows
    quads["tier"][is_shadow] = FLOOR
    at_rest = quads[(frame == _resting(art.sprite).frames[0][0]) & ~glows]
    return _Poses(art.sprite, quads, drawn.sum(axis=1), -float(at_rest["y"].min(initial=0)))


def _resting(sprite: SpriteAsset) -> Stance:
    return sprite.stances.get("idle") or next(iter(sprite.stances.values()))


def _tabulate(poses: list[_Poses], symbols: Sequence[str]) -> Tables:
    clips: list[tuple[int, ...]] = []
    step_ends: list[float] = []
    frames: list[int] = []
    clip_rows: dict[SpriteAsset, list[int]] = {}
    for sprite in dict.fromkeys(look.sprite for look in poses):
        numbers = {}
        for name, stance in sprite.stances.items():
            numbers[name] = len(clips)
            clips.append((stance.directions, len(stance.durations), len(step_ends), len(frames)))
            step_ends += [end / (stance.duration or 1) for end in accumulate(stance.durations)]
            frames += [frame for direction in stance.frames for frame in direction]
        resting = numbers[_resting(sprite).name]
        clip_rows[sprite] = [numbers.get(name, resting) for name in symbols]
    counts = [look.counts for look in poses]
    return Tables(
        np.array([clip_rows[look.sprite] for look in poses], np.int32).reshape(-1, len(symbols)),
        np.array(clips, CLIP),
        np.array(step_ends, np.float64),
        np.array(frames, np.int32),
        np.cumsum([0, *map(len, counts)], dtype=np.int32),
        np.cumsum(np.concatenate([[0], *counts]), dtype=np.int32),
        joined([look.quads for look in poses]),
    )
