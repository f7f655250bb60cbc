"""Showing friends on Discord what the player is doing. A thread does all the talking."""

import logging
import threading
import time
from importlib.util import find_spec
from typing import NamedTuple

from d2kit.data.config import Config

log = logging.getLogger(__name__)

SECONDS_BETWEEN_UPDATES = 15.0
"""Discord shows no more than this. It is also the wait before another try to reach it."""
TIMEOUT_SECONDS = 10
TEXT_LENGTHS = range(2, 129)


class Activity(NamedTuple):
    details: str = ""
    state: str = ""


def has_presence(config: Config) -> bool:
    """Whether the author has turned it on, and its library is installed."""
    return bool(config.discord_id) and find_spec("pypresence") is not None


class DiscordPresence:
    """Set `activity` at any time. Nothing here waits for Discord, or fails if it is not there."""

    def __init__(self, application: str, activity: Activity) -> None:
        self.activity, self._application = activity, application
        self._started, self._closed = int(time.time()), threading.Event()
        threading.Thread(target=self._run, name="presence", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _run(self) -> None:
        import asyncio  # Every launch would wait for it.

        while not self._closed.is_set():
            try:
                asyncio.run(self._talk())
            except Exception as error:  # pypresence passes on whatever a socket or a reply raises.
                log.debug("Discord cannot be reached: %r", error)
            self._closed.wait(SECONDS_BETWEEN_UPDATES)

    async def _talk(self) -> None:
        from asyncio import wait_for

        from pypresence import AioPresence

        discord = AioPresence(self._application)
        try:
            await wait_for(discord.connect(), TIMEOUT_SECONDS)
            while not self._closed.is_set():
                details, state = map(_allowed, self.activity)
                await discord.update(details=details, state=state, start=self._started)
                self._closed.wait(SECONDS_BETWEEN_UPDATES)  # The loop has nothing else to do.
        finally:
            # This clears the activity. The library's own `close` would leave the socket open.
            if discord.sock_writer:
                discord.sock_writer.close()


def _allowed(text: str) -> str | None:
    return text[: TEXT_LENGTHS[-1]] if len(text) >= TEXT_LENGTHS[0] else None
