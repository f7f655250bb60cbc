"""The mod screen: turning a player's mods on and off, ordering them, and seeing how they clash."""

from collections.abc import Hashable, Iterator
from functools import partial

from d2kit.engine.api import Plugin
from d2kit.engine.mod_list import InstalledMod, ModList
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.mod_switching import load_mods, unload_mods
from d2kit.view.scenes.consent import ConsentScene
from d2kit.view.scenes.folder_sheet import FolderSheet
from d2kit.view.scenes.package_text import (
    CARD_GAP,
    CARD_HEIGHT,
    TextSheet,
    card,
    name_and_version,
    one_line,
    signature_line,
    tags_of,
)
from d2kit.view.scenes.sheet import GAP
from d2kit.view.widgets import (
    Line,
    Rect,
    Ui,
    scrolled_rows,
    translatable,
    translate,
    translate_count,
    was_clicked,
    well,
)
from d2kit.view.widgets.scrolling import scroll_rows

plugin = Plugin("mods")

SWITCH_WIDTH, ARROW_WIDTH, HINT_HEIGHT = 60, 40, 30
LONGEST_TEXT, MOST_OVERLAPS_LISTED = 4000, 100


@plugin.screen("mods")
class ModsScene(FolderSheet):
    """The game is loaded with the chosen mods as the screen is left."""

    title = translatable("Mods")

    def __init__(self, app: App) -> None:
        assert app.mods is not None
        self._list: ModList = app.mods
        super().__init__(app, self._list.folder)

    def scan(self) -> None:
        self._list.scan(self.app.game)

    def close(self) -> None:
        if self.has_changed or [mod.root for mod in self._list.active] != self._list.loaded:
            load_mods(self.app, self._list)
        else:
            super().close()

    def fill(self, ui: Ui, room: Rect) -> None:
        mods = list(self._list.mods)
        room = self.room_for_list(ui, room, self.back(default=not mods))
        if not mods:
            advice = translate(
                "There are no mods yet. Put each one's zip or folder in this folder."
            )
            ui.paragraph(advice, room.centred(room.width, 2 * HINT_HEIGHT), 19, align="center")
        elif not ui.is_cramped:
            hint, room = room.cut_top(HINT_HEIGHT)
            advice = translate("Where two mods change the same thing, the lower one wins.")
            ui.text(advice, hint.moved(0, -GAP / 2), 16, ui.theme.faint, "italic", "center")
        rows = dict(scrolled_rows(ui, room, len(mods), CARD_HEIGHT, CARD_GAP))
        for index, row in rows.items():
            arrows, row = row.cut_right(2 * ARROW_WIDTH + CARD_GAP)
            self._draw_row(ui, row, mods[index], is_first=index == 0)
            if (step := self._draw_arrows(ui, arrows, mods[index])) and index + step not in rows:
                scroll_rows(ui, room, step)

    def _draw_row(self, ui: Ui, row: Rect, mod: InstalledMod, is_first: bool) -> None:
        switch, row = row.cut_left(SWITCH_WIDTH)
        is_on = mod in self._list.active
        color = ui.theme.heading if is_on else ui.theme.faint
        touch = ui.region(switch, (mod.root, "switch"), default=is_first)
        well(ui, switch, touch)
        label = translate("On") if is_on else translate("Off")
        ui.text(label, switch.inset(6, 0), 19, color, "bold", "center")
        if was_clicked(ui, touch):
            self._switch(mod)
        name = Line(name_and_version(mod.about), ui.theme.heading if is_on else None)
        description = Line(mod.about.description or mod.root.name, ui.theme.faint)
        status = next(self._status(ui, mod), description)
        if card(ui, row.inset(CARD_GAP, 0), mod.root, name, status, tags_of(mod.package)):
            self._show_details(ui, mod)

    def _draw_arrows(self, ui: Ui, arrows: Rect, mod: InstalledMod) -> int:
        """Return how many rows they have moved it."""
        for step, place in zip((-1, 1), arrows.columns(2, CARD_GAP), strict=True):
            if _arrow(ui, place, (mod.root, step), step, self._list.can_move(mod, step)):
                self._list.move(mod, step)
                self._save()
                return step
        return 0

    def _status(self, ui: Ui, mod: InstalledMod) -> Iterator[Line]:
        yield from (Line(problem, ui.theme.warning) for problem in self._list.problems(mod))
        if mod in self._list.active:
            yield from (Line(self._clash(mod, other)) for other in self._list.overlapping(mod))

    def _clash(self, mod: InstalledMod, other: InstalledMod) -> str:
        loser, winner = sorted([mod, other], key=self._list.mods.index)
        return translate_count(
            "{winner} wins over {loser} in {count} thing that both change.",
            "{winner} wins over {loser} in {count} things that both change.",
            len(mod.changes & other.changes),
            winner=one_line(winner.about.title),
            loser=one_line(loser.about.title),
        )

    def _show_details(self, ui: Ui, mod: InstalledMod) -> None:
        about, theme = mod.about, ui.theme
        facts = [Line(name_and_version(about), theme.heading, face="bold")]
        if about.author:
            facts.append(Line(translate("By {author}", author=one_line(about.author)), theme.faint))
        if about.description:
            facts.append(Line(about.description[:LONGEST_TEXT]))
        facts.append(Line())
        facts += [Line(text[:LONGEST_TEXT], theme.warning) for text in self._list.problems(mod)]
        if about.requires:
            facts.append(Line(translate("Needs: {mods}", mods=self._titles(about.requires))))
        if about.conflicts:
            facts.append(Line(translate("Never with: {mods}", mods=self._titles(about.conflicts))))
        if mod.package:
            facts += [Line(translate("It holds Python."))] if mod.package.python else []
            facts.append(signature_line(ui, mod.package))
        facts.append(Line(mod.root.name, theme.faint))
        for other in self._list.overlapping(mod):
            shared = sorted(mod.changes & other.changes)
            facts += [Line(), Line(self._clash(mod, other), theme.heading)]
            facts += map(Line, shared[:MOST_OVERLAPS_LISTED])
            if unlisted := shared[MOST_OVERLAPS_LISTED:]:
                facts.append(Line(translate("…and {count} more", count=len(unlisted))))
        self.app.scenes.push(TextSheet(self.app, translatable("About this mod"), facts))

    def _titles(self, ids: tuple[str, ...]) -> str:
        titles = {mod.about.id: mod.about.title for mod in self._list.mods}
        return one_line(", ".join(titles.get(name, name) for name in ids), LONGEST_TEXT)

    def _switch(self, mod: InstalledMod) -> None:
        if mod in self._list.active or (mod.is_on and not mod.package):
            self._turn(mod, False)
        elif not mod.package:
            self._show_details(self.app.ui, mod)
        elif mod.package.needs_consent:
            self._turn(mod, False)
            unload_mods(self.app, self._list)  # So that no mod can restyle or reword the question.
            turn_on = partial(self._turn, mod, True)
            self.app.scenes.push(ConsentScene(self.app, mod.package, turn_on))
        else:
            self._turn(mod, True)

    def _turn(self, mod: InstalledMod, is_on: bool) -> None:
        self._list.turn(mod.root, is_on)
        self._save()

    def _save(self) -> None:
        try:
            self._list.save()
        except D2KitError as error:
            self.app.notify(str(error))


def _arrow(ui: Ui, rect: Rect, key: Hashable, step: int, enabled: bool) -> bool:
    """It keeps the focus at an end of the list too, so that a key which is held goes no further."""
    touch = ui.region(rect, key)
    well(ui, rect, touch)
    x, y = rect.centre
    color = ui.theme.heading if touch.hovered and enabled else ui.theme.text
    for side in (-8, 8):
        ui.line((x + side, y - 4 * step), (x, y + 4 * step), color, 1 if enabled else 0.25, 2)
    return enabled and was_clicked(ui, touch)
