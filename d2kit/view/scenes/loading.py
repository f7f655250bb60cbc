"""Showing progress while something slow is done."""

import random
from collections.abc import Callable, Generator

from d2kit.engine.api import Plugin
from d2kit.engine.interface import Tip
from d2kit.errors import D2KitError
from d2kit.view.app import App, Scene
from d2kit.view.scenes.backdrop import draw_backdrop, draw_logo, menu_column
from d2kit.view.widgets import Ui, bar, translatable, translate

plugin = Plugin("loading")

Steps = Generator[float, None, None]
"""Work that yields the fraction of itself that is done, whenever a frame may be drawn."""

WIDTH = 560
BAR_SIZE = (380, 18)
FIRST_LAUNCH = translatable("Preparing the first launch. Later ones are quick.")


@plugin.screen("loading")
class LoadingScene(Scene):
    """A progress bar. It closes when its steps are done, or passes their error to `on_failure`."""

    hides_beneath, least_size = True, None

    def __init__(
        self,
        app: App,
        steps: Steps | None = None,
        on_failure: Callable[[D2KitError], object] | None = None,
    ) -> None:
        super().__init__(app)
        self.progress, self.caption = 0.0, translatable("Loading…")
        self._steps = steps or (done for done in [1.0])
        self._on_failure = on_failure or self._explain
        self._tip = random.choice([tip.text for tip in app.game.content.table(Tip)] or [""])

    def on_exit(self) -> None:
        self._steps.close()

    def update(self, seconds: float) -> None:
        try:
            self.progress = max(self.progress, next(self._steps))
        except StopIteration:
            self.app.scenes.remove(self)
        except D2KitError as error:
            self.app.scenes.remove(self)
            self._on_failure(error)

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui)
        column = menu_column(ui, WIDTH).centred(WIDTH, 380).cropped(ui.bounds)
        logo, rest = column.cut_top(150 if ui.is_cramped else 210)
        draw_logo(ui, logo, self.app.game.config.title)
        gauge, rest = rest.cut_top(56)
        bar(ui, gauge.centred(*BAR_SIZE), self.progress, ui.theme.heading)
        caption, rest = rest.cut_top(24)
        words = self.caption if self.app.preparation is None else FIRST_LAUNCH
        ui.text(translate(words), caption, 18, align="center")
        tip = rest.moved(0, 26).inset(50, 0)
        ui.paragraph(translate(self._tip), tip, 18, None, "italic", "center")

    def _explain(self, error: D2KitError) -> None:
        self.app.open("question", translatable("The game cannot begin"), str(error))
