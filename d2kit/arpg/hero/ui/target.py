"""The name and health of what the player points at, and of a boss."""

from d2kit.arpg.ai.senses import Senses
from d2kit.arpg.combat.health import Damaged, Health
from d2kit.arpg.elites.elites import Phases, traits_of
from d2kit.arpg.hud.ui.base import BLACK, BRIGHT, HudPart
from d2kit.arpg.hud.ui.layout import top_centre
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.arpg.progression.experience import Experience, level_of
from d2kit.arpg.statuses.ui.buffs import draw_status, statuses_of
from d2kit.core import Entity, Origin
from d2kit.engine.api import Plugin
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, bar, translate
from d2kit.view.wording import label_of, spelt_out

plugin = Plugin("hero")

TARGET_SIZE = (300, 30)
BOSS_SIZE = (560, 34)
TOP = 12
NOTES_HEIGHT = 20
BELOW_BOSS = TOP + BOSS_SIZE[1] + NOTES_HEIGHT + 6
STATUS_SIZE = 24
LINGERING_SECONDS = 2.0


@plugin.screen("target")
class TargetBar(HudPart):
    """Health bars for the target, and for a boss (a creature with `phases`) while it fights."""

    order = 12
    is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._blows = self.reader(Damaged, limit=32)
        self._shown: Entity | None = None
        self._seconds_left = 0.0

    def update(self, seconds: float) -> None:
        stage, hero = self.play.stage, self.hero
        struck = [blow.target for blow in self._blows.read() if blow.source == hero]
        struck = [self._shown] if self._shown in struck else struck
        self._seconds_left -= seconds
        for one in (stage.target, stage.hovered, *struck):
            if self.is_foe(one):
                self._shown, self._seconds_left = one, LINGERING_SECONDS
                break
        # Room is always kept for a target's bar, since the first blow is what brings it up.
        ui, top = self.play.app.ui, BELOW_BOSS if self._boss() else TOP
        bottom = top + TARGET_SIZE[1] + NOTES_HEIGHT
        if self.play.couch.seat is self.play.couch.first and len(stage.followed) <= 2:
            stage.top_margin = ui.window.height - ui.to_window(0, bottom)[1]

    def draw(self, ui: Ui) -> None:
        if boss := self._boss():
            rect = self._draw_bar(ui, boss, TOP, BOSS_SIZE)
            for stage in boss[Phases].stages:
                groove = rect.inset(4)
                notch = Rect(groove.x + groove.width * stage.below, groove.bottom - 7, 2, 7)
                ui.fill(notch, ui.theme.heading)
        shown = self._shown
        if shown and shown != boss and self._seconds_left > 0 and self.is_foe(shown):
            self._draw_bar(ui, shown, BELOW_BOSS if boss else TOP, TARGET_SIZE)

    def _boss(self) -> Entity | None:
        bosses = self.world.having(Phases, Senses)
        return next((one for one in bosses if self.is_foe(one) and one[Senses].foe), None)

    def _draw_bar(self, ui: Ui, foe: Entity, top: float, size: tuple[int, int]) -> Rect:
        world, rect = self.world, top_centre(ui, top, *size)
        traits = traits_of(world, foe)
        bar(ui, rect, foe[Health].share, self.style.life)
        name = name_of(world, foe) or spelt_out(foe[Origin].prefab)
        ui.text(name, rect.inset(12, 0), size[1] * 0.6, BRIGHT, "bold", "center")
        notes = [translate("Level {level}", level=level_of(foe))] if foe.has(Experience) else []
        if text := " \N{MIDDLE DOT} ".join([*notes, *map(label_of, traits)]):
            below = Rect(rect.x, rect.bottom, rect.width, NOTES_HEIGHT)
            ui.fill(below.centred(ui.text_width(text, 15) + 16, NOTES_HEIGHT), BLACK, 0.55)
            ui.text(text, below, 15, self.style.magic if traits else None, align="center")
        first = Rect(rect.right + 4, rect.centre[1] - STATUS_SIZE / 2, STATUS_SIZE, STATUS_SIZE)
        if ui.is_cramped:  # The small map is in the way.
            first = first._replace(x=rect.x, y=rect.bottom + NOTES_HEIGHT * bool(text))
        for index, (status, row) in enumerate(statuses_of(world, foe)):
            draw_status(ui, foe, status, row, first.moved(index * (STATUS_SIZE + 2), 0))
        return rect
