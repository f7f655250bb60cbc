"""The check for updates and Discord presence. Author and player must both turn each on."""

import logging
import threading
from pathlib import Path

from d2kit.data.config import Config
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.presence import Activity, DiscordPresence, has_presence
from d2kit.view.scenes.run_text import row_label
from d2kit.view.widgets import translate

log = logging.getLogger(__name__)


def online_switches(config: Config) -> dict[str, str]:
    """The settings that this game's author has made a use for, with their labels."""
    switches = {"check_for_updates": translate("Check for updates")} if config.update_url else {}
    if has_presence(config):
        switches["discord_presence"] = translate("Show my play on Discord")
    return switches


class OnlineServices:
    """Starts and stops them as the settings change. Call `update` each frame."""

    def __init__(self, app: App) -> None:
        self._app, self._has_checked = app, False
        self._presence: DiscordPresence | None = None

    def update(self) -> None:
        app, config = self._app, self._app.game.config
        if not app.folders:
            return
        if config.update_url and app.settings.check_for_updates and not self._has_checked:
            self._has_checked, arguments = True, (config, app.folders.settings)
            threading.Thread(
                target=self._check, args=arguments, name="updates", daemon=True
            ).start()
        if not app.settings.discord_presence:
            self.close()
        elif self._presence:
            self._presence.activity = self._activity()
        elif has_presence(config):
            self._presence = DiscordPresence(config.discord_id, self._activity())

    def close(self) -> None:
        if self._presence:
            self._presence.close()
            self._presence = None

    def _check(self, config: Config, settings: Path) -> None:
        from d2kit.engine.releases import find_update  # Most launches need no HTTP.

        try:
            self._app.update = find_update(config, settings)
        except D2KitError as error:
            log.warning("The check for updates failed. %s", error)

    def _activity(self) -> Activity:
        """Where the player is. No name, address or join code is told."""
        if not (play := self._app.playing):
            return Activity(translate("In the menus"))
        content, world = self._app.game.content, play.world
        is_named = world.area in content.tables.get("areas", ())  # A loose map's name is its path.
        area = row_label(content, "areas", world.area) if is_named else ""
        is_together = play.session.is_networked
        return Activity(
            translate("Playing together") if is_together else translate("Playing"), area
        )
