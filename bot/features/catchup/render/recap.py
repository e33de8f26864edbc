"""A recap, cut down until it fits one message."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.features.catchup.changes import MOST_CHANGES, NetChange
from bot.features.catchup.quotes import Links, Quote
from bot.features.catchup.recap import MOST_QUOTED, Recap
from bot.features.catchup.render.quotes import write_in_one_message, write_quote
from bot.features.characters.render import no_longer
from bot.features.waiting.render import write_inbox
from bot.render.draft import Draft
from bot.render.formatter import Markup
from bot.table.audiences import Audience


class _Size(NamedTuple):
    gms_length: int
    length: int
    posts: int
    finds: int


_SIZES = (
    _Size(600, 200, MOST_QUOTED, MOST_QUOTED),
    _Size(400, 120, 4, MOST_QUOTED),
    _Size(300, 100, 2, 4),
    _Size(250, 80, 1, 3),
    _Size(150, 60, 0, 2),
    _Size(80, 40, 0, 1),
)
_SPEAKERS_OF_A_POST = 3


def write_recap(recap: Recap, draft: Draft) -> None:
    write_in_one_message(draft, partial(_write, recap), _SIZES)


def _write(recap: Recap, draft: Draft, size: _Size) -> None:
    formatter = draft.formatter
    draft.add(formatter.join(" · ", formatter.say("recap"), recap.names, recap.places))
    draft.say("recap-since" if recap.since else "recap-from-the-start", when=recap.since or "")
    if spoken := recap.gms_post[-_SPEAKERS_OF_A_POST:]:
        _section(draft, formatter.say("recap-gms-post"))
        for quote in spoken:
            write_quote(draft, quote, recap.links, size.gms_length // len(spoken))
    _quotes(draft, "recap-posts", recap.posts, recap.links, size.posts, size.length)
    _quotes(draft, "recap-finds", recap.finds, recap.links, size.finds, size.length)
    if recap.changes:
        _section(draft, formatter.say("recap-changes"))
    for each in recap.changes:
        _change(draft, each, recap.links)
    is_unchanged = all(each.source.number <= recap.after for each in recap.gms_post)
    if is_unchanged and not (recap.posts or recap.finds or recap.changes):
        _section(draft, formatter.say("recap-nothing-new"))
    _section(draft, formatter.say("recap-owed" if recap.owed else "recap-nothing-owed"))
    if recap.owed:
        write_inbox(list(recap.owed), draft)


def _section(draft: Draft, title: Markup) -> None:
    draft.add(Markup(f"\n{title}"))


def _quotes(
    draft: Draft, key: str, quotes: Sequence[Quote], links: Links, most: int, length: int
) -> None:
    if quotes:
        _section(draft, draft.formatter.say(key))
    if len(quotes) > most:
        draft.say(f"{key}-more")
    # The latest, and before any of those the private ones, which nobody else will bring up.
    ranked = sorted(quotes, key=lambda each: each.source.told.audience is not Audience.PUBLIC)
    kept = ranked[::-1][:most]
    for quote in (each for each in quotes if each in kept):
        write_quote(draft, quote, links, length)


def _change(draft: Draft, net: NetChange, links: Links) -> None:
    """A post leaves out the condition that another replaces; here they may be unrelated."""
    formatter, change = draft.formatter, net.change
    line = Markup(Draft.lines_of(replace(change, lost=()), formatter)[0])
    lost = no_longer(formatter, change.lost, change.gender)
    draft.add(formatter.join(" · ", line, *lost, Markup(links.to(net.source) or "")))
    if net.is_partial:
        draft.say("recap-changes-more", count=MOST_CHANGES)
