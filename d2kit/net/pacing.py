"""A guest's jitter buffer: as few ticks in hand as keep it from running out."""

WINDOW_SECONDS = 0.75
SPARE_TICKS = 1
SPEED_A_TICK, SLOWEST, FASTEST = 0.02, 0.96, 1.25
FAR_BEHIND, MOST_EXTRA_TICKS = 20, 30


class Pacer:
    """Watches the least backlog of each spell, and runs the next so as to leave a spare tick."""

    def __init__(self) -> None:
        self._speed, self._seconds = 1.0, 0.0
        self._least: int | None = None

    def speed(self, backlog: int, seconds: float) -> float:
        self._least = backlog if self._least is None else min(self._least, backlog)
        self._seconds += seconds
        if self._seconds >= WINDOW_SECONDS:
            wanted = 1 + (self._least - SPARE_TICKS) * SPEED_A_TICK
            self._speed, self._seconds, self._least = min(max(wanted, SLOWEST), FASTEST), 0.0, None
        return self._speed

    def extra_ticks(self, backlog: int) -> int:
        """How many more to run in this frame, to catch up after a stall."""
        return min(max(backlog - FAR_BEHIND, 0), MOST_EXTRA_TICKS)
