"""Seeded maps of the kinds that games have, and of the kinds that pathfinders dislike."""

from collections.abc import Callable

import numpy as np

from d2kit.nav.geometry import Mask

SIDE = 512


def rooms(side: int = SIDE, seed: int = 0, room: int = 24, door: int = 3) -> Mask:
    """Generate square rooms, with a door in most walls."""
    random = np.random.default_rng(seed)
    walkable = np.ones((side, side), bool)
    for view in (walkable, walkable.T):
        view[room::room] = False
    for view in (walkable, walkable.T):
        for wall in view[room::room]:
            for first in range(1, side, room):
                if random.random() < 0.8:
                    gap = first + random.integers(room - door)
                    wall[gap : gap + door] = True
    return walkable


def caves(side: int = SIDE, seed: int = 0, blur: float = 9) -> Mask:
    """Generate caves from blurred noise, a third of it rock."""
    noise = np.random.default_rng(seed).normal(size=(side, side))
    gaussian = np.exp(-2 * (np.pi * blur * np.fft.fftfreq(side)) ** 2)
    heights = np.fft.ifft2(np.fft.fft2(noise) * np.outer(gaussian, gaussian)).real
    return heights > np.quantile(heights, 1 / 3)


def forest(side: int = SIDE, seed: int = 0, trunk: int = 4) -> Mask:
    """Generate open ground, with square trunks on a twentieth of it."""
    spots = noise(-(-side // trunk), seed, blocked=0.05)
    return spots.repeat(trunk, axis=0).repeat(trunk, axis=1)[:side, :side]


def noise(side: int = SIDE, seed: int = 0, blocked: float = 0.25) -> Mask:
    return np.random.default_rng(seed).random((side, side)) >= blocked


def maze(side: int = SIDE, seed: int = 0, corridor: int = 4) -> Mask:
    """Generate a depth-first maze: one way between any two places."""
    random = np.random.default_rng(seed)
    pitch = corridor + 1
    count = side // pitch
    walkable = np.zeros((side, side), bool)
    seen, stack = {(0, 0)}, [(0, 0)]
    while stack:
        x, y = stack[-1]
        sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        unseen = [
            cell for cell in sides if cell not in seen and 0 <= min(cell) <= max(cell) < count
        ]
        if not unseen:
            stack.pop()
            continue
        to_x, to_y = onward = unseen[random.integers(len(unseen))]
        rows = slice(min(y, to_y) * pitch, max(y, to_y) * pitch + corridor)
        walkable[rows, min(x, to_x) * pitch : max(x, to_x) * pitch + corridor] = True
        seen.add(onward)
        stack.append(onward)
    return walkable


def snake(width: int = 13, height: int = 38) -> Mask:
    """Generate one corridor that doubles back on every other row."""
    walkable = np.ones((height, width), bool)
    walkable[1::4, :-1] = walkable[3::4, 1:] = False
    return walkable


MAPS: dict[str, Callable[[int], Mask]] = {
    make.__name__: make for make in (rooms, caves, forest, maze, noise)
}
