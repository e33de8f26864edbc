"""The `Reader` for Pathfinder sheets, which reads whole stat blocks and sets single figures."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import fold, normalise, one_line, shorten, whole_number
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder.rules import figures
from bot.modes.pathfinder.rules.creature import MINDLESS, Attack, Creature
from bot.modes.pathfinder.rules.sanity import require_sanity, with_sanity_damage
from bot.modes.pathfinder.sheets import features, movement, power_names, traps
from bot.modes.pathfinder.sheets.arms import with_owner_properties
from bot.modes.pathfinder.sheets.attacks import read_attacks
from bot.modes.pathfinder.sheets.block import StatBlock
from bot.modes.pathfinder.sheets.defences import with_reduction
from bot.modes.pathfinder.sheets.fields import ABILITY
from bot.modes.pathfinder.sheets.spells import ROW, SPELL_HEADING
from bot.modes.pathfinder.sheets.words import compiled, key_of
from bot.rules.sheet import GENDER, Sheet, Stat
from bot.sheets.prose import Passage
from bot.sheets.reader import ATTACKS, GEAR, Reader, Reading, with_pool
from bot.sheets.scanning import LabelledValue, SheetText

_FIGURES = (
    "cr",
    figures.LEVEL,
    *figures.HIT_POINTS,
    *figures.DEFENCES,
    *figures.BONUSES,
    *figures.SCORES,
    *figures.PROTECTIONS,
    *figures.FEATURES,
    *figures.TALLIES,
    *figures.LENGTHS,
)
_NEVER_NEGATIVE = (
    figures.LEVEL,
    *figures.HIT_POINTS,
    *figures.PROTECTIONS,
    *figures.FEATURES,
    *figures.TALLIES,
)
_HEADING = (
    "<block:section,statistics,tactics,special-abilities,special-attacks,defensive-abilities,melee,"
    "ranged,attacks,dr,resist,immune,weaknesses,qualities,feats,skills,gear,unused,trigger,effect>"
)
_LIST_LABEL = f"{SPELL_HEADING}|{ROW}|{ABILITY}"
_RULED_LINE = re.compile("[-=~]{4,}")
_IN_METRES = re.compile(r"(?<=pies) ?\[[0-9,.]{1,6} ?m\]")  # Spanish books give both units
_WEB_DASH = re.compile("&[mn]dash;?")


class PathfinderReader(Reader):
    sheet_type = Creature
    stats = (*_FIGURES, *figures.SANITY_FIGURES, *figures.SKILLS)
    details = ("gender", "notes", GEAR)
    marks = (MINDLESS, "stabilised", "unconscious", "dead")
    needed = ("hp", "ac", "init", *figures.SAVES, *figures.SCORES)
    derived = ("sanity-threshold", "sanity-limit")
    typed_fields = ("cr", "sanity_damage")
    reset_by_update = ("is_outdated",)
    fields_by_stat = (
        "armour_bonuses",
        "cmb_by_manoeuvre",
        "cmd_by_manoeuvre",
        "provisos",
        "classes",
    )

    def knows_label(self, label: str) -> bool:
        is_heading = compiled(_HEADING).fullmatch(label) or compiled(_LIST_LABEL).match(
            f"{label}: a"
        )
        return super().knows_label(label) or bool(is_heading) or power_names.is_list(label)

    def _read_figures(self, name: str, text: str) -> Reading:
        page = SheetText(_IN_METRES.sub("", _RULED_LINE.sub("", _WEB_DASH.sub("-", text))))
        if name and traps.is_trap(page.text):
            trap, rejected = self.fill(name, traps.figures_in(page.text))
            taught = (traps.power_line(name, page.text),)
            return Reading(replace(trap.of(Creature), taught=taught), tuple(rejected))
        block = StatBlock(page)
        sheet, rejected = self.fill(name, block.entries())
        sheet = block.laid_over(sheet.of(Creature))
        weighty = (*rejected, *block.omitted.weighty)
        gender = fold(sheet.details.get(GENDER, ""))  # it is read without being struck out
        minor = tuple({fold(e): e for e in block.omitted.minor if fold(e) != gender}.values())
        passages = (Passage(each.label, one_line(each.text)) for each in block.passed_over())
        return self.with_passages(Reading(sheet, tuple(dict.fromkeys(weighty)), minor), passages)

    def scan(self, page: SheetText) -> Iterator[LabelledValue]:
        """Yield the page's attacks and figures. Only `read` takes the rest of a stat block."""
        block = StatBlock(page)
        if lines := block.attack_lines():
            yield LabelledValue(
                ATTACKS, "", " ".join(f"{heading} {text}" for heading, text in lines)
            )
        yield from block.entries()

    def assign(self, sheet: Sheet, entry: LabelledValue) -> Sheet:
        changed = super().assign(sheet, entry)
        if entry.key == ATTACKS:
            return _with_new_attacks(sheet.of(Creature), changed.of(Creature).weapons)
        return changed

    def with_figure(self, sheet: Sheet, key: str, value: str) -> Sheet:
        creature = sheet.of(Creature)
        if key == "cr":
            return replace(creature, cr=read_cr(value))
        if key in figures.SANITY_FIGURES:
            return _with_sanity(creature, key, value)
        if key in figures.SCORES:
            return _with_score(creature, key, value)
        if key == "hp":
            return with_pool(creature, key, value)
        if key in figures.LENGTHS:
            feet = whole_number(value) if (read := movement.feet_in(value)) is None else read
            return creature.with_value(key, limits.within("value", feet, 0))
        if key == "dr":
            return _with_reduction(creature, value)
        lowest = 0 if key in _NEVER_NEGATIVE else -limits.NUMBER
        return creature.with_value(key, limits.within("value", whole_number(value), lowest))

    def with_prose(self, sheet: Sheet, label: str, typed: str) -> Sheet:
        """Keep a text, and take the class or the race from one that is labelled so."""
        kept = super().with_prose(sheet, label, typed).of(Creature)
        is_about_its_kind = key_of(label, "block", ["kind-label"])
        return (is_about_its_kind and features.with_description(kept, typed)) or kept

    def lacking(self, sheet: Sheet) -> list[str]:
        return [key for key in super().lacking(sheet) if key not in sheet.of(Creature).lacks]

    def read_weapons(self, text: str) -> tuple[Attack, ...]:
        return read_attacks(text)


def read_cr(typed: str) -> Fraction:
    value = normalise(typed).replace(" ", "").replace(",", ".")
    if not re.fullmatch(r"[0-9]{1,2}(?:/[1-9]|\.[0-9]{1,3})?", value):
        raise Refusal("not-a-cr", text=shorten(typed, 40))
    return Fraction(value)


def _with_new_attacks(sheet: Creature, attacks: tuple[Attack, ...]) -> Creature:
    """Return the sheet with its attacks replaced. A rider that is only named keeps its figures."""
    known = {fold(each.name): each for attack in sheet.weapons for each in attack.riders}
    carrying = [
        replace(
            attack,
            riders=tuple(
                each if each.is_complete else known.get(fold(each.name), each)
                for each in attack.riders
            ),
        )
        for attack in attacks
    ]
    return replace(sheet, weapons=with_owner_properties(sheet, carrying))


def _with_reduction(sheet: Creature, value: str) -> Creature:
    """Return the sheet with its damage reduction replaced.

    A number alone changes the amount, and keeps what bypasses it.
    """
    provisos = {key: text for key, text in sheet.provisos.items() if key != "dr"}
    cleared = replace(sheet.without_stat("dr"), reductions=(), provisos=provisos)
    changed, left = with_reduction(cleared, "0" if is_word(value, "none") else value)
    if left or not value:
        raise Refusal("not-a-reduction", text=shorten(value, 40))
    if "/" not in value and changed.reductions and len(sheet.reductions) == 1:
        kept = replace(sheet.reductions[0], amount=changed.reductions[0].amount)
        return replace(changed, reductions=(kept,))
    return changed


def _with_score(sheet: Creature, key: str, value: str) -> Creature:
    others = tuple(score for score in sheet.lacks if score != key)
    if value and not value.strip("-"):
        return replace(sheet.without_stat(key), lacks=(*others, key))
    now, slash, other = value.partition("/")
    score = limits.within("value", whole_number(now), 0)
    stat = Stat(score, whole_number(other) if slash else None)
    return replace(sheet, lacks=others).with_stat(key, stat)


def _with_sanity(sheet: Creature, key: str, value: str) -> Creature:
    require_sanity(sheet)
    pool = sheet.need("sanity").max or 0
    left, slash, most = value.partition("/")
    if key != "sanity" or (slash and whole_number(most) != pool):
        raise Refusal("figure-derived", stat=sheet.label(key))
    return with_sanity_damage(
        sheet, pool - limits.within("value", whole_number(left), highest=pool)
    )
