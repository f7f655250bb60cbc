"""An immediate-mode interface: screens draw it each frame, and learn what was done as they do."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

import arcade

from d2kit.core import TICK
from d2kit.data.content import Content
from d2kit.view.input.inputs import BACKSPACE, Inputs
from d2kit.view.widgets.canvas import Canvas
from d2kit.view.widgets.draw_list import Run
from d2kit.view.widgets.focus import DIRECTIONS, HitRegion, Scroller, neighbour
from d2kit.view.widgets.rect import Rect, Spot

LEFT, RIGHT = "mouse-left", "mouse-right"
FAR_AWAY = (-1e4, -1e4)
LONGEST_REST = 0.99 * TICK
"""In seconds. At 60 frames a second or fewer, the interface never rests."""


class Touch(NamedTuple):
    """What the player did to a region in this frame. `confirm` presses and clicks at once."""

    hovered: bool = False
    """Under the mouse, or focused by keys or a pad."""
    pressed: bool = False
    held: bool = False
    clicked: bool = False
    alternate: bool = False
    dropped: bool = False
    """The button came up here, wherever it went down."""
    nudge: int = 0
    """-1 or 1 for left or right, if the region is adjustable."""
    dragged: bool = False
    """The mouse has hold of it, wherever it is: from the press to the release, both included."""


UNTOUCHED = Touch()


@dataclass
class _Recording:
    """All that some drawing did, and what it depended on."""

    setting: tuple
    pointer: Spot | None = None
    """Where the pointer was, if the drawing asked."""
    can_repeat: bool = True
    cursor: str = ""
    runs: Sequence[Run] = ()
    regions: Sequence[HitRegion] = ()
    scrollers: Sequence[Scroller] = ()
    later: Sequence[Callable[[], object]] = ()


class Ui(Canvas):
    """A canvas that takes input: matched to the last frame's regions, before the world has it."""

    def __init__(
        self, window: arcade.Window, content: Content, inputs: Inputs, play: Callable[[str], object]
    ) -> None:
        self._recording = _Recording(())
        """The one that is being made, or else one that nobody will repeat."""
        self._recordings: dict[Hashable, _Recording] = {}
        self._input_state: tuple | None = None
        self._woken_at = 0.0
        super().__init__(window, content)
        self.inputs, self.play_sound = inputs, play
        self.seconds = 0.0
        self._pointer: Spot = (0.0, 0.0)
        self.cursor = "point"
        self.covers_pointer = False
        self.is_navigating = False
        """Whether keys and sticks move the focus just now."""
        self.is_pointing = True
        self.wheel = 0.0
        self.focus: Hashable = None
        self.memory: dict[Hashable, float] = {}
        """For widgets to keep a number in, such as how far they have scrolled."""
        self._regions: list[HitRegion] = []
        self._touches: dict[Hashable, Touch] = {}
        self._grabbed: Hashable = None
        self._focus_at = self.pointer
        self._scrollers: list[Scroller] = []
        self._page: tuple[Hashable, Rect] | None = None
        """While `scrolled_by`: the scroller's key, and its rectangle in the whole window."""
        self._revealed: tuple[Hashable, list[Hashable]] = None, []
        """The keys of the last frame's focus and scrollers."""
        self._scrolled_towards = ""
        """The direction of a move that scrolled instead, and may go on to what that showed."""
        self._typed, self._is_typing = "", False
        self._is_modal = self._is_dismissed = False
        self._is_inert = False
        self._later: list[Callable[[], object]] = []

    @property
    def pointer(self) -> Spot:
        """Where the mouse is, or the middle of what has the focus of keys or a pad."""
        self._recording.pointer = self._pointer
        return self._pointer

    @pointer.setter
    def pointer(self, spot: Spot) -> None:
        self._pointer = spot

    def read_input(self, seconds: float) -> None:
        inputs, regions, self._regions = self.inputs, self._regions, []
        scrollers, self._scrollers = self._scrollers[::-1], []  # The innermost first.
        self.seconds += seconds
        self.cursor, self._touches = "point", {}
        self._typed = self._typed + inputs.take_typing() if self._is_typing else ""
        self._is_dismissed = self._is_modal and inputs.take("back")
        self._is_typing = self._is_modal = False
        if inputs.has_pointed:
            self.is_pointing = True
        self._follow_mouse(regions)
        for one in scrollers if self.wheel else ():
            if one.rect.contains(self.pointer) and self._scroll(one, -self.wheel):
                break
        focusable = [region for region in regions if region.focusable]
        for one in scrollers:
            if not (held := one.in_view(focusable)):  # Mere text takes the focus, to be scrolled.
                focusable.append(HitRegion(one.key, one.rect, True))
            elif self.focus == one.key:
                self.focus = held[0].key
        self.is_navigating, inputs.can_toggle = bool(focusable), not focusable
        if focusable:
            self._follow_keys(focusable, scrollers)
        else:
            self._revealed = None, []
        self._rest_if_idle(seconds)

    def wake(self) -> None:
        """Have everything be laid out afresh in this frame."""
        self.is_resting, self._woken_at = False, self.seconds
        self._recordings.clear()

    def retained(self, key: Hashable, draw: Callable[["Ui"], object]) -> None:
        """Call `draw`, or while `is_resting` repeat what it did, unless it follows the pointer."""
        setting = self.scale, self.bounds, self._origin, self._clip, self._is_inert
        old = self._recordings.get(key) if self.is_resting else None
        if old and old.setting == setting and old.pointer in (None, self._pointer):
            self._repeat(old)
        elif (new := self._record(draw, setting)).can_repeat:
            self._recordings[key] = new
        else:
            self._recordings.pop(key, None)

    def flush(self) -> None:
        self._recording.can_repeat = False
        super().flush()

    def start_afresh(
        self, focus: Hashable = None, memory: dict[Hashable, float] | None = None
    ) -> None:
        """Reset the focus and widgets' state, when another scene comes to the top."""
        self._regions, self._scrollers, self._touches, self._grabbed = [], [], {}, None
        self._typed, self._is_typing, self.focus, self.memory = "", False, focus, memory or {}
        self._is_modal = self._is_dismissed = False
        self._revealed, self._input_state = (None, []), None

    def finish(self) -> None:
        while self._later:
            self._later.pop(0)()
        self.flush()

    @contextmanager
    def inert(self) -> Iterator[None]:
        """Have what is drawn within this ignore all input."""
        self._is_inert = True
        try:
            with self.inputs.muted():
                yield
        finally:
            self._is_inert = False

    @contextmanager
    def scrolled_by(self, distance: float, rect: Rect, key: Hashable) -> Iterator[None]:
        """Move what is drawn up by a distance. Only what then lies in `rect` shows or is hit."""
        before, whole = self._page, self.to_whole(rect)
        is_pointed_at = rect.contains(self.pointer) or self._is_dragging()
        self._page = key, whole.cropped(before[1]) if before else whole
        (left, top), pixels = self._origin, round(distance * self.scale)
        bounds = self.bounds.moved(0, pixels / self.scale)
        try:
            with self.clipped(rect), self._transformed(self.scale, bounds, (left, top - pixels)):
                self.pointer = self.pointer if is_pointed_at else FAR_AWAY
                yield
        finally:
            self._page = before

    @contextmanager
    def _transformed(self, scale: float, bounds: Rect, origin: tuple[int, int]) -> Iterator[None]:
        pointer, at = self._pointer, self.to_window(*self._pointer)
        with super()._transformed(scale, bounds, origin):
            self.pointer = self.from_window(*at)
            try:
                yield
            finally:
                self.pointer = pointer

    def region(
        self,
        rect: Rect,
        key: Hashable = None,
        *,
        focusable: bool = True,
        default: bool = False,
        adjustable: bool = False,
    ) -> Touch:
        """Make a rectangle touchable. One that moves or overlaps its twin needs a `key`."""
        if self._is_inert:
            return UNTOUCHED
        key = rect if key is None else key
        rect, overhang = self.to_whole(rect), None
        if self._page:
            page, window = self._page
            beyond = min(max(rect.bottom - window.bottom, 0), rect.y - window.y)
            rect, overhang = rect.cropped(window), (page, beyond * self._whole_scale / self.scale)
        self._regions.append(HitRegion(key, rect, focusable, default, adjustable, overhang))
        return self._touches.get(key, UNTOUCHED)

    def scroller(self, rect: Rect, key: Hashable, last: float, step: float) -> float:
        """Let the wheel and the focus scroll a rectangle. Gives its position, from 0 to `last`."""
        position = self.memory[key] = min(max(self.memory.get(key, 0), 0), last)
        if not self._is_inert:
            rect = self.to_whole(rect)
            rect = rect.cropped(self._page[1]) if self._page else rect
            self._scrollers.append(Scroller(key, rect, last, step))
        return position

    def block(self, rect: Rect) -> None:
        """Keep the mouse from whatever lies beneath."""
        self.region(rect, ("block", rect), focusable=False)

    def modal(self) -> bool:
        """Keep the focus from all that is drawn so far. Gives whether `back` was asked for."""
        if self._is_inert:
            return False
        self._regions = [region._replace(focusable=False) for region in self._regions]
        self._scrollers, self._is_modal, self._recording.can_repeat = [], True, False
        return self._is_dismissed

    def focus_on(self, key: Hashable) -> None:
        self.focus = key

    def later(self, draw: Callable[[], object]) -> None:
        """Draw this over all else in its scene."""
        transform, key = (self.scale, self.bounds, self._origin), object()

        def draw_as_now() -> None:
            with self._transformed(*transform):
                self.retained(key, lambda _: draw())  # Only a repeat of its caller has this key.

        self._later.append(draw_as_now)

    def type(self, text: str) -> None:
        """Queue text, as if it were typed in the next frame."""
        self._typed += text

    def type_into(self, text: str, limit: int) -> str:
        """`text` with this frame's typing. While this is called, letters are no one's shortcuts."""
        if self._is_inert:
            return text
        typed, self._typed, self._is_typing = self._typed, "", True
        self._recording.can_repeat = False
        for letter in typed:
            text = text[:-1] if letter == BACKSPACE else (text + letter)[:limit]
        return text

    def _rest_if_idle(self, seconds: float) -> None:
        """An action wakes it for two frames, since it may change what was drawn before it."""
        inputs, before = self.inputs, self._input_state
        own = self._touches, self.focus, self.memory.copy(), self.covers_pointer, self.palette
        self._input_state = None if inputs.is_busy else (*own, inputs.device, *inputs.buttons_down)
        is_soon = seconds > 0 and self.seconds - self._woken_at < LONGEST_REST
        self.is_resting = is_soon and before is not None and before == self._input_state
        if not self.is_resting:
            self.wake()

    def _record(self, draw: Callable[["Ui"], object], setting: tuple) -> _Recording:
        outer, new = self._recording, _Recording(setting)
        runs, regions = len(self._list.runs), len(self._regions)
        scrollers, later = len(self._scrollers), len(self._later)
        cursor, pointer, self._recording, self._texture = self.cursor, self._pointer, new, None
        try:
            draw(self)
        finally:
            self._recording, self._texture = outer, None
            outer.can_repeat = False  # Only the innermost is kept.
        new.runs, new.regions = self._list.runs[runs:], self._regions[regions:]
        new.scrollers, new.later = self._scrollers[scrollers:], self._later[later:]
        new.cursor, new.pointer = (
            self.cursor if self.cursor != cursor else "",
            new.pointer and pointer,
        )
        return new

    def _repeat(self, old: _Recording) -> None:
        self._list.runs += old.runs
        self._regions += old.regions
        self._scrollers += old.scrollers
        self._later += old.later
        self.cursor, self._texture = old.cursor or self.cursor, None
        self._recording.can_repeat = False

    def _forget_places(self) -> None:
        super()._forget_places()
        self._recordings.clear()
        self._recording.can_repeat = False

    def _is_dragging(self) -> bool:
        return any(touch.dragged for touch in self._touches.values())

    def _follow_mouse(self, regions: list[HitRegion]) -> None:
        inputs = self.inputs
        self.pointer = self.from_window(*inputs.pointer)
        under = next((one for one in reversed(regions) if one.rect.contains(self._pointer)), None)
        self.covers_pointer, self.wheel = self.is_pointing and under is not None, 0.0
        grabbed, is_down = self._grabbed, inputs.is_down(LEFT)
        if under is not None and self.is_pointing:
            self.wheel, inputs.wheel = inputs.wheel, 0.0
            pressed = inputs.take_button(LEFT)
            grabbed = under.key if pressed else grabbed
            dropped = grabbed is not None and not is_down
            clicked = dropped and grabbed == under.key
            alternate = inputs.take_button(RIGHT)
            self._touches[under.key] = Touch(
                hovered=True, pressed=pressed, clicked=clicked, alternate=alternate, dropped=dropped
            )
            if under.focusable and inputs.has_pointed:
                self.focus = under.key
        self._grabbed = grabbed if is_down else None
        if grabbed is not None:
            touch = self._touches.get(grabbed, UNTOUCHED)
            self._touches[grabbed] = touch._replace(held=is_down, dragged=True)

    def _follow_keys(self, regions: list[HitRegion], scrollers: list[Scroller]) -> None:
        inputs, nudge = self.inputs, 0
        focused = self._focused_among(regions, scrollers)
        direction, self._scrolled_towards = self._scrolled_towards, ""
        if direction and (around := next((one for one in scrollers if one.holds(focused)), None)):
            focused = neighbour(focused, direction, around.in_view(regions)) or focused
        for direction, (dx, _) in DIRECTIONS.items():
            if not inputs.take(direction, repeat=True):
                continue
            if dx and focused.adjustable:
                nudge = dx
            elif not self.is_pointing or focused.key in self._touches:
                focused = self._moved(focused, direction, regions, scrollers)
            self.is_pointing = False
        confirmed, alternate = inputs.take("confirm"), inputs.take("alternate")
        if confirmed or alternate or inputs.device == "pad":
            self.is_pointing = False
        self.focus, self._focus_at = focused.key, focused.rect.centre
        if not self.is_pointing:
            self.pointer = focused.rect.centre
            touch = Touch(
                hovered=True, pressed=confirmed, clicked=confirmed, alternate=alternate, nudge=nudge
            )
            self._touches = {focused.key: touch}
        self._reveal(focused, scrollers)

    def _reveal(self, focused: HitRegion, scrollers: list[Scroller]) -> None:
        """Scroll to a new focus. For the mouse, that is only in a page that has just opened."""
        if focused.overhang:
            (page, beyond), (last_focus, pages) = focused.overhang, self._revealed
            if page not in pages or (focused.key != last_focus and not self.is_pointing):
                self.memory[page] = self.memory.get(page, 0) + beyond
        self._revealed = focused.key, [one.key for one in scrollers]

    def _moved(
        self, start: HitRegion, direction: str, regions: list[HitRegion], scrollers: list[Scroller]
    ) -> HitRegion:
        """Where the focus goes. It leaves what scrolls only at the end of that."""
        down = DIRECTIONS[direction][1]
        for scroller in (one for one in scrollers if down and one.holds(start)):
            if ahead := neighbour(start, direction, scroller.in_view(regions)):
                return ahead
            if self._scroll(scroller, down):
                self._scrolled_towards = direction
                return start
        return neighbour(start, direction, regions, wraps=True) or start

    def _scroll(self, scroller: Scroller, steps: float) -> bool:
        """Scroll, and return whether there was any further to go."""
        before = self.memory.get(scroller.key, 0)
        self.memory[scroller.key] = min(max(before + steps * scroller.step, 0), scroller.last)
        return self.memory[scroller.key] != before

    def _focused_among(self, regions: list[HitRegion], scrollers: list[Scroller]) -> HitRegion:
        """Return the focused region; if it has gone, one in its place, or else the default."""
        kept = (one for one in regions if one.key == self.focus)
        is_keyed = self.focus is not None and not self.is_pointing
        widgets = (one for one in regions if all(one.key != other.key for other in scrollers))
        in_its_place = (one for one in widgets if is_keyed and one.rect.contains(self._focus_at))
        defaults = (one for one in regions if one.default)
        return next(kept, None) or next(in_its_place, None) or next(defaults, regions[0])
