"""The choice among installed games."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from d2kit.data.content import ASSETS
from d2kit.data.files import Files
from d2kit.engine.game import GameSource
from d2kit.engine.installed import installed_games
from d2kit.engine.locations import games_folder
from d2kit.engine.packages import Package
from d2kit.errors import D2KitError
from d2kit.formats.images import read_image
from d2kit.view.app import App
from d2kit.view.scenes.folder_sheet import FolderSheet
from d2kit.view.scenes.package_text import (
    CARD_GAP,
    CARD_HEIGHT,
    TextSheet,
    card,
    name_and_version,
    tags_of,
)
from d2kit.view.scenes.sheet import GAP, Choice
from d2kit.view.widgets import Line, Rect, Ui, scrolled_rows, translatable, translate


class GamesScene(FolderSheet):
    title = translatable("Choose a game")
    can_go_back = False

    def __init__(self, app: App, on_choice: Callable[[Path], object]) -> None:
        self._on_choice = on_choice
        super().__init__(app, games_folder())

    def scan(self) -> None:
        self._games = installed_games()

    def fill(self, ui: Ui, room: Rect) -> None:
        leave = Choice(translate("Quit to Desktop"), self.app.quit)
        room = self.room_for_list(ui, room, leave)
        for index, row in scrolled_rows(ui, room, len(self._games), CARD_HEIGHT, CARD_GAP):
            (root, game), (icon, row) = self._games[index], row.cut_left(CARD_HEIGHT + GAP)
            if isinstance(game, Package):
                ui.image(
                    (root, game.about), icon.cut_left(CARD_HEIGHT)[0], partial(_paint_icon, root)
                )
                name = Line(name_and_version(game.about), ui.theme.heading)
                place = root.name if root.parent == self.folder else translate("Comes with d2kit")
                if card(
                    ui, row, root, name, Line(place, ui.theme.faint), tags_of(game), index == 0
                ):
                    self._on_choice(root)
                    self.close()
            else:
                problem = str(game).removeprefix(f"{root.as_posix()}: ")
                if card(ui, row, root, Line(root.name), Line(problem, ui.theme.warning), ""):
                    title = translatable("The game cannot begin")
                    self.app.scenes.push(TextSheet(self.app, title, [Line(str(game))]))


def _paint_icon(root: Path, size: tuple[int, int]) -> Image.Image:
    with suppress(D2KitError):
        icon = Files([root]).get(f"{ASSETS}/{GameSource.of(root).read_config().icon}")
        return ImageOps.pad(Image.fromarray(read_image(icon)), size)
    return Image.new("RGBA", size)
