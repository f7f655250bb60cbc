"""A player's gamepad rumbles when their own hero is hurt, or the ground shakes near it."""

from d2kit.arpg.combat.health import Health
from d2kit.engine.api import Plugin
from d2kit.spatial.particles import Shaken
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.play import PlayScene
from d2kit.view.stage.viewpoint import SHAKE_TILES

plugin = Plugin("combat-ui")

FAINTEST_BLOW, HEAVY_BLOW = 0.01, 0.25
"""As shares of a hero's health. A tick of poison is less than the faintest."""
FAINTEST_RUMBLE = 0.25
BLOW_SECONDS, DEATH_SECONDS, SHAKE_SECONDS = 0.15, 0.6, 0.3


@plugin.screen("rumble")
class Rumble(Part):
    requires = ("spatial",)
    is_retained = True
    least_size = None

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play)
        self._wounds: float | None = None
        self.subscribe(Shaken, self._feel_shake)

    def update(self, seconds: float) -> None:
        inputs, before, self._wounds = self.play.inputs, self._wounds, None
        if inputs.device != "pad" or not self.play.is_played or not self.hero.has(Health):
            return
        health = self.hero[Health]
        self._wounds = health.wounds
        share = 0 if before is None else (health.wounds - before) / (health.full or 1)
        if share > 0 and health.dead:
            inputs.rumble(1, DEATH_SECONDS)
        elif share >= FAINTEST_BLOW:
            inputs.rumble(max(share / HEAVY_BLOW, FAINTEST_RUMBLE), BLOW_SECONDS)

    def _feel_shake(self, shake: Shaken) -> None:
        if self.play.is_played and self.hero.alive and self.world.is_here(self.hero):
            nearness = 1 - self.hero.position.distance_to(shake.at) / SHAKE_TILES
            self.play.inputs.rumble(shake.strength * nearness, SHAKE_SECONDS)
