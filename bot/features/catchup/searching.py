"""This module searches the story for words, within what the caller may read."""

from collections.abc import Iterator
from itertools import islice

from bot.core.refusal import Refusal
from bot.core.search import search_words, word_matches
from bot.core.text import clean_text
from bot.core.value import Value
from bot.features.casefile import notes
from bot.features.catchup.quotes import MessageLinks, Quote, quotes_in
from bot.features.record.history import id_to_filter_by
from bot.table import roster, sight
from bot.table.record import Filter
from bot.table.table import Table

PAGE = 5
TEXT_LENGTH = 100


class SearchResults(Value):
    """This is one page of search results."""

    campaign_id: int
    typed: str
    character: int
    quotes: tuple[Quote, ...]  # newest first
    following: Quote | None  # where the next page begins
    links: MessageLinks


def search(table: Table, text: str, name: str | None) -> SearchResults:
    character = id_to_filter_by(table, roster.named(table, name, True)) if name else 0
    return search_from(table, text, character, table.campaign.last_number, 0)


def search_from(table: Table, text: str, character: int, number: int, part: int) -> SearchResults:
    """Return a page of results, going back in time from excerpt `part` of entry `number`."""
    typed = clean_text(text, TEXT_LENGTH)
    if not search_words(typed):
        raise Refusal("nothing-to-search-for")
    every = _matches(table, typed, character, min(number, table.campaign.last_number))
    unseen = (each for each in every if each.source.number < number or each.source.part >= part)
    found = list(islice(unseen, PAGE + 1))
    shown, following = tuple(found[:PAGE]), found[PAGE] if found[PAGE:] else None
    links = MessageLinks(table, [each.source for each in shown])
    return SearchResults(table.campaign.id, typed, character, shown, following, links)


def _matches(table: Table, typed: str, character: int, newest: int) -> Iterator[Quote]:
    """Yield the quotes that contain every typed word, from entry `newest` backwards.

    The index matches whole entries, so this rules out a match in a part the caller cannot see.
    """
    viewer, wanted = sight.of_caller(table), search_words(typed)
    for entry in table.record.holding(viewer, typed, Filter(character), newest + 1, PAGE + 1):
        for quote in quotes_in(entry):
            words = search_words(quote.excerpt.searched)
            is_theirs = not character or character in (quote.source.addressed.about or ())
            has_words = all(any(word_matches(each, word) for word in words) for each in wanted)
            if (
                is_theirs
                and has_words
                and notes.is_current(table, quote.source.addressed, quote.excerpt)
            ):
                yield quote
