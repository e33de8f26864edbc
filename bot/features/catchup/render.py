"""This module renders a recap or a page of search results, each shortened to fit one message."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.core.search import search_words
from bot.core.text import shorten
from bot.features.catchup.elsewhere import PlayElsewhere
from bot.features.catchup.own_sheet import MOST_CHANGES, NetChange, OwnRoll
from bot.features.catchup.quotes import MessageLinks, Quote
from bot.features.catchup.recap import MOST_QUOTED, Recap
from bot.features.catchup.searching import SearchResults
from bot.features.characters.render import no_longer
from bot.features.waiting.render import add_act_button, write_inbox
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH, Draft
from bot.render.formatter import Markup, channel_link
from bot.render.previews import preview
from bot.table.audiences import Audience
from bot.table.custom_ids import Action
from bot.table.excerpts import Genre
from bot.table.scenes import OPEN_AT_ONCE

RECAP_BEFORE = Action("recap-before")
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
    """This sets the lengths of a recap's quotes, and how many things of each kind it shows."""

    gms_length: int
    length: int
    posts: int
    finds: int
    rolls: int
    scenes: int


_SIZES = (
    _Size(600, 200, MOST_QUOTED, MOST_QUOTED, MOST_QUOTED, OPEN_AT_ONCE),
    _Size(400, 120, 4, MOST_QUOTED, 4, OPEN_AT_ONCE),
    _Size(300, 100, 2, 4, 3, OPEN_AT_ONCE),
    _Size(250, 80, 1, 3, 2, 10),
    _Size(200, 60, 1, 2, 1, 6),
    _Size(150, 60, 0, 2, 1, 4),
    _Size(80, 40, 0, 1, 0, 2),
)
_SPEAKERS_OF_A_POST = 3
_LINES_OF_A_ROLL = 3


def write_recap(recap: Recap, draft: Draft) -> None:
    draft.campaign_id = recap.campaign_id
    write_in_one_message(draft, partial(_write, recap), _SIZES)
    if recap.can_act:
        add_act_button(draft)
    if recap.stretch.follows_own_post:
        label = draft.formatter.say("button-recap-before")
        draft.button(label, RECAP_BEFORE, recap.stretch.after)


def _write(recap: Recap, draft: Draft, size: _Size) -> None:
    formatter, stretch, links = draft.formatter, recap.stretch, recap.links
    draft.add(formatter.join(" · ", formatter.say("recap"), recap.names, recap.places))
    start = "recap-since" if stretch.since else "recap-from-the-start"
    draft.say(f"{start}-until-post" if stretch.until else start, when=stretch.since or "")
    for source in recap.milestones:
        heading = Markup(Draft.lines_of(source.addressed.event, formatter)[0])
        draft.add(formatter.join(" · ", heading, Markup(links.to(source) or f"#{source.number}")))
    if gm_quotes := recap.gms_post[-_SPEAKERS_OF_A_POST:]:
        _write_section_title(draft, formatter.say("recap-gms-post"))
        for quote in gm_quotes:
            write_quote(draft, quote, links, size.gms_length // len(gm_quotes))
    _write_quotes(draft, "recap-posts", recap.posts, links, size.posts, size.length)
    _write_quotes(draft, "recap-finds", recap.finds, links, size.finds, size.length)
    for roll in _begin_list(draft, "recap-rolls", recap.rolls, size.rolls):
        _write_roll(draft, roll, links)
    for change in _begin_list(draft, "recap-changes", recap.changes, len(recap.changes)):
        _write_change(draft, change, links)
    for play in _begin_list(draft, "recap-elsewhere", recap.elsewhere, size.scenes):
        _write_play_elsewhere(draft, play)
    if not recap.has_news:
        nothing = "recap-nothing-missed" if stretch.until else "recap-nothing-new"
        _write_section_title(draft, formatter.say(nothing))
    _write_section_title(draft, formatter.say("recap-owed" if recap.owed else "recap-nothing-owed"))
    if recap.owed:
        write_inbox(list(recap.owed), draft, link_to=links.to_question)


def _write_section_title(draft: Draft, title: Markup) -> None:
    draft.add(Markup(f"\n{title}"))


def _begin_list(draft: Draft, key: str, items: Sequence[T], most: int) -> Sequence[T]:
    """Write a list's title, say if any items are left out, and return the last `most` of them."""
    if items:
        _write_section_title(draft, draft.formatter.say(key))
    if len(items) > most:
        draft.say(f"{key}-more")
    return items[max(len(items) - most, 0) :]


def _write_quotes(
    draft: Draft, key: str, quotes: Sequence[Quote], links: MessageLinks, most: int, length: int
) -> None:
    # Keep the private ones first, since nobody else will mention them, and then the latest.
    ranked = sorted(quotes, key=lambda each: each.source.addressed.audience is not Audience.PUBLIC)
    kept = _begin_list(draft, key, ranked, most)
    for quote in (each for each in quotes if each in kept):
        write_quote(draft, quote, links, length)


def _write_roll(draft: Draft, roll: OwnRoll, links: MessageLinks) -> None:
    formatter, source = draft.formatter, roll.source
    heading, *rest = (line for each in roll.events for line in Draft.lines_of(each, formatter))
    link = links.to(source) or f"#{source.number}"
    draft.add(Markup(f"{'🔒' * source.is_secret}🎲 {heading} · {link}"))
    if rest:
        draft.add(
            Markup(" · ".join(rest[:_LINES_OF_A_ROLL]) + " …" * (len(rest) > _LINES_OF_A_ROLL))
        )


def _write_play_elsewhere(draft: Draft, play: PlayElsewhere) -> None:
    formatter = draft.formatter
    name = Markup(f"🎬 {formatter.bold(play.name or formatter.say('recap-outside-scenes'))}")
    when = Markup(f"<t:{int(play.last_at.timestamp())}:R>")
    draft.add(formatter.join(" · ", name, when, play.channel_id and channel_link(play.channel_id)))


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
