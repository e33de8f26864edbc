"""This module writes a tree, or plain text, as Discord's Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from bot.markdown.inline import URL
from bot.markdown.parser import LINE_START, SPOILER
from bot.markdown.tree import Block, Run, Shape, Style, Tree

_SPECIAL = re.compile(
    rf"(?P<address>{URL.pattern})|[\\*_~`|<>\[\]@]|^[-#+]|^(?P<number>[0-9]+)\.(?= )",
    re.MULTILINE,
)
_EMPHASIS = ("*", "~")
_GAP = "\u200b"


def escape(text: str) -> str:
    """Return Markdown that shows the text as it is. A web address is left whole."""
    return _SPECIAL.sub(_escaped, text)


def as_markdown(tree: Tree) -> str:
    """Write a tree with its own formatting. Each block closes all that it opens."""
    return _joined(tree, map(_block, tree))


def as_plain(tree: Tree) -> str:
    """Write a tree with no formatting but its spoilers, each of which ends with its line."""
    return _joined(tree, map(_plain_block, tree))


def _escaped(found: re.Match[str]) -> str:
    if found["address"]:
        return found[0]
    if found["number"]:
        return f"{found['number']}\\."
    return "@\u200b" if found[0] == "@" else f"\\{found[0]}"


def _joined(tree: Tree, texts: Iterable[str]) -> str:
    gaps = ("\n\n" if block.follows_blank_line else "\n" for block in tree)
    return "".join(gap + text for gap, text in zip(gaps, texts, strict=True)).lstrip("\n")


def _block(block: Block) -> str:
    if block.shape is Shape.CODE:
        bars, code = SPOILER * block.runs[0].is_spoiler, "".join(run.text for run in block.runs)
        return f"{bars}```{block.mark}\n{code.strip(chr(10))}\n```{bars}"
    text = _marked((run.marks, _source_of(run)) for run in block.runs)
    if block.mark:
        text = f"{block.mark} {text}"
    elif next(LINE_START.finditer(text))[0]:  # a cut must not turn it into a heading or a list
        text = escape(text[:12].partition(" ")[0] + " ") + text.partition(" ")[2]
    return "\n".join(f"> {line}" for line in text.split("\n")) if block.is_quoted else text


def _source_of(run: Run) -> str:
    if run.source or Style.CODE in run.styles:
        return run.text if run.text == "\n" else run.source or run.text
    # Escape `||`, an outer `|` and a final backslash, which could combine with an added mark.
    return re.sub(r"\|\||\A\s*\|+|[\\|](?=\s*\Z)", lambda found: escape(found[0]), run.text)


def _plain_block(block: Block) -> str:
    lines: list[list[tuple[tuple[str, ...], str]]] = [[]]
    if block.shape in (Shape.BULLET, Shape.NUMBERED):
        lines[0].append(((), escape(f"{block.mark.strip()} ")))
    for run in block.runs:
        marks = (SPOILER,) * run.is_spoiler
        for place, text in enumerate(_plain_lines(run)):
            lines += [[]] if place else []
            lines[-1].append((marks, text))
    return "\n".join(map(_marked, lines))


def _plain_lines(run: Run) -> Iterator[str]:
    is_masked = run.link and not URL.fullmatch(run.text)
    text = f"{run.text} ({run.link})" if is_masked else run.text
    for line in text.split("\n"):
        words = line.lstrip()  # `escape` would miss an indented list mark
        yield line if run.is_tag else line.removesuffix(words) + escape(words)


def _marked(pieces: Iterable[tuple[tuple[str, ...], str]]) -> str:
    """Join texts with their formatting marks, placed tight against the words as Discord needs."""
    written, opened, space = [""], tuple[str, ...](), ""
    for marks, text in pieces:
        if not (words := text.strip()):
            space += text
            continue
        shared = sum(takewhile(bool, map(str.__eq__, opened, marks)))
        before, _, after = text.partition(words)
        closing, opening = "".join(reversed(opened[shared:])), "".join(marks[shared:])
        written += (_joint(written[-1][-1:], closing, space + before, opening, words[0]), words)
        opened, space = marks, after
    return "".join((*written, *reversed(opened))).lstrip()


def _joint(last: str, closing: str, space: str, opening: str, first: str) -> str:
    """Return the marks and space that go between the characters `last` and `first`.

    A zero-width space is added where marks would run together, or would not be read as marks
    because they have a sign on their inner side and a letter on the outer, as in `**Note:**this`.
    """
    between = space or _GAP * (closing[-1:] == opening[:1] != "")
    before, after = (last + closing + between)[-1:], (between + opening + first)[0]
    if closing.endswith(_EMPHASIS) and _is_letter(after) and not _is_letter(last):
        closing = _GAP + closing
    if opening.startswith(_EMPHASIS) and _is_letter(before) and not _is_letter(first):
        opening += _GAP
    return closing + between + opening


def _is_letter(character: str) -> bool:
    return character.isalnum() or character == _GAP
