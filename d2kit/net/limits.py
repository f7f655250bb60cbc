"""Rate limits."""

import time


class TokenBucket:
    """Allows a burst of so much, and then so much a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._tokens, self._filled_at = burst, time.monotonic()

    @property
    def is_full(self) -> bool:
        return self.allows(self._burst)

    def allows(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._tokens = min(self._tokens + (now - self._filled_at) * self._rate, self._burst)
        self._filled_at = now
        return self._tokens >= cost

    def take(self, cost: float = 1) -> bool:
        if is_allowed := self.allows(cost):
            self._tokens -= cost
        return is_allowed
