"""The skill tree, where points are spent."""

from d2kit.arpg.hero.controls import HOTBAR_SLOTS, Bind, Hotbar
from d2kit.arpg.hero.ui.skill_tooltips import learning_lines, skill_lines
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, GREYED
from d2kit.arpg.hud.ui.drawing import PLUS, caption, disc, glyph, icon
from d2kit.arpg.hud.ui.panels import Panel
from d2kit.arpg.hud.ui.wording import numbered
from d2kit.arpg.progression.classes import has_tree
from d2kit.arpg.progression.experience import Experience, level_of
from d2kit.arpg.skills.book import Skill, points_in
from d2kit.arpg.skills.learning import Learn, why_not_learnable
from d2kit.arpg.skills.ui.skill_pages import Page, skill_pages
from d2kit.data.values import WHITE
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Line, Rect, Ui, scrolled_rows, tabs, tooltip, translatable, translate
from d2kit.view.wording import label_of

plugin = Plugin("hero")

TAB_HEIGHT = 32
FOOTER_HEIGHT = 22
GUTTER = 34
LARGEST_ICON = 52
NAME_HEIGHT = 17
LOWEST_ROW = 52
UNLIT_LINK = 0x7A6E5C


@plugin.screen("skills")
class SkillTree(Panel):
    order = 39.3
    title, action, side = translatable("Skills"), "skills", "right"
    glyph = (((10, 0), (2, 9), (7, 9), (5, 16), (14, 6), (9, 6)),)
    least_height = 0
    _page: int | None = None

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._drawn: list[tuple[Rect, Skill]] = []

    def is_available(self) -> bool:
        pages = self.world.content.derived(skill_pages) if self.hero.has(Experience) else []
        return any(has_tree(self.hero, one.tree) for one in pages) or any(
            map(self._points_on, pages)
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        drawn, self._drawn = self._drawn, []
        skill = next((one for rect, one in drawn if rect.contains(self.play.app.ui.pointer)), None)
        if self.is_open and skill and self.play.inputs.device != "pad":
            for slot in range(HOTBAR_SLOTS):
                if self.play.inputs.take(f"skill-{slot}"):
                    self._bind(skill, slot)

    def draw_inside(self, ui: Ui, room: Rect) -> None:
        pages = self._pages()
        if self._page is None or self._page >= len(pages):
            self._page = pages.index(max(pages, key=self._points_on))
        strip, room = room.cut_top(TAB_HEIGHT)
        labels = [numbered(translate(page.tree), page.number) for page in pages]
        self._page = tabs(ui, strip, labels, self._page)
        footer, room = room.cut_bottom(FOOTER_HEIGHT)
        points = self.hero[Experience].skill_points
        color = ui.theme.heading if points else ui.theme.faint
        text = translate("Points to spend: {points}", points=points)
        ui.text(text, footer, 17, color, "bold", "center")
        self._draw_page(ui, pages[self._page], room.inset(0, 4).moved(0, 3))

    def _pages(self) -> list[Page]:
        """Those of its class, and any other on which it knows something."""
        pages = self.world.content.derived(skill_pages)
        return [page for page in pages if has_tree(self.hero, page.tree) or self._points_on(page)]

    def _points_on(self, page: Page) -> int:
        return sum(points_in(self.hero, name) for name in page.places)

    def _draw_page(self, ui: Ui, page: Page, room: Rect) -> None:
        height = max(room.height // len(page.levels), LOWEST_ROW)
        bands = dict(scrolled_rows(ui, room, len(page.levels), height, key=self._page))
        for row, band in bands.items():
            self._draw_band(ui, band, page.levels[row])
        first, band = next(iter(bands.items()))
        columns = band.cut_left(GUTTER)[1].columns(max(x for x, _ in page.places.values()) + 1)
        side = min(LARGEST_ICON, height - NAME_HEIGHT - 7, columns[0].width - 6)
        icons = {
            name: columns[column]
            .moved(0, (row - first) * height + 1 - NAME_HEIGHT / 2)
            .centred(side, side)
            for name, (column, row) in page.places.items()
        }
        skills = [self.world.table(Skill)[name] for name in page.places]
        with ui.clipped(room._replace(height=len(bands) * height)):
            for skill in skills:
                for needed in (name for name in skill.requires if name in icons):
                    self._draw_link(ui, icons[needed], icons[skill.name], needed)
        for skill in skills:
            if page.places[skill.name][1] in bands:
                self._draw_skill(ui, skill, icons[skill.name], columns[0].width, room)

    def _draw_band(self, ui: Ui, band: Rect, level: int) -> None:
        is_reached = level_of(self.hero) >= level
        ui.fill(band.inset(0, 1), BLACK, 0.22 if is_reached else 0.5)
        if level > 1:
            color = ui.theme.faint if is_reached else ui.theme.warning
            text = translate("Lv {level}", level=level)
            ui.text(text, band._replace(width=GUTTER + 6), 13, color, align="center")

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
        self._drawn.append((rect, skill))
        if is_open or touch.hovered:
            ui.fill(rect.inset(-2), BRIGHT if touch.hovered else ui.theme.heading)
        icon(ui, skill.icon, label_of(skill), rect, WHITE if points or is_open else GREYED)
        ui.picture("slot-frame", rect)
        if points:
            caption(ui, f"{points}/{skill.ranks}", rect.inset(2), (1, 1))
        if is_open:
            badge = Rect(rect.right - 2, rect.y + 3, 0, 0)
            disc(ui, badge.centred(17, 17), BLACK)
            glyph(ui, PLUS, badge.centred(11, 11), self.style.good)
        name = Rect(rect.centre[0] - width / 2, rect.bottom + 1, width, NAME_HEIGHT)
        color = ui.theme.text if points or is_open else ui.theme.faint
        ui.text(label_of(skill), name, 14, color, align="center")
        if touch.hovered:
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
        return bool(self.hero.has(Hotbar) and skill.is_active and points_in(self.hero, skill.name))

    def _bind(self, skill: Skill, slot: int) -> None:
        if self._can_bind(skill):
            self.play.send(Bind(self.play.player, slot, skill.name))
