"""`d2kit serve` and `d2kit join --headless`: a host and a guest with no window, in real time."""

import gc
import logging
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from d2kit.core import TICK
from d2kit.engine.api import Game, Recorder, party
from d2kit.engine.garbage import brief_collections
from d2kit.engine.joining import dismiss
from d2kit.engine.live_game import LiveGame
from d2kit.engine.run_options import LiveRunOptions
from d2kit.engine.saves.autosave import Autosave
from d2kit.engine.saves.folders import UserFolders
from d2kit.engine.saves.profiles import Profile
from d2kit.engine.settings import DEFAULT_PORT
from d2kit.engine.signals import on_ending_signal
from d2kit.engine.world import ScriptFailed, World
from d2kit.errors import D2KitError
from d2kit.net.dialling import Ticket, dial
from d2kit.net.discovery import Announcement, own_addresses
from d2kit.net.guest import Guest
from d2kit.net.host import Host
from d2kit.net.listener import Listener
from d2kit.view.warmup.simulation import warm_up_simulation

log = logging.getLogger(__name__)

LONGEST_CATCH_UP = 2.0
"""In seconds. After a longer stall, the time is let go."""


@dataclass(frozen=True)
class ServeOptions(LiveRunOptions):
    """The options of `d2kit serve`."""

    code: str = ""
    bind: str = ""
    port: int = DEFAULT_PORT
    name: str = ""
    wait_for: int = 0
    cheats: bool = False
    save: Path | None = None


def serve(game: Game, options: ServeOptions, tell: Callable[[str], object]) -> dict[str, Any]:
    """Host until `ticks` have run, a signal comes, or the run is over and everyone has left."""
    with ExitStack() as stack:
        stopping = threading.Event()
        stack.enter_context(on_ending_signal(stopping.set))
        warm_up_simulation(game.content)
        profile = _profile(game, options)
        if profile:
            profile.claim()
            stack.callback(profile.release)
        world = _world(game, options, profile)
        listener = stack.enter_context(closing(Listener(options.bind, options.port, options.code)))
        host = Host(game, world, listener, options.cheats)
        live = stack.enter_context(closing(LiveGame(game, options.watches(game))))
        name = options.name or game.config.title
        stack.enter_context(closing(Announcement(game.config, name, options.bind, listener.port)))
        stack.enter_context(closing(host))
        autosave = stack.enter_context(closing(Autosave(profile, host))) if profile else None
        if autosave:
            host.save = lambda: _save(autosave)
        recorder = Recorder(game, host) if options.record else None
        world.subscribe(ScriptFailed, lambda event: log.error("%s", event.error))
        addresses = ", ".join(f"{one}:{listener.port}" for one in own_addresses(options.bind))
        tell(f"Hosting at {addresses}. The join code is {options.code}")
        stack.enter_context(brief_collections())
        while len(host.peers) < options.wait_for and not stopping.is_set():
            time.sleep(TICK)
            host.poll()
        seconds = _run(host, live, autosave, options.ticks, stopping)
        if autosave:
            autosave.save()
        if recorder and options.record:
            recorder.write(options.record)
        return host.summary() | {"players": len(host.identities), "seconds": round(seconds, 3)}


def _profile(game: Game, options: ServeOptions) -> Profile | None:
    if options.save is not None:
        return Profile(options.save / "run")
    if options.map or options.load or options.do or (options.ticks, options.seed) != (None, None):
        return None
    return Profile(UserFolders.of(game.config).saves / "servers" / str(options.port))


def _world(game: Game, options: ServeOptions, profile: Profile | None) -> World:
    if profile and profile.save.exists():
        if options.load or options.do:
            problem = "a run is kept here already; leave out --load and --do, or name a new folder"
            raise D2KitError(f"{options.save}: {problem}")
        session = replace(options, load=profile.save).begin(game)
    elif options.load:
        session = options.begin(game)
    else:
        seed = secrets.randbits(31) if options.seed is None else options.seed
        session = replace(options, seed=seed).begin(game)
    for note in session.notes:
        log.warning("%s", note)
    dismiss(session.world, everyone=True)
    return session.world


def _save(autosave: Autosave) -> None:
    try:
        autosave.save()
    except D2KitError as error:
        log.error("The game was not saved. %s", error)


def _run(
    host: Host,
    live: LiveGame,
    autosave: Autosave | None,
    ticks: int | None,
    stopping: threading.Event,
) -> float:
    """Tick in real time, and give the seconds from the first tick to the last."""
    world, was_over = host.world, host.is_over
    last_tick = None if ticks is None else world.tick + ticks
    began = due = time.monotonic()
    while world.tick != last_tick and not stopping.is_set():
        if (early := due - time.monotonic()) > 0:
            time.sleep(early)
        due = max(due + TICK, time.monotonic() - LONGEST_CATCH_UP)
        if live.poll(world):
            host.reloaded(live.game)
        areas = world.areas.names
        host.step()
        if world.areas.names != areas:
            gc.collect()
        for error in autosave.update() if autosave else ():
            log.error("The game was not saved. %s", error)
        if ticks is None and host.is_over and not was_over and not party(world):
            break
    return time.monotonic() - began


def play_as_guest(
    game: Game, ticket: Ticket, keep: Callable[[dict[str, Any]], object], bot: bool
) -> dict[str, Any]:
    """Follow a host until it ends the game, or a signal comes."""
    if bot:
        game.new_bot()  # It may import much, or the game may have none.
    warm_up_simulation(game.content)
    admission, stopping = dial(game, ticket), threading.Event()
    with on_ending_signal(stopping.set), closing(Guest(game, ticket, admission)) as guest:
        guest.keep, guest.reports = keep, UserFolders.of(game.config).logs
        guest.bot = guest.game.new_bot(guest.player) if bot else None
        while guest.ending is None and not stopping.is_set():
            guest.wait(0 if guest.backlog else TICK)
            guest.poll()
            for _ in range(min(guest.backlog, round(1 / TICK))):
                guest.step()
    if guest.is_lost:
        raise D2KitError(f"The host was lost: {guest.ending}")
    return guest.last_summary | {"resyncs": guest.resyncs, "rejoins": guest.rejoins}
