"""Branching conversations."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from d2kit.arpg.meetings.meetings import (
    TALK,
    Meeting,
    begin_meeting,
    end_meeting,
    meeting_context,
    meeting_of,
)
from d2kit.arpg.story.cast import portrait_of
from d2kit.core import Command, Entity, Event, setting
from d2kit.data.content import Content
from d2kit.data.values import Name, PictureFile, Ref, Text, calls_in
from d2kit.engine.api import Condition, Context, Effects, Plugin, Reloaded, World, hero, refuse
from d2kit.errors import ContentError, unknown
from d2kit.spatial.api import Usable

plugin = Plugin("dialogue")

DialogueName = Annotated[str, Ref("dialogues", lends_source=True)]
HeardDialogue = Annotated[str, Ref("dialogues", tests="dialogues")]


class DialogueLine(NamedTuple):
    """A line of speech: `("TEXT" :if CONDITION)`. A topic's only line needs no brackets."""

    text: Text
    if_: Condition | None = None


class DialogueChoice(NamedTuple):
    """A reply: `("TEXT" TOPIC EFFECT ... :if CONDITION :once t)`. One with no topic leaves."""

    text: Text
    to: Name = ""
    do: Effects = ()
    if_: Condition | None = None
    once: bool = False


class Topic(NamedTuple):
    """A node of a dialogue: `(NAME LINE ... :do EFFECT ... :choices CHOICE ...)`."""

    name: Name
    lines: tuple[DialogueLine, ...]
    do: Effects = ()
    choices: tuple[DialogueChoice, ...] = ()
    choices_of: Name = ""
    """Another topic, whose choices are offered after its own."""


class DialogueOpening(NamedTuple):
    """A way for a dialogue to begin: `(TOPIC :if CONDITION :once t)`."""

    topic: Name
    if_: Condition | None = None
    once: bool = False


@plugin.table("dialogues", form="defdialogue")
@dataclass(frozen=True)
class Dialogue:
    """What someone has to say. In its conditions and effects, the speaker is the source."""

    name: Name = setting("Its key.")
    topics: tuple[Topic, ...] = setting("Each is `(NAME LINE ... :choices CHOICE ...)`.")
    opens: tuple[DialogueOpening, ...] = setting(
        "The first that holds begins it. Else its first topic.", ()
    )
    speaker: Text = setting("The name above the lines.", "")
    portrait: PictureFile = setting("A picture to show in place of the speaker's own.", "")

    def __post_init__(self) -> None:
        if not self.topics:
            raise ValueError("a dialogue needs at least one topic")

    def topic(self, name: str) -> Topic | None:
        return next((topic for topic in self.topics if topic.name == name), None)

    def choices(self, topic: Topic) -> tuple[DialogueChoice, ...]:
        shared = self.topic(topic.choices_of)
        return topic.choices + (shared.choices if shared else ())


@plugin.state
@dataclass
class DialogueHistory:
    """How often each dialogue was begun, each topic reached, and each choice made."""

    times: dict[str, int] = field(default_factory=dict)

    def count(self, *names: str) -> int:
        return self.times.get(": ".join(filter(None, names)), 0)

    def note(self, *names: str) -> None:
        self.times[": ".join(names)] = self.count(*names) + 1


class Choose(Command):
    """Pick from the choices on offer, counting from 0."""

    choice: int


class Spoken(Event):
    """A conversation has come to a topic."""

    hero: Entity
    dialogue: str
    topic: str


class Reply(NamedTuple):
    text: str
    is_new: bool
    leaves: bool
    """Whether it does nothing but end the conversation."""


class Conversation(NamedTuple):
    speaker: str
    host: Entity | None
    lines: tuple[str, ...]
    replies: tuple[Reply, ...]
    portrait: str = ""


def conversation(world: World, entity: Entity) -> Conversation | None:
    """What a hero is hearing, if it is talking to anyone."""
    if (meeting := meeting_of(entity, TALK)) is None:
        return None
    row, replies = world.table(Dialogue)[meeting.name], []
    for text in meeting.choices:
        choices = written_choices(world, meeting, text)
        is_new = not world.state(DialogueHistory).count(row.name, _quoted(text))
        replies.append(Reply(text, is_new, not any(one.to or one.do for one in choices)))
    portrait = row.portrait or portrait_of(meeting.host)
    return Conversation(row.speaker, meeting.host, meeting.lines, tuple(replies), portrait)


def dialogue_of(thing: Entity) -> str:
    """The dialogue that using something may begin."""
    calls = calls_in(thing[Usable].effects) if thing.has(Usable) else ()
    return next((call.options["dialogue"] for call in calls if call.word.name == "talk"), "")


def has_news(world: World, speaker: Entity, entity: Entity) -> bool:
    """Whether a speaker is a stranger, or would begin with an opening that has not been heard."""
    row = world.table(Dialogue).get(dialogue_of(speaker))
    if row is None:
        return False
    opening = _opening(Context.of(world, speaker, entity), row)
    is_small_talk = opening == row.topics[0].name
    return not world.state(DialogueHistory).count(row.name, "" if is_small_talk else opening)


def written_choices(world: World, meeting: Meeting, text: str) -> list[DialogueChoice]:
    """The topic's choices with this text. Text stays true when a reload reorders them."""
    row = world.table(Dialogue)[meeting.name]
    topic = row.topic(meeting.topic)
    return [choice for choice in (row.choices(topic) if topic else ()) if choice.text == text]


def _quoted(text: str) -> str:
    return f'"{text}"'


def _opening(context: Context, row: Dialogue) -> str:
    heard = context.world.state(DialogueHistory)
    for opening in row.opens:
        is_spent = opening.once and heard.count(row.name, opening.topic)
        topic = row.topic(opening.topic)
        is_too_dear = opening.once and topic and context.shortfall(topic.do)
        if not is_spent and not is_too_dear and context.holds(opening.if_):
            return opening.topic
    return row.topics[0].name


@plugin.effect("talk")
def talk(context: Context, dialogue: DialogueName) -> None:
    """The source begins a conversation with the hero."""
    world = context.world
    if begin_meeting(context, TALK, dialogue):
        row, entity = world.table(Dialogue)[dialogue], context.hero
        opening = _opening(meeting_context(world, entity), row)
        world.state(DialogueHistory).note(dialogue)
        _turn_to(world, entity, opening)


def _turn_to(world: World, entity: Entity, name: str) -> None:
    """Go to a topic. Its lines are chosen before its effects run, and its choices after."""
    meeting, context = entity[Meeting], meeting_context(world, entity)
    row = world.table(Dialogue)[meeting.name]
    topic = row.topic(name)
    assert topic is not None
    meeting.topic, meeting.lines = name, _lines(context, topic)
    world.state(DialogueHistory).note(row.name, name)
    world.emit(Spoken(entity, row.name, name))
    context.run(topic.do)
    if _is_on(entity, row.name, name):
        _offer_choices(context, row, topic)


def _is_on(entity: Entity, dialogue: str, topic: str) -> bool:
    """Whether a conversation is still on a topic. Effects may have ended it, or begun another."""
    meeting = meeting_of(entity, TALK)
    return meeting is not None and (meeting.name, meeting.topic) == (dialogue, topic)


def _lines(context: Context, topic: Topic) -> tuple[str, ...]:
    return tuple(line.text for line in topic.lines if context.holds(line.if_))


def _offer_choices(context: Context, row: Dialogue, topic: Topic) -> None:
    texts = (one.text for one in row.choices(topic) if is_on_offer(context, row.name, one))
    context.hero[Meeting].choices = tuple(dict.fromkeys(texts))


def is_on_offer(context: Context, dialogue: str, choice: DialogueChoice) -> bool:
    is_spent = choice.once and context.world.state(DialogueHistory).count(
        dialogue, _quoted(choice.text)
    )
    return not is_spent and context.holds(choice.if_)


@plugin.command(Choose)
def choose(world: World, command: Choose) -> None:
    entity = hero(world, command.player)
    meeting = meeting_of(entity, TALK)
    if meeting is None or not 0 <= command.choice < len(meeting.choices):
        return
    context, dialogue, topic = meeting_context(world, entity), meeting.name, meeting.topic
    written = written_choices(world, meeting, meeting.choices[command.choice])
    choice = next((one for one in written if is_on_offer(context, dialogue, one)), None)
    if choice is None:
        refuse(world, entity, "That is no longer possible")
        return
    following = world.table(Dialogue)[dialogue].topic(choice.to)
    if shortfall := context.shortfall(choice.do + (following.do if following else ())):
        refuse(world, entity, shortfall)
        return
    world.state(DialogueHistory).note(dialogue, _quoted(choice.text))
    context.run(choice.do)
    if _is_on(entity, dialogue, topic):
        if choice.to:
            _turn_to(world, entity, choice.to)
        else:
            end_meeting(world, entity)


@plugin.condition("heard")
def was_heard(context: Context, dialogue: HeardDialogue, topic: Name = "") -> bool:
    """A dialogue has been begun, or has come to this topic."""
    return context.world.state(DialogueHistory).count(dialogue, topic) > 0


@plugin.on(Reloaded)
def follow_edits(world: World, event: Reloaded) -> None:
    """Update open conversations after a reload. One whose topic has gone ends."""
    for entity in world.having(Meeting):
        if (meeting := meeting_of(entity, TALK)) is None:
            continue
        row = world.table(Dialogue).get(meeting.name)
        if row is None or (topic := row.topic(meeting.topic)) is None:
            end_meeting(world, entity)
            continue
        written = {line.text for line in topic.lines} | {one.text for one in row.choices(topic)}
        if not written.issuperset(meeting.lines + meeting.choices):
            context = meeting_context(world, entity)
            meeting.lines = _lines(context, topic)
            _offer_choices(context, row, topic)


@plugin.validate
def topics_exist(content: Content) -> Iterator[ContentError]:
    table = content.table(Dialogue)
    for row in table:
        names = [topic.name for topic in row.topics]
        named = [opening.topic for opening in row.opens]
        for topic in row.topics:
            named += filter(None, (topic.choices_of, *(choice.to for choice in topic.choices)))
        for name in dict.fromkeys(names + named):
            if name not in names:
                problem = unknown("topic", name, names)
            elif names.count(name) > 1:
                problem = f"there are two topics called '{name}'"
            else:
                continue
            yield ContentError(table.place(row.name), f"dialogue '{row.name}': {problem}")
