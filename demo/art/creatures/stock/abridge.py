"""Fewer pictures of a move, for a smaller sheet."""

from dataclasses import replace

import numpy as np

from demo.art.creatures.craft.motion import Move


def abridged(move: Move, *kept: int) -> Move:
    """Only those of a move's pictures, which must include its impact."""
    phases = [*move.phases[list(kept)], *([] if move.is_final else [1])]
    evenly = np.linspace(0, 1, len(phases))
    return replace(
        move,
        pictures=len(kept),
        pose=lambda phase: move.pose(float(np.interp(phase, evenly, phases))),
        impact=None if move.impact is None else kept.index(move.impact),
    )
