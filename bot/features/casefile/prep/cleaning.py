"""A file as editors and note-taking programs save it, made plain Markdown with the same lines."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass
from pathlib import PurePosixPath

from bot.core.refusal import Refusal
from bot.core.text import decode, visible

MOST_LINES = 20_000

_SUFFIXES = ("", ".md", ".markdown", ".mdown", ".txt", ".text")
_SPACES = str.maketrans(dict.fromkeys("\xa0\u2007\u2009\u202f\u3000", " "))
_FRONT_MATTER = re.compile(r"\A\s*---\n(?:[\w-]+:.*\n|[ -] .*\n)+---$", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|%%.*?(?:%%|\Z)", re.DOTALL)
_CODE = re.compile(r"<(style|script)\b.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
# Obsidian's block ids, and Homebrewery's breaks, spacers and styles.
_EDITOR_MARK = re.compile(
    r"(?:^| )\^[A-Za-z0-9-]+(?=$|</|\}\})|^\\(?:page|column)\w*.*|^:+$"
    r"|(?<!\{)\{[\w-]+:[^{}\n]*\}(?!\})",
    re.MULTILINE,
)
_HIGHLIGHT = re.compile(r"==(?=[^\s=])((?:[^=\n]|=(?!=)|\n(?!\n))+)==")
_PICTURE = re.compile(r"!\[\[([^\[\]\n]+)\]\]|!\[[^\[\]\n]*\]\(<?([^()<>\n]+)>?\)")
_WIKI_LINK = re.compile(r"\[\[(?![^\[\]\n]{0,80}[0-9]?d[0-9])(?:[^\[\]|\n]*\|)?([^\[\]\n]+)\]\]")
_TIGHT_HEADING = re.compile(r"^(#{2,6})(?=[^#\s])", re.MULTILINE)
_ODD_BULLET = re.compile(r"^( *)[•◦▪‣●○·] *", re.MULTILINE)


@dataclass(frozen=True)
class Remark:
    """What was not read as its writer may have meant."""

    line: int
    text: str
    why: Refusal


def cleaned(filename: str, data: bytes) -> tuple[str, list[Remark]]:
    if PurePosixPath(filename).suffix.lower() not in _SUFFIXES:
        raise Refusal("prep-not-markdown", name=filename)
    lines = (
        visible(line).translate(_SPACES).expandtabs(4).rstrip()
        for line in decode(data).splitlines()
    )
    text = textwrap.dedent(unicodedata.normalize("NFC", "\n".join(lines)))
    if text.count("\n") >= MOST_LINES:
        raise Refusal("prep-too-long", limit=MOST_LINES)
    text = _FRONT_MATTER.sub(_line_breaks, text)
    remarks, line, seen = [], 1, 0
    for comment in _COMMENT.finditer(text):
        line, seen = line + text.count("\n", seen, comment.start()), comment.start()
        remarks.append(Remark(line, comment[0], Refusal("prep-comment")))
    text = _CODE.sub(_line_breaks, _COMMENT.sub(_line_breaks, text))
    for line, written in enumerate(text.split("\n"), 1):
        missing = (each for each in _PICTURE.finditer(written) if not _link_to(each))
        remarks += (Remark(line, each[1] or each[2], Refusal("prep-picture")) for each in missing)
    text = _WIKI_LINK.sub(r"\1", _PICTURE.sub(_link_to, text))
    text = _HIGHLIGHT.sub(r"\1", _EDITOR_MARK.sub("", text))
    return _ODD_BULLET.sub(r"\1- ", _TIGHT_HEADING.sub(r"\1 ", text)), remarks


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _link_to(picture: re.Match[str]) -> str:
    """Discord shows a picture on the web from its link."""
    address = picture[2] or ""
    return address.split()[0] if address.startswith(("https://", "http://")) else ""
