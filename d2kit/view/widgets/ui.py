"""An immediate-mode interface: screens draw it each frame, and learn what was done as they do."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import arcade

from d2kit.data.content import Content
from d2kit.view.input.inputs import BACKSPACE, Inputs
from d2kit.view.widgets.canvas import Canvas
from d2kit.view.widgets.rect import Rect, Spot

LEFT, RIGHT = "mouse-left", "mouse-right"
DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
SIDEWAYS_COST = 3
"""A widget in line is better than a nearer one off to the side."""
OFF_CENTRE_COST = 0.01
OVERLAP_ALLOWED = 2


class HitRegion(NamedTuple):
    key: Hashable
    rect: Rect
    focusable: bool
    default: bool = False
    adjustable: bool = False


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


class Ui(Canvas):
    """A canvas that takes input: matched to the last frame's regions, before the world has it."""

    def __init__(
        self, window: arcade.Window, content: Content, inputs: Inputs, play: Callable[[str], object]
    ) -> None:
        super().__init__(window, content)
        self.inputs, self.play_sound = inputs, play
        self.seconds = 0.0
        self.pointer: Spot = (0.0, 0.0)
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
        self._earlier_focus: Hashable = None
        self._typed, self._is_typing = "", False
        self._is_modal = self._is_dismissed = False
        self._is_inert = False
        self._share: Rect | None = None
        """While `within`: where its corner and its unit square lie in the whole window."""
        self._later: list[Callable[[], object]] = []

    def read_input(self, seconds: float) -> None:
        inputs, regions, self._regions = self.inputs, self._regions, []
        self.seconds += seconds
        self.cursor, self._touches = "point", {}
        self._typed = self._typed + inputs.take_typing() if self._is_typing else ""
        self._is_dismissed = self._is_modal and inputs.take("back")
        self._is_typing = self._is_modal = False
        if inputs.has_pointed:
            self.is_pointing = True
        self._follow_mouse(regions)
        focusable = [region for region in regions if region.focusable]
        self.is_navigating = bool(focusable)
        if focusable:
            self._follow_keys(focusable)

    def start_afresh(self, focus: Hashable = None) -> None:
        """Reset the focus and widgets' state, when another scene comes to the top."""
        self._regions, self._touches, self._grabbed = [], {}, None
        self._typed, self._is_typing, self.focus, self.memory = "", False, focus, {}
        self._is_modal = self._is_dismissed = False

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
    def within(self, share: Rect) -> Iterator[None]:
        """Draw, and take input, in this fraction of the window: one player's, of several."""
        pointer, whole_scale = self.pointer, self.scale
        at = self.to_window(*pointer)
        with super().within(share):
            zoom, (left, top) = self.scale / whole_scale, self._origin
            self.pointer = self.from_window(*at)
            self._share = Rect(left / whole_scale, top / whole_scale, zoom, zoom)
            try:
                yield
                self.finish()
            finally:
                self.pointer, self._share = pointer, None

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
        if share := self._share:
            rect = Rect(*(side * share.width for side in rect)).moved(share.x, share.y)
        self._regions.append(HitRegion(key, rect, focusable, default, adjustable))
        return self._touches.get(key, UNTOUCHED)

    def block(self, rect: Rect) -> None:
        """Keep the mouse from whatever lies beneath."""
        self.region(rect, ("block", rect), focusable=False)

    def modal(self) -> bool:
        """Keep the focus from all that is drawn so far. Gives whether `back` was asked for."""
        if self._is_inert:
            return False
        self._regions = [region._replace(focusable=False) for region in self._regions]
        self._is_modal = True
        return self._is_dismissed

    def focus_on(self, key: Hashable) -> None:
        self.focus = key

    def return_focus(self) -> None:
        """Move the focus back to where it was before it last moved."""
        self.focus = self._earlier_focus

    def later(self, draw: Callable[[], object]) -> None:
        """Draw this over all else in its scene."""
        self._later.append(draw)

    def type(self, text: str) -> None:
        """Queue text, as if it were typed in the next frame."""
        self._typed += text

    def type_into(self, text: str, limit: int) -> str:
        """`text` with this frame's typing. While this is called, letters are no one's shortcuts."""
        if self._is_inert:
            return text
        typed, self._typed, self._is_typing = self._typed, "", True
        for letter in typed:
            text = text[:-1] if letter == BACKSPACE else (text + letter)[:limit]
        return text

    def _follow_mouse(self, regions: list[HitRegion]) -> None:
        inputs = self.inputs
        self.pointer = self.from_window(*inputs.pointer)
        under = next((one for one in reversed(regions) if one.rect.contains(self.pointer)), None)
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

    def _follow_keys(self, regions: list[HitRegion]) -> None:
        inputs, nudge = self.inputs, 0
        focused = self._focused_among(regions)
        for direction, (dx, _) in DIRECTIONS.items():
            if not inputs.take(direction, repeat=True):
                continue
            if dx and focused.adjustable:
                nudge = dx
            elif not self.is_pointing or focused.key in self._touches:
                self._earlier_focus = focused.key
                focused = _neighbour(focused, direction, regions)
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

    def _focused_among(self, regions: list[HitRegion]) -> HitRegion:
        """Return the focused region; if it has gone, one in its place, or else the default."""
        kept = (one for one in regions if one.key == self.focus)
        is_keyed = self.focus is not None and not self.is_pointing
        in_its_place = (one for one in regions if is_keyed and one.rect.contains(self._focus_at))
        defaults = (one for one in regions if one.default)
        return next(kept, None) or next(in_its_place, None) or next(defaults, regions[0])


def _neighbour(start: HitRegion, direction: str, regions: Iterable[HitRegion]) -> HitRegion:
    """Return the nearest region in a direction, wrapping round at the top and the bottom."""
    dx, dy = DIRECTIONS[direction]
    low, high, side_low, side_high = _along(start.rect, dx, dy)
    ahead, behind = [], []
    for region in regions:
        near, far, left, right = _along(region.rect, dx, dy)
        aside = max(left - side_high + OVERLAP_ALLOWED, side_low - right + OVERLAP_ALLOWED, 0)
        off_centre = abs(left + right - side_low - side_high)
        cost = near + SIDEWAYS_COST * aside + OFF_CENTRE_COST * off_centre
        if near >= high - OVERLAP_ALLOWED and region.key != start.key:
            ahead.append((cost, region))
        elif dy and far <= low + OVERLAP_ALLOWED:
            behind.append((cost, region))
    return min(ahead or behind or [(0, start)], key=lambda pair: pair[0])[1]


def _along(rect: Rect, dx: int, dy: int) -> tuple[float, float, float, float]:
    """Its extent in the direction of travel, and then across it."""
    ends = (rect.x * dx, rect.right * dx) if dx else (rect.y * dy, rect.bottom * dy)
    sides = (rect.y, rect.bottom) if dx else (rect.x, rect.right)
    return min(ends), max(ends), *sides
