"""Long fur, fleece and feathers: locks that grow from a skin, and move as it does."""

import numpy as np

from demo.art.creatures.craft.paint import COLOUR, Paint
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.shapes import Shape
from demo.art.creatures.craft.space import Triple, unit

SIDES = 4
# From root to tip: the share of its length, of its width, and of its colour's brightness.
RINGS = np.array([(0, 0.8, 0.5), (0.35, 1, 0.75), (0.7, 0.65, 0.9), (1, 0.05, 1)])


def shag(
    skin: Part,
    region: Shape,
    paint: Paint,
    count: int,
    length: float,
    *,
    width: float = 0.03,
    flow: Triple = (0, -0.5, -1),
) -> Part:
    """`count` locks in a region, which leave the skin and then lie towards `flow`."""
    chance = np.random.RandomState(count)
    roots = chance.choice(np.flatnonzero(region.distance(skin.points) < 0), count)
    outwards = skin.normals()[roots]
    lie = unit(flow + chance.normal(0, 0.18, (count, 3)))
    lie -= outwards * np.minimum((lie * outwards).sum(axis=1, keepdims=True), 0)
    lengths = length * chance.uniform(0.6, 1.25, (count, 1, 1))
    along, widths, shades = RINGS.T[..., None]
    rise = outwards[:, None] * (0.55 * along - 0.25 * along**2)
    centres = skin.points[roots, None] + lengths * (rise + lie[:, None] * along)
    across = unit(np.cross(lie + 1e-3, outwards))
    angles = np.linspace(0, 2 * np.pi, SIDES, endpoint=False)[:, None]
    ring = across[:, None] * np.cos(angles) - 0.6 * outwards[:, None] * np.sin(angles)
    points = centres[:, :, None] + width * widths[..., None] * ring[:, None]
    index = np.arange(count * len(RINGS) * SIDES).reshape(count, len(RINGS), SIDES)
    beside = np.roll(index, -1, axis=2)
    quads = np.stack([index[:, :-1], beside[:, :-1], beside[:, 1:], index[:, 1:]], axis=-1)
    owners = roots.repeat(len(RINGS) * SIDES)
    surface = paint.at(skin.points[owners])
    surface[:, COLOUR] *= np.tile(shades.repeat(SIDES), count)[:, None]
    weights = {bone: weight[owners] for bone, weight in skin.weights.items()}
    return Part(points.reshape(-1, 3), quads.reshape(-1, 4), surface, weights)
