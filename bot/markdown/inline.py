"""This module parses the styles, links and tags within one block, using markdown-it-py."""

import re
import string
from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import quote

from bot.markdown.tree import Run, Style

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

Rule = Callable[["StateInline", bool], bool]

_URL_CHARACTER = r"(?!\*\*|~~)[^\s<>|`\\\[\]\"()]"
URL = re.compile(rf"https?://(?:{_URL_CHARACTER}|\((?:{_URL_CHARACTER})*\))+(?<![.,:;!?'*~])")
TAG = re.compile(
    r"<(?:@!?(?P<user>[0-9]{1,18}|[1-8][0-9]{18})|t:(?P<moment>[0-9]{1,10})(?::[a-zA-Z])?"
    r"|a?(?P<emoji>:\w+:)[0-9]+|(?P<sign>[#@])[&-]?[0-9]+)>(?(moment)(?: \(<t:(?P=moment):R>\))?)"
)
_FORUM_LINK = re.compile(rf"\[url ?= ?[\"']?{URL.pattern}[.,:;!?]?[\"']?\]", re.IGNORECASE)
_QUOTED_LINE = re.compile(r"\n>(?: |$)", re.MULTILINE)
_TWO_UNDERSCORES = re.compile("__(?!_)")
_ANY_MARKUP = re.compile(r"[\\*_~`\[<]|://|\n>")
_LONGEST_UNCUT = 1_000  # so that any run fits in a message


def runs_in(source: str, start: int) -> list[Run]:
    """Return the runs of a block that begins at `start`. Spoilers are left to the caller."""
    if not _ANY_MARKUP.search(source):  # as in most of any story
        return [Run(source, start=start)]
    parser, tokens = _parser(), list["Token"]()
    parser.inline.parse(source, parser, {}, tokens)
    runs, styles, marks = list[Run](), tuple[Style, ...](), tuple[str, ...]()
    for token in tokens:
        if token.nesting > 0:
            style = Style.UNDERLINED if token.markup == "__" else Style(token.tag)
            styles, marks = (*styles, style), (*marks, token.markup)
        elif token.nesting < 0:
            styles, marks = styles[:-1], marks[:-1]
        elif token.content:
            runs += _runs_of(token, Run(token.content, styles, "", start, marks))
        start += len(token.meta.get("source") or token.markup or token.content)
    return runs


def _runs_of(token: "Token", run: Run) -> Iterator[Run]:
    source, mark = token.meta.get("source", ""), token.markup
    if token.type == "code_inline":
        styles, marks = (*run.styles, Style.CODE), (*run.marks, mark)
        yield Run(source[len(mark) : -len(mark)], styles, "", run.start + len(mark), marks)
    elif len(source) > _LONGEST_UNCUT:
        yield run._replace(text=source)
    else:
        # Quoted so that nothing in it could end the link, in any format.
        link = quote(str(token.attrs.get("href", "")), safe="%/:?#&=@+,;!$")
        yield run._replace(link=link, source=source, is_tag=token.type == "tag")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt, rules_inline  # imported late to save memory

    parser = MarkdownIt("zero").enable(("emphasis", "strikethrough"))
    parser.validateLink = lambda url: url.startswith(("https://", "http://"))  # type: ignore[method-assign]
    for rule in (rules_inline.autolink, rules_inline.backtick, rules_inline.link):
        parser.inline.ruler.push(f"whole_{rule.__name__}", _as_one_token(rule))
    for own in (_escape, _address, _matching("tag", TAG), _matching("break", _QUOTED_LINE, "\n")):
        parser.inline.ruler.push(str(id(own)), own)
    parser.inline.ruler.push("forum_link", _matching("forum_link", _FORUM_LINK))
    parser.inline.ruler.before("emphasis", "underline", _underline)
    return parser


def _underline(state: "StateInline", silent: bool) -> bool:
    """Parse `__` as a mark that may stand within a word, as it may in Discord."""
    from markdown_it.rules_inline.state_inline import Delimiter

    if silent or not _TWO_UNDERSCORES.match(state.src, state.pos, state.posMax):
        return False
    before, after = state.src[state.pos - 1 : state.pos], state.src[state.pos + 2 : state.pos + 3]
    opens, closes = bool(after.strip()), bool(before.strip())
    for mark in "__":
        state.push("text", "", 0).content = mark
        state.delimiters.append(Delimiter(ord(mark), 2, len(state.tokens) - 1, -1, opens, closes))
    state.pos += 2
    return True


def _as_one_token(rule: Rule) -> Rule:
    """Wrap a rule of the library so that what it reads is one token, which keeps its source."""

    def wrapped(state: "StateInline", silent: bool) -> bool:
        start, first = state.pos, len(state.tokens) + bool(state.pending)
        if not rule(state, silent):
            return False
        if made := state.tokens[first:]:
            made[0].meta["source"] = state.src[start : state.pos]
            made[0].content = "".join(each.content for each in made)
            for each in made:
                each.nesting = 0
            for each in made[1:]:
                each.type, each.content, each.markup, each.meta = "spent", "", "", {}
            made[0].content = made[0].content or made[0].meta["source"]
        return True

    return wrapped


def _matching(kind: str, pattern: re.Pattern[str], text: str = "") -> Rule:
    def rule(state: "StateInline", silent: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        return found is not None and _take(state, silent, kind, found[0], text or found[0])

    return rule


def _escape(state: "StateInline", silent: bool) -> bool:
    pair = state.src[state.pos : min(state.pos + 2, state.posMax)]
    is_escape = len(pair) == 2 and pair[0] == "\\" and pair[1] in string.punctuation
    return is_escape and _take(state, silent, "escape", pair, pair[1])


def _address(state: "StateInline", silent: bool) -> bool:
    """Parse a bare URL. The parser stops at its colon, so its scheme is pending text by then."""
    scheme = next((each for each in ("https", "http") if state.pending.endswith(each)), None)
    if silent or scheme is None or state.src[state.pos] != ":":
        return False
    found = URL.match(state.src, state.pos - len(scheme), state.posMax)
    if found is None:
        return False
    state.pending, state.pos = state.pending.removesuffix(scheme), found.start()
    _take(state, silent, "address", found[0], found[0])
    state.tokens[-1].attrs["href"] = found[0]
    return True


def _take(state: "StateInline", silent: bool, kind: str, source: str, text: str) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta["source"] = text, source
    state.pos += len(source)
    return True
