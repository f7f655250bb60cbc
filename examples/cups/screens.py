"""Choosing a stall or a cup, with the mouse, the keys or a pad."""

from d2kit import Entity, Plugin, Run
from d2kit.ui import Part, Ui, translate

from .rules import Cup, Guess, Level, Show, Stall, Visit, can_guess

view = Plugin("screens")


@view.screen("chooser")
class Chooser(Part):
    chosen: Entity | None = None

    def take_input(self) -> None:
        play, inputs = self.play, self.play.inputs
        things = self.world.having(Cup if can_guess(self.world) else Stall)
        things.sort(key=lambda thing: thing.position)
        if self.chosen not in things or inputs.has_pointed:
            under = play.stage.pick(*inputs.pointer, where=things.__contains__)
            self.chosen = under if inputs.device == "mouse" else next(iter(things), None)
        if (step := inputs.take("next") - inputs.take("previous")) and things:
            now = things.index(self.chosen) if self.chosen else -1
            self.chosen = things[(now + step) % len(things)]
        play.stage.hovered = chosen = self.chosen
        if inputs.take("pick") and chosen:
            if chosen.has(Cup):
                play.send(Guess(play.player, chosen[Cup].place))
            else:
                play.send(Visit(play.player, chosen[Stall].level))

    def draw(self, ui: Ui) -> None:
        world, show, chosen = self.world, self.world.state(Show), self.chosen
        name = chosen[Stall].level if chosen and chosen.has(Stall) else ""
        level = world.table(Level).get(show.level if world.having(Cup) else name)
        prompt = translate("Choose a stall")
        if world.having(Cup):
            prompt = translate("Where is it?") if can_guess(world) else translate("Watch...")
        misses = round(world.state(Run).tallies["misses"])
        title = translate(level.label) if level else ""
        rounds = f"  {show.streak}/{level.rounds}" if level and world.having(Cup) else ""
        words = title + rounds, prompt, translate("Misses {count}", count=misses)
        ui.fill(strip := ui.bounds.cut_top(52)[0], 0, 0.75)
        for text, place in zip(words, strip.columns(len(words)), strict=True):
            ui.text(text, place, 30, ui.theme.heading, align="center")
