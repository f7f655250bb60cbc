"""The death screen, and the action RPG's words for the end of a run."""

from functools import partial
from typing import NamedTuple

from d2kit.arpg.combat.blows import DamageType
from d2kit.arpg.combat.health import Damaged, Died, can_revive, is_living
from d2kit.arpg.hero.death import Respawn, can_respawn, lives_left, rising_area
from d2kit.arpg.hud.ui.wording import name_of
from d2kit.arpg.items.inventory import Inventory
from d2kit.arpg.progression.experience import Experience
from d2kit.core import Entity, Origin
from d2kit.engine.api import Content, Plugin, Run
from d2kit.engine.players import party
from d2kit.engine.run import Player
from d2kit.view.app import App, Scene
from d2kit.view.plugins import call_view_hooks
from d2kit.view.scenes import run_text
from d2kit.view.scenes.endings import UNLOCKED
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.scenes.sheet import BUTTON_SIZE, GAP, Choice, Offer, button_column
from d2kit.view.widgets import Rect, Ui, divider, translatable, translate, translate_count
from d2kit.view.wording import label_of, spelt_out

plugin = Plugin("hero")


FADE_SECONDS = 1.6
"""Buttons wait this long, so that a last frantic press chooses nothing."""
BLOOD, BLOOD_OPACITY, BLOOD_TEXT = 0x160000, 0.62, 0xC8301F
HEADING_SIZE, HEADING_HEIGHT, CRAMPED_HEADING, CRAMPED_BUTTONS = 66, 90, 56, 84
LINE_HEIGHT = 31


class Belongings(NamedTuple):
    gold: int
    experience: float
    items: frozenset[int]

    @classmethod
    def of(cls, hero: Entity) -> "Belongings":
        inventory, experience = hero.get(Inventory), hero.get(Experience)
        return cls(
            inventory.gold if inventory else 0,
            experience.points if experience else 0.0,
            frozenset(held.item.id for held in inventory.items) if inventory else frozenset(),
        )


@plugin.screen("death-report")
class DeathReport(Part):
    """Notes who killed the hero. It compares before with after to tell what the death cost."""

    is_retained = True

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._last_blow: tuple[int, str] = (-1, "")
        """Its tick, and its type of damage."""
        self._cause, self._before = "", Belongings.of(self.hero)
        self._has_died = False
        # Listeners hear of a death before the rules do.
        self.subscribe(Damaged, self._note_blow)
        self.subscribe(Died, self._note_death)

    def lines(self) -> list[str]:
        """Describe the latest death, unless a save was loaded after it."""
        if not self._has_died:
            return []
        before, after = self._before, Belongings.of(self.hero)
        lost = []
        if (gold := before.gold - after.gold) > 0:
            lost.append(translate("{gold} gold", gold=gold))
        if (points := round(before.experience - after.experience)) > 0:
            lost.append(translate("{points} experience", points=points))
        if items := len(before.items - after.items):
            lost.append(translate_count("{count} item", "{count} items", items))
        things = translate("You lost {things}", things=", ".join(lost))
        loss = things if lost else translate("You lost nothing")
        return [translate("Slain by {killer}", killer=self._cause), loss] if self._cause else [loss]

    def _note_blow(self, blow: Damaged) -> None:
        if blow.target == self.hero:
            self._last_blow = self.world.tick, blow.type

    def _note_death(self, death: Died) -> None:
        if death.entity == self.hero:
            self._cause, self._before = self._cause_of(death), Belongings.of(self.hero)
            self._has_died = True

    def _cause_of(self, death: Died) -> str:
        """Name the killer, or the type of damage if the killer has gone."""
        world, killer = self.world, death.killer
        if killer is not None and killer != self.hero and killer.has(Origin):
            return name_of(world, killer) or spelt_out(killer[Origin].prefab)
        tick, kind = self._last_blow
        row = world.table(DamageType).get(kind) if tick == world.tick else None
        return translate("{type} damage", type=label_of(row)) if row else ""


@plugin.screen("death")
class DeathScene(Scene):
    """The death screen. The world goes on beneath it."""

    pauses_beneath, least_size = False, None

    def __init__(self, app: App, play: PlayScene) -> None:
        super().__init__(app)
        self._play, self._seconds = play, 0.0
        report = play.parts.get("death-report")
        self._lines = report.lines() if isinstance(report, DeathReport) else []
        if not can_revive(play.world, play.hero):
            self._lines.append(translate("This death is final."))
            return
        if (lives := lives_left(play.world)) is not None and not self._is_the_end:
            self._lines.append(translate("Lives left: {count}", count=lives))
        if len(party(play.world)) > len(play.couch.heroes):
            self._lines.append(translate("A friend can raise you where you lie."))

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if any(map(is_living, self._play.couch.heroes)):
            self.app.scenes.remove(self)
        elif self._seconds > 2 * FADE_SECONDS and self._is_the_end:
            self.app.open("defeat", self._play)

    @property
    def _is_the_end(self) -> bool:
        return self._play.world.state(Run).outcome == "lost"

    def draw(self, ui: Ui) -> None:
        play, opacity = self._play, min(self._seconds / FADE_SECONDS, 1)
        ui.fill(ui.bounds, BLOOD, BLOOD_OPACITY * opacity)
        if self.app.scenes.top is not self:
            return
        height = CRAMPED_HEADING if ui.is_cramped else HEADING_HEIGHT
        heading, rest = ui.bounds.centred(700, 440).cropped(ui.bounds).cut_top(height)
        size = height * HEADING_SIZE / HEADING_HEIGHT
        ui.text(translate("You have died"), heading, size, BLOOD_TEXT, "bold", "center", opacity)
        rule, rest = rest.cut_top(20)
        divider(ui, rule)
        for words in self._lines:
            line, rest = rest.cut_top(LINE_HEIGHT)
            ui.text(words, line, 21, None, "italic", "center", opacity)
        if opacity < 1 or self._is_the_end:
            return
        area = rising_area(play.world, play.couch.heroes[0])
        home = run_text.row_label(play.world.content, "areas", area)
        label = translate("Rise in {area}", area=home)
        can_rise = any(can_respawn(play.world, one) for one in play.couch.heroes)
        choices = [Choice(label, self._rise, enabled=can_rise), play.quit_to_title()]
        offers = call_view_hooks(play.world.content, "death-offer", play) if can_rise else ()
        if offer := next(filter(None, offers), None):
            choices.insert(1, Choice(offer.choice.label, partial(self._accept_and_rise, offer)))
            ui.paragraph(offer.text, rest.inset(40, GAP), 18, ui.theme.heading, align="center")
        buttons = Rect(rest.x, rest.bottom - 120, rest.width, len(choices) * (BUTTON_SIZE[1] + GAP))
        if ui.is_cramped:
            buttons = rest.cut_bottom(CRAMPED_BUTTONS)[0].inset(GAP, 0)
        button_column(ui, buttons, choices, width=340)

    def _accept_and_rise(self, offer: Offer) -> None:
        offer.choice.do()
        self._rise()

    def _rise(self) -> None:
        for entity in self._play.couch.heroes:
            self._play.send(Respawn(entity[Player].number))


@plugin.hook("ending-screen")
def death_screen(play: PlayScene) -> str:
    is_shown = play.is_played or play.world.state(Run).outcome == "lost"
    return "death" if is_shown and not any(map(is_living, play.couch.heroes)) else ""


@plugin.hook("wording")
def heroic_wording() -> dict[str, str]:
    return {
        "Game over": translatable("Your tale ends here"),
        "Won": translatable("Victorious"),
        "Lost": translatable("Fallen"),
        UNLOCKED: translatable("{difficulty} is now open to a new hero."),
    }


@plugin.hook("tally-labels")
def tally_labels(content: Content) -> dict[str, str]:
    labels = {"kills": translatable("Enemies slain"), "deaths": translatable("Deaths")}
    found = {"gold": translatable("Gold found"), "items": translatable("Items found")}
    return labels | found if "items" in content.plugins.included else labels
