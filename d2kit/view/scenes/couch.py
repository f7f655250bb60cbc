"""The players at one screen: a seat for each, with its own input and share of the window."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from typing import Any

from d2kit.core import Entity
from d2kit.engine.api import JoinGame, Player, QuitGame, World, party
from d2kit.engine.joining import MOST_AT_A_SCREEN
from d2kit.engine.players import couch_of
from d2kit.view.app import App
from d2kit.view.input.inputs import Inputs
from d2kit.view.scenes.part import Part
from d2kit.view.scenes.run_text import callings
from d2kit.view.widgets import Rect, Ui, chooser, panel, translate
from d2kit.view.widgets.rect import WHOLE

HALVES = (Rect(0, 0, 0.5, 1), Rect(0.5, 0, 0.5, 1))
QUARTERS = tuple(Rect(x, y, 0.5, 0.5) for y in (0.5, 0) for x in (0, 0.5))
DOCK = 0.11
"""The share of the window's height that the upper players' bars take."""
SCREEN_METHODS = ("update", "take_input", "draw")
YIELDING_METHODS = ("take_input", "before_tick", "draw")
PATIENCE_SECONDS = 3.0

_Room = tuple[Rect | None, tuple[float, float] | None]
"""A part's share of the window, if the window is shared, and its `least_size`."""


@dataclass(eq=False)
class Seat:
    inputs: Inputs
    ui: Ui
    hero: Entity | None = None
    """None while its player is choosing one."""
    pad: Any = None
    parts: dict[str, Any] = field(default_factory=dict)
    """From the lowest to the highest."""
    share: Rect = WHOLE
    choice: int = 0
    waited: float | None = None
    """The seconds since it asked to join."""
    rested: float = 0.0
    """The seconds that its retained parts have yet to hear of."""


class Couch:
    """`seat` is the one whose parts are running: `app.inputs` and `app.ui` are then its own."""

    def __init__(self, app: App, world: World, hero: Entity, is_played: bool) -> None:
        self._app, self._world, self._takes_more = app, world, is_played
        self.first = self.seat = Seat(app.inputs, app.ui, hero)
        self.seats = [self.first]
        self.is_on_top = True
        self._tick = world.tick
        self.pausing: Seat | None = None
        """The other seat that opened the pause menu, if one did."""
        self.on_change: Callable[[Seat], object] = lambda seat: None
        """Called when a seat gains its hero, or is given up."""
        self.on_sit: Callable[[], object] = lambda: None

    @property
    def heroes(self) -> list[Entity]:
        return [seat.hero for seat in self.seats if seat.hero is not None]

    @contextmanager
    def seated(self, seat: Seat) -> Iterator[None]:
        before = self.seat
        self._sit(seat)
        try:
            yield
        finally:
            self._sit(before)

    def _room_for(self, seat: Seat, part: Any) -> _Room:
        return None if seat.share is WHOLE else self._share_for(seat, part), part.least_size

    def _share_for(self, seat: Seat, part: Any) -> Rect:
        """The fraction of the window in which one of a seat's parts lies."""
        if len(self.seats) <= len(HALVES):
            return WHOLE if part.is_shared else seat.share
        if part.is_shared:
            return WHOLE.cut_top(DOCK)[1]
        if seat.share.y:
            return seat.share
        return seat.share.moved(0, DOCK - seat.share.height if part.is_docked else DOCK)

    def build_parts(self, play: Any) -> None:
        """Create the current seat's parts. After a reload, keep those whose class is unchanged."""
        parts, included = self.seat.parts, self._world.plugins.included
        kinds = {
            name: kind
            for name, kind in self._app.screens.items()
            if isinstance(kind, type) and issubclass(kind, Part)
            if all(one in included for one in kind.requires)
            if self.seat is self.first or not kind.is_shared
        }
        for name in [name for name, part in parts.items() if type(part) is not kinds.get(name)]:
            with self._app.notices.catching([]):
                parts.pop(name).close()
        for name in sorted(kinds, key=lambda name: kinds[name].order):
            with self._app.notices.catching([]):
                parts[name] = parts.pop(name) if name in parts else kinds[name](play)

    def call_parts(self, method: str, *arguments: object) -> None:
        first, *others = self.seats
        self.call_parts_of(first, method, *arguments)
        for seat in (one for one in others if one.hero is not None):
            own = (seat.ui,) if method == "draw" else arguments
            with self.seated(seat), nullcontext() if self.is_on_top else seat.ui.inert():
                self.call_parts_of(seat, method, *own)

    def call_parts_of(self, seat: Seat, method: str, *arguments: Any) -> None:
        """Highest first, except to draw. A game's part that raises is left out until a reload."""
        parts, ui = list(seat.parts.values()), seat.ui
        if method in YIELDING_METHODS:
            covers = [part.order for part in self.first.parts.values() if part.is_exclusive]
            parts = [part for part in parts if part.order >= max(covers)] if covers else parts
        if method != "draw":
            is_resting = ui.is_resting and method in SCREEN_METHODS
            parts = [part for part in reversed(parts) if not (is_resting and part.is_retained)]
        if method in SCREEN_METHODS and (seat.share is not WHOLE or ui.is_cramped):
            self._call_in_rooms(seat, parts, method, arguments)
        else:
            self._call(seat, parts, method, arguments)
        if method == "update":
            seat.rested = seat.rested + arguments[0] if ui.is_resting else 0.0

    def _call_in_rooms(self, seat: Seat, parts: list[Any], method: str, arguments: tuple) -> None:
        """Neighbours that have the same room enter it together, since that is not quick."""
        ui, idle = seat.ui, getattr(Part, method)
        busy = [part for part in parts if getattr(type(part), method) is not idle]
        for (share, least_size), neighbours in groupby(busy, partial(self._room_for, seat)):
            with ui.within(share) if share else nullcontext(), ui.at_least(least_size):
                self._call(seat, neighbours, method, arguments)
        if method == "draw":
            ui.finish()

    def _call(self, seat: Seat, parts: Iterable[Any], method: str, arguments: tuple) -> None:
        for part in parts:
            try:
                if part.is_retained and method == "draw":
                    seat.ui.retained(id(part), part.draw)
                elif part.is_retained and method == "update":
                    part.update(seat.rested + arguments[0])
                else:
                    getattr(part, method)(*arguments)
            except Exception as error:
                self._app.notices.catch(error)
                del seat.parts[next(name for name, one in seat.parts.items() if one is part)]

    def inputs_of(self, pad: Any) -> Inputs | None:
        """A menu belongs to everyone, so while one is open no pad has inputs of its own."""
        seat = self._seat_of(pad)
        return seat.inputs if seat and self.is_on_top else None

    def offer_seat(self, pad: Any) -> bool:
        """Let a pad's player choose a hero, if it has no seat and there is room."""
        choosing = sum(seat.hero is None for seat in self.seats)
        is_full = len(party(self._world)) + choosing >= self._world.config.players
        if is_full or len(self.seats) >= MOST_AT_A_SCREEN or self._seat_of(pad):
            return False
        if not (self._takes_more and self.is_on_top):
            return False
        self._add_seat(pad)
        return True

    def unseat(self, pad: Any) -> bool:
        if (seat := self._seat_of(pad)) is None:
            return False
        if seat.hero is not None:
            self._world.send(QuitGame(seat.hero[Player].number))
        self._remove(seat)
        return True

    def take_over(self, other: "Couch") -> None:
        """Seat the players of the same screen in an earlier copy of the world."""
        assert self.first.hero is not None
        here = {one.id: one for one in couch_of(self.first.hero)}
        for old in other.seats[1:]:
            if old.hero is not None and old.hero.id in here:
                self._add_seat(old.pad).hero = here[old.hero.id]

    def update(self, seconds: float) -> None:
        for seat in self.seats[1:]:
            seat.inputs.copy_settings(self.first.inputs)
            seat.ui.palette = self.first.ui.palette
            seat.ui.start_frame(self._app.settings.interface_scale)
            seat.ui.read_input(seconds)
            if seat.hero is None:
                self._wait_for_hero(seat, seconds)
            elif not self._world.is_playing(seat.hero[Player].number):
                self._remove(seat)
        # Seats wake together, since a shared part may take any player's input.
        if self._tick != self._world.tick or not all(one.ui.is_resting for one in self.seats):
            self.wake()

    def wake(self) -> None:
        """Have every part be called in this frame, the retained ones too."""
        self._tick = self._world.tick
        for seat in self.seats:
            seat.ui.wake()

    def draw(self) -> None:
        for seat in self.seats:
            if seat.hero is None:
                with seat.ui.inert(), seat.ui.within(seat.share):
                    self._draw_choice(seat)
                    seat.ui.finish()

    def end_frame(self, seconds: float) -> None:
        for seat in self.seats[1:]:
            seat.inputs.end_frame(seconds)

    def release_input(self) -> None:
        for seat in self.seats[1:]:
            seat.inputs.release_all()

    def restyle(self) -> None:
        for seat in self.seats[1:]:
            seat.ui.restyle(self._app.game.content)

    def close(self) -> None:
        for seat in self.seats[1:]:
            seat.ui.close()

    def _sit(self, seat: Seat) -> None:
        self.seat, self._app.inputs, self._app.ui = seat, seat.inputs, seat.ui
        self.on_sit()

    def _seat_of(self, pad: Any) -> Seat | None:
        return next((seat for seat in self.seats[1:] if seat.pad is pad), None)

    def _add_seat(self, pad: Any) -> Seat:
        app, inputs = self._app, Inputs()
        inputs.device, inputs.pad, inputs.bindings = "pad", pad, app.inputs.bindings
        self.seats.append(
            Seat(inputs, Ui(app.window, app.game.content, inputs, app.mixer.play), None, pad)
        )
        self._share_out()
        return self.seats[-1]

    def _remove(self, seat: Seat) -> None:
        self.seats.remove(seat)
        self._share_out()
        self.on_change(seat)
        seat.ui.close()

    def _share_out(self) -> None:
        shares = {1: (WHOLE,), 2: HALVES}.get(len(self.seats), QUARTERS)
        for seat, share in zip(self.seats, shares, strict=False):
            seat.share = share

    def _wait_for_hero(self, seat: Seat, seconds: float) -> None:
        if seat.waited is None:
            seat.choice += seat.inputs.take("right") - seat.inputs.take("left")
            seat.choice %= len(callings(self._app.game))
            if len(callings(self._app.game)) == 1 or seat.inputs.take("confirm"):
                self._ask_to_join(seat)
            elif seat.inputs.take("back"):
                self._remove(seat)
            return
        assert self.first.hero is not None
        seat.waited += seconds
        unseated = (one for one in couch_of(self.first.hero) if one not in self.heroes)
        seat.hero = next((one for one in unseated if one[Player].identity), None)
        if seat.hero is not None:
            seat.inputs.take_all()
            self.on_change(seat)
        elif seat.waited > PATIENCE_SECONDS:
            self._remove(seat)

    def _ask_to_join(self, seat: Seat) -> None:
        assert self.first.hero is not None
        seat.waited, prefab = 0.0, callings(self._app.game)[seat.choice].hero
        self._world.send(JoinGame(self.first.hero[Player].number, prefab))

    def _draw_choice(self, seat: Seat) -> None:
        ui, offered, label = seat.ui, callings(self._app.game), seat.inputs.label
        if seat.waited is not None:
            return
        calling = offered[seat.choice % len(offered)]
        room = panel(ui, ui.bounds.centred(560, 400), translate("Choose your hero"))
        emblem, room = room.cut_top(100)
        if calling.icon:
            ui.picture(calling.icon, emblem.centred(88, 88))
        row, room = room.cut_top(48)
        words = [translate(one.label) for one in offered]
        keys, room = room.cut_bottom(30)
        ui.paragraph(translate(calling.description), room.inset(0, 12), 21, align="center")
        prompt = translate("{yes}: join     {no}: cancel", yes=label("confirm"), no=label("back"))
        ui.text(prompt, keys, 21, ui.theme.heading, align="center")
        chooser(ui, row.centred(360, 48), words, offered.index(calling))
