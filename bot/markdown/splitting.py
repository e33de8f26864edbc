"""This module splits Markdown into pages without exposing a spoiler or breaking its formatting."""

from bot.markdown.parser import parse
from bot.markdown.tree import Tree, cut
from bot.markdown.writer import as_markdown


def width(text: str) -> int:
    """Return the length in UTF-16 units, the stricter of the two ways that Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def split(text: str, length: int) -> list[str]:
    """Return pages of at most that width. A text that fits on one is left exactly as it is."""
    if width(text) <= length:
        return [text] if text.strip() else []
    tree, start, pages = parse(text), 0, []
    while start < len(text):
        page, start = _page(text, tree, start, length)
        pages += [page] if page else []
    return pages


def _page(text: str, tree: Tree, start: int, length: int) -> tuple[str, int]:
    """Return the page that begins at `start`, and its end offset.

    The page is shortened until it fits with the marks that close its formatting.
    """
    room = length
    while True:
        end = _best_end(text, start, room)
        page = as_markdown(cut(tree, (start, end)))
        if (excess := width(page) - length) <= 0 or end - start == 1:
            return page, end
        room = max(end - start - excess, (end - start) // 2)


def _best_end(text: str, start: int, room: int) -> int:
    """Return where to cut: after a paragraph, or else a line, a sentence, a clause or a word."""
    limit, half = start + room, start + room // 2
    if limit >= len(text):
        return len(text)
    for mark, earliest in (("\n\n", start), ("\n", half), (". ", half), (", ", half), (" ", half)):
        if (found := text.rfind(mark, earliest, limit)) >= 0:
            return found + len(mark)
    return limit
