"""A page of what a search found."""

import re

from bot.core.search import search_words
from bot.features.catchup import actions
from bot.features.catchup.render.quotes import write_in_one_message, write_quote
from bot.features.catchup.searching import Findings
from bot.render.draft import Draft
from bot.render.formatter import Markup

_LENGTHS = (160, 100, 50, 20)
_HEADING = re.compile(r"🔍 \*\*(.*)\*\*")


def write_findings(findings: Findings, draft: Draft) -> None:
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
        draft.button(label, actions.SEARCH_ON, findings.character, source.number, source.part)


def typed_in(message: str) -> str:
    """A button's id has no room for the words, so they are read back from above it."""
    heading = _HEADING.match(message)
    return re.sub(r"\\(.)", r"\1", heading[1]) if heading else ""
