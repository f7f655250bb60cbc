"""A host and its guests in one process, over loopback, stepped by hand."""

import secrets
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from d2kit.core import ticks
from d2kit.engine.api import Game, World
from d2kit.net.dialling import Ticket, dial, in_background
from d2kit.net.guest import Guest
from d2kit.net.host import Host
from d2kit.net.listener import Listener

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 20


class LocalNetwork:
    """A `host` and its `guests` in one process, over loopback. Close it afterwards."""

    def __init__(self, game: Game, world: World | None = None, cheats: bool = False) -> None:
        listener = Listener(LOOPBACK, 0, secrets.token_hex(4))
        self.game, self.host = game, Host(game, world or game.start(), listener, cheats)
        self.guests: list[Guest] = []

    def ticket(self, **changes: Any) -> Ticket:
        """A new guest's, with any of its fields changed."""
        listener, key = self.host.listener, secrets.token_hex(8)
        usual = Ticket(f"{LOOPBACK}:{listener.port}", listener.code, key)
        return replace(usual, **{"prefab": self.game.default_hero(), **changes})

    def join(self, game: Game | None = None, **changes: Any) -> Guest:
        """Join while the host runs. Raises `D2KitError` if the guest is refused."""
        game, ticket = game or self.game, self.ticket(**changes)
        attempt = in_background(partial(dial, game, ticket))
        self.run_until(attempt.done, pause=0.002)
        self.guests.append(Guest(game, ticket, attempt.result()))
        return self.guests[-1]

    def step(self, count: int = 1) -> None:
        """Run ticks on the host, and on each guest all that has reached it."""
        for _ in range(count):
            self.host.step()
            for guest in self.guests:
                follow(guest)

    def run_for(self, seconds: float) -> None:
        """Step through this much play."""
        self.step(ticks(seconds))

    def run_until(self, condition: Callable[[], object], pause: float = 0.0) -> None:
        """Step until the condition holds, sleeping `pause` seconds after each tick."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise AssertionError(f"still not so after {PATIENCE_SECONDS} s")
            self.step()
            time.sleep(pause)

    def settle(self) -> None:
        """Run until every command has been carried out, and every guest is at the host's tick."""
        playing = [guest for guest in self.guests if guest.ending is None]
        self.run_until(
            lambda: all(
                guest.world.tick == self.host.world.tick and not guest.pending for guest in playing
            )
        )

    def close(self) -> None:
        """End the game, as a host who quits does."""
        self.host.say_goodbye()
        for guest in self.guests:
            guest.wait(0.01)
            follow(guest)
            guest.close()
        self.host.close()


def follow(guest: Guest) -> None:
    """Run all that has reached a guest."""
    guest.poll()
    while guest.backlog:
        guest.step()
