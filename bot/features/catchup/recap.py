"""What a person has missed. All of it is taken from the record as they may read it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.core.wording import Wording
from bot.features.catchup.quotes import Links, Quote, Source, quotes_in
from bot.features.characters.reporting import SheetChanged, Shift
from bot.features.waiting.dates import read_past
from bot.features.waiting.inbox import InboxItem, owed_by_caller
from bot.rules.events import Kind
from bot.table import roster, scenes, sight
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Genre
from bot.table.record import Filter
from bot.table.state import Character
from bot.table.table import Table

MOST_CHANGES = 40


@dataclass(frozen=True)
class NetChange:
    change: SheetChanged
    source: Source  # of the last step
    is_partial: bool  # there were more steps than are added up


def changes_since(
    table: Table, viewer: Viewer, character: Character, after: int
) -> NetChange | None:
    """What is undone cancels out, because an undo tells of its own changes."""
    wanted = Filter(character.id, Kind.CHANGES, after=after)
    found = table.record.latest(viewer, wanted, 0, MOST_CHANGES + 1)
    shifts, marks, last = dict[Wording, Shift](), dict[str, int](), None
    for entry in found[-MOST_CHANGES:]:
        for told in entry.events:
            if (
                isinstance(step := told.event, SheetChanged)
                and step.character == character.id
                and not step.is_veiled
            ):
                shifts |= {
                    s.stat: replace(shifts.get(s.stat, s), after=s.after) for s in step.shifts
                }
                marks |= {each: marks.get(each, 0) + 1 for each in step.gained}
                marks |= {each: marks.get(each, 0) - 1 for each in step.lost}
                last = Source(entry.number, entry.made_at, told)
    net = SheetChanged(
        character.name,
        tuple(each for each in shifts.values() if each.before != each.after),
        gained=tuple(each for each, count in marks.items() if count > 0),
        lost=tuple(each for each, count in marks.items() if count < 0),
        character=character.id,
        gender=character.sheet.gender,
    )
    is_partial = len(found) > MOST_CHANGES
    is_news = net.shifts or net.gained or net.lost or is_partial
    return NetChange(net, last, is_partial) if last and is_news else None


MOST_QUOTED = 6  # of posts, and of finds
_LOOKED_BACK = 4  # for a post that has not been deleted


@dataclass(frozen=True)
class Recap:
    names: tuple[str, ...]
    places: tuple[str, ...]
    since: datetime | None  # None if they have not posted yet
    after: int  # the last entry that they have seen
    gms_post: tuple[Quote, ...]
    posts: tuple[Quote, ...]  # oldest first, and more than can be quoted if there are
    finds: tuple[Quote, ...]  # likewise
    changes: tuple[NetChange, ...]
    owed: tuple[InboxItem, ...]
    links: Links


def recap(table: Table, since: str | None) -> Recap:
    viewer, played = sight.of_caller(table), [c for c in roster.owned(table) if not c.retired]
    moment, after = _given(table, since) if since else _last_post(table, viewer)
    where = _where(table, played)
    missed = Filter(after=after, scenes=where)
    gms_post = () if table.is_gm else _gms_last_post(table, viewer, where)
    posts = [each for each in _posts(table, viewer, missed) if each not in gms_post]
    finds = _finds(table, viewer, missed)
    changed = tuple(filter(None, (changes_since(table, viewer, each, after) for each in played)))
    sources = [each.source for each in (*gms_post, *posts, *finds)]
    return Recap(
        tuple(each.name for each in played),
        tuple(each.name for each in scenes.all_open(table) if each.id in (where or ())),
        moment,
        after,
        gms_post,
        tuple(posts),
        tuple(finds),
        changed,
        tuple(owed_by_caller(table)),
        Links(table, [*sources, *(each.source for each in changed)]),
    )


def _given(table: Table, typed: str) -> tuple[datetime, int]:
    local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
    moment = read_past(typed, local_now, table.caller.language)
    if moment > table.now:
        raise Refusal("date-to-come", text=shorten(typed, 40))
    return moment, table.record.last_before(moment, table.campaign.last_number)


def _last_post(table: Table, viewer: Viewer) -> tuple[datetime | None, int]:
    """A whisper does not count: it is how one says "I am back"."""
    own = Filter(kind=Genre.POST, user=table.caller.user_id, is_public=True)
    spoken = table.record.latest(viewer, own, 0, 1)
    return (spoken[-1].made_at, spoken[-1].number) if spoken else (None, 0)


def _where(table: Table, played: Sequence[Character]) -> set[int] | None:
    """Scenes. A GM is in the one that they ask in, and outside any is everywhere."""
    if table.is_gm:
        return {scenes.id_here(table)} if scenes.here(table) else None
    theirs = (scenes.of_character(table, each.id) for each in played)
    return {each.id if each else scenes.NO_SCENE for each in theirs} or {scenes.NO_SCENE}


def _gms_last_post(table: Table, viewer: Viewer, where: set[int] | None) -> tuple[Quote, ...]:
    """However old, for it is what they have to answer."""
    spoken = Filter(kind=Genre.POST, scenes=where, is_public=True)
    filters = (replace(spoken, user=gm) for gm in table.settings.gms)
    found = [quote for each in filters for quote in _latest(table, viewer, each, _LOOKED_BACK)]
    last = max((each.source.number for each in found), default=0)
    return tuple(each for each in found if each.source.number == last)


def _posts(table: Table, viewer: Viewer, missed: Filter) -> list[Quote]:
    """Private ones are fetched apart, so that no amount of talk can bury one."""
    filters = (replace(missed, kind=Genre.POST, is_public=each) for each in (True, False))
    return sorted((q for each in filters for q in _latest(table, viewer, each)), key=_in_order)


def _finds(table: Table, viewer: Viewer, missed: Filter) -> list[Quote]:
    """A handout shown outside any scene is for the whole table."""
    everywhere = missed.scenes and {*missed.scenes, scenes.NO_SCENE}
    found = (
        *_latest(table, viewer, replace(missed, kind=Genre.CLUE)),
        *_latest(table, viewer, replace(missed, kind=Genre.HANDOUT, scenes=everywhere)),
    )
    return list({each.excerpt: each for each in sorted(found, key=_in_order)}.values())


def _latest(
    table: Table, viewer: Viewer, wanted: Filter, most: int = MOST_QUOTED + 2
) -> list[Quote]:
    found = table.record.latest(viewer, wanted, 0, most)
    return [each for entry in found for each in quotes_in(entry) if _fits(each, wanted)]


def _fits(quote: Quote, wanted: Filter) -> bool:
    """An entry may hold others. What a GM has only prepared has not happened."""
    audience = quote.source.addressed.audience
    is_alike = wanted.is_public in (None, audience is Audience.PUBLIC)
    return is_alike and quote.excerpt.genre == wanted.kind and audience is not Audience.GM


def _in_order(quote: Quote) -> tuple[int, int]:
    return quote.source.number, quote.source.part
