"""The skill tree: a page for each `:tree`, laid out from levels and prerequisites alone."""

from typing import NamedTuple

from d2kit.data.content import Content
from d2kit.data.values import WHITE
from d2kit.rules.combat.progression import Experience, level_of
from d2kit.rules.controls import HOTBAR_SLOTS, Bind, Hotbar
from d2kit.rules.skills.book import Learn, Skill, points_in, why_not_learnable
from d2kit.view.hud.base import BLACK, BRIGHT, GREYED
from d2kit.view.hud.drawing import PLUS, caption, disc, glyph, icon
from d2kit.view.hud.panels import Panel
from d2kit.view.hud.skill_text import learning_lines, skill_lines
from d2kit.view.hud.wording import label_of
from d2kit.view.widgets import Line, Rect, Ui, button, tooltip, translatable, translate

TAB_HEIGHT = 32
FOOTER_HEIGHT = 22
GUTTER = 34
LARGEST_ICON = 52
NAME_HEIGHT = 17
UNLIT_LINK = 0x7A6E5C


class Page(NamedTuple):
    places: dict[str, tuple[int, int]]
    """Each skill's column and row."""
    levels: list[int]
    """The level at which each row opens."""


def pages(content: Content) -> dict[str, Page]:
    table = content.table(Skill)
    trees = dict.fromkeys(row.tree for row in table if row.tree)
    return {tree: _lay_out(table.where(tree=tree)) for tree in trees}


def _lay_out(skills: list[Skill]) -> Page:
    """A skill hangs below its first prerequisite, and each branch has a column to itself."""
    skills = sorted(skills, key=lambda skill: skill.level)
    names = {skill.name for skill in skills}
    parents = {one.name: next(filter(names.__contains__, one.requires), "") for one in skills}
    columns: dict[str, int] = {}
    tiers: dict[str, tuple[int, int]] = {}

    def hang(skill: Skill, column: int, above: tuple[int, int]) -> int:
        columns[skill.name] = column
        tiers[skill.name] = max((skill.level, 0), (above[0], above[1] + 1))
        free = column
        for child in skills:
            if parents[child.name] == skill.name and child.name not in columns:
                free = hang(child, free, tiers[skill.name])
        return max(free, column + 1)

    free = 0
    for skill in sorted(skills, key=lambda one: bool(parents[one.name])):
        if skill.name not in columns:
            free = hang(skill, free, (-1, 0))
    rows = sorted(set(tiers.values()))
    places = {name: (column, rows.index(tiers[name])) for name, column in columns.items()}
    return Page(places, [level for level, _ in rows])


class SkillTree(Panel):
    title, action, side = translatable("Skills"), "skills", "right"
    glyph = (((10, 0), (2, 9), (7, 9), (5, 16), (14, 6), (9, 6)),)
    _tree = ""
    _pointed: Skill | None = None

    def is_available(self) -> bool:
        return self.hero.has(Experience) and bool(self.world.content.derived(pages))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        skill, self._pointed = self._pointed, None
        if self.is_open and skill and self.play.inputs.device != "pad":
            for slot in range(HOTBAR_SLOTS):
                if self.play.inputs.take(f"skill-{slot}"):
                    self._bind(skill, slot)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        trees = self.world.content.derived(pages)
        if self._tree not in trees:
            self._tree = max(trees, key=lambda tree: self._points_on(trees[tree]))
        tabs, room = room.cut_top(TAB_HEIGHT)
        for tree, tab in zip(trees, tabs.columns(len(trees), 4), strict=True):
            if button(ui, tab, translate(tree), selected=tree == self._tree):
                self._tree = tree
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        points = self.hero[Experience].skill_points
        color = ui.theme.heading if points else ui.theme.faint
        text = translate("Points to spend: {points}", points=points)
        ui.text(text, footer, 17, color, "bold", "center")
        self._draw_page(ui, trees[self._tree], room.inset(0, 4).moved(0, 3))

    def _points_on(self, page: Page) -> int:
        return sum(points_in(self.hero, name) for name in page.places)

    def _draw_page(self, ui: Ui, page: Page, room: Rect) -> None:
        gutter, field = room.cut_left(GUTTER)
        columns = field.columns(max(column for column, _ in page.places.values()) + 1)
        height = room.height / len(page.levels)
        for level, band in zip(page.levels, room.rows(height), strict=False):
            is_reached = level_of(self.hero) >= level
            ui.fill(band.inset(0, 1), BLACK, 0.22 if is_reached else 0.5)
            color = ui.theme.faint if is_reached else ui.theme.warning
            text = translate("Lv {level}", level=level)
            ui.text(text, band._replace(width=gutter.width + 6), 13, color, align="center")
        side = max(min(LARGEST_ICON, height - NAME_HEIGHT - 7, columns[0].width - 6), 8)
        cells = {
            name: Rect(columns[column].x, room.y + row * height, columns[column].width, height)
            for name, (column, row) in page.places.items()
        }
        icons = {
            name: cell.moved(0, 1 - NAME_HEIGHT / 2).centred(side, side)
            for name, cell in cells.items()
        }
        skills = [self.world.table(Skill)[name] for name in page.places]
        for skill in skills:
            for needed in filter(icons.__contains__, skill.requires):
                self._draw_link(ui, icons[needed], icons[skill.name], needed)
        for skill in skills:
            self._draw_skill(ui, skill, icons[skill.name], cells[skill.name].width, room)

    def _draw_link(self, ui: Ui, start: Rect, end: Rect, needed: str) -> None:
        color = ui.theme.heading if points_in(self.hero, needed) else UNLIT_LINK
        (left, y), (x, _) = start.centre, end.centre
        top = y if left != x else start.bottom + NAME_HEIGHT
        ui.fill(Rect(min(left, x), y - 1, abs(x - left), 2), color)
        ui.fill(Rect(x - 1, top, 2, end.y - top), color)
        for side in (-5, 5):
            ui.line((x + side, end.y - 7), (x, end.y - 1), color, thickness=2)

    def _draw_skill(self, ui: Ui, skill: Skill, rect: Rect, width: float, page: Rect) -> None:
        points = points_in(self.hero, skill.name)
        is_open = not why_not_learnable(self.world, self.hero, skill)
        touch = ui.region(rect, ("learn", skill.name), default=True)
        if is_open or touch.hovered:
            ui.fill(rect.inset(-2), BRIGHT if touch.hovered else ui.theme.heading)
        icon(ui, skill.icon, label_of(skill), rect, WHITE if points or is_open else GREYED)
        ui.picture("slot-frame", rect)
        caption(ui, f"{points}/{skill.ranks}" * bool(points), rect.inset(2), (1, 1))
        if is_open:
            badge = Rect(rect.right - 2, rect.y + 3, 0, 0)
            disc(ui, badge.centred(17, 17), BLACK)
            glyph(ui, PLUS, badge.centred(11, 11), self.style.good)
        name = Rect(rect.centre[0] - width / 2, rect.bottom + 1, width, NAME_HEIGHT)
        color = ui.theme.text if points or is_open else ui.theme.faint
        ui.text(label_of(skill), name, 14, color, align="center")
        if touch.hovered:
            self._pointed = skill
            lines = skill_lines(ui, self, skill) + learning_lines(ui, self, skill)
            beside = Rect(page.x - GUTTER / 2, rect.y, page.width, rect.height)
            tooltip(ui, beside, lines + self._binding_prompt(ui, skill))
        if touch.clicked:
            ui.play_sound("click")
            self.play.send(Learn(self.play.player, skill.name))
        elif touch.alternate:
            self._bind(skill, 0)

    def _binding_prompt(self, ui: Ui, skill: Skill) -> list[Line]:
        if not self._can_bind(skill):
            return []
        slots = range(1 if ui.inputs.device == "pad" else HOTBAR_SLOTS)
        buttons = ", ".join(filter(None, (ui.inputs.label(f"skill-{slot}") for slot in slots)))
        return [Line(translate("{button}: put on the bar", button=buttons), ui.theme.faint, 14)]

    def _can_bind(self, skill: Skill) -> bool:
        return bool(self.hero.has(Hotbar) and skill.effects and points_in(self.hero, skill.name))

    def _bind(self, skill: Skill, slot: int) -> None:
        if self._can_bind(skill):
            self.play.send(Bind(self.play.player, slot, skill.name))
