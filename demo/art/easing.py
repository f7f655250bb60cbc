"""The smooth step with which the art blends colours, heights and weights."""

import numpy as np


def ramp(value: np.ndarray | float, start: float, end: float) -> np.ndarray:
    """Rises smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    amount = np.clip((value - start) / (end - start), 0, 1)
    return amount * amount * (3 - 2 * amount)
