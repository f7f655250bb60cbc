"""The inspector: a panel over play, for an author who wants to see why."""

from collections import deque
from math import ceil

from d2kit.core import TICK, Entity, ticks
from d2kit.engine.api import Plugin
from d2kit.view.app import App, Scene
from d2kit.view.debug.editor import CONTROL_HEIGHT, GAP, Editor
from d2kit.view.debug.marks import mark_subject, mark_unseen
from d2kit.view.debug.subjects import Subject, details_of, subjects_at, title_of
from d2kit.view.debug.tree import FAINT, LABEL, NOTE_SIZE, ROW_HEIGHT, TEXT_SIZE, Tree
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import ZOOM_A_NOTCH, PlayScene
from d2kit.view.widgets import Rect, Ui, button, chooser, slider
from d2kit.view.widgets.rect import WHOLE

plugin = Plugin("inspector")

WORKINGS_KEPT = 500
WIDTH_SHARE, NARROWEST, WIDEST = 0.4, 300, 620
BACKING, BUTTON_WIDTH = 0x101014, 52
REFRESH_SECONDS = 0.2
SLIDER_STEP = ticks(0.25)
MOST_NEARBY = 30


def may_inspect(play: PlayScene) -> bool:
    return play.is_development or play.session.is_replay


def toggle_inspector(app: App) -> None:
    if isinstance(app.scenes.top, InspectorScene):
        app.scenes.remove(app.scenes.top)
    elif may_inspect(app.playing) and "inspection" in app.playing.parts:
        app.playing.resume()
        app.open("inspector")


@plugin.screen("inspection")
class Inspection(Part):
    """Keeps the last minute, and what is being inspected. While pinned, it shows that in play."""

    order = 78
    least_size = None
    is_shared = outlives_rewinds = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self.subjects: list[Subject] = []
        self.chosen = 0
        self.tree, self.is_pinned = Tree(), False
        self._laid_out_at = 0.0
        self._shown: object = None
        """What the tree was last laid out for."""
        if may_inspect(play) and self.world.workings is None:
            self.world.workings = deque(maxlen=WORKINGS_KEPT)
        if may_inspect(play) and not play.session.is_networked:
            play.session.keep_timeline()

    @property
    def has_stage(self) -> bool:
        return "spatial" in self.world.plugins.included

    @property
    def subject(self) -> Subject:
        """An entity's handle may be from another tick."""
        one = self.subjects[self.chosen]
        return (self.world.entities.find(one.id) or one) if isinstance(one, Entity) else one

    def offer(self, *first: Subject) -> None:
        """Choose the first of these. The hero, what is near it and the game are offered too."""
        world = self.world
        near = world.within(self.hero.position, 10) if self.has_stage else world.having()
        ground = [self.hero.position] if self.has_stage and not first else []
        self.subjects = list(dict.fromkeys([*first, self.hero, *near[:MOST_NEARBY], *ground, None]))
        self.choose(0)

    def choose(self, index: int) -> None:
        self.chosen, self.tree.is_stale = index, True

    def refresh(self, ui: Ui, width: float) -> None:
        shown = self.world.tick, id(self.world.content), width, ui.scale
        is_due = shown != self._shown and ui.seconds - self._laid_out_at > REFRESH_SECONDS
        if self.tree.is_stale or is_due:
            with self.world.undisturbed():
                self.tree.lay_out(ui, details_of(self.world, self.subject), width)
            self._laid_out_at, self._shown = ui.seconds, shown

    def draw(self, ui: Ui) -> None:
        if not (self.is_pinned and self.play.is_on_top):
            return
        if self.has_stage:
            mark_subject(ui, self.play.stage, self.subject)
        room = _panel(ui).inset(GAP)
        self.refresh(ui, room.width)
        room = room._replace(height=min(self.tree.height + ROW_HEIGHT, room.height * 0.75))
        ui.fill(room.inset(-GAP), BACKING, 0.75)
        title, room = room.cut_top(ROW_HEIGHT)
        ui.text(title_of(self.subject), title, TEXT_SIZE, LABEL, "plain")
        with ui.inert():
            self.tree.draw(ui, room, "pinned")


@plugin.screen("inspector")
class InspectorScene(Scene):
    """Stops the clock, and takes the input. As it closes, play goes on from the tick shown."""

    pauses_beneath = False
    least_size = None

    def __init__(self, app: App, subject: Entity | None = None) -> None:
        super().__init__(app)
        self._play: PlayScene = app.playing
        self._inspection: Inspection = self._play.couch.first.parts["inspection"]
        self._timeline, self._speed = self._play.session.timeline, self._play.clock.speed
        self._editor: Editor | None = None
        self._row: object = None
        """The focus from which the editor was opened."""
        if subject or not self._inspection.is_pinned:
            self._inspection.offer(*filter(None, [subject]))
        self._inspection.is_pinned, self._inspection.tree.is_stale = False, True

    def on_enter(self) -> None:
        if self._timeline:
            self._play.clock.speed, self._timeline.repeats_past = 0.0, True

    def on_exit(self) -> None:
        self._play.clock.speed = self._speed
        self._confine_play(WHOLE)
        if self._timeline:
            self._timeline.repeats_past = False

    def on_reload(self) -> None:
        self._editor, self._inspection.tree.is_stale = None, True

    def update(self, seconds: float) -> None:
        play, inputs, ui = self._play, self.app.inputs, self.app.ui
        self._confine_play(WHOLE.cut_left(_panel(ui).x / ui.bounds.width)[0])
        if self._editor:
            return
        if inputs.take("back"):
            self.app.scenes.remove(self)
        if self._inspection.has_stage:
            play.stage.zoom_by(ZOOM_A_NOTCH**inputs.wheel)
            inputs.wheel = 0.0
            if inputs.take_button("mouse-left"):
                self._pick(subjects_at(play.stage, *inputs.pointer))
        if play.overlays:
            play.overlays.take_keys(inputs)
        if self._timeline:
            if inputs.take("replay-pause"):
                self._run_or_stop()
            if step := inputs.take("replay-step", True) - inputs.take("replay-back", True):
                self._step(step)

    def draw(self, ui: Ui) -> None:
        inspection, panel = self._inspection, _panel(ui)
        if inspection.has_stage:
            mark_unseen(ui, self._play.stage)
            mark_subject(ui, self._play.stage, inspection.subject)
        ui.fill(panel, BACKING)
        ui.block(panel)
        room = panel.inset(GAP)
        if self._editor:
            self._draw_editor(ui, self._editor, room)
            return
        if self._row is not None:  # The editor has just closed.
            ui.focus_on(self._row)
            self._row = None
        header, room = room.cut_top(CONTROL_HEIGHT)
        self._draw_header(ui, header)
        if self._timeline:
            controls, room = room.cut_bottom(2 * CONTROL_HEIGHT)
            self._draw_timeline(ui, controls, self._timeline.first, self._timeline.last)
        inspection.refresh(ui, room.width)
        detail = inspection.tree.draw(ui, room.inset(0, GAP), title_of(inspection.subject))
        if detail and detail.setting:
            self._edit(Editor(self.app.game, detail.setting, self._refusal()))
        elif detail:
            inspection.offer(detail.link, inspection.subject)

    def _confine_play(self, share: Rect) -> None:
        """Draw the world, and a lone player's parts, in this fraction of the window."""
        if self._inspection.has_stage:
            width, height = self.app.window.size
            viewport = 0, 0, ceil(width * share.width), height
            self._play.stage.viewport = None if share is WHOLE else viewport
        if not self._play.couch.seats[1:]:
            self._play.couch.first.share = share

    def _pick(self, found: list[Subject]) -> None:
        """Another click on the same things goes on to the next of them."""
        inspection = self._inspection
        is_again = inspection.subjects[: len(found) - 1] == found[:-1]
        index = inspection.chosen + 1 if is_again and inspection.chosen < len(found) else 0
        inspection.offer(*found)
        inspection.choose(index % len(found))

    def _draw_header(self, ui: Ui, row: Rect) -> None:
        inspection = self._inspection
        buttons, row = row.cut_right(2 * BUTTON_WIDTH)
        titles = list(map(title_of, inspection.subjects))
        index = chooser(ui, row.cut_right(GAP)[1], titles, inspection.chosen)
        if index != inspection.chosen:
            inspection.choose(index)
        pin, close = buttons.columns(2, 2)
        inspection.is_pinned = button(ui, pin, "Pin")
        if button(ui, close, "Close") or inspection.is_pinned:
            self.app.scenes.remove(self)

    def _draw_timeline(self, ui: Ui, room: Rect, first: int, last: int) -> None:
        (track, row), tick = room.cut_top(CONTROL_HEIGHT), self._play.world.tick
        # It counts back from the present, so that its steps end there.
        ago = slider(ui, track, tick - last, min(first - last, -1), 0, SLIDER_STEP)
        if last + ago != tick:
            self._seek(round(last + ago))
        buttons, row = row.cut_left(4 * BUTTON_WIDTH)
        back, run, forward, now = buttons.columns(4, 2)
        if step := button(ui, forward, "+1") - button(ui, back, "-1"):
            self._step(step)
        if button(ui, run, "Pause" if self._play.clock.speed else "Play"):
            self._run_or_stop()
        if button(ui, now, "Now"):
            self._seek(last)
        when = f"{(tick - last) * TICK:.2f} s, " * (tick < last) + f"tick {tick}"
        ui.text(when, row.inset(2, 0), NOTE_SIZE + 1, FAINT, "plain", "right")

    def _refusal(self) -> str:
        if self._play.session.is_guest:
            return "the host's files are in force"
        return "" if self.app.is_watching else "the game's files are not being reloaded"

    def _edit(self, editor: Editor) -> None:
        self._editor, self._row = editor, self.app.ui.focus
        self.app.ui.focus_on(None)

    def _draw_editor(self, ui: Ui, editor: Editor, room: Rect) -> None:
        editor.draw(ui, room)
        if editor.written:
            self.app.notify(f"Wrote {editor.written}")
        if editor.is_done:
            self._editor = None

    def _run_or_stop(self) -> None:
        clock = self._play.clock
        clock.speed = 0.0 if clock.speed else self._speed or 1.0

    def _step(self, count: int) -> None:
        if count < 0:
            self._seek(self._play.world.tick + count)
        else:
            self._play.clock.speed = 0.0
            self._play.step(count)

    def _seek(self, tick: int) -> None:
        play, before = self._play, self._play.world.tick
        assert self._timeline is not None
        play.clock.speed = 0.0
        self._timeline.seek(tick)
        if play.world.tick == before:
            return
        for seat in play.couch.seats:
            with play.couch.seated(seat):
                for name in [name for name, one in seat.parts.items() if not one.outlives_rewinds]:
                    seat.parts.pop(name).close()
        play.on_reload()  # It makes the parts that are missing, and undoes a halt.
        self._inspection.tree.is_stale = True


def _panel(ui: Ui) -> Rect:
    return ui.bounds.cut_right(min(max(ui.bounds.width * WIDTH_SHARE, NARROWEST), WIDEST))[0]
