from pathlib import Path

from d2kit import Healed, Health
from d2kit.testing import Sandbox

GAME = Path(__file__).parents[1]


def test_a_hurt_gnawer_feeds_on_a_corpse():
    box = Sandbox(GAME)
    box.do("(kill)", target=box.spawn("skeleton", x=14))
    gnawer = box.spawn("gnawer", x=11)
    box.do("(damage 5)", target=gnawer)

    box.wait_for(Healed, target=gnawer)

    assert gnawer[Health].share == 1
