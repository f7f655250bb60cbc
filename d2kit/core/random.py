"""Seeded random streams. A stream's whole state is the count of its draws."""

import hashlib
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

import numpy as np

from d2kit.core.geometry import Point, heading
from d2kit.jit import kernel

Choice = TypeVar("Choice")


@kernel
def noise(key: int, count: int) -> float:
    """Draw number `count` of the SplitMix64 stream `key`, from 0 up to 1."""
    bits = np.uint64(key) + np.uint64(count) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((bits ^ (bits >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


class Stream:
    """Random numbers that saves and replays repeat: `world.random(name)`."""

    def __init__(self, seed: int, name: str, draws: int = 0) -> None:
        digest = hashlib.blake2b(f"{seed}/{name}".encode(), digest_size=7).digest()
        self.key = int.from_bytes(digest)
        self.draws = draws

    def fraction(self) -> float:
        """A random number from 0 up to, but not including, 1."""
        self.draws += 1
        return noise(self.key, self.draws)

    def chance(self, probability: float) -> bool:
        """True with this probability."""
        return self.fraction() < probability

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def whole(self, low: int, high: int) -> int:
        """A random whole number, with both ends included."""
        return low + int((high - low + 1) * self.fraction())

    def direction(self) -> Point:
        return heading(self.between(0, 360))

    def pick(self, choices: Sequence[Choice], weights: Sequence[float] | None = None) -> Choice:
        """One of the choices: evenly, or by their weights."""
        if weights is None:
            return choices[self.whole(0, len(choices) - 1)]
        return choices[self.index(list(accumulate(weights)))]

    def index(self, totals: Sequence[float]) -> int:
        """A weighted draw, from the running totals of the weights. Quick however many there are."""
        return bisect_right(totals, self.fraction() * totals[-1], hi=len(totals) - 1)
