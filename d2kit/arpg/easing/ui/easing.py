"""Offering an easing on the death screen, showing it in play, and marking it in scores."""

from d2kit.arpg.easing.easing import (
    EASINGS,
    AcceptEasing,
    Eased,
    GiveUpEasing,
    easing_of,
    easing_on_offer,
)
from d2kit.arpg.hud.ui.base import BLACK, HudPart
from d2kit.arpg.hud.ui.layout import MARGIN, above_orbs
from d2kit.core import ticks
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Player
from d2kit.engine.saves.summary import RunSummary
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.run_text import play_time
from d2kit.view.scenes.sheet import Choice, Offer
from d2kit.view.widgets import Ui, translate
from d2kit.view.wording import label_of

plugin = Plugin("easing")

BADGE_HEIGHT, BADGE_TEXT = 24, 15


@plugin.hook("death-offer")
def offer_easing(play: PlayScene) -> Offer | None:
    offered = {one: row for one in play.couch.heroes if (row := easing_on_offer(play.world, one))}
    if not offered:
        return None

    def accept() -> None:
        for entity in offered:
            play.send(AcceptEasing(entity[Player].number))

    row = next(iter(offered.values()))
    text = translate(
        "{description} It lasts {time}, and marks your scores as eased.",
        description=translate(row.description),
        time=play_time(ticks(row.seconds)),
    )
    return Offer(
        text.strip(), Choice(translate("Rise with {easing}", easing=label_of(row)), accept)
    )


@plugin.hook("pause-choices")
def offer_to_give_up(play: PlayScene) -> list[Choice]:
    if (row := easing_of(play.world, play.hero)) is None:
        return []
    command = GiveUpEasing(play.player)

    def give_up() -> None:
        play.send(command)
        play.resume()

    return [Choice(translate("Give up {easing}", easing=label_of(row)), give_up)]


@plugin.screen("easing")
class EasingBadge(HudPart):
    order = 16
    is_retained = True

    def draw(self, ui: Ui) -> None:
        if (row := easing_of(self.world, self.hero)) is None:
            return
        left = play_time(max(self.hero[Eased].until - self.world.tick, 0))
        text = translate("Eased: {easing}, {time}", easing=label_of(row), time=left)
        room = above_orbs(ui, self.style) if ui.is_cramped else ui.bounds
        corner = room.inset(MARGIN).cut_bottom(BADGE_HEIGHT)[0]
        badge = corner.cut_left(ui.text_width(text, BADGE_TEXT) + 2 * MARGIN)[0]
        ui.fill(badge, BLACK, 0.6)
        ui.text(text, badge, BADGE_TEXT, self.style.good, align="center")


@plugin.hook("score-mark")
def mark_eased(about: RunSummary) -> str:
    return translate("Eased") if about.tallies.get(EASINGS) else ""
