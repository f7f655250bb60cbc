"""The errors that users are shown, each with its place in a file."""

from bisect import bisect
from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple

LONGEST_LIST_OF_CHOICES = 12
MOST_COMPARED = 400


class Place(NamedTuple):
    """A file, and a line and column (from 1) or a part such as "layer 'walls', object 7"."""

    file: str
    line: int = 0
    column: int = 0
    part: str = ""

    def __str__(self) -> str:
        text = ":".join([self.file, *(str(number) for number in self[1:3] if number)])
        return f"{text}: {self.part}" if self.part else text


class D2KitError(Exception):
    """An error that is shown to the user as a message, never as a traceback."""


class ContentError(D2KitError):
    """A mistake in a file: what is wrong, and what would be right."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__(place, message)
        self.place = place
        self.message = message

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class BrokenContentError(D2KitError):
    """All the mistakes that one pass over a game's content found."""

    def __init__(self, errors: list[ContentError]) -> None:
        super().__init__(errors)
        self.errors = errors

    def __str__(self) -> str:
        return "\n".join(map(str, self.errors))


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Return the message for an unknown name, suggesting the nearest or listing the choices."""
    choices = sorted(known)
    message = f"unknown {kind} '{name}'"
    if likely := nearest(name, choices):
        return f"{message}; did you mean '{likely}'?"
    if 0 < len(choices) <= LONGEST_LIST_OF_CHOICES:
        return f"{message}; choose from {', '.join(choices)}"
    return message


def nearest(name: str, known: Iterable[str]) -> str:
    """Return the closest match to `name` in `known`, or "" if none is close."""
    choices = sorted(known)
    if len(choices) > MOST_COMPARED:
        # A slip leaves a name's start or its end as it was, so it sorts near it one way or other.
        backwards = _around(name[::-1], sorted(choice[::-1] for choice in choices))
        choices = _around(name, choices) + [choice[::-1] for choice in backwards]
    return next(iter(get_close_matches(name, choices, n=1)), "")


def _around(name: str, ordered: list[str]) -> list[str]:
    middle = bisect(ordered, name)
    return ordered[max(middle - MOST_COMPARED // 8, 0) : middle + MOST_COMPARED // 8]
