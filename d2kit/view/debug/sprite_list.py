"""A crowd kept in `arcade.SpriteList`, the usual way, for `d2kit bench frames` to compare with."""

from operator import attrgetter

import arcade
from PIL import Image

from d2kit.formats.projection import Floats, Ints

FRAMES = 8
SIZE = (64, 96)


class SpriteListCrowd:
    def __init__(self, count: int) -> None:
        pictures = [Image.new("RGBA", SIZE, (frame, 0, 0, 255)) for frame in range(FRAMES)]
        self._textures = [arcade.Texture(picture) for picture in pictures]
        self._sprites = [arcade.BasicSprite(self._textures[0]) for _ in range(count)]
        self._list: arcade.SpriteList[arcade.BasicSprite] = arcade.SpriteList(capacity=count)
        self._list.extend(self._sprites)

    def prepare(self, points: Floats, frames: Ints) -> None:
        """Move, animate, sort and upload."""
        for sprite, (x, y), frame in zip(
            self._sprites, points.tolist(), frames.tolist(), strict=True
        ):
            sprite.position = x, y
            sprite.texture = self._textures[frame]
        self._list.sort(key=attrgetter("center_y"), reverse=True)
        self._list.write_sprite_buffers_to_gpu()
