import pytest

from d2kit.arpg.api import BaseItem
from d2kit.engine.interface import Calling
from demo.art.portraits.recipes import OUTFITS

WANDERER = "sprites/creatures/hero.json"


def sprite_of(content, prefab):
    return content.sprite(content.prefabs[prefab].components["sprite"]["sheet"])


def timing(stance):
    return stance.durations, stance.impact, stance.steps, stance.stride, stance.directions


@pytest.mark.parametrize("prefab", ["hunter", "ashcaller", "shield-bearer", "poacher"])
def test_each_body_is_its_own_and_keeps_the_wanderers_timing(demo, prefab):
    own, wanderer = sprite_of(demo.content, prefab), demo.content.sprite(WANDERER)
    assert own.files.isdisjoint(wanderer.files)
    for name, stance in own.stances.items():
        assert timing(stance) == timing(wanderer.stances[name])


@pytest.mark.parametrize("prefab", ["hunter", "ashcaller"])
def test_each_class_has_the_wanderers_stances_and_layers(demo, prefab):
    def kinds(sprite):
        return {(one.name, one.weapon_class, one.armor_class) for one in sprite.layers}

    own, wanderer = sprite_of(demo.content, prefab), demo.content.sprite(WANDERER)
    assert own.stances.keys() == wanderer.stances.keys()
    assert kinds(own) == kinds(wanderer)


def test_the_class_screen_was_baked_in_the_starting_gear(demo):
    items = demo.content.table(BaseItem)
    for calling, (worn, _) in zip(demo.content.table(Calling), OUTFITS.values(), strict=True):
        gear = demo.content.prefabs[calling.hero].components["inventory"]["starts_with"]
        assert {layer for item in gear for layer in items[item].layers} == set(worn)
