"""Parses spell lists: a heading with the caster level, and a row for each level or frequency."""

import re
from dataclasses import replace

from bot.core import limits
from bot.core.text import one_line, shorten
from bot.modes.pathfinder.rules.casting import Slots, Spell, SpellList, SpellSource
from bot.modes.pathfinder.sheets.words import (
    DC,
    LETTER,
    PERIOD,
    PERIODS,
    UPPER,
    compiled,
    items,
    keys_in,
    without,
)

_WORD = rf"{UPPER}{LETTER}+ "
SPELL_HEADING = (
    rf"(?:^(?:{_WORD}){{1,3}}?|{_WORD})??"
    rf"(?:<block:spell-like>|<block:prepared,known> <block:spells>"
    rf"|<block:spells>(?: <block:of> {LETTER}+)? <block:prepared,known>|<block:spells>(?= ?[:(]|$))"
    rf"(?: <block:of> {LETTER}+(?: {LETTER}+(?= ?[(:]))?)?(?:\s?\([^()]{{0,200}}\))?"
)
_LEVEL = r"(?:<stat:level> )?[0-9](?:st|nd|rd|th|\.?o|\.?er)?(?:[ -]<stat:level>)?"
ROW = (
    rf"(?<![/+-])(?:<block:at-will,constant,cantrips>|[0-9]{{1,2}} ?/ ?{PERIOD}|{_LEVEL})"
    rf"(?: ?\([^()]{{0,60}}\))?\s?(?:-{{1,2}}|:)\s?(?=(?:[0-9]{{1,2}} ?[x×] )?{LETTER})"
)
_USES = rf"(?P<uses>[0-9]{{1,2}}) ?/ ?(?P<per>{PERIOD})"
_COPIES = r"(?:^|(?<=[(,;]) ?|(?<= )[x×] ?)(?:[x×] ?)?([0-9]{1,2})(?: ?[x×])?(?= ?(?:$|[),;]))"
_COPIES_FIRST = re.compile(r"\A([0-9]{1,2}) ?[x×] (.+)")
FOOTNOTE = (
    r"(?-i:(?<=[a-z)])[A-Z]{1,4}\b| [BDM]$)|[†‡]|\[[A-Z]{1,4}\]"  # once a superscript: `blessD`
)


def read_heading(label: str) -> SpellList:
    said = keys_in(label, "block", ("spell-like", "known"))
    level = compiled(r"<block:caster-level>:? ?([0-9]{1,2})").search(label)
    concentration = compiled(r"<block:concentration>:? ?([+-][0-9]{1,2})").search(label)
    return SpellList(
        source=SpellSource(said[0]) if said else SpellSource.PREPARED,
        name=without(r"\(.*|<block:spell-like,spells,prepared,known,of>", label)
        or "".join(compiled("<block:extracts>").findall(label)[:1]),
        caster_level=int(level[1]) if level else None,
        concentration=int(concentration[1]) if concentration else None,
    )


def with_row(spells: SpellList, label: str, text: str) -> SpellList:
    """Return the spell list with one row of spells added.

    A row headed `3rd (5/day)` is cast from slots. In one headed `3/day`, each spell has that many
    uses.
    """
    often = compiled(_USES).search(label)
    said = keys_in(label, "block", ("at-will", "constant", "cantrips"))
    numbered = None if often and often.start() == 0 else re.search("[0-9]", label.split("(")[0])
    level = int(numbered[0]) if numbered else 0 if "cantrips" in said else None
    slots = often or compiled(r"\((?P<uses>[0-9]{1,2})\)").search(label)
    kind = Spell(name="", level=level, constant="constant" in said)
    if often and level is None:
        kind = replace(kind, uses=int(often["uses"]), per=keys_in(often[0], "period", PERIODS)[0])
    elif slots and level is not None:
        spells = replace(spells, slots=(*spells.slots, Slots(level, int(slots["uses"]))))
    if spells.source is SpellSource.PREPARED and not (said or often) and level != 0:
        kind = replace(kind, uses=1)
    shared = compiled(DC).search(label)
    kind = replace(kind, dc=int(shared["dc"])) if shared else kind
    # `Restoration, Lesser` is one spell, which the lists of spells call `lesser restoration`.
    graded = r"(?<![^,;(])( ?)([^,;()]{1,60}), (<block:spell-grade>)(?= ?(?:$|[,;(]))"
    listed = items(compiled(graded).sub(r"\1\3 \2", text))
    return replace(spells, spells=(*spells.spells, *(_spell(kind, each) for each in listed)))


def _spell(kind: Spell, item: str) -> Spell:
    item = compiled(FOOTNOTE).sub("", item)
    item = re.sub(r"\[([x×]?[0-9]{1,2})\]", r"(\1)", _COPIES_FIRST.sub(r"\2 (\1)", item))
    item = re.sub(r" [x×] ?([0-9]{1,2})(?= ?\()", r" (\1)", item)  # before other brackets
    name = without(r"\(.*| [x×] ?[0-9]+$", item) or item
    rest = item.removeprefix(name)
    dc, often = compiled(DC).search(rest), compiled(_USES).search(rest)
    copies = compiled(_COPIES).search(rest)
    if often:
        kind = replace(kind, uses=int(often["uses"]), per=keys_in(often[0], "period", PERIODS)[0])
    elif copies and kind.uses:
        kind = replace(kind, uses=int(copies[1]))
    note = without(r"[()]", without(f"{DC}|{_USES}|{_COPIES}", rest))
    return replace(
        kind,
        name=shorten(one_line(name), limits.NAME_LENGTH),
        dc=int(dc["dc"]) if dc else kind.dc,
        note=shorten(note.removeprefix("x").strip() if copies else note, limits.NAME_LENGTH),
    )
