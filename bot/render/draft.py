"""Defines `Draft`, which builds a post, and the functions that features register renderers on."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import singledispatch

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.render.formatter import Formatter, Markup, mention
from bot.render.paging import MESSAGE_LENGTH as MESSAGE_LENGTH
from bot.render.paging import pages
from bot.render.speech import Speech
from bot.rules.events import Event
from bot.rules.sheet import Sheet
from bot.table.custom_ids import Action, CustomId
from bot.table.posts import Control, Drawing, Message, Pinned, Revision
from bot.table.uploads import KeptFile, Upload

ROWS = 5
BUTTONS_IN_A_ROW = 5
_LABEL_LENGTH = 80
_OPTIONS = 25
_OPTION_LENGTH = 100


@dataclass(slots=True)
class Section:
    """A stretch of a draft that begins a new message: either lines with controls, or a speech."""

    lines: list[str] = field(default_factory=list)
    controls: list[Control] = field(default_factory=list)
    pings: list[int] = field(default_factory=list)
    speech: Speech | None = None  # in place of lines
    for_the_record: Callable[[], Markup] = Markup  # the speech as plain text, on demand
    files: list[KeptFile] = field(default_factory=list)
    admits: list[int] = field(default_factory=list)
    expels: list[int] = field(default_factory=list)
    drawing: Drawing | None = None


class Draft:
    """A post that is written line by line, and then split into messages that fit Discord."""

    def __init__(
        self, formatter: Formatter, campaign_id: int = 0, number: int | None = None
    ) -> None:
        self.formatter = formatter
        self.campaign_id = campaign_id
        self.number = number
        self.subject: str | None = None  # whom the lines are about, so as not to repeat the name
        self.action: tuple[object, ...] = ()  # who uses what on whom, if the last heading said so
        self.revisions: list[Revision] = []
        self._sections = [Section()]

    @property
    def lines(self) -> list[str]:
        return self._sections[-1].lines

    @property
    def controls(self) -> tuple[Control, ...]:
        return tuple(self._sections[-1].controls)

    @classmethod
    def sections_of(cls, event: Event, formatter: Formatter) -> list[Section]:
        """Render one event on its own, and return its sections."""
        draft = cls(formatter)
        describe(event, draft)
        return draft._sections

    @classmethod
    def lines_of(cls, event: Event, formatter: Formatter) -> list[str]:
        """Render one event as lines of text, for the record. A speech starts with its speaker."""
        return [
            line
            for section in cls.sections_of(event, formatter)
            for line in (
                [formatter.bold(section.speech.name), *section.for_the_record().split("\n")]
                if section.speech
                else section.lines
            )
        ]

    def speak(
        self, speech: Speech, for_the_record: Callable[[], Markup], files: Iterable[KeptFile] = ()
    ) -> None:
        """Add prose under a speaker's name, as messages of its own.

        `for_the_record` gives the text that stands for it where only lines can be shown.
        """
        spoken = Section(speech=speech, for_the_record=for_the_record, files=list(files))
        self._sections += [spoken, Section()]

    def revise(self, number: int, part: int, speech: Speech | None) -> None:
        """Change the post of an earlier entry or, with no speech, delete it."""
        self.revisions.append(Revision(number, part, speech.cards(number) if speech else ()))

    def attach(self, file: KeptFile | None) -> None:
        if file:
            self._sections[-1].files.append(file)

    def illustrate(self, drawing: Drawing | None) -> None:
        """Show a picture under the lines, in place of any earlier one."""
        if drawing:
            self._sections[-1].drawing = drawing

    def add_members(self, user_ids: Iterable[int]) -> None:
        """Add these users to the private thread that this is posted in."""
        self._sections[-1].admits += user_ids

    def remove_members(self, user_ids: Iterable[int]) -> None:
        """Remove these users from the private thread that this is posted in."""
        self._sections[-1].expels += user_ids

    def add(self, line: Markup) -> None:
        """Add a line. The draft's first line also gets the entry's number, if there is one."""
        is_first = self.number and not any(each.lines or each.speech for each in self._sections)
        self.lines.append(f"{line} · #{self.number}" if is_first else line)

    def say(self, key: str, /, **details: object) -> None:
        """Add the catalogue line with that key."""
        self.add(self.formatter.say(key, **details))

    def heading(self, who: str | None, *what: object) -> None:
        """Add a line with a name in bold and then `what`, and make that name the `subject`."""
        self.subject, self.action = who, ()
        self.add(self.formatter.join(" · ", who and self.formatter.bold(who), *what))

    def ping(self, user_ids: Iterable[int]) -> None:
        """Let these users' mentions notify them. Nobody else's does."""
        self._sections[-1].pings += user_ids

    def button(self, label: str, action: Action, *numbers: int, primary: bool = False) -> None:
        self._control(Control(self._id(action, numbers), shorten(label, _LABEL_LENGTH), primary))

    def menu(
        self,
        label: str,
        options: Iterable[tuple[str, str]],
        action: Action,
        *numbers: int,
        notes: Mapping[str, str] | None = None,
        ticked: Iterable[str] | None = None,
    ) -> None:
        """Add a select menu, cutting its options (each a value and a label) to Discord's limits.

        `notes` gives each value's small print. With `ticked`, it takes any number of options.
        """
        fitted = {value[:_OPTION_LENGTH]: shorten(text, _OPTION_LENGTH) for value, text in options}
        shown = tuple(fitted.items())[:_OPTIONS]
        small = tuple(shorten(notes[value], _OPTION_LENGTH) for value, _ in shown) if notes else ()
        control = Control(self._id(action, numbers), label, options=shown, notes=small)
        self._control(control if ticked is None else replace(control, ticked=tuple(ticked)))

    def split_if_has_button(self, label: str) -> None:
        """Begin another message if this one already has a control with that label."""
        if any(control.label == label for control in self._sections[-1].controls):
            self._sections.append(Section())
            self.subject = None

    def messages(self, unpinged: int | None = None) -> list[Message]:
        """Split the draft into messages. Each user is pinged once at most, and `unpinged` never."""
        messages, pinged = [], {unpinged}
        for section in self._sections:
            if section.speech:
                own = [Message("", card=card) for card in section.speech.cards(self.number)]
                own[-1] = replace(own[-1], files=tuple(section.files))
            elif own := list(_section_messages(section, pinged)):
                own[0] = replace(own[0], admits=tuple(section.admits), expels=tuple(section.expels))
                own[-1] = replace(own[-1], files=tuple(section.files[:1]), drawing=section.drawing)
                # Discord's limit on uploads is for a whole message.
                own += (Message("", files=(file,)) for file in section.files[1:])
            messages += own
        return [
            m if m.is_plain and not m.drawing else replace(m, campaign_id=self.campaign_id)
            for m in messages
        ]

    def _id(self, action: Action, numbers: tuple[int, ...]) -> str:
        return CustomId(action, self.campaign_id, numbers).custom_id

    def _control(self, control: Control) -> None:
        controls = self._sections[-1].controls
        if all(each.custom_id != control.custom_id for each in controls):
            controls.append(control)


# By a refusal's key, the function that adds the buttons which mend its cause.
REFUSAL_BUTTONS: dict[str, Callable[[Draft], None]] = {}


def offer_remedy(refusal: Refusal, draft: Draft) -> None:
    """Add the buttons that mend a refusal's cause, if it has any."""
    if add_buttons := REFUSAL_BUTTONS.get(refusal.key):
        add_buttons(draft)


@singledispatch
def describe(event: Event, draft: Draft) -> None:
    """Write an event into a draft."""
    raise NotImplementedError(type(event).__name__)


@singledispatch
def describe_sheet(sheet: Sheet, draft: Draft) -> None:
    """Write whatever one mode's sheets hold beyond what all sheets do."""


@singledispatch
def pinned_message(pinned: Pinned, formatter: Formatter, campaign_id: int) -> Message:
    """Render a channel's pinned message. Each subclass of `Pinned` registers its own renderer."""
    raise NotImplementedError(type(pinned).__name__)


@singledispatch
def draw(drawing: Drawing, contents: Mapping[str, bytes]) -> Upload:
    """Draw a picture, given the contents of those of its sources that exist, by their digests.

    Each subclass of `Drawing` registers its own function, which is run in a worker thread.
    """
    raise NotImplementedError(type(drawing).__name__)


def _section_messages(section: Section, pinged: set[int | None]) -> Iterator[Message]:
    texts, groups = list(pages(section.lines, MESSAGE_LENGTH)), list(_groups(section.controls))
    # Controls go under the last of the text; more than fit there get messages of their own.
    controls: list[tuple[Control, ...]] = [()] * (len(texts) - 1) + (groups or [()])
    for place, group in enumerate(controls if texts else []):
        text = texts[place] if place < len(texts) else "…"
        waiting = (user for user in dict.fromkeys(section.pings) if user not in pinged)
        pings = tuple(user for user in waiting if mention(user) in text)
        pinged.update(pings)
        yield Message(text, pings, group)


def _groups(controls: list[Control]) -> Iterator[tuple[Control, ...]]:
    """Yield the controls in groups that each fit one message, with the buttons before the menus."""
    buttons = [control for control in controls if not control.options]
    rows = [buttons[at : at + BUTTONS_IN_A_ROW] for at in range(0, len(buttons), BUTTONS_IN_A_ROW)]
    rows += [[control] for control in controls if control.options]
    for at in range(0, len(rows), ROWS):
        yield tuple(control for row in rows[at : at + ROWS] for control in row)
