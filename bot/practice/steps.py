"""Defines the steps of the practice table, and parses the lines of a scene into them."""

import re
from datetime import timedelta

from bot.core import limits
from bot.core.value import Value
from bot.locales.spans import read_span
from bot.rules.durations import DAY, HOUR, MINUTE, WEEK


class StepError(Exception):
    """Raised for a step that cannot be run. Its message says why."""


class Slash(Value):
    """A person runs a slash command."""

    person: str
    words: tuple[str, ...]
    options: dict[str, str]


class Gesture(Value):
    """A person presses, chooses, says, edits, deletes, or uses a message's context menu."""

    person: str
    verb: str
    text: str


class Fill(Value):
    """A person submits the form that they have open."""

    person: str
    values: dict[str, str]


class LoadDice(Value):
    """The next rolls show these faces, which are keyed by number of sides."""

    faces: dict[int, list[int]]


class WaitStep(Value):
    span: timedelta


class Restart(Value):
    """The bot stops, and starts again once `after` has passed."""

    after: timedelta


class Stop(Value):
    """The bot stops, and stays down until a `Restart`."""


class Attach(Value):
    """A person sends a message with a file."""

    person: str
    path: str
    text: str


class Remove(Value):
    """A channel or thread is deleted."""

    place: str


class Permit(Value):
    """The bot is allowed or denied a permission in the current channel."""

    permission: str
    allowed: bool


class GoTo(Value):
    """The steps that follow happen in this channel or thread."""

    place: str


class SetLocale(Value):
    person: str
    locale: str


Step = (Slash | Gesture | Fill | Attach) | (
    LoadDice | WaitStep | Restart | Stop | GoTo | Remove | Permit | SetLocale
)
VERBS = ("press", "choose", "fill", "say", "attach", "edit", "delete", "menu")
KEYWORDS = ("dice", "wait", "restart", "stop", "start", "in", "remove", "deny", "allow", "locale")
_OPTION = re.compile(
    r"""\s*([\w-]+):\s?(?:"((?:\\.|[^"\\])*)"(?=\s|$)|'([^']*)'(?=\s|$)"""
    r"""|([^"\s].*?|)(?=\s+[\w-]+:|\s*$))"""
)
_ESCAPES = {'\\"': '"', "\\\\": "\\", "\\n": "\n"}
_UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY, "weeks": WEEK}
_LONGEST_WAIT = timedelta(days=36_500)


def is_step(line: str) -> bool:
    """Return whether a line is a step, and not a blank, a comment or an `expect` line."""
    bare = line.strip().lstrip("\ufeff")
    return bool(bare) and not bare.startswith("#") and bare.split()[0] != "expect"


def parse(line: str) -> Step:
    line = line.strip().lstrip("\ufeff")
    if found := re.fullmatch(r"(\w+):\s*(.*)", line):
        return _person_step(found[1], found[2])
    return _environment_step(line.split())


def _environment_step(words: list[str]) -> Step:
    match words:
        case ["dice", *sizes]:
            return LoadDice(dict(map(_read_faces, sizes)))
        case ["wait", *span] if span:
            return WaitStep(_span("".join(span)))
        case ["stop"]:
            return Stop()
        case ["remove", *place] if place:
            return Remove(" ".join(place))
        case [("allow" | "deny") as verb, permission]:
            return Permit(permission, verb == "allow")
        case ["restart" | "start"]:
            return Restart(timedelta())
        case ["restart", "after", *span] if span:
            return Restart(_span("".join(span)))
        case ["in", *place] if place:
            return GoTo(" ".join(place))
        case ["locale", person, locale]:
            return SetLocale(person, locale)
    raise StepError(f"a step is like 'ana: /roll dice:d20', or begins with {', '.join(KEYWORDS)}")


def split_command(text: str) -> tuple[list[str], str]:
    """Split a slash command into the words of its name and the text of its options."""
    found = re.match(r"/((?:\s*[\w-]+(?=\s|$))*)", text)
    return (found[1].split(), text[found.end() :]) if found else ([], text)


def read_options(text: str) -> dict[str, str]:
    """Parse `name:value` pairs, whose values may be quoted, or raise `StepError`."""
    options, at = {}, 0
    while text[at:].strip():
        found = _OPTION.match(text, at)
        if not found:
            raise StepError(f'cannot read {text[at:].strip()[:40]!r}: write option:"some value"')
        quoted = found[2] and re.sub(r"\\.", lambda m: _ESCAPES.get(m[0], m[0]), found[2])
        options[found[1]] = quoted or found[3] or found[4] or ""
        at = found.end()
    return options


def _person_step(person: str, text: str) -> Step:
    if text.startswith("/"):
        words, rest = split_command(text)
        return Slash(person, tuple(words), read_options(rest))
    verb, _, rest = text.partition(" ")
    if verb == "fill":
        return Fill(person, read_options(rest))
    if verb == "attach":
        options = read_options(rest)
        return Attach(person, options.get("file", ""), options.get("text", ""))
    if verb in VERBS and rest.strip():
        return Gesture(person, verb, rest.strip())
    raise StepError(f"after '{person}:' comes a /command, or {', '.join(VERBS)} and some text")


def _read_faces(text: str) -> tuple[int, list[int]]:
    found = re.fullmatch(r"d([0-9]{1,7})=([0-9]{1,7}(?:,[0-9]{1,7})*)", text)
    if not found:
        raise StepError(f"cannot read {text[:40]!r}: write dice d6=3,5 d20=11")
    sides, faces = int(found[1]), [int(face) for face in found[2].split(",")]
    if not all(1 <= face <= sides <= limits.SIDES for face in faces):
        raise StepError(f"a d{sides} shows 1 to {sides}")
    return sides, faces


def _span(text: str) -> timedelta:
    if (seconds := read_span(text, _UNITS)) is None:
        raise StepError(f"cannot read {text[:40]!r}: write a time such as 2d or 47h59m")
    if seconds > _LONGEST_WAIT.total_seconds():
        raise StepError("the longest wait is 100 years")
    return timedelta(seconds=seconds)
