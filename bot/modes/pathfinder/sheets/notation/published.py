"""Reads a spell as a rulebook prints it: its header, and the first plain outcome in its text.

The result is a line of the notation. Unless the text is no more than that outcome, the line also
has a note, so that every casting sends the table to the text.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from bot.core import limits
from bot.core.text import clean_name, one_line, slug
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules.powers import Outcome, OutcomeKind, Power
from bot.modes.pathfinder.sheets.notation import words
from bot.modes.pathfinder.sheets.notation.clause import SIGNS, Clause, UnreadableError
from bot.modes.pathfinder.sheets.notation.outcomes import read_outcomes
from bot.modes.pathfinder.sheets.notation.reading import read_clause, read_clauses
from bot.modes.pathfinder.sheets.words import compiled, key_of, keys_in, span_in, without
from bot.sheets.scanning import SheetText

SEE_TEXT = "note-see-text"
_FIELDS = (
    "school",
    "level",
    "casting-time",
    "components",
    "range",
    "area",
    "target",
    "duration",
    "save",
    "sr",
)
_HEADER = r"(?:^|; )(<header:" + ",".join(_FIELDS) + r">)\b ?:? ?([^;\n]*)"
_START = r"^(.{1,80})\n+\W{0,4}<header:school>"
_NUMBERS = ("two", "three", "four", "five")
_LONGEST_OUTCOME = 24  # words and signs
_MOST_SENTENCES = 8


def spells_in(text: str) -> list[str]:
    """Return the text of each published spell, or none if the text is something else."""
    plain = SheetText(text).text
    starts = [each.start() for each in compiled(_START).finditer(plain)]
    return [plain[a:b] for a, b in zip(starts, [*starts[1:], len(plain)], strict=False)]


def read_spell(text: str, language: Language) -> Power:
    name, _, rest = text[: limits.SHEET_TEXT_LENGTH].partition("\n")
    lines = rest.splitlines()
    is_header = (compiled(_HEADER).match(each) and not each.endswith(". ") for each in lines)
    length = len(list(takewhile(bool, is_header)))
    found = compiled(_HEADER).findall("\n".join(lines[:length]))
    header = {key_of(label, "header", _FIELDS) or "": value for label, value in reversed(found)}
    body = one_line(" ".join(lines[length:]))
    outcomes, is_all = first_outcomes(body)
    title = clean_name(name.replace(":", " ").replace(";", " "))
    power = read_clauses(Power(title, slug(title)), _clauses(header, body, outcomes))
    is_unclear = (
        power.notes or not is_all or keys_in(" ".join(lines[:length]), "header", ["see-text"])
    )
    notes = (catalogue.line(language, SEE_TEXT),) if is_unclear else ()
    return replace(power, outcomes=outcomes, notes=notes)


def _clauses(header: dict[str, str], body: str, outcomes: Sequence[Outcome]) -> Iterator[str]:
    """Yield the header as clauses of the notation, in English."""
    levels = header.get("level", "")
    level = compiled(r"<header:wizard>\W{0,3}([0-9])").findall(levels) or re.findall(
        "[0-9]", levels
    )
    yield f"spell {min(level, default='0')}"
    if descriptors := Clause.of(header.get("school", "")).take_all(words.DESCRIPTORS):
        yield ", ".join(descriptors)
    if span_in(header.get("casting-time", "")):
        yield "slow to cast"
    save, reach = header.get("save", ""), header.get("range", "")
    kind = "" if keys_in(save, "header", ["harmless"]) else Clause.of(save).take(words.SAVE_KINDS)
    is_hostile = bool(kind) or any(each.is_harmful for each in outcomes[:1])
    area, target = header.get("area", ""), header.get("target", "")
    is_ray = bool(keys_in(area, "header", ["ray"]) or keys_in(body, "notation", ["ranged-touch"]))
    is_many = (area and not is_ray) or (
        target and not compiled(r"<header:one>(?!.*(?:/|<notation:per>))").match(target)
    )
    if keys_in(reach, "header", ["personal"]):
        yield "self"
    else:
        yield (
            ("foes" if is_many else "one foe")
            if is_hostile
            else "allies"
            if is_many
            else "one ally"
        )
    yield from _range(reach)
    if is_hostile and is_many and area:
        feet, shape = (
            re.search("[0-9]{1,3}", area) or re.search("[0-9]{1,3}", reach),
            Clause.of(area).take(words.SHAPES),
        )
        yield f"{feet[0] if feet else 5} ft {shape or 'burst'}"
    if is_hostile and (is_ray or keys_in(reach, "notation", ["touch"])):
        yield "ranged touch" if is_ray else "melee touch"
    if kind:
        saving = Clause.of(save).take(words.SAVINGS) or "negates"
        is_halved = saving == "partial" and keys_in(body, "header", ["half"])
        yield f"{kind} {'half' if is_halved else saving}"
    if is_hostile and not keys_in(header.get("sr", ""), "word", ["yes"]):
        yield "no SR"
    if lasts := _duration(header.get("duration", "")):
        yield lasts


def _range(text: str) -> Iterator[str]:
    """Yield the range in a header such as `close (25 ft. + 5 ft./2 levels)` or `60 ft.`."""
    head = text.partition("(")[0].strip()
    if (read_clause(Clause.of(head)) or {}).keys() == {"range"}:
        yield head


def _duration(text: str) -> str:
    """Return the time in a duration such as `concentration, up to 1 round/level (D)`."""
    found = re.search(r"[0-9][^;,(]*", text)
    time = without(r" <word:or> .*", found[0]) if found else ""
    with suppress(UnreadableError):
        Clause.of(time).time()
        return time
    return ""


def first_outcomes(body: str) -> tuple[tuple[Outcome, ...], bool]:
    """Return the outcomes of the first sentence with any, and whether they are the whole text."""
    sentences = re.split(r"(?<=[.!?]) (?=[A-ZÁÉÍÓÚ])", body)
    for at, sentence in enumerate(sentences[:_MOST_SENTENCES]):
        if compiled(r"<header:only-if>").match(sentence):
            continue
        if found := tuple(_outcomes_in(sentence)):
            is_last = at == len(sentences) - 1 and at < 2
            return found, is_last and not compiled(r"<header:only-if>|;").search(sentence)
    return (), False


def _outcomes_in(sentence: str) -> Iterator[Outcome]:
    """Yield the damage, the bonuses and the conditions that a sentence states outright."""
    for number, word in enumerate(_NUMBERS, 2):
        sentence = compiled(f"<number:{word}>").sub(str(number), sentence)
    tokens, at, has_damage = Clause.of(sentence).tokens, 0, False
    while at < len(tokens):
        verb = _VERBS.match(list(map(words.stem, tokens[at : at + 3])), 0)
        begins = at + verb[1] if verb else at
        is_a_start = verb or tokens[at] in SIGNS or tokens[at][0].isdecimal()
        found, length = _longest(tokens[begins:], bool(verb)) if is_a_start else ((), 0)
        is_damage = any(each.kind is OutcomeKind.DAMAGE for each in found)
        if not (is_damage and has_damage):  # later dice are for another case, or another round
            yield from found
        has_damage |= is_damage
        at = begins + length if found else at + 1


_VERBS = words.keywords("becomes")


def _longest(tokens: Sequence[str], is_a_condition: bool) -> tuple[tuple[Outcome, ...], int]:
    """Return the outcomes of the longest run of words that reads as some, and its length."""
    for length in range(min(_LONGEST_OUTCOME, len(tokens)), 0, -1):
        with suppress(UnreadableError):
            found = read_outcomes(Clause(tokens[:length]))
            is_bare_dice = found[0].kind is OutcomeKind.DAMAGE and not (
                found[0].what or Clause(tokens[:length]).has("damage")
            )
            if (found[0].kind is OutcomeKind.CONDITION) == is_a_condition and not is_bare_dice:
                return found, length
    return (), 0
