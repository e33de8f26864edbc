"""Handouts, notes, shared clues and places, as they happen."""

from collections.abc import Iterable

from bot.features.casefile import actions
from bot.features.casefile.discarding import PlaceRemoved
from bot.features.casefile.dossier import PlaceReached
from bot.features.casefile.filing import Filed
from bot.features.casefile.handouts import HandoutAdded, HandoutGiven, HandoutRemoved
from bot.features.casefile.maps import MapPinned
from bot.features.casefile.notes import NoteAdded, NoteRemoved
from bot.features.casefile.render import excerpts
from bot.features.casefile.sharing import ClueShared
from bot.features.casefile.subjects import number_of
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, Markup, mentions
from bot.table.excerpts import Excerpt, Genre

_PREVIEW = 300


@describe.register
def _filed(event: Filed, draft: Draft) -> None:
    """It is only for the index."""


@describe.register
def _handout_added(event: HandoutAdded, draft: Draft) -> None:
    draft.say("handout-added" if event.is_new else "handout-changed")
    draft.add(excerpts.line(draft.formatter, event.handout, _PREVIEW))


@describe.register
def _handout_given(event: HandoutGiven, draft: Draft) -> None:
    key = ("handout-passed" if event.by else "handout-given") + ("-to" if event.names else "")
    said = draft.formatter.say(key, who=event.by or "", names=event.names)
    draft.add(draft.formatter.join(" ", said, mentions(event.pings)))
    draft.ping(event.pings)
    if event.to_pin:
        draft.button(draft.formatter.say("button-pin-map"), actions.PIN_MAP, event.to_pin)
    excerpts.write_whole(event.handout, draft)


@describe.register
def _handout_removed(event: HandoutRemoved, draft: Draft) -> None:
    draft.say("handout-removed", name=event.name)


@describe.register
def _map_pinned(event: MapPinned, draft: Draft) -> None:
    draft.say("map-pinned", name=event.name)


@describe.register
def _note_added(event: NoteAdded, draft: Draft) -> None:
    draft.say("note-added")
    draft.add(excerpts.line(draft.formatter, event.note.excerpt, _PREVIEW))


@describe.register
def _note_removed(event: NoteRemoved, draft: Draft) -> None:
    draft.say("note-removed")
    draft.add(excerpts.line(draft.formatter, event.note.excerpt, _PREVIEW))


@describe.register
def _clue_shared(event: ClueShared, draft: Draft) -> None:
    key = "clue-shared-with" if event.names else "clue-shared"
    if draft.subject != event.who:
        draft.heading(event.who, draft.formatter.say(key, names=event.names))
    excerpts.write_whole(event.clue, draft)


@describe.register
def _place_reached(event: PlaceReached, draft: Draft) -> None:
    formatter, subject = draft.formatter, number_of(event.name)
    draft.heading(
        None, formatter.say("prepared-for", name=event.name), counted(formatter, event.counts)
    )
    if event.text:
        text = excerpts.line(formatter, Excerpt(Genre.POST, event.text, is_markdown=True), None)
        draft.add(text)
        label = formatter.say("button-read-out")
        draft.button(label, actions.READ_OUT, subject, event.scene, primary=True)
    if event.counts:
        draft.button(formatter.say("button-see-prepared"), actions.DOSSIER_PAGE, subject, 0)


@describe.register
def _place_removed(event: PlaceRemoved, draft: Draft) -> None:
    counts = {Genre.CLUE: event.clues, Genre.HANDOUT: event.handouts, Genre.NOTE: event.notes}
    gone = counted(draft.formatter, ((genre, n) for genre, n in counts.items() if n))
    draft.heading(None, draft.formatter.say("place-removed", name=event.name), gone)


def counted(formatter: Formatter, counts: Iterable[tuple[str, int]]) -> Markup:
    return formatter.show([formatter.say(f"count-{what}", count=n) for what, n in counts])
