"""The whole tick with a crowd. `d2kit bench horde` runs the same scenarios."""

import pytest

from d2kit.tools.bench_horde import TIMED_TICKS, WARM_UP_TICKS, staged

TARGET_FOR_1000 = 0.64e-3
"""Seconds a tick, on the machine of docs/performance.md."""


@pytest.mark.parametrize(
    ("scenario", "count", "target"),
    [
        ("moving", 1000, TARGET_FOR_1000),
        ("moving", 10_000, 10 * TARGET_FOR_1000),
        ("chase", 1000, TARGET_FOR_1000),
        ("chase", 10_000, 10 * TARGET_FOR_1000),
        ("armies", 2000, 1.1e-3),
        ("projectiles", 2000, 1e-3),
    ],
)
def test_a_tick(benchmark, scenario, count, target):
    with staged(scenario, count) as (_, _, tick):
        benchmark.pedantic(tick, rounds=TIMED_TICKS, warmup_rounds=WARM_UP_TICKS)
    assert benchmark.stats["mean"] < target
