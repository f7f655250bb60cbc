"""Aiming, the marbles in the shooter, and the score."""

from d2kit import Plugin, Point, Position, Run, current_level
from d2kit.ui import Part, Rect, Ui, translate

from .rules import LIVES, Aim, Marble, Shooter, course_of

view = Plugin("screens")


@view.screen("shooter")
class ShooterView(Part):
    def take_input(self) -> None:
        play, gun = self.play, self.world.having(Shooter)[0]
        right, up = play.inputs.sticks["leftstick"]
        aim = gun.position.moved(Point(right, -up) if right or up else gun[Position].facing, 1)
        if play.inputs.has_pointed:
            aim = play.stage.to_world(*play.inputs.pointer)
        command = Aim(play.player, aim, play.inputs.take("fire"), play.inputs.take("swap"))
        if command.fire or command.swap or play.inputs.has_pointed or right or up:
            play.send(command)

    def draw(self, ui: Ui) -> None:
        world, tallies = self.world, self.world.state(Run).tallies
        for gun in world.having(Shooter):
            tile = self.spot(ui, Point(1, 0)).x - self.spot(ui, Point(0, 0)).x
            for color, ahead, size in zip(gun[Shooter].colors, (1, -0.3), (1, 0.5), strict=False):
                spot = self.spot(ui, gun.position.moved(gun[Position].facing, ahead))
                ui.picture("loaded.png", spot.centred(size * tile, size * tile), color)
        left = course_of(world).to_come + len(world.having(Marble))
        words = (
            translate(current_level(world).area.label),
            translate("Marbles {count}", count=left),
            translate("Lives {count}", count=round(LIVES - tallies.get("failures", 0))),
            translate("Score {points}", points=round(tallies["score"])),
        )
        ui.fill(strip := ui.bounds.cut_top(36)[0], 0, 0.75)
        for text, place in zip(words, strip.columns(len(words)), strict=True):
            ui.text(text, place, 22, ui.theme.heading, align="center")

    def spot(self, ui: Ui, point: Point) -> Rect:
        return Rect(*ui.from_window(*self.play.stage.to_screen(point)), 0, 0)
