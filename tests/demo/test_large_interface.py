"""At 200%, a pad and the wheel can each bring all of every screen into view."""

from itertools import chain

import pytest

from d2kit.engine.saves.folders import UserFolders
from tests.demo import screens
from tests.playing import Person

MOST_STEPS = 100


class Reader:
    """Notes which text is drawn, which is whole and in view, and which is cut short."""

    def __init__(self, me):
        self.me, self.ui = me, me.app.ui
        self.drawn, self.seen, self.cut = set(), set(), set()
        draw, fit = self.ui.text, self.ui._fonts.fit

        def text(words, rect, *arguments, **options):
            self.drawn.add(words)
            if self._is_in_view(rect):
                self.seen.add(words)
            draw(words, rect, *arguments, **options)

        def fitted(words, *arguments):
            if (fitting := fit(words, *arguments))[0] != words:
                self.cut.add(words)
            return fitting

        self.ui.text, self.ui._fonts.fit = text, fitted

    def _is_in_view(self, rect):
        letters = self.ui.to_whole(rect.centred(rect.width, min(rect.height, 12)))
        window = self.ui._page[1] if self.ui._page else self.ui.to_whole(self.ui.bounds)
        return letters.cropped(window.inset(-1)) == pytest.approx(letters)

    def faults(self, step):
        """Step until all that scrolls has been at both its ends. Gives what was out of reach."""
        ui, self.drawn, self.seen, self.cut = self.ui, set(), set(), set()
        self.me.look(1)
        unseen = {(one, end) for one in ui._scrollers for end in (0, one.last)}
        for _ in range(MOST_STEPS):
            unseen = {(one, end) for one, end in unseen if ui.memory[one.key] != end}
            if not unseen:
                break
            step(self.me, *max(unseen, key=lambda pair: pair[1]))
            self.me.look(1)
        regions = (one.rect for one in ui._regions if one.focusable)
        outside = [one for one in regions if one.cropped(ui.bounds) != pytest.approx(one)]
        return [*unseen, *outside, *(self.drawn - self.seen), *self.cut]


def press_the_pad(me, scroller, end):
    button = "pad-dpdown" if end else "pad-dpup"
    me.down(button)
    me.up(button)


def turn_the_wheel(me, scroller, end):
    me.move_mouse(*me.app.ui.to_window(*scroller.rect.centre))
    me.send("on_mouse_scroll", 0, 0, 0, -3 if end else 3)


@pytest.mark.parametrize(("language", "step"), [("", press_the_pad), ("de", turn_the_wheel)])
def test_nothing_is_out_of_reach(window, tmp_path, language, step):
    me = Person(window, "demo", UserFolders.under(tmp_path))
    try:
        me.app.settings.language, me.app.settings.interface_scale = language, 2
        me.app.apply_settings()
        screens.begin(me)
        me.app.playing.stage.draw = lambda alpha: None
        reader, tour = Reader(me), chain(screens.panels(me), screens.menus(me), screens.trade(me))
        assert me.app.ui.bounds == (0, 0, 640, 360)
        assert {name: faults for name in tour if (faults := reader.faults(step))} == {}
    finally:
        me.leave()
