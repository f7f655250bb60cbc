"""A player for any game on the kit, which uses nothing but a player's own commands."""

from dataclasses import dataclass

from d2kit.rules.world import World


@dataclass
class Bot:
    player: int = 0

    def play(self, world: World) -> None:
        """Send this tick's commands."""
