"""This module builds a recap of the posts, clues, rolls and changes that someone missed.

It reads only what that person may see of the record.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.core.refusal import Refusal
from bot.core.text import shorten
from bot.core.value import Value
from bot.features.catchup.elsewhere import PlayElsewhere, play_elsewhere
from bot.features.catchup.own_sheet import NetChange, OwnRoll, changes_since, rolls_of
from bot.features.catchup.quotes import MessageLinks, Quote, QuoteSource, quotes_in
from bot.features.waiting.dates import read_past
from bot.features.waiting.inbox import InboxItem, owed_by_caller
from bot.rules.events import MILESTONES
from bot.table import roster, scenes, sight
from bot.table.audiences import Audience, Viewer
from bot.table.excerpts import Genre
from bot.table.record import Filter
from bot.table.state import Character
from bot.table.table import Table

MOST_QUOTED = 6  # the limit for posts, and again for clues and handouts
_GM_POSTS_CHECKED = 4  # entries to search for a GM's post that has not been deleted
_POSTS_IN_A_ROW = 5
_MOST_MILESTONES = 2


class Stretch(Value):
    """This is the part of the record that a recap covers."""

    since: datetime | None  # None from the beginning
    after: int  # the number of the last entry before it
    until: int | None = None  # the number of the reader's post that ends it, if it is over
    follows_own_post: bool = False


class Recap(Value):
    """This holds what someone missed, and what waits on them."""

    campaign_id: int
    names: tuple[str, ...]
    places: tuple[str, ...]
    stretch: Stretch
    milestones: tuple[QuoteSource, ...]  # oldest first
    gms_post: tuple[Quote, ...]
    posts: tuple[Quote, ...]  # oldest first; may exceed `MOST_QUOTED`, to show there are more
    finds: tuple[Quote, ...]  # clues and handouts, ordered and limited in the same way
    rolls: tuple[OwnRoll, ...]  # oldest first
    changes: tuple[NetChange, ...]
    elsewhere: tuple[PlayElsewhere, ...]
    owed: tuple[InboxItem, ...]
    links: MessageLinks
    can_act: bool

    @property
    def has_news(self) -> bool:
        is_answered = all(each.source.number <= self.stretch.after for each in self.gms_post)
        parts = (self.milestones, self.posts, self.finds, self.rolls, self.changes, self.elsewhere)
        return any(parts) or not is_answered


def recap(table: Table, since: str | None) -> Recap:
    """Return what the caller has missed since a typed date or, by default, their last post."""
    viewer = sight.of_caller(table)
    stretch = _since_typed(table, since) if since else next(_between_posts(table, viewer, None, 1))
    return _recap_of(table, viewer, stretch)


def recap_before(table: Table, number: int) -> Recap:
    """Return what the caller had missed when they wrote the post with that number.

    It goes back past any posts of theirs that came one after another.
    """
    viewer = sight.of_caller(table)
    for stretch in _between_posts(table, viewer, number, _POSTS_IN_A_ROW):
        if (found := _recap_of(table, viewer, stretch)).has_news:
            break
    return found


def _recap_of(table: Table, viewer: Viewer, stretch: Stretch) -> Recap:
    played = [each for each in roster.owned(table) if not each.retired]
    where = _scenes_covered(table, played)
    anywhere = Filter(after=stretch.after, until=stretch.until)
    missed = replace(anywhere, scenes=where)
    gms_post = () if table.is_gm or stretch.until else _gms_last_post(table, viewer, where)
    posts = [each for each in _posts(table, viewer, missed) if each not in gms_post]
    finds = _clues_and_handouts(table, viewer, missed)
    rolls = [roll for each in played for roll in rolls_of(table, viewer, each, anywhere)]
    changes = [net for each in played if (net := changes_since(table, viewer, each, anywhere))]
    milestones, owed = _milestones(table, viewer, anywhere), owed_by_caller(table)
    linked: list[Quote | OwnRoll | NetChange] = [*gms_post, *posts, *finds, *rolls, *changes]
    sources = [*milestones, *(each.source for each in linked)]
    return Recap(
        table.campaign.id,
        tuple(each.name for each in played),
        tuple(each.name for each in scenes.all_open(table) if each.id in (where or ())),
        stretch,
        milestones,
        gms_post,
        tuple(posts),
        tuple(finds),
        tuple(sorted(rolls, key=lambda each: each.source.number)),
        tuple(changes),
        tuple(play_elsewhere(table, viewer, anywhere, where)) if where else (),
        tuple(owed),
        MessageLinks(table, sources, [each.awaited for each in owed]),
        can_act=bool(played or owed or table.is_gm),
    )


def _since_typed(table: Table, typed: str) -> Stretch:
    """Return the stretch from the moment that was typed until now."""
    local_now = table.now.astimezone(ZoneInfo(table.settings.timezone))
    moment = read_past(typed, local_now, table.caller.language)
    if moment > table.now:
        raise Refusal("date-to-come", text=shorten(typed, 40))
    return Stretch(moment, table.record.last_before(moment, table.campaign.last_number))


def _between_posts(table: Table, viewer: Viewer, until: int | None, most: int) -> Iterator[Stretch]:
    """Yield up to `most` stretches between the caller's public posts, going back from `until`.

    A whisper does not count, because a returning player may whisper "I am back" before reading.
    """
    own = Filter(kind=Genre.POST, user=table.caller.user_id, is_public=True, until=until)
    posts = table.record.latest(viewer, own, 0, most)
    for each in reversed(posts):
        yield Stretch(each.made_at, each.number, until, follows_own_post=True)
        until = each.number
    if len(posts) < most:
        yield Stretch(None, 0, until)


def _scenes_covered(table: Table, played: Sequence[Character]) -> set[int] | None:
    """Return the ids of the scenes that the recap covers, or None for all of them.

    A player gets their characters' scenes. A GM gets the scene they ask in, or all if outside any.
    """
    if table.is_gm:
        return {scenes.id_here(table)} if scenes.here(table) else None
    theirs = (scenes.of_character(table, each.id) for each in played)
    return {each.id if each else scenes.NO_SCENE for each in theirs} or {scenes.NO_SCENE}


def _milestones(table: Table, viewer: Viewer, missed: Filter) -> tuple[QuoteSource, ...]:
    found = table.record.latest(viewer, replace(missed, kind=MILESTONES), 0, _MOST_MILESTONES)
    return tuple(
        QuoteSource(entry.number, entry.made_at, each)
        for entry in found
        for each in entry.events
        if each.event.logged_as == MILESTONES and not entry.undone_by
    )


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
