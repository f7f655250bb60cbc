"""How statuses show: as icons on the HUD, and as particles on their bearers."""

from collections.abc import Iterator

from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart
from d2kit.arpg.hud.ui.drawing import caption, icon
from d2kit.arpg.hud.ui.layout import above_bar
from d2kit.arpg.hud.ui.wording import describe_modifier, duration, number
from d2kit.arpg.statuses.statuses import ActiveStatus, Status, Statuses, stacks_of
from d2kit.core import NEVER, TICK, Entity
from d2kit.engine.api import Plugin, World
from d2kit.view.widgets import Line, Rect, Ui, tooltip
from d2kit.view.wording import label_of

plugin = Plugin("statuses")

ICON_SIZE, ICON_PITCH = 34, 38
TIME_HEIGHT = 16
LONGEST_TIME_SHOWN = 24 * 3600


def statuses_of(world: World, entity: Entity) -> list[tuple[ActiveStatus, Status]]:
    """Return the active statuses in table order, so that renewing one does not move it."""
    active = {one.name: one for one in entity[Statuses].active} if entity.has(Statuses) else {}
    rows = world.table(Status) if active else ()
    return [(active[row.name], row) for row in rows if row.name in active and not row.hidden]


def draw_status(ui: Ui, bearer: Entity, status: ActiveStatus, row: Status, rect: Rect) -> None:
    """Draw a status's icon, which darkens as it runs out, and its tooltip."""
    world = bearer.world
    gone = (world.tick - status.since) / max(status.until - status.since, 1)
    ui.fill(rect, BLACK, 0.8)
    icon(ui, row.icon, label_of(row), rect.inset(1))
    ui.fill(rect.cut_top(rect.height * min(gone, 1))[0], BLACK, 0.5)
    ui.picture("slot-frame", rect)
    stacks = stacks_of(bearer, row.name)
    if shield := sum(one.shield for one in stacks):
        caption(ui, number(max(round(shield), 1)), rect, (1, 1))
    elif len(stacks) > 1:
        caption(ui, str(len(stacks)), rect, (1, 1))
    # Not a region: a click here is meant for the monster behind.
    if rect.contains(ui.pointer) and not ui.covers_pointer:
        times = sum(one.strength for one in stacks)
        amounts = ((one, one.value(0, status.rank) * times) for one in row.modifiers)
        changes = filter(None, (describe_modifier(world, *pair) for pair in amounts))
        lines = [Line(label_of(row), ui.theme.heading, 18, "bold"), *map(Line, changes)]
        is_low = rect.y > ui.bounds.height / 2
        tooltip(ui, rect.moved(0, -TIME_HEIGHT if is_low else rect.height), lines, above=is_low)


@plugin.screen("buffs")
class Buffs(HudPart):
    order = 24
    is_docked = is_retained = True

    def draw(self, ui: Ui) -> None:
        world, room = self.world, above_bar(ui, self.style, 4, ICON_SIZE)
        columns = max(int(room.width // ICON_PITCH), 1)
        for index, (status, row) in enumerate(statuses_of(world, self.hero)):
            tier, column = divmod(index, columns)
            rect = room._replace(width=ICON_SIZE)
            rect = rect.moved(column * ICON_PITCH, -tier * (ICON_PITCH + TIME_HEIGHT))
            draw_status(ui, self.hero, status, row, rect)
            if (left := max(status.until - world.tick, 0) * TICK) < LONGEST_TIME_SHOWN:
                above = Rect(rect.x, rect.y - TIME_HEIGHT, rect.width, TIME_HEIGHT)
                ui.text(duration(left), above, 14, BRIGHT, "bold", "center")


@plugin.hook("trails")
def status_trails(world: World) -> Iterator[tuple[Entity, str]]:
    store, table = world.stores[Statuses.key], world.table(Status)
    for entity in world.in_slots((store.present & (store.columns["wake"] != NEVER)).nonzero()[0]):
        rows = map(table.get, dict.fromkeys(one.name for one in entity[Statuses].active))
        yield from ((entity, row.particles) for row in rows if row and row.particles)
