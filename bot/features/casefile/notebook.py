"""What a character knows, by scene; and for the GM, who knows what."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from bot.core.refusal import Refusal
from bot.features.casefile import dossier, filing, notes
from bot.features.casefile.dossier import Dossier
from bot.features.casefile.filing import NOTEBOOK, Filed
from bot.table import directory, roster, scenes, sight
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Excerpt, Genre, excerpts_of
from bot.table.record import Filter, Passage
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
    while len(found) <= PAGE and (passages := _filed(table, character_id, skipped, PAGE + 1)):
        for passage in reversed(passages):
            if len(found) <= PAGE and (known := list(_known(table, passage, character_id))):
                found.append(known)
            skipped += len(found) <= PAGE
        if len(passages) <= PAGE:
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
    passages = _filed(table, character_id, 0, most)
    return _each_once(each for p in passages for each in _known(table, p, character_id))


def in_full(table: Table, number: int) -> tuple[int, list[Excerpt]]:
    passage = table.record.get(number)
    seen = passage.as_seen_by(sight.of_caller(table)).told if passage else ()
    excerpts = [e for told in seen if filing.is_knowledge(told) for e in excerpts_of(told.event)]
    if passage is None or passage.undone_by or not excerpts:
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


def _filed(table: Table, character_id: int, skipped: int, most: int) -> list[Passage]:
    """Return a page of the entries that are filed for a character, oldest first."""
    return table.record.latest(_INDEXER, Filter(character_id, NOTEBOOK), skipped, most)


def _known(table: Table, passage: Passage, character_id: int) -> Iterator[Known]:
    def is_theirs(ids: tuple[int, ...] | None) -> bool:
        return character_id in (EVERYBODY, *(ids or ()))

    filings = (t.event for t in passage.told if isinstance(t.event, Filed) and is_theirs(t.about))
    scene = next(filings, filing.SCENE_UNKNOWN)
    for told in () if passage.undone_by else passage.told:
        if is_theirs(told.witnesses) and filing.is_knowledge(told):
            is_secret = told.audience is not Audience.PUBLIC or scenes.is_sealed(told.room_id)
            for excerpt in (e for e in excerpts_of(told.event) if notes.is_kept(table, told, e)):
                yield Known(passage.number, scene, excerpt, is_secret, told.witnesses)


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
