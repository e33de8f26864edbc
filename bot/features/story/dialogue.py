"""Dividing a GM's ordinary message among the speakers that it names."""

import re
from collections.abc import Iterator

from bot.core.character_name import CharacterName
from bot.core.text import fold, one_line
from bot.features.story import speakers
from bot.features.story.speakers import Speaker
from bot.markdown.parser import parse
from bot.markdown.tree import Shape, Style, Tree, cut, plain_text, runs_of
from bot.markdown.writer import as_typed
from bot.table import roster
from bot.table.table import Table

_LINE = re.compile(r"^.*$", re.MULTILINE)
_LABEL = re.compile(r" *(?:\*\*)?([^\W\d_][^:*\n]{0,63})(?:\*\*)?:(?:\*\*)? +(?=\S)")
_OPENS_SPEECH = re.compile(r"[\"'“”„«‘—–―]|-(?![0-9])")
_WORDS_IN_A_NEW_NAME = 3


def by_speaker(table: Table, narrator: Speaker, text: str) -> list[tuple[Speaker, str]]:
    """Return each speaker's words. A name holds to the end of its paragraph."""
    tree = parse(text)
    changes = list(_changes(table, narrator, text, tree))
    if not changes:
        return [(narrator, text)]
    begun = [(narrator, 0), *((voice, start) for voice, _, start in changes)]
    ends = [*(end for _, end, _ in changes), len(text)]
    said = (
        (v, as_typed(cut(tree, (start, end)))) for (v, start), end in zip(begun, ends, strict=True)
    )
    return [(voice, words) for voice, words in said if words]


def _changes(
    table: Table, narrator: Speaker, text: str, tree: Tree
) -> Iterator[tuple[Speaker, int, int]]:
    """Yield each new speaker, with where the last one's words end and where theirs begin."""
    is_narrating = True
    for line in _LINE.finditer(text):
        if not line[0].strip() and not is_narrating and not _is_in_code(tree, line.start()):
            is_narrating = True
            yield narrator, line.start(), line.end()
        elif (label := _LABEL.match(text, *line.span())) and _is_plain(tree, label):
            words = plain_text(cut(tree, (label.end(), line.end())))
            if voice := _speaker(table, one_line(label[1]), words):
                is_narrating = False
                yield voice, line.start(), label.end()


def _is_in_code(tree: Tree, offset: int) -> bool:
    return any(r.start <= offset < r.end and Style.CODE in r.styles for r in runs_of(tree))


def _is_plain(tree: Tree, label: re.Match[str]) -> bool:
    """A name in code is an example, and one in a spoiler would be bared above the post."""
    found = cut(tree, label.span())
    styles = {style for run in runs_of(found) for style in run.styles}
    is_prose = all(each.shape is Shape.PARAGRAPH and not each.is_quoted for each in found)
    return is_prose and styles.isdisjoint((Style.CODE, Style.SPOILER))


def _speaker(table: Table, name: str, words: str) -> Speaker | None:
    for known in roster.visible(table, originals=True, typed=name):
        if known.folded == fold(name):  # before a player's character, it is addressed to them
            return None if known.owner else speakers.of(table, table.character(known.id))
    if alias := next((each for each in speakers.aliases(table) if fold(each) == fold(name)), None):
        return Speaker(CharacterName(alias))
    is_name = name[0].isupper() and len(name.split()) <= _WORDS_IN_A_NEW_NAME
    return Speaker(CharacterName(name)) if is_name and _OPENS_SPEECH.match(words) else None
