"""Players who join and leave a running game, and what they say to each other."""

import json
import unicodedata
from typing import ClassVar

from d2kit.core import Command, Configured, Entity, Event, Origin
from d2kit.engine.characters import Character
from d2kit.engine.interface import Calling
from d2kit.engine.players import add_player, party, with_followers
from d2kit.engine.plugin import Plugin
from d2kit.engine.run import Absence, Player, Run
from d2kit.engine.world import World
from d2kit.errors import D2KitError, unknown

plugin = Plugin("joining")

AWAY = "(away)"
"""In place of an area, for the heroes of those who have left."""
MOST_REMEMBERED = 32
"""Beyond so many players, a newcomer's hero replaces the one that has been away longest."""
LONGEST_NAME, LONGEST_CHAT = 24, 160
UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")


class JoinGame(Command):
    """Add a player, or bring one back. `player` is someone at the same screen, or -1."""

    is_hosts: ClassVar[bool] = True

    identity: str
    name: str = ""
    prefab: str = ""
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
    try:
        return Character.read(world, json.loads(command.character)) if command.character else None
    except Exception as error:  # The classes of a game's components may raise anything.
        raise D2KitError(f"the character cannot be read: {error!s:.200}") from None


@plugin.command(JoinGame)
def join(world: World, command: JoinGame) -> None:
    try:
        character = check_joining(world, command)
    except D2KitError:
        return  # Whoever sent it has checked, and only the last place can have gone since.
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


def _unclaimed(world: World) -> Entity | None:
    """A hero that a newcomer takes the place of: one that a server began with, or the oldest."""
    run = world.state(Run)
    absent = [run.heroes[number] for number in sorted(run.away, key=run.away.__getitem__)]
    unplayed = [one for one in absent if not one[Player].identity]
    return next(iter(unplayed or absent * (len(run.heroes) >= MOST_REMEMBERED)), None)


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


def dismiss_joiners(world: World) -> None:
    """Send away those who had joined a run when it was saved, until they join again."""
    for entity in party(world):
        if entity[Player].identity:
            world.commands.append(QuitGame(entity[Player].number))


@plugin.command(SendChat)
def chat(world: World, command: SendChat) -> None:
    if text := one_line(command.text, LONGEST_CHAT):
        world.emit(Chatted(world.state(Run).heroes[command.player], text))
