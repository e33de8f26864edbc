"""What a character knows, by scene; and for the GM, who knows what."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold, shorten
from bot.features.casefile import dossier, filing, notes
from bot.features.casefile.dossier import Dossier
from bot.features.casefile.filing import NOTEBOOK, Filed
from bot.table import directory, roster, scenes, sight
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Excerpt, Genre, Quotable, excerpts_of
from bot.table.record import Filter, LogEntry
from bot.table.state import Character
from bot.table.table import Table

PAGE = 8
ENTRIES_LOOKED_BACK = 300
EVERYBODY = 0
_INDEXER = Viewer(None, sees_everything=True)  # how an entry is filed is not for players to see


@dataclass(frozen=True)
class Known:
    number: int
    scene: Filed
    excerpt: Excerpt
    is_secret: bool
    knowers: tuple[int, ...]


@dataclass(frozen=True)
class Notebook:
    campaign_id: int
    character: int
    who: str | None  # None in the GM's
    known: tuple[Known, ...]  # oldest first
    next_page: int | None  # the number of later entries before it
    names: dict[int, str]  # of those who know, for the GM alone


def opened(
    table: Table, name: str | None, about: str | None
) -> tuple[Dossier | None, Notebook | None]:
    if about:
        return dossier.about(table, about), None
    if table.is_gm and name is None:
        return dossier.page(table), page(table, EVERYBODY)
    return None, page(table, roster.looked_at(table, name).id)


def page(table: Table, character_id: int, skipped: int = 0) -> Notebook:
    who = _owner(table, character_id)
    skipped, found = min(skipped, table.campaign.last_number), list[list[Known]]()
    # For the GM, a clue on an earlier page is also known to those who have been told it since.
    later = [] if who else latest(table, character_id, min(skipped, ENTRIES_LOOKED_BACK))
    # One more than a page, to know whether there is another. An undone entry takes no room.
    while len(found) <= PAGE and (entries := _filed(table, character_id, skipped, PAGE + 1)):
        for entry in reversed(entries):
            if len(found) <= PAGE and (known := list(_known(table, entry, character_id))):
                found.append(known)
            skipped += len(found) <= PAGE
        if len(entries) <= PAGE:
            break
    shown = _each_once(each for known in reversed(found[:PAGE]) for each in known)
    return Notebook(
        table.campaign.id,
        character_id,
        who,
        tuple(_each_once((*shown, *later))[: len(shown)]),
        skipped if found[PAGE:] else None,
        {} if who else {each.id: each.name for each in directory.players(table)},
    )


def latest(table: Table, character_id: int, most: int) -> list[Known]:
    """Oldest first."""
    entries = _filed(table, character_id, 0, most)
    return _each_once(each for p in entries for each in _known(table, p, character_id))


def in_full(table: Table, number: int) -> tuple[int, list[Excerpt]]:
    entry = table.record.get(number)
    seen = entry.as_seen_by(sight.of_caller(table)).events if entry else ()
    excerpts = [e for told in seen if filing.is_knowledge(told) for e in excerpts_of(told.event)]
    if entry is None or entry.undone_by or not excerpts:
        raise Refusal("stale-button")
    return table.campaign.id, excerpts


def _owner(table: Table, character_id: int) -> str | None:
    if character_id == EVERYBODY:
        table.require_gm()
        return None
    character = roster.by_id(table, character_id)
    if not roster.may_look_at(table, character):
        raise Refusal("not-yours", who=character.name)
    return character.name


def _filed(table: Table, character_id: int, skipped: int, most: int) -> list[LogEntry]:
    """Return a page of the entries that are filed for a character, oldest first."""
    return table.record.latest(_INDEXER, Filter(character_id, NOTEBOOK), skipped, most)


def _known(table: Table, entry: LogEntry, character_id: int) -> Iterator[Known]:
    def is_theirs(ids: tuple[int, ...] | None) -> bool:
        return character_id in (EVERYBODY, *(ids or ()))

    filings = (t.event for t in entry.events if isinstance(t.event, Filed) and is_theirs(t.about))
    scene = next(filings, filing.SCENE_UNKNOWN)
    for told in () if entry.undone_by else entry.events:
        if is_theirs(told.witnesses) and filing.is_knowledge(told):
            is_secret = told.audience is not Audience.PUBLIC or scenes.is_sealed(told.room_id)
            for excerpt in (e for e in excerpts_of(told.event) if notes.is_kept(table, told, e)):
                yield Known(entry.number, scene, excerpt, is_secret, told.witnesses)


def _each_once(known: Iterable[Known]) -> list[Known]:
    """A clue or handout that comes again only adds to those who know it."""
    distinct: dict[object, Known] = {}
    for each in known:
        excerpt = each.excerpt
        thing = {Genre.CLUE: excerpt.text, Genre.HANDOUT: excerpt}.get(excerpt.genre, each)
        first = distinct.get(thing, each)
        knowers = tuple(dict.fromkeys((*first.knowers, *each.knowers)))
        distinct[thing] = replace(first, knowers=knowers)
    return list(distinct.values())


MOST_AT_ONCE = 10


@dataclass(frozen=True)
class ClueShared(Quotable, tag="clue-shared"):
    who: CharacterName
    clue: Excerpt
    names: tuple[CharacterName, ...] = ()  # if it is for them alone

    @property
    def excerpts(self) -> tuple[Excerpt, ...]:
        return (replace(self.clue, title=self.who),)


def names(table: Table, name: str | None) -> Names[Known]:
    return _names(_clues(table, roster.acting(table, name)))


def share(table: Table, typed: str | None, to: str | None, name: str | None) -> None:
    """A secret is shared only by naming it, so that none is let slip."""
    teller = roster.acting(table, name)
    hearers = filing.recipients(table, to) if to else filing.onlookers(table)
    others = [each for each in hearers if each.id != teller.id]
    if not others:
        raise Refusal("nobody-to-tell")
    clues = _clues(table, teller)
    chosen = [_names(clues).pick(typed)] if typed else _news(clues, others)
    if not chosen:
        raise Refusal("nothing-to-share", who=teller.name)
    for clue in chosen:
        shared = ClueShared(teller.name, replace(clue.excerpt, title=""))
        if to:
            table.confide(replace(shared, names=filing.names_of(others)), (*others, teller))
        else:
            table.emit(shared)


def _news(clues: Sequence[Known], hearers: Sequence[Character]) -> list[Known]:
    """Of the latest scene that has any, in the order found."""
    news = [c for c in clues if not c.is_secret and any(h.id not in c.knowers for h in hearers)]
    return [each for each in news if each.scene == news[0].scene][:MOST_AT_ONCE][::-1]


def _clues(table: Table, character: Character) -> list[Known]:
    """The newest first, each once, with everyone whom they have seen learn it."""
    known = latest(table, character.id, ENTRIES_LOOKED_BACK)
    return [each for each in reversed(known) if each.excerpt.genre is Genre.CLUE]


def _names(clues: Sequence[Known]) -> Names[Known]:
    labelled = ((each, shorten(each.excerpt.text, limits.NAME_LENGTH)) for each in clues)
    return Names(
        "clue", (Named(c, label, (fold(label), fold(c.excerpt.text))) for c, label in labelled)
    )
