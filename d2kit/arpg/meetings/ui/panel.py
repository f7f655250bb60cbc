"""Panels that the world opens, when the hero stops at a speaker, a vendor or a waypoint."""

from d2kit.arpg.hud.ui.panels import Panel
from d2kit.arpg.meetings.meetings import Leave, meeting_of


class MeetingPanel(Panel):
    kind = ""
    """The kind of meeting that opens it. Closing it ends the meeting."""
    _was_meeting = False

    @property
    def is_meeting(self) -> bool:
        return meeting_of(self.hero, self.kind) is not None

    def is_available(self) -> bool:
        return self.is_meeting

    def update(self, seconds: float) -> None:
        is_leaving = Leave(self.play.player) in self.play.pending
        if self.is_meeting and not (self.is_open or is_leaving):
            self.show()
        elif self._was_meeting and not self.is_meeting:
            self.hide()
        self._was_meeting = self.is_meeting
        super().update(seconds)

    def hide(self) -> None:
        if self.is_open and self.is_meeting:
            self.play.send(Leave(self.play.player))
        super().hide()
