"""This module builds a recap of the posts, clues, handouts and sheet changes someone missed.

It reads only what that person may see of the record.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.core.wording import Wording
from bot.features.catchup.quotes import MessageLinks, Quote, QuoteSource, quotes_in
from bot.features.characters.reporting import FigureChange, SheetChanged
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
    """This sums up several changes to one character's sheet."""

    change: SheetChanged
    source: QuoteSource  # of the latest change
    is_partial: bool  # True if there were more than `MOST_CHANGES` entries to add up


def changes_since(
    table: Table, viewer: Viewer, character: Character, after: int
) -> NetChange | None:
    """Return the net change to a character's sheet after an entry, or None if there is none.

    An undone change cancels out, because the undo emits the opposite change.
    """
    wanted = Filter(character.id, Kind.CHANGES, after=after)
    found = table.record.latest(viewer, wanted, 0, MOST_CHANGES + 1)
    shifts, marks, last = dict[Wording, FigureChange](), dict[str, int](), None
    for entry in found[-MOST_CHANGES:]:
        for addressed in entry.events:
            if (
                isinstance(step := addressed.event, SheetChanged)
                and step.character == character.id
                and not step.is_veiled
            ):
                shifts |= {
                    s.stat: replace(shifts.get(s.stat, s), after=s.after) for s in step.shifts
                }
                marks |= {each: marks.get(each, 0) + 1 for each in step.gained}
                marks |= {each: marks.get(each, 0) - 1 for each in step.lost}
                last = QuoteSource(entry.number, entry.made_at, addressed)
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


MOST_QUOTED = 6  # the limit for posts, and again for clues and handouts
_GM_POSTS_CHECKED = 4  # entries to search for a GM's post that has not been deleted


@dataclass(frozen=True)
class Recap:
    names: tuple[str, ...]
    places: tuple[str, ...]
    since: datetime | None  # None if they have not posted yet
    after: int  # the last entry that they have seen
    gms_post: tuple[Quote, ...]
    posts: tuple[Quote, ...]  # oldest first; may exceed `MOST_QUOTED`, to show there are more
    finds: tuple[Quote, ...]  # clues and handouts, ordered and limited in the same way
    changes: tuple[NetChange, ...]
    owed: tuple[InboxItem, ...]
    links: MessageLinks


def recap(table: Table, since: str | None) -> Recap:
    """Return what the caller has missed since a typed date or, by default, their last post."""
    viewer, played = sight.of_caller(table), [c for c in roster.owned(table) if not c.retired]
    moment, after = _since_typed(table, since) if since else _last_post(table, viewer)
    where = _scenes_covered(table, played)
    missed = Filter(after=after, scenes=where)
    gms_post = () if table.is_gm else _gms_last_post(table, viewer, where)
    posts = [each for each in _posts(table, viewer, missed) if each not in gms_post]
    finds = _clues_and_handouts(table, viewer, missed)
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
        MessageLinks(table, [*sources, *(each.source for each in changed)]),
    )


def _since_typed(table: Table, typed: str) -> tuple[datetime, int]:
    """Return the moment that was typed, and the number of the last entry before it."""
    local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
    moment = read_past(typed, local_now, table.caller.language)
    if moment > table.now:
        raise Refusal("date-to-come", text=shorten(typed, 40))
    return moment, table.record.last_before(moment, table.campaign.last_number)


def _last_post(table: Table, viewer: Viewer) -> tuple[datetime | None, int]:
    """Return the time and entry number of the caller's last public post, or (None, 0).

    A whisper does not count, because a returning player may whisper "I am back" before reading.
    """
    own = Filter(kind=Genre.POST, user=table.caller.user_id, is_public=True)
    posts = table.record.latest(viewer, own, 0, 1)
    return (posts[-1].made_at, posts[-1].number) if posts else (None, 0)


def _scenes_covered(table: Table, played: Sequence[Character]) -> set[int] | None:
    """Return the ids of the scenes that the recap covers, or None for all of them.

    A player gets their characters' scenes. A GM gets the scene they ask in, or all if outside any.
    """
    if table.is_gm:
        return {scenes.id_here(table)} if scenes.here(table) else None
    theirs = (scenes.of_character(table, each.id) for each in played)
    return {each.id if each else scenes.NO_SCENE for each in theirs} or {scenes.NO_SCENE}


def _gms_last_post(table: Table, viewer: Viewer, where: set[int] | None) -> tuple[Quote, ...]:
    """Return the latest public post by a GM, however old, since the player has to answer it."""
    public_posts = Filter(kind=Genre.POST, scenes=where, is_public=True)
    filters = (replace(public_posts, user=gm) for gm in table.settings.gms)
    found = [quote for each in filters for quote in _latest(table, viewer, each, _GM_POSTS_CHECKED)]
    last = max((each.source.number for each in found), default=0)
    return tuple(each for each in found if each.source.number == last)


def _posts(table: Table, viewer: Viewer, missed: Filter) -> list[Quote]:
    """Return the latest missed posts, oldest first.

    Private posts are fetched separately, so that many public posts cannot crowd them out.
    """
    filters = (replace(missed, kind=Genre.POST, is_public=each) for each in (True, False))
    return sorted((q for each in filters for q in _latest(table, viewer, each)), key=_order_key)


def _clues_and_handouts(table: Table, viewer: Viewer, missed: Filter) -> list[Quote]:
    """Return the latest missed clues and handouts, each once, oldest first.

    A handout given outside any scene is included for everyone.
    """
    everywhere = missed.scenes and {*missed.scenes, scenes.NO_SCENE}
    found = (
        *_latest(table, viewer, replace(missed, kind=Genre.CLUE)),
        *_latest(table, viewer, replace(missed, kind=Genre.HANDOUT, scenes=everywhere)),
    )
    return list({each.excerpt: each for each in sorted(found, key=_order_key)}.values())


def _latest(
    table: Table, viewer: Viewer, wanted: Filter, most: int = MOST_QUOTED + 2
) -> list[Quote]:
    found = table.record.latest(viewer, wanted, 0, most)
    return [each for entry in found for each in quotes_in(entry) if _matches_filter(each, wanted)]


def _matches_filter(quote: Quote, wanted: Filter) -> bool:
    """Return whether a quote has the filter's kind and audience, as its entry may hold others.

    What only the GM has seen is preparation, and is left out.
    """
    audience = quote.source.addressed.audience
    is_alike = wanted.is_public in (None, audience is Audience.PUBLIC)
    return is_alike and quote.excerpt.genre == wanted.kind and audience is not Audience.GM


def _order_key(quote: Quote) -> tuple[int, int]:
    return quote.source.number, quote.source.part
