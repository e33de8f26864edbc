"""These use cases add, give and remove handouts, and pin one as the map of a fight.

Players cannot see a handout until it is given to them.
"""

from collections.abc import Iterable
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, shorten
from bot.features.casefile import knowledge
from bot.features.casefile.parts import Change, is_revision
from bot.features.fights.turns import require_fight
from bot.features.story import prose
from bot.rules.events import Event
from bot.table import roster
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.documents import Document
from bot.table.excerpts import Excerpt, Genre, Quotable
from bot.table.record import Filter
from bot.table.state import Fight
from bot.table.table import Table
from bot.table.uploads import KeptFile, Upload

MAX_HANDOUTS = 500


class Handout(Document, tag="handout"):
    id: int
    name: str
    text: str = ""
    file: KeptFile | None = None
    place: str = ""
    holders: tuple[int, ...] = ()  # the characters who have been given it
    source: str = ""  # the title of the file that it came from

    on_demand = True

    @property
    def key(self) -> int:
        return self.id

    @property
    def excerpt(self) -> Excerpt:
        files = (self.file,) if self.file else ()
        return Excerpt(Genre.HANDOUT, self.text, self.name, files, is_markdown=True)

    @property
    def could_be_a_map(self) -> bool:
        has_link = "https://" in self.text or "http://" in self.text
        return has_link or bool(self.file and self.file.is_picture)


class HandoutAdded(Quotable, tag="handout-added"):
    handout: Excerpt
    is_new: bool

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (self.handout,)


class HandoutGiven(Quotable, tag="handout-given"):
    handout: Excerpt
    by: CharacterName | None = None  # a character who passes it on
    names: tuple[CharacterName, ...] = ()  # the recipients, if it was given in private
    pings: tuple[int, ...] = ()
    to_pin: int | None = None  # the handout's id, if it could be the map of the fight

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (self.handout,)


class HandoutRemoved(Event, tag="handout-removed"):
    name: str


def add(table: Table, name: str, text: str | None, upload: Upload | None) -> None:
    table.require_gm()
    words, file = prose.from_bbcode(prose.tidy(text or "")), table.keep(upload) if upload else None
    if not (words or file):
        raise Refusal("empty-text")
    [(handout, change)] = put_all(table, [Handout(0, clean_name(name), words, file)])
    table.emit(HandoutAdded(handout.excerpt, change is Change.NEW), Audience.GM)


def to_edit(table: Table, name: str) -> tuple[int, str | None]:
    """Return the campaign's id, and the named handout's text if it exists and fits in a form."""
    table.require_gm()
    old = names(table).exactly(name)
    fits = old and len(old.thing.text) <= limits.POST_LENGTH
    return table.campaign.id, old.thing.text if old and fits else None


def put_all(table: Table, handouts: Iterable[Handout]) -> list[tuple[Handout, Change]]:
    """Store the handouts, each updating any of the same name, and return them with what changed.

    An update keeps the old text, file or place unless it gives a new one. A handout of that name
    from another file is not replaced, as players may hold it; the new one's name gains its file's
    title instead.
    """
    by_name, outcomes = {fold(each.name): each for each in table.documents.all(Handout)}, []
    for given in handouts:
        old = by_name.get(fold(given.name))
        if old and not is_revision(old.source, old.text, given.source, given.text):
            title = shorten(given.source, limits.NAME_LENGTH // 3)
            name = shorten(given.name, limits.NAME_LENGTH - len(title) - 3)
            given = replace(given, name=f"{name} ({title})")
            old = by_name.get(fold(given.name))
        new = _merged(old, given) if old else replace(given, id=table.new_id())
        by_name[fold(new.name)] = table.documents.put(new)
        outcomes.append((new, Change.between(old and replace(old, source=new.source), new)))
    if len(by_name) > MAX_HANDOUTS:
        raise Refusal("too-many-handouts", limit=MAX_HANDOUTS)
    return outcomes


def names(table: Table) -> Names[Handout]:
    """Return the handouts that the caller can pick by name, those not yet given first.

    A player gets only the handouts that their characters hold.
    """
    own = {each.id for each in roster.owned(table)}
    known = (h for h in table.documents.all(Handout) if table.is_gm or own.intersection(h.holders))
    in_order = sorted(known, key=lambda each: bool(each.holders))
    return Names("handout", (named_literally(each, each.name) for each in in_order))


def shown(table: Table, name: str) -> tuple[int, list[Excerpt]]:
    """Return the campaign's id and the named handout, for showing to the caller alone."""
    return table.campaign.id, [names(table).pick(name).excerpt]


def give(table: Table, name: str, to: str | None) -> None:
    """Give a handout to the characters here or, in private, to those named in `to`.

    A player may pass on a handout that they hold.
    """
    handout = names(table).pick(name)
    holding = (each for each in roster.owned(table) if each.id in handout.holders)
    giver = [] if table.is_gm else [next(holding)]
    given = HandoutGiven(handout.excerpt, giver[0].name if giver else None)
    if to:
        recipients = knowledge.recipients(table, to)
        table.emit_private(
            replace(given, names=knowledge.names_of(recipients)), (*recipients, *giver)
        )
    else:
        recipients = knowledge.witnesses_here(table)
        new = (each.player for each in recipients if each.player and each.id not in handout.holders)
        to_pin = handout.id if table.fight and handout.could_be_a_map else None
        table.emit(replace(given, pings=tuple(dict.fromkeys(new)), to_pin=to_pin))
    holders = dict.fromkeys((*handout.holders, *(each.id for each in recipients)))
    table.documents.put(replace(handout, holders=tuple(holders)))


def remove(table: Table, name: str) -> None:
    table.require_gm()
    handout = names(table).pick(name)
    table.documents.remove(handout)
    table.emit(HandoutRemoved(handout.name), Audience.GM)


def take_back(table: Table, addressed: AddressedEvent) -> None:
    """Take a withdrawn handout from its recipients, unless another entry also gave it to them."""
    if not isinstance(addressed.event, HandoutGiven):
        return
    name = addressed.event.handout.title
    for handout in (each for each in table.documents.all(Handout) if each.name == name):
        kept = (
            h for h in handout.holders if h not in addressed.witnesses or _was_given(table, h, name)
        )
        table.documents.put(replace(handout, holders=tuple(kept)))


def _was_given(table: Table, character_id: int, name: str) -> bool:
    viewer = Viewer(None, False, characters=frozenset([character_id]))
    return any(
        isinstance(addressed.event, HandoutGiven) and addressed.event.handout.title == name
        for entry in table.record.stream(Filter(character_id, knowledge.NOTEBOOK))
        for addressed in entry.as_seen_by(viewer).events
    )


def _merged(old: Handout, given: Handout) -> Handout:
    text, file, place = given.text or old.text, given.file or old.file, given.place or old.place
    return replace(old, text=text, file=file, place=place, source=given.source or old.source)


class PinnedMap(Document, tag="map"):
    """This is the handout that is pinned as a fight's map."""

    fight: int
    handout: Excerpt  # a copy, made when it was pinned

    @property
    def key(self) -> int:
        return self.fight


class MapPinned(Event, tag="map-pinned"):
    name: str


def pin(table: Table, handout_id: int) -> None:
    """Pin a handout that players have been given as the map of the fight here."""
    table.require_gm()
    fight, handout = require_fight(table), table.documents.get(Handout, handout_id)
    if handout is None or not handout.holders:
        raise Refusal("stale-button")
    table.documents.put(PinnedMap(fight.id, handout.excerpt))
    table.emit(MapPinned(handout.name))


def map_name(table: Table, fight: Fight) -> str | None:
    """Return the name of a fight's pinned map, or None if it has none."""
    pinned = table.documents.get(PinnedMap, fight.id)
    return pinned.handout.title if pinned else None


def pinned_map(table: Table) -> tuple[int, list[Excerpt]]:
    pinned = table.documents.get(PinnedMap, require_fight(table).id)
    if pinned is None:
        raise Refusal("stale-button")
    return table.campaign.id, [pinned.handout]


def unpin_maps_of_ended_fights(table: Table) -> None:
    """Remove the pinned maps of fights that have ended."""
    for pinned in table.documents.at_hand(PinnedMap):
        if all(fight.id != pinned.fight for fight in table.documents.all(Fight)):
            table.documents.remove(pinned)
