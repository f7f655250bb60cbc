"""Ice, rime and the cracks through which heat shows."""

import numpy as np

from demo.art.creatures.craft.lofts import ASKEW, grid
from demo.art.creatures.craft.paint import COLOUR, Paint
from demo.art.creatures.craft.part import Part
from demo.art.creatures.craft.shapes import Shape
from demo.art.creatures.craft.space import Triple, basis, noise
from demo.art.palette import linear

ICE = Paint(linear("#7cc8ec"), linear("#2c70b0"), wear=0.5, scale=7, roughness=0.25)
RIME = Paint(linear("#dce8f0"), linear("#8cb0d0"), wear=0.5, scale=20, roughness=0.6, relief=0.006)
FACETS = 5


def crystal(root: Triple, tip: Triple, radius: float, paint: Paint = ICE) -> Part:
    """A prism with flat faces, which is paler towards its point."""
    axis = np.subtract(tip, root)
    angles = np.linspace(0, 2 * np.pi, FACETS, endpoint=False) + 40 * axis[0]
    ring = np.column_stack([np.cos(angles), np.sin(angles), 0 * angles]) @ basis(axis, ASKEW).T
    stations = ((0, 0.8), (0.6, 1), (1, 0.02))
    rings = np.array([root + along * axis + radius * width * ring for along, width in stations])
    smooth = grid(rings, paint, is_closed=True)
    smooth.surface[:, COLOUR] += np.repeat((0, 0.06, 0.4), FACETS)[:, None]
    corners = smooth.quads.ravel()
    quads = np.arange(len(corners)).reshape(-1, 4)
    return Part(smooth.points[corners], quads, smooth.surface[corners].clip(max=1))


def fissures(scale: float, width: float) -> Shape:
    """A web of cracks, about `scale` to a metre."""
    return Shape(lambda points: np.abs(noise(points * scale + 7, 2)) / scale - width)
