"""Players who join and leave a running game, and what they say to each other."""

import json
import unicodedata
from itertools import count
from typing import ClassVar

from d2kit.core import Command, Configured, Entity, Event, Origin
from d2kit.engine.characters import Character
from d2kit.engine.interface import Calling
from d2kit.engine.players import add_player, couch_of, party, with_followers
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Absence, Player, Run
from d2kit.engine.world import Refused, World
from d2kit.errors import D2KitError, unknown

plugin = Plugin("joining")

AWAY = "(away)"
"""In place of an area, for the heroes of those who have left."""
MOST_REMEMBERED = 32
"""Beyond so many players, a newcomer's hero replaces the one that has been away longest."""
MOST_AT_A_SCREEN = 4
LARGEST_CHARACTER = 250_000
LONGEST_NAME, LONGEST_CHAT = 24, 160
UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


class JoinGame(Command):
    """Add a player at `player`'s screen or, with -1, the one of this `identity` at a new one."""

    is_hosts: ClassVar[bool] = True

    prefab: str = ""
    name: str = ""
    identity: str = ""
    character: str = ""
    """The progress that they bring, as JSON."""
    is_guest: bool = False
    may_cheat: bool = True


class QuitGame(Command):
    """Take a player out of the game. Their hero is kept for their return."""

    is_hosts: ClassVar[bool] = True


class SendChat(Command):
    """Say something to every player."""

    text: str


class PlayerJoined(Event):
    """A player has joined a running game. One who returns has `left_in`, where they were."""

    is_global: ClassVar[bool] = True

    hero: Entity
    left_in: str | None = None


class PlayerLeft(Event):
    """A player is leaving. Their hero is still here, but is no longer of the `party`."""

    is_global: ClassVar[bool] = True

    hero: Entity


class Chatted(Event):
    """A player has said something."""

    is_global: ClassVar[bool] = True

    hero: Entity
    text: str


class SaveNeeded(Event):
    """Each machine of a network game saves before it goes on, and `then`'s player sends that."""

    is_global: ClassVar[bool] = True

    then: Command | None = None


def one_line(text: str, limit: int) -> str:
    """A player's text, cut short, and with spaces for its control characters."""
    letters = (" " if unicodedata.category(one) in UNPRINTABLE else one for one in text[:limit])
    return "".join(letters).strip()


def hero_known_as(world: World, identity: str) -> Entity | None:
    known = world.state(Run).heroes
    return next((one for one in known if one[Player].identity == identity), None)


def check_joining(world: World, command: JoinGame) -> Character | None:
    """Read the character that a player brings. Raises `D2KitError` if they cannot join."""
    playing = party(world)
    is_back = hero_known_as(world, command.identity) in playing
    if len(playing) >= world.config.players and not is_back:
        raise D2KitError(f"the game is full: it takes {world.config.players}")
    usual = world.config.hero if world.config.hero in world.content.prefabs else ""
    offered = [usual, *world.content.table(Calling).rows]
    if command.prefab not in offered:
        raise D2KitError(unknown("hero", one_line(command.prefab, LONGEST_NAME), offered))
    if len(command.character) > LARGEST_CHARACTER:
        raise D2KitError(f"the character is larger than the limit of {LARGEST_CHARACTER:,} bytes")
    try:
        return Character.read(world, json.loads(command.character)) if command.character else None
    except Exception as error:  # The classes of a game's components may raise anything.
        raise D2KitError(f"the character cannot be read: {error!s:.200}") from None


@plugin.command(JoinGame)
def join(world: World, command: JoinGame) -> None:
    try:
        if world.is_playing(command.player):
            command = _for_next_seat(world, command)
        character = check_joining(world, command)
    except D2KitError as error:
        world.emit(Refused(command.player, f"Nobody can join: {error}"))
        return
    run, entity = world.state(Run), hero_known_as(world, command.identity)
    if entity in party(world):
        return
    is_known, entity = entity is not None, entity or _unclaimed(world)
    number = entity[Player].number if entity else len(run.heroes)
    absence = run.away.get(number)
    if entity is None or entity[Origin].prefab != command.prefab or not _is_own(entity, command):
        replaced, entity, absence = entity, add_player(world, command.prefab, number), None
        if replaced is not None:
            replaced.despawn()
    else:
        world.areas.send(with_followers([entity]), world.area)
    player = entity[Player]
    is_beside = world.is_playing(command.player)
    player.couch = run.heroes[command.player][Player].couch if is_beside else number
    player.identity, player.is_guest = command.identity, command.is_guest
    player.may_cheat = command.may_cheat
    player.name = one_line(command.name, LONGEST_NAME) or f"Player {number + 1}"
    run.away.pop(number, None)
    for one in with_followers([entity]):
        world.emit(Configured(one))
    if character and not (is_known and absence and _is_stale(world, character, absence)):
        character.apply(world, entity)
    world.emit(PlayerJoined(entity, absence.area if absence else None))


def _for_next_seat(world: World, command: JoinGame) -> JoinGame:
    """One who joins a screen is known by their seat and their prefab, and has its rights."""
    first = world.state(Run).heroes[command.player]
    player, seated = first[Player], [one[Player].identity for one in couch_of(first)]
    if len(seated) >= MOST_AT_A_SCREEN:
        raise D2KitError(f"a screen takes {MOST_AT_A_SCREEN} players")
    identities = (f"{player.identity}/{command.prefab}/{seat}" for seat in count(1))
    identity = next(one for one in identities if one not in seated)
    return JoinGame(
        command.player,
        command.prefab,
        command.name,
        identity,
        "",
        player.is_guest,
        player.may_cheat,
    )


def _unclaimed(world: World) -> Entity | None:
    """A hero that a newcomer takes the place of: one that a server began with, or the oldest."""
    run = world.state(Run)
    absent = [run.heroes[number] for number in sorted(run.away, key=run.away.__getitem__)]
    unplayed = [one for one in absent if not one[Player].identity]
    if unplayed:
        return unplayed[0]
    return absent[0] if absent and len(run.heroes) >= MOST_REMEMBERED else None


def _is_own(entity: Entity, command: JoinGame) -> bool:
    return entity[Player].identity in ("", command.identity)


def _is_stale(world: World, character: Character, absence: Absence) -> bool:
    """Whether it was saved in this run, before the hero here stopped being played."""
    return character.seed == world.seed and character.tick <= absence.since + 1


@plugin.command(QuitGame)
def quit_game(world: World, command: QuitGame) -> None:
    if world.is_playing(command.player):
        run = world.state(Run)
        entity = run.heroes[command.player]
        run.away[command.player] = Absence(world.tick, world.area)
        world.emit(PlayerLeft(entity))
        world.areas.send(with_followers([entity]), AWAY)
        world.plugins.call_hooks("after-leaving", world)


def dismiss(world: World, everyone: bool = False) -> None:
    """Before a session begins, send away those who had joined the run when it was saved."""
    for entity in party(world):
        if everyone or entity[Player].identity:
            with world.acting(), world.visiting(entity):
                quit_game(world, QuitGame(entity[Player].number))


@plugin.command(SendChat)
def chat(world: World, command: SendChat) -> None:
    if text := one_line(command.text, LONGEST_CHAT):
        world.emit(Chatted(world.state(Run).heroes[command.player], text))
