"""Hosting and joining from the title screen. The networking is imported only when they are."""

import secrets
from collections.abc import Generator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING, Any

from d2kit.core import Origin
from d2kit.engine.api import Player, Plugin, Run, Session, hero
from d2kit.engine.characters import character_document
from d2kit.engine.saves.document import Capture
from d2kit.engine.saves.files import write_document
from d2kit.engine.saves.profiles import Profile, read_character
from d2kit.errors import D2KitError
from d2kit.view.app import App
from d2kit.view.scenes.sheet import GAP, Choice, Sheet
from d2kit.view.widgets import (
    Rect,
    Ui,
    chooser,
    scrolled_rows,
    text_field,
    translatable,
    translate,
    was_clicked,
    well,
)

if TYPE_CHECKING:
    from d2kit.net.dialling import Ticket

plugin = Plugin("sharing")

ROW_HEIGHT, FIELD_WIDTH = 40, 380
LONGEST_ADDRESS, LONGEST_CODE = 100, 40

Sharing = Generator[float, None, Session]
"""Makes a shared session of a profile's own, and yields its progress meanwhile."""


def choose_hero(app: App) -> Any:
    """Open the scene in which to pick a profile or make one, and return it."""
    has_profiles = app.folders and Profile.all(app.folders.saves)
    app.scenes.push(scene := app.scene("profiles" if has_profiles else "new-game"))
    return scene


def invitation(host: Any) -> str:
    from d2kit.net.discovery import own_addresses

    listener = host.listener
    address = f"{own_addresses(listener.address)[0]}:{listener.port}"
    return translate("Join code {code}, at {address}", code=listener.code, address=address)


def joined(app: App, ticket: "Ticket", keep: Any) -> Sharing:
    """Join a host while frames go on being drawn."""
    from d2kit.net.dialling import dial, in_background
    from d2kit.net.guest import Guest

    attempt, game = in_background(partial(dial, app.game, ticket)), app.game
    try:
        while not attempt.done():
            if app.inputs.take("back"):
                raise D2KitError(translate("You have stopped joining."))
            yield 0.7
    except BaseException:
        ticket.cancelled.set()
        raise
    try:
        guest = Guest(game, ticket, attempt.result())
    except D2KitError as error:
        raise D2KitError(translate("You could not join: {cause}.", cause=error)) from None
    guest.keep, guest.reports = keep, app.folders.logs if app.folders else None
    return guest


@plugin.screen("host")
class HostScene(Sheet):
    title = translatable("Host a game")
    size = (640, 400)

    def on_enter(self) -> None:
        from d2kit.net.channel import new_code

        self.code, self.allows_cheats = new_code(), False

    def fill(self, ui: Ui, room: Rect) -> None:
        room = self.footer(ui, room, Choice(translate("Next"), self._go_on, True), self.back())
        line, room = room.cut_top(30)
        ui.text(translate("Give your friends this join code."), line, 19, align="center")
        line, room = room.cut_top(76)
        ui.text(self.code, line, 54, ui.theme.heading, "bold", "center")
        line, room = room.cut_top(ROW_HEIGHT)
        labels = translate("Guests may not cheat"), translate("Guests may cheat")
        field = line.centred(FIELD_WIDTH, ROW_HEIGHT)
        self.allows_cheats = bool(chooser(ui, field, labels, self.allows_cheats))
        advice = translate(
            "Friends on your network will see the game under Join. Over the internet, use a VPN,"
            " or forward TCP port {port}.",
            port=self.app.settings.port,
        )
        ui.paragraph(advice, room.inset(30, 16), 17, ui.theme.faint, "italic", "center")

    def _go_on(self) -> None:
        self.app.sharing = self._host
        choose_hero(self.app)

    def _host(self, own: Session, profile: Profile | None) -> Sharing:
        from d2kit.net.discovery import Announcement
        from d2kit.net.host import Host
        from d2kit.net.listener import Listener

        app, address = self.app, self.app.settings.network_address
        if profile:
            profile.bring_character_home(own)
        yield 0.7
        listener = Listener(address, app.settings.port, self.code)
        host, name = (
            Host(app.game, own.world, listener, self.allows_cheats),
            hero(own.world)[Player].name,
        )
        host.resources.enter_context(
            closing(Announcement(app.game.config, name, address, listener.port))
        )
        host.notes, host.edited_save = [*own.notes, invitation(host)], own.edited_save
        return host


@plugin.screen("join")
class JoinScene(Sheet):
    title = translatable("Join a game")
    size, least_height = (640, 520), 0

    def on_enter(self) -> None:
        from d2kit.net.discovery import LocalGames

        self.address = self.app.settings.last_host
        self.games = LocalGames(self.app.game.config, self.app.settings.network_address)

    def on_exit(self) -> None:
        self.games.close()

    def fill(self, ui: Ui, room: Rect) -> None:
        found, is_typed = self.games.found(), bool(self.address.strip())
        onward = Choice(translate("Next"), self._go_to_typed, is_typed or not found)
        room = self.footer(ui, room, onward, self.back())
        field, room = room.cut_bottom(ROW_HEIGHT)
        label, room = room.cut_bottom(36)
        ui.text(translate("Or type the host's address."), label, 17, align="center")
        field = field.centred(FIELD_WIDTH, ROW_HEIGHT)
        self.address = text_field(ui, field, self.address, LONGEST_ADDRESS, "192.168.1.20")
        if not found:
            text = translate("Looking for games on your network…")
            ui.text(text, room, 19, ui.theme.faint, "italic", "center")
        for index, row in scrolled_rows(ui, room, len(found), ROW_HEIGHT + GAP, GAP / 2):
            game = found[index]
            touch = ui.region(row, game, default=index == 0 and not is_typed)
            well(ui, row, touch)
            name, address = row.inset(2 * GAP, 0).columns(2, GAP)
            ui.text(game.name, name, 21, ui.theme.heading, "bold")
            ui.text(game.address, address, 16, ui.theme.faint, align="right")
            if was_clicked(ui, touch):
                self.app.open("join-code", game.address)

    def _go_to_typed(self) -> None:
        if not self.address.strip():
            return
        self.app.settings.last_host = self.address.strip()
        self.app.save_settings()
        self.app.open("join-code", self.address)


@plugin.screen("join-code")
class JoinCodeScene(Sheet):
    title = translatable("Join a game")
    size = (560, 270)

    def __init__(self, app: App, address: str) -> None:
        super().__init__(app)
        self.address, self.code = address, ""

    def fill(self, ui: Ui, room: Rect) -> None:
        onward = Choice(translate("Next"), self._go_on, default=True)
        label, room = self.footer(ui, room, onward, self.back()).cut_top(36)
        ui.text(translate("Type the host's join code."), label, 19, align="center")
        self.code = text_field(ui, room.centred(FIELD_WIDTH, ROW_HEIGHT), self.code, LONGEST_CODE)

    def _go_on(self) -> None:
        if self.code.strip(" -"):
            self.app.sharing = self._join
            self._choosing = choose_hero(self.app)

    def _join(self, own: Session, profile: Profile | None) -> Sharing:
        from d2kit.net.dialling import Ticket

        world, entity = own.world, hero(own.world, 0)
        name, prefab = entity[Player].name, entity[Origin].prefab
        has_fallen = profile is not None and profile.about()[0].is_memorial
        if prefab and (has_fallen or world.state(Run).outcome == "lost"):
            raise D2KitError(translate("This hero's run has been lost."))
        profile = profile if prefab else None  # With no hero, there is nothing to take home.
        if profile and not profile.save.exists():
            profile.write(Capture(own).document())
        is_abroad = profile is not None and profile.character.exists()
        character = (
            read_character(profile.character)
            if profile and is_abroad
            else character_document(world, entity)
        )
        key = profile.folder.name if profile else secrets.token_hex(16)
        ticket = Ticket(self.address, self.code, key, name, prefab, character)
        keep = partial(write_document, profile.character) if profile else lambda character: None
        try:
            return (yield from joined(self.app, ticket, keep))
        except D2KitError:
            self.app.scenes.remove(self._choosing)  # Back to the code, the likeliest mistake.
            raise
