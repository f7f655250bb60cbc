import pytest

from d2kit import MoveTo


@pytest.fixture
def box(field):
    """The module's `field`, cleared: loading the demo takes longer than any of its fights."""
    start, before = field.hero.position, set(field.world.having())
    yield field
    for entity in set(field.world.having()) - before:
        if entity.alive:
            entity.despawn()
    field.run_for(2)
    field.send(MoveTo(0, start))
    field.do(f"(warp {start.x} {start.y}) (heal 100 :percent t)")
