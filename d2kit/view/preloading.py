"""Decoding sprites on other threads, ahead of need. Importing this does not import Arcade."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.data.sprites import Pictures, Sprite, SpriteLayer
from d2kit.errors import ContentError
from d2kit.view.render.packing import SIDE, Parcel, parcel_of

GLOW, SHADOW = "glow", "shadow"
THREADS = 2
"""Each holds a few copies of a whole sheet while it decodes it."""

_threads = ThreadPoolExecutor(THREADS, "d2kit-pictures")


class Decoded(NamedTuple):
    pictures: Pictures
    """Without its images, which are in the parcel."""
    parcel: Parcel


def preload(content: Content, paths: Iterable[str]) -> None:
    """Begin on some sprites. What is wrong with one is raised by `decoded`."""
    begun = content.derived(_begun)
    for path in paths:
        with suppress(ContentError):
            sprite = content.sprite(path)
            key = sprite, is_always_layered(sprite)
            if key not in begun:
                begun[key] = _threads.submit(_decode, *key)


def decoded(content: Content, sprite: Sprite, layered: bool) -> Decoded:
    """Waits for what was begun, and keeps no copy of it."""
    future = content.derived(_begun).pop((sprite, layered), None)
    return _decode(sprite, layered) if future is None else future.result()


def preloaded_pages(content: Content) -> float:
    """How many pages' worth has been begun. It waits for all of it."""
    done = (each.result() for each in content.derived(_begun).values() if not each.exception())
    return sum(len(block.pixels) for each in done for block in each.parcel.blocks) / SIDE


def abandon_preloads(content: Content) -> None:
    begun = content.derived(_begun)
    while begun:
        begun.popitem()[1].cancel()


def is_always_layered(sprite: Sprite) -> bool:
    return any(
        not layer.visible or has_role(layer, GLOW) or has_role(layer, SHADOW)
        for layer in sprite.layers
    )


def has_role(layer: SpriteLayer, role: str) -> bool:
    return layer.name == role or layer.name.endswith(f"-{role}")


def _begun(content: Content) -> dict[tuple[Sprite, bool], Future[Decoded]]:
    """Kept with the content, so that a reload leaves behind what came from the old files."""
    return {}


def _decode(sprite: Sprite, layered: bool) -> Decoded:
    pictures = sprite.pictures(layered)
    parcel = parcel_of(pictures.images, sprite.name)
    pictures.images.clear()
    return Decoded(pictures, parcel)
