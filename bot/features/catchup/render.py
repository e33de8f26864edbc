"""This module renders a recap or a page of search results, each shortened to fit one message."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.core.search import search_words
from bot.core.text import shorten
from bot.features.catchup.quotes import MessageLinks, Quote
from bot.features.catchup.recap import MOST_CHANGES, MOST_QUOTED, NetChange, Recap
from bot.features.catchup.searching import SearchResults
from bot.features.characters.render import no_longer
from bot.features.waiting.render import write_inbox
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH, Draft
from bot.render.formatter import Markup
from bot.render.previews import preview
from bot.table.audiences import Audience
from bot.table.custom_ids import Action
from bot.table.excerpts import Genre

SEARCH_OLDER = Action("search-on")


T = TypeVar("T")

_SIGNS = {Genre.POST: "💬", Genre.CLUE: "🔎", Genre.HANDOUT: "📜", Genre.NOTE: "📝"}


def write_in_one_message(
    draft: Draft, write: Callable[[Draft, T], None], sizes: Iterable[T]
) -> None:
    """Write the draft at the first size that fits in one message, or else at the last size."""
    for size in sizes:
        draft.lines.clear()
        write(draft, size)
        if width("\n".join(draft.lines)) <= MESSAGE_LENGTH:
            return


def write_quote(
    draft: Draft, quote: Quote, links: MessageLinks, length: int, wanted: Sequence[str] = ()
) -> None:
    excerpt, source, formatter = quote.excerpt, quote.source, draft.formatter
    sign = Markup(("🔒" if source.is_secret else "") + _SIGNS[excerpt.genre])
    title = formatter.bold(shorten(excerpt.title, length)) if excerpt.title else None
    when = Markup(f"<t:{int(source.made_at.timestamp())}:f>")
    link = Markup(links.to(source) or f"#{source.number}")
    draft.add(formatter.join(" ", sign, formatter.join(" · ", title, when, link)))
    files = [shorten(f"📎 {excerpt.files[0].name}", length)] if excerpt.files else []
    draft.add(formatter.join(" ", Markup(">"), preview(excerpt, length, wanted), *files))


_LENGTHS = (160, 100, 50, 20)
_HEADING = re.compile(r"🔍 \*\*(.*)\*\*")


def write_search_results(findings: SearchResults, draft: Draft) -> None:
    def write(draft: Draft, length: int) -> None:
        draft.add(Markup(f"🔍 {draft.formatter.bold(findings.typed)}"))
        for quote in findings.quotes:
            write_quote(draft, quote, findings.links, length, search_words(findings.typed))
        if not findings.quotes:
            draft.say("search-empty")

    draft.campaign_id = findings.campaign_id
    write_in_one_message(draft, write, _LENGTHS)
    if findings.following:
        source, label = findings.following.source, draft.formatter.say("button-older")
        draft.button(label, SEARCH_OLDER, findings.character, source.number, source.part)


def search_text_in(message: str) -> str:
    """Return the search text from the heading of a message of results.

    The paging button's id has no room for the text, so it is read back from the message.
    """
    heading = _HEADING.match(message)
    return re.sub(r"\\(.)", r"\1", heading[1]) if heading else ""


class _Size(NamedTuple):
    """This sets the lengths of a recap's quotes, and how many posts and finds it shows."""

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
    if gm_quotes := recap.gms_post[-_SPEAKERS_OF_A_POST:]:
        _write_section_title(draft, formatter.say("recap-gms-post"))
        for quote in gm_quotes:
            write_quote(draft, quote, recap.links, size.gms_length // len(gm_quotes))
    _write_quotes(draft, "recap-posts", recap.posts, recap.links, size.posts, size.length)
    _write_quotes(draft, "recap-finds", recap.finds, recap.links, size.finds, size.length)
    if recap.changes:
        _write_section_title(draft, formatter.say("recap-changes"))
    for each in recap.changes:
        _write_change(draft, each, recap.links)
    is_unchanged = all(each.source.number <= recap.after for each in recap.gms_post)
    if is_unchanged and not (recap.posts or recap.finds or recap.changes):
        _write_section_title(draft, formatter.say("recap-nothing-new"))
    _write_section_title(draft, formatter.say("recap-owed" if recap.owed else "recap-nothing-owed"))
    if recap.owed:
        write_inbox(list(recap.owed), draft)


def _write_section_title(draft: Draft, title: Markup) -> None:
    draft.add(Markup(f"\n{title}"))


def _write_quotes(
    draft: Draft, key: str, quotes: Sequence[Quote], links: MessageLinks, most: int, length: int
) -> None:
    if quotes:
        _write_section_title(draft, draft.formatter.say(key))
    if len(quotes) > most:
        draft.say(f"{key}-more")
    # Keep the private ones first, since nobody else will mention them, and then the latest.
    ranked = sorted(quotes, key=lambda each: each.source.addressed.audience is not Audience.PUBLIC)
    kept = ranked[::-1][:most]
    for quote in (each for each in quotes if each in kept):
        write_quote(draft, quote, links, length)


def _write_change(draft: Draft, net: NetChange, links: MessageLinks) -> None:
    """Write a character's net change, listing every condition that was lost.

    An ordinary post omits a condition that another replaces, but here the two may be unrelated.
    """
    formatter, change = draft.formatter, net.change
    line = Markup(Draft.lines_of(replace(change, lost=()), formatter)[0])
    lost = no_longer(formatter, change.lost, change.gender)
    draft.add(formatter.join(" · ", line, *lost, Markup(links.to(net.source) or "")))
    if net.is_partial:
        draft.say("recap-changes-more", count=MOST_CHANGES)
