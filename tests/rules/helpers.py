from d2kit import Context, Effects, hero

MONSTERS = """
(defprefab dummy (faction monsters) (body) (health :max 100))
(defprefab grunt :extends dummy (movement :speed 3) (brain (attack)))
(defprefab hunter :extends grunt (senses :hearing 100))
"""


def run_until(world, condition, seconds=20):
    """Step until the condition holds, and give the seconds that it took."""
    began = world.time
    while not condition():
        assert world.time - began < seconds, f"still not so after {seconds} s"
        world.step()
    return world.time - began


def run_for(world, seconds):
    world.step(round(seconds * 60))


def do(world, effects, target=None, source=None):
    """Run effects, written as in a table, from the hero."""
    Context.of(world, source or hero(world), target).run(world.content.read(Effects, effects))
