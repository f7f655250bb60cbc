"""The screen that shows a cutscene's slides."""

from d2kit.arpg.story.cutscenes import Cutscene, Slide
from d2kit.arpg.story.performances import SlidesDue
from d2kit.engine.api import Plugin
from d2kit.view.app import App, Scene
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.widgets import Rect, Ui, button, scrolled_rows, translate

plugin = Plugin("story")

TEXT_SIZE, LINE_HEIGHT, TEXT_WIDTH = 24, 32, 1000
BUTTON_WIDTH, BUTTON_HEIGHT, MARGIN = 130, 36, 14


@plugin.screen("cutscene-opener")
class CutsceneOpener(Part):
    """Opens slideshows in turn, when a person is playing and no menu is in the way."""

    is_shared = is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._begun = self.reader(SlidesDue)
        self._due: list[str] = []

    def update(self, seconds: float) -> None:
        here = self.play.couch.heroes if self.play.is_played else ()
        self._due += dict.fromkeys(one.name for one in self._begun.read() if one.hero in here)

    def take_input(self) -> None:
        # A run of so many ticks may have nobody to turn the slides.
        if self._due and self.play.last_tick is None:
            row = self.world.table(Cutscene).get(self._due.pop(0))
            if row and row.slides:
                self.play.app.open("cutscene", self.play, row)


@plugin.screen("cutscene")
class CutsceneScreen(Scene):
    hides_beneath, least_size = True, None

    def __init__(self, app: App, play: PlayScene, cutscene: Cutscene) -> None:
        super().__init__(app)
        self.play, self.cutscene = play, cutscene
        self._index, self._seconds = 0, 0.0

    @property
    def slide(self) -> Slide:
        return self.cutscene.slides[self._index]

    def on_enter(self) -> None:
        if self.cutscene.music:
            self.app.mixer.play_music(self.cutscene.music)
        self._turn_to(0)

    def on_exit(self) -> None:
        if self.cutscene.music:
            self.play.restart_sound()

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self.app.inputs.take("back"):
            self.app.scenes.remove(self)
        elif self.slide.seconds is not None and self._seconds >= self.slide.seconds:
            self._turn_to(self._index + 1)

    def draw(self, ui: Ui) -> None:
        ui.fill(ui.bounds, 0)
        if picture := self.slide.picture:
            ui.picture(picture, ui.fitted(picture, ui.bounds))
        footer, room = ui.bounds.inset(MARGIN).cut_bottom(BUTTON_HEIGHT)
        skip, go_on = footer.cut_right(2 * BUTTON_WIDTH + MARGIN)[0].columns(2, MARGIN)
        is_clicked = ui.region(room, focusable=False).clicked
        self._draw_caption(ui, room)
        if button(ui, skip, translate("Skip")):
            self.app.scenes.remove(self)
        elif button(ui, go_on, translate("Continue"), default=True) or is_clicked:
            self._turn_to(self._index + 1)

    def _draw_caption(self, ui: Ui, room: Rect) -> None:
        """Draw the lines at the foot of the picture or, if there is none, in the middle."""
        text = "\n".join(map(translate, self.slide.lines))
        lines = ui.wrap(text, min(TEXT_WIDTH, room.width - 2 * MARGIN), TEXT_SIZE) if text else ()
        height = min(len(lines) * LINE_HEIGHT, room.height - 2 * MARGIN)
        box = room.centred(room.width, height)
        if self.slide.picture and lines:
            box = room.cut_bottom(height)[0].moved(0, -2 * MARGIN)
            ui.fill(box.inset(-MARGIN), 0, 0.75)
        for index, row in scrolled_rows(ui, box, len(lines), LINE_HEIGHT, key=self._index):
            ui.text(lines[index], row, TEXT_SIZE, align="center")

    def _turn_to(self, index: int) -> None:
        if index == len(self.cutscene.slides):
            self.app.scenes.remove(self)
            return
        self._index, self._seconds = index, 0.0
        if self.slide.sound:
            self.app.mixer.play(self.slide.sound)
