"""The fixed timestep: ticks, and the clock that cuts real time into them."""

TICKS_PER_SECOND = 60
TICK = 1 / TICKS_PER_SECOND
NEVER = 2**62
MAX_CATCH_UP_TICKS = 8


def ticks(seconds: float) -> int:
    """Convert seconds to the nearest whole number of ticks."""
    return NEVER if seconds >= NEVER * TICK else round(seconds * TICKS_PER_SECOND)


class FixedStep:
    """A fixed-timestep clock. After a stall it slows down, rather than running ahead unseen."""

    def __init__(self) -> None:
        self.speed = 1.0
        self.alpha = 0.0
        """How far real time is between the last tick and the next, from 0 to 1."""
        self.owed = 0
        """Ticks to add to those next due. It is below 0 when some were run early."""

    def advance(self, seconds: float) -> int:
        """How many ticks are due, `seconds` after the last call."""
        elapsed = min(max(seconds, 0) * TICKS_PER_SECOND, MAX_CATCH_UP_TICKS) * self.speed
        whole, self.alpha = divmod(self.alpha + elapsed, 1)
        due = int(whole) + self.owed
        self.owed = min(due, 0)
        return max(due, 0)
