"""What a player sees of the demo: icons, worn gear, names and ways out."""

import pytest

from d2kit import MoveTo, Point, Sprite, current_level, hero
from d2kit.arpg.items.catalogue import BaseItem
from d2kit.arpg.items.places import slots_for
from d2kit.arpg.skills.book import Skill
from d2kit.arpg.statuses.statuses import Status
from d2kit.engine.interface import Calling
from d2kit.spatial.movement.orders import put
from d2kit.view.scenes.run_text import hero_label

UNSEEN = ("ring", "relic")
DRAWN_AS = {
    "melee": {"dagger", "sword", "great-sword", "mace", "axe"},
    "bow": {"bow"},
    "focus": {"wand", "staff", "bone-staff", "mace"},
    "shield": {"buckler", "shield", "tower-shield"},
    "armor": {"tunic", "leather", "mail", "plate"},
    "helm": {"cap", "helm"},
    "gloves": {"gloves"},
    "boots": {"boots"},
    "amulet": {"amulet"},
}
"""By kind or tag, the hero's layers that may show an item."""


def test_every_status_item_and_heros_skill_has_an_icon(demo):
    content = demo.content
    attacks = {row.attack for row in content.table(BaseItem)} | {"attack"}
    skills = [row for row in content.table(Skill) if row.tree or row.name in attacks]
    shown = [row for row in content.table(Status) if not row.hidden]
    rows = [*shown, *content.table(BaseItem), *skills]
    assert [row.name for row in rows if not (row.icon and content.has_asset(row.icon))] == []


def test_all_that_can_be_worn_is_drawn_as_its_like(demo):
    content = demo.content
    sheet = content.sprite(hero(demo.start())[Sprite].sheet)
    assert set().union(*DRAWN_AS.values()) <= {layer.name for layer in sheet.layers}
    for row in content.table(BaseItem):
        if slots_for(content, row) and not row.answers_to(UNSEEN):
            (layer,), (word,) = row.layers, [word for word in DRAWN_AS if row.answers_to((word,))]
            assert layer in DRAWN_AS[word], row.name
            assert layer == row.name or row.name not in DRAWN_AS[word]


def test_a_calling_has_the_name_of_its_hero(demo):
    for calling in demo.content.table(Calling):
        assert calling.label == hero_label(demo.content, calling.hero)


@pytest.mark.parametrize(
    ("area", "start", "goal", "beyond"),
    [
        ("village", (28, 19), (43.5, 22.5), "wilds"),
        ("village", (39, 23.5), (43.5, 23.5), "wilds"),
        ("wilds", (11, 60.5), (0.5, 60.5), "village"),
        ("wilds", (4, 60.5), (0.5, 60.5), "village"),
    ],
)
def test_a_click_at_the_end_of_a_road_leads_on_even_after_a_leap(demo, area, start, goal, beyond):
    world = demo.start(map=area)
    put(world, hero(world), Point(*start))
    world.send(MoveTo(0, Point(*goal)))
    world.step(300)
    assert current_level(world).area.name == beyond
