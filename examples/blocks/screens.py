"""The well on screen, and the keys that play it."""

from d2kit import Player, Plugin, Run
from d2kit.ui import Part, Rect, Ui, translate

from .rules import CLEAR_TICKS, HEIGHT, WIDTH, Cell, Drop, Hold, Rotate, Well, level_of, rival_of

view = Plugin("screens")

SIDE = 28
BACKDROP, SHAFT, WHITE = 0x141828, 0x080A12, 0xFFFFFF


@view.screen("well")
class WellView(Part):
    def take_input(self) -> None:
        inputs, player = self.play.inputs, self.play.player
        for action, quarters in (("turn", 1), ("turn-back", -1)):
            if inputs.take(action):
                self.play.send(Rotate(player, quarters))
        held = inputs.held("move-right") - inputs.held("move-left"), inputs.held("hurry")
        if held != (self.hero[Well].sliding, self.hero[Well].is_hurried):
            self.play.send(Hold(player, *held))
        if inputs.take("drop"):
            self.play.send(Drop(player))

    def draw(self, ui: Ui) -> None:
        well, shaft = self.hero[Well], ui.bounds.centred(WIDTH * SIDE, HEIGHT * SIDE)
        ui.fill(ui.bounds, BACKDROP)
        rival = rival_of(self.world, well)
        draw_well(ui, shaft, well, is_match=rival is not None)
        if rival and rival.entity not in self.play.couch.heroes:
            draw_well(ui, shaft.moved(-shaft.width - 96, 0), rival, is_match=True)
        rows = Rect(shaft.right + 48, shaft.y, 240, shaft.height).rows(32, gap=4)
        score = round(self.world.state(Run).tallies["score"])
        figures = {translate("Score"): score, translate("Lines"): well.lines}
        for label, number in (figures | {translate("Level"): level_of(self.world, well)}).items():
            ui.text(label, next(rows), 22, ui.theme.faint)
            ui.text(str(number), next(rows), 40, ui.theme.heading)
            next(rows)
        ui.text(translate("Next"), next(rows), 22, ui.theme.faint)
        for coming in well.queue[:1]:
            draw_blocks(ui, next(rows), coming._replace(x=0).cells, coming.color)


def draw_well(ui: Ui, shaft: Rect, well: Well, is_match: bool) -> None:
    ui.picture("panel", shaft.inset(-8))
    ui.fill(shaft, SHAFT)
    full = well.full_rows()
    for cell, color in well.blocks.items():
        fading = (WHITE, 1 - well.waited / CLEAR_TICKS)
        draw_blocks(ui, shaft, [cell], *(fading if cell[1] in full else (color, 1)))
    if piece := well.piece:
        draw_blocks(ui, shaft, well.landed(piece).cells, piece.color, 0.25)
        draw_blocks(ui, shaft, piece.cells, piece.color)
    if is_match:
        name, above = (
            well.entity[Player].name or translate("Player 1"),
            shaft.cut_top(32)[0].moved(0, -48),
        )
        ui.text(f"{name}  {well.rounds}", above, 22, ui.theme.heading, align="center")
        ui.fill(shaft.cut_bottom(well.rubble * SIDE)[0]._replace(width=4), ui.theme.warning)


def draw_blocks(ui: Ui, grid: Rect, cells: list[Cell], color: int, opacity: float = 1) -> None:
    for x, y in cells:
        if y >= 0:
            place = Rect(grid.x + x * SIDE, grid.y + y * SIDE, SIDE, SIDE)
            ui.picture("block.png", place, color, opacity)
