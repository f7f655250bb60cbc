"""The hireling's panel, and its health bar."""

from collections.abc import Callable

from d2kit.arpg.combat.blows import DamageType, weapon_damage
from d2kit.arpg.combat.health import Health, is_living
from d2kit.arpg.hirelings.equipment import GROUP, can_use
from d2kit.arpg.hirelings.hiring import Employer, HirelingFell, hireling_of
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart
from d2kit.arpg.hud.ui.drawing import draw_figures
from d2kit.arpg.hud.ui.layout import MARGIN, divided, frame_width
from d2kit.arpg.hud.ui.messages import NoticeList
from d2kit.arpg.hud.ui.wording import damage_span, number, out_of
from d2kit.arpg.items.commands import MoveItem, usual_slot
from d2kit.arpg.items.inventory import Held, Inventory
from d2kit.arpg.items.item import Item
from d2kit.arpg.items.places import BAG, Slot
from d2kit.arpg.items.ui.doll import Doll
from d2kit.arpg.items.ui.hand import ItemPanel, Shortcut
from d2kit.arpg.items.ui.inventory import FRAME_WIDTH
from d2kit.arpg.items.ui.item_grid import LARGEST_CELL
from d2kit.arpg.progression.experience import level_of
from d2kit.arpg.stats.stats import Stat, stats
from d2kit.core import Entity, Event
from d2kit.engine.api import Plugin, World
from d2kit.spatial.api import Label
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, bar, translatable, translate
from d2kit.view.wording import label_of, spelt_out

plugin = Plugin("hirelings")

LINE_HEIGHT, GAP = 24, 8
FRAME_HEIGHT = 40
DEFENCES = ("armor", "block-chance")


def hireling_name(world: World, entity: Entity) -> str:
    """The name of a hero's hireling, from its prefab, since a fallen one may have no entity."""
    prefab = employer.prefab if (employer := entity.get(Employer)) else ""
    if prefab not in world.content.prefabs:
        return translate("Hireling")
    return translate(world.blueprint(prefab, "").get(Label.key, {}).get("text", spelt_out(prefab)))


def _living_hireling(entity: Entity) -> Entity | None:
    hireling = hireling_of(entity)
    return hireling if is_living(hireling) else None


@plugin.screen("hireling")
class HirelingPanel(ItemPanel):
    order = 39.46
    title, action = translatable("Hireling"), "hireling"
    glyph = (((2, 1), (8, 0), (14, 1), (14, 8), (12, 12.5), (8, 16), (4, 12.5), (2, 8)),)

    def is_available(self) -> bool:
        """There is a hireling, or something that one has left."""
        if not self.hero.has(Inventory):
            return False
        slots = self.world.table(Slot).where(group=GROUP)
        return self.hero.has(Employer) or any(self.hero[Inventory].at(one.name) for one in slots)

    def heading(self) -> str:
        return hireling_name(self.world, self.hero)

    def shortcut(self, held: Held) -> Shortcut | None:
        hireling, inventory = _living_hireling(self.hero), self.hero[Inventory]
        if held.place != BAG or not (hireling and can_use(self.world, hireling, held.item)):
            return None
        if slot := usual_slot(self.world.content, inventory, held.item, GROUP):
            return translate("give"), MoveItem(self.play.player, held.item.id, slot.place)
        return None

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        hireling, doll = _living_hireling(self.hero), Doll(self, GROUP)
        beside = room.inset(-FRAME_WIDTH, 0)
        top, room = divided(ui, room, min(doll.rows * LARGEST_CELL, room.height * 0.55), 0.4)
        doll.draw(ui, top, beside)
        if hireling is None:
            has_fallen = self.hero.has(Employer) and self.hero[Employer].has_fallen
            text = (
                translate("Fallen, and waiting to be raised") if has_fallen else translate("Gone")
            )
            ui.text(text, room, 19, ui.theme.faint, "italic", "center")
            return
        health = hireling[Health]
        level, gauge = room.cut_top(LINE_HEIGHT + GAP)[0].cut_left(90)
        ui.text(translate("Level {level}", level=level_of(hireling)), level, 18, BRIGHT, "bold")
        bar(ui, gauge.centred(gauge.width, LINE_HEIGHT), health.share, self.style.life)
        ui.text(out_of(health.current, health.full), gauge, 15, BRIGHT, "bold", "center")
        below = room.cut_top(LINE_HEIGHT + 2 * GAP)[1]
        draw_figures(ui, below, _figures(self.world, hireling), LINE_HEIGHT)


def _figures(world: World, hireling: Entity) -> list[tuple[str, str]]:
    """Its damage, attributes and defences, each with its label."""
    sheet, table = stats(world, hireling), world.table(Stat)
    resistances = [kind.resistance for kind in world.table(DamageType) if kind.resistance]
    names = [*(row.name for row in table if row.attribute), *DEFENCES, *resistances]
    rows = [table[name] for name in dict.fromkeys(names) if sheet[name] and not table[name].hidden]
    damage = damage_span(*(weapon_damage(world, hireling, end) for end in (0, 1)))
    figures = ((label_of(row), number(sheet[row.name]) + row.unit) for row in rows)
    return [(translate("Damage"), damage), *figures]


@plugin.screen("hireling-frame")
class HirelingFrame(HudPart):
    order = 15
    is_retained = True

    def draw(self, ui: Ui) -> None:
        hireling, employer = _living_hireling(self.hero), self.hero.get(Employer)
        if not (hireling or (employer and employer.has_fallen)):
            return
        frame = Rect(MARGIN, MARGIN, frame_width(ui), FRAME_HEIGHT)
        ui.fill(frame, BLACK, 0.6)
        line, gauge = frame.inset(9, 3).cut_top(20)
        ui.text(
            hireling_name(self.world, self.hero),
            line.cut_right(0 if hireling else 44)[1],
            15,
            face="bold",
        )
        if hireling is None:
            ui.text(translate("Fallen"), line, 13, ui.theme.warning, align="right")
        bar(ui, gauge.inset(0, 1), hireling[Health].share if hireling else 0, self.style.life)


@plugin.hook("intended-wearer")
def compare_for_hireling(play: PlayScene, item: Item) -> Entity | None:
    """While its panel is open, tooltips compare what it can use with what it wears."""
    panel, hireling = play.parts.get("hireling"), _living_hireling(play.hero)
    is_meant = isinstance(panel, HirelingPanel) and panel.is_open
    return hireling if is_meant and hireling and can_use(play.world, hireling, item) else None


@plugin.hook("notices")
def hireling_notices() -> dict[type[Event], Callable[..., None]]:
    def fell(part: NoticeList, event: HirelingFell) -> None:
        if event.hero in part.play.couch.heroes:
            text = translate("{name} has fallen", name=hireling_name(part.world, event.hero))
            part.notices.post(HirelingFell, text)

    return {HirelingFell: fell}
