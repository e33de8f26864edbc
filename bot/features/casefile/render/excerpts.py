"""A clue, handout, note or private post: as one line of a list, or whole."""

from collections.abc import Sequence

from bot.markdown.parser import parse
from bot.markdown.tree import plain_text
from bot.render.draft import Draft
from bot.render.formatter import Formatter, Markup, escape_lines, unformatted
from bot.render.previews import preview
from bot.render.speech import Speech
from bot.table.excerpts import Excerpt, Genre

SIGNS = {Genre.POST: "💬", Genre.CLUE: "🔎", Genre.HANDOUT: "📜", Genre.NOTE: "📝"}


def plain(excerpt: Excerpt) -> str:
    """Its spoilers show."""
    if not excerpt.is_markdown:
        return excerpt.text
    return plain_text(parse(excerpt.text))


def line(formatter: Formatter, excerpt: Excerpt, length: int | None, *labels: object) -> Markup:
    """With no length, the whole text, in its own lines."""
    text = preview(excerpt, length) if length else _whole(excerpt)
    heading = formatter.join(" · ", excerpt.title and formatter.bold(excerpt.title), *labels)
    files = _files(formatter, excerpt)
    return formatter.join(" ", SIGNS[excerpt.genre], formatter.join(": ", heading, text), *files)


def write_whole(excerpt: Excerpt, draft: Draft) -> None:
    """Prose keeps its formatting, under its own name, where it cannot pass for the bot's words."""
    if excerpt.is_markdown and excerpt.text:
        sign = "" if excerpt.genre is Genre.POST else SIGNS[excerpt.genre]
        speech = Speech(f"{sign} {excerpt.title}".strip(), excerpt.text)
        draft.speak(speech, lambda: _for_the_record(draft.formatter, excerpt), excerpt.files)
        return
    draft.add(line(draft.formatter, excerpt, None))
    for file in excerpt.files:
        draft.attach(file)


def write_all(view: tuple[int, Sequence[Excerpt]], draft: Draft) -> None:
    draft.campaign_id, excerpts = view
    for excerpt in excerpts:
        write_whole(excerpt, draft)


def _for_the_record(formatter: Formatter, excerpt: Excerpt) -> Markup:
    return formatter.join("\n", _whole(excerpt), *_files(formatter, excerpt))


def _files(formatter: Formatter, excerpt: Excerpt) -> list[Markup]:
    return [formatter.join(" ", "📎", each.name) for each in excerpt.files]


def _whole(excerpt: Excerpt) -> Markup:
    return unformatted(excerpt.text) if excerpt.is_markdown else escape_lines(excerpt.text)
