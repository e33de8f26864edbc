"""A quotation under its heading, and fitting several into one message."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from bot.core.text import shorten
from bot.features.catchup.quotes import Links, Quote
from bot.markdown.splitting import width
from bot.render.draft import MESSAGE_LENGTH, Draft
from bot.render.formatter import Markup
from bot.render.previews import preview
from bot.table.excerpts import Genre

T = TypeVar("T")

_SIGNS = {Genre.POST: "💬", Genre.CLUE: "🔎", Genre.HANDOUT: "📜", Genre.NOTE: "📝"}


def write_in_one_message(
    draft: Draft, write: Callable[[Draft, T], None], sizes: Iterable[T]
) -> None:
    """At the first size that fits, or else the last."""
    for size in sizes:
        draft.lines.clear()
        write(draft, size)
        if width("\n".join(draft.lines)) <= MESSAGE_LENGTH:
            return


def write_quote(
    draft: Draft, quote: Quote, links: Links, length: int, wanted: Sequence[str] = ()
) -> None:
    excerpt, source, formatter = quote.excerpt, quote.source, draft.formatter
    sign = Markup(("🔒" if source.is_secret else "") + _SIGNS[excerpt.genre])
    title = formatter.bold(shorten(excerpt.title, length)) if excerpt.title else None
    when = Markup(f"<t:{int(source.made_at.timestamp())}:f>")
    link = Markup(links.to(source) or f"#{source.number}")
    draft.add(formatter.join(" ", sign, formatter.join(" · ", title, when, link)))
    files = [shorten(f"📎 {excerpt.files[0].name}", length)] if excerpt.files else []
    draft.add(formatter.join(" ", Markup(">"), preview(excerpt, length, wanted), *files))
