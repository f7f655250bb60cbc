"""What the coast's casters call up: things that never walk, and so need fewer pictures."""

import bpy
import numpy as np

from demo.art.creatures.craft.figure import Figure, stage
from demo.art.creatures.craft.lofts import bead, drape, grid, hoop, spike, tube
from demo.art.creatures.craft.motion import Move, ending, wave
from demo.art.creatures.craft.paint import BONE, HORN, ROPE, WOOD, Paint, cloth, light
from demo.art.creatures.craft.part import join
from demo.art.creatures.craft.rig import Bone, Rig
from demo.art.creatures.craft.shapes import blotches, heights, stripes
from demo.art.creatures.craft.space import UP, noise, spline
from demo.art.creatures.stock import heads, shore
from demo.art.palette import linear

STRAW = Paint(linear("#d0ac5c"), linear("#584018"), wear=0.9, scale=(60, 60, 3), relief=0.012)
RIBBON = cloth(linear("#a02838"), 0.4)
WATER = Paint(linear("#2c98a8"), linear("#103c64"), wear=0.8, scale=(9, 2, 2), roughness=0.15)
FOAM = Paint(linear("#ecfcfc"), linear("#90d0d8"), wear=0.5, scale=20, relief=0.02)


def effigy() -> Figure:
    rings = [
        (1.25, 0.05, 0.05, 0),
        (1.1, 0.14, 0.11, 0),
        (0.85, 0.09, 0.08, 0),
        (0.35, 0.26, 0.22, 0),
    ]
    arm = tube([(0, 0, 1.15), (0.55, 0, 1.25)], (0.08, 0.055, 0.045, 0.09), STRAW)
    arm = arm.dyed(stripes((1, 0, 0), 0.2, 0.035), RIBBON)
    horn = spike((0.08, 0, 1.5), (0.26, 0, 1.85), 0.035, HORN, bend=(0.1, 0, -0.04))
    eye = bead((0.055, 0.13, 1.42), 0.026, light(linear("#ffb030"), 3))
    rags = [shore.frond((x, 0.03, 1.17), 0.45, 0.035, RIBBON) for x in (0.3, 0.45)]
    parts = [
        tube([(0, 0, 0), (0, 0, 1.35)], 0.035, WOOD),
        drape(rings, STRAW, folds=0.03, tatters=0.35),
        hoop(0.1, 0.022, RIBBON).placed(0.86 * UP),
        hoop(0.3, 0.018, ROPE).placed((0, -0.08, 1.42), (90, 0, 0)),
        heads.skull(BONE).placed(1.42 * UP, size=1.5),
        join([arm, horn, eye, *rags]).paired(),
    ]
    facing = (0, 0, -30)
    return Figure(
        Rig([Bone("stake", "", (0, 0, 0), UP)]),
        join(parts).on("stake"),
        {
            "idle": Move(
                1.2, 6, lambda phase: {"stake": (0, 2.5 * wave(phase), facing[2])}, is_cycle=True
            ),
            "death": ending(
                0.5,
                {"stake": facing},
                {
                    0: {},
                    2: {"stake": (-25, 10, -30)},
                    4: {"stake": (-85, 0, 20), "move": (0, 0.4, 0.1)},
                },
            ),
        },
    )


def breaker() -> Figure:
    """One length of a curling wave. Several, side by side, make a whole one."""
    section = [
        (-1.1, 0),
        (-0.6, 0.16),
        (-0.25, 0.55),
        (0.1, 0.85),
        (0.42, 0.75),
        (0.46, 0.5),
        (0.2, 0.55),
        (0.08, 0.28),
        (0.45, 0),
    ]
    y, z = spline(np.array(section), 90).T[..., None]
    x = np.linspace(-1, 1, 90)
    swell = np.sqrt(1 - x**2 * 0.999) * (1 + 0.25 * noise(np.column_stack([3 * x, x, x])))
    points = np.stack(
        np.broadcast_arrays(x, y * (0.4 + 0.6 * swell) - 0.2 * x**2, z * swell), axis=-1
    )
    sea = grid(points, WATER, is_closed=False)
    sea = sea.dyed(
        heights(0.66, 2).ragged(0.3, (12, 5, 5)) | blotches((14, 4, 4), 0.36), FOAM, 0.02
    )
    sea = sea.faded(np.clip(sea.points[:, 2] / 0.22, 0, 1))
    rig = Rig([Bone("sea", "", (0, 0, 0), UP)])
    return Figure(rig, sea.on("sea"), {"idle": Move(1, 1, lambda _: {}, is_cycle=True)})


def save(name: str, path: str) -> None:
    stage({"effigy": effigy, "breaker": breaker}[name]())
    bpy.ops.wm.save_as_mainfile(filepath=path)
