"""A hero drawn large in a menu, going through its stances."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate

import zstandard
from PIL import Image

from d2kit.data.layered_sprites import LayeredSprite
from d2kit.data.sprites import SpriteAsset, SpriteLayer
from d2kit.engine.api import Game
from d2kit.engine.interface import Calling
from d2kit.engine.players import add_player
from d2kit.errors import D2KitError
from d2kit.formats.sprites.directions import angle_of
from d2kit.spatial.sprites import STAND_INS, Sprite, shown_layers
from d2kit.view.render.picture_sets import BORDER
from d2kit.view.sprite_pictures import GLOW, decode, is_always_layered
from d2kit.view.widgets import Rect, Ui

FACING = angle_of("down-left")
SECONDS_A_STANCE = 2.0
"""It is played as many whole times as come nearest to this."""
FEET_HEIGHT = 0.1
"""Above the bottom of its box, as a share of that."""

Cutout = tuple[Image.Image, int, int]
"""A picture, and its corner from the feet."""


class Showcase:
    def __init__(
        self, sprite: SpriteAsset, layers: list[SpriteLayer], names: Sequence[str]
    ) -> None:
        self._key = sprite.name, *layers
        self._frames: list[int] = []
        durations: list[float] = []
        found = (
            sprite.stances.get(name, sprite.stances.get(STAND_INS.get(name, ""))) for name in names
        )
        for stance in list(filter(None, found)) or [sprite.resting]:
            plays = max(1, round(SECONDS_A_STANCE / (stance.duration or 1)))
            self._frames += [*stance.facing(FACING)] * plays
            durations += stance.durations * plays
        self._ends = list(accumulate(durations))
        self._cutouts = _cutouts(sprite, layers, sorted(set(self._frames)))
        self.height = max([1, *(-top for _, _, top in self._cutouts[self._frames[0]])])
        """How far above its feet it reaches at first, in the sprite's pixels."""

    def draw(self, ui: Ui, box: Rect, zoom: float, seconds: float, tint: int) -> None:
        step = bisect(self._ends[:-1], seconds % (self._ends[-1] or 1))
        frame = self._frames[step]
        paint = partial(self._paint, frame, box.width / zoom, box.height / zoom)
        ui.image((self._key, frame, zoom), box, paint, tint)

    def _paint(self, frame: int, width: float, height: float, size: tuple[int, int]) -> Image.Image:
        canvas = Image.new("RGBA", (max(1, round(width)), max(1, round(height))))
        feet_x, feet_y = round(width / 2), round(height * (1 - FEET_HEIGHT))
        for picture, left, top in self._cutouts[frame]:
            canvas.alpha_composite(picture, (feet_x + left, feet_y + top))
        return canvas.resize(size, Image.Resampling.BICUBIC)


def showcase_of(game: Game, calling: Calling) -> Showcase | None:
    """None if the hero has no sprite, or one that is broken, which play will report."""
    if "spatial" not in game.content.plugins.included:
        return None
    try:
        if calling.sprite:
            sprite = game.content.sprite(calling.sprite)
            return Showcase(sprite, sprite.visible_layers, calling.stances)
        hero = add_player(world := game.empty_world(), calling.hero)
        if not hero.has(Sprite):
            return None
        sprite = game.content.sprite(hero[Sprite].sheet)
        return Showcase(sprite, shown_layers(world, hero), calling.stances)
    except D2KitError:
        return None


def _cutouts(
    sprite: SpriteAsset, layers: list[SpriteLayer], frames: list[int]
) -> dict[int, list[Cutout]]:
    """Return the pictures of some layers in each of some frames, from back to front."""
    if not isinstance(sprite, LayeredSprite):
        return dict(zip(frames, _own_cutouts(sprite, layers, frames), strict=True))
    by_layer = {}
    for layer, part in zip(layers, sprite.parts(layers), strict=True):
        theirs = sprite.frames_of(part)
        cutouts = _own_cutouts(part, part.visible_layers, [theirs[frame] for frame in frames])
        by_layer[layer] = dict(zip(frames, cutouts, strict=True))
    orders = sprite.drawing_orders(layers)
    return {
        frame: [cutout for layer in orders[frame] for cutout in by_layer[layer][frame]]
        for frame in frames
    }


def _own_cutouts(
    sprite: SpriteAsset, layers: list[SpriteLayer], frames: list[int]
) -> Iterator[list[Cutout]]:
    is_layered = len(layers) < len(sprite.layers) or is_always_layered(sprite)
    numbers, offsets, order, picture_set = decode(sprite, is_layered)
    is_shown = [not is_layered or one in layers or one.name == GLOW for one in sprite.layers]
    decompressor = zstandard.ZstdDecompressor()
    for frame in frames:
        cutouts = []
        for row in order[frame]:
            if is_shown[row] and numbers[row, frame] >= 0:
                pixels = picture_set.unpacked(numbers[row, frame], decompressor)
                picture = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes())
                left, top = (offsets[row, frame] - BORDER).tolist()
                cutouts.append((picture.convert("RGBA"), left, top))
        yield cutouts
