"""Parses a whole stat block: first its figures, and then each of its lists."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from bot.core import limits
from bot.core.text import fold, one_line, shorten
from bot.modes.pathfinder.rules.casting import SpellList, SpellSource
from bot.modes.pathfinder.rules.creature import MOST_ATTACKS, Attack, Creature
from bot.modes.pathfinder.rules.creature_types import with_type_defences
from bot.modes.pathfinder.rules.figures import LENGTHS, SAVES, SCORES, TALLIES
from bot.modes.pathfinder.rules.riders import MANOEUVRES
from bot.modes.pathfinder.sheets import defences, features, movement, power_names, riders, spells
from bot.modes.pathfinder.sheets.arms import with_owner_properties
from bot.modes.pathfinder.sheets.asides import with_aside
from bot.modes.pathfinder.sheets.attacks import attacks_in
from bot.modes.pathfinder.sheets.damage import types_in
from bot.modes.pathfinder.sheets.fields import ATTACK_LINES, BlockField, take_fields
from bot.modes.pathfinder.sheets.figures import Figure, listed_skills, take_figures
from bot.modes.pathfinder.sheets.notation.printed import split_printed
from bot.modes.pathfinder.sheets.repertoire import SEE_TEXT, save_bonus
from bot.modes.pathfinder.sheets.words import (
    DC,
    LETTER,
    Omissions,
    compiled,
    items,
    key_of,
    keys_in,
    without,
)
from bot.rules.sheet import GENDER
from bot.sheets.reader import GEAR, GEAR_LENGTH
from bot.sheets.scanning import LabelledValue, SheetText

MOST_IN_A_LIST = 300  # feats, or spells under one heading
# Not the comma of `1,200 gp`, but the `with` of `longbow with 20 arrows`.
_ITEMS = r";|,(?![0-9]{3})| <block:with> (?=[0-9]+ (?:\S+ ){0,2}<ammunition:bow,crossbow,sling>)"
_NEXT_BONUS = r"[,;](?= ?[+-][0-9])"
_LARGEST_SURE_BONUS = 2
_DEFENCE_LISTS = {
    "dr": defences.with_reduction,
    "resist": defences.with_resistances,
    "immune": defences.with_immune,
    "weaknesses": defences.with_weaknesses,
}
# Bonuses, dice, DCs, a class's level, and a few words with a number that is no year.
_LOOKS_LIKE_A_FIGURE = (
    rf"(?<!\w)[+-] ?[0-9]|[0-9]d[0-9]|[0-9]%|<block:dc> ?[0-9]"
    r"|<block:class>.{0,30}\b[0-9]{1,2}\b"
    rf"|^(?:{LETTER}+[ .:=]+){{1,3}}[0-9]{{1,3}}(?:/[0-9]+)?$"
)


class StatBlock:
    """A stat block cut into figures and fields, from which a sheet is filled.

    `omitted` collects the text that could not be used.
    """

    def __init__(self, page: SheetText) -> None:
        self.omitted = Omissions()
        self._page = page
        self._fields = take_fields(page)
        if title := compiled(r"\A[^\n;|\0]{1,80}?(?=\s\(?<stat:cr>:? ?[0-9])").match(page.bare):
            self._title = page.typed(title)
        else:
            self._title = ""
        self._figures = take_figures(page)
        for field in self._under("skills"):
            skills, left = listed_skills(field.text)
            self._figures += skills
            self.omitted.weighty += left
        self._accounts: list[riders.AbilityText] = []
        self._features: list[str] = []

    def entries(self) -> Iterator[LabelledValue]:
        """Yield the block's labelled figures, and its gender.

        Sanity follows the scores, since it is worked out from them. A dash, as in `CMB -`, is
        skipped unless it stands for a score.
        """
        listed = (figure.entry for figure in self._figures)
        for entry in sorted(listed, key=lambda entry: entry.key == "sanity"):
            if entry.value.strip("-") or entry.key in SCORES:
                yield entry
        for field in self._under("unused"):
            key = key_of(field.label, "stat", LENGTHS)
            feet = (
                (movement.speed_in if key == "speed" else movement.feet_in)(field.text)
                if key
                else None
            )
            if key and feet is not None:
                yield LabelledValue(key, field.label, str(feet))
        labelled = (f.text for f in self._under("unused") if key_of(f.label, "stat", [GENDER]))
        if gender := next(labelled, "") or features.sex_in(self._page):
            yield LabelledValue(GENDER, "", gender)

    def attack_lines(self) -> list[tuple[str, str]]:
        return [(field.key, field.text) for field in self._under(*ATTACK_LINES)]

    def laid_over(self, sheet: Creature) -> Creature:
        """Return the sheet, already filled from `entries`, with the rest of the block added."""
        hit_dice = next((each.aside for each in self._figures if each.entry.key == "hp"), "")
        sheet = features.with_kind(features.with_role(sheet, self._page), self._page)
        sheet = features.with_level(sheet, self._page, hit_dice)
        for figure in map(self._without_save_bonuses, self._figures):
            sheet = with_aside(sheet, figure, self.omitted) if figure.aside else sheet
        for item in items(hit_dice):
            sheet = defences.with_defence(sheet, item) or sheet
        for field in self._fields:
            sheet = self._with_field(sheet, field)
        for text in self._page.unread():
            sheet = self._with_loose_text(sheet, text)
        sheet = self._with_attacks(self._with_gear(sheet))
        return self._within_limits(replace(sheet, features=self._listed_features()))

    def _without_save_bonuses(self, figure: Figure) -> Figure:
        """Return a save without the bonuses in its brackets, which become features.

        A number above the save's own may be a total, and so is left to be reported.
        """
        key, left = figure.entry.key, list[str]()
        if key not in SAVES or not re.fullmatch("[+-]?[0-9]+", figure.entry.value):
            return figure
        for item in items(figure.aside, _NEXT_BONUS):
            number, _, rest = item.partition(" ")
            text = f"{number} {figure.entry.label} {rest}"
            is_bonus = save_bonus(text) and int(number) <= max(
                _LARGEST_SURE_BONUS, int(figure.entry.value)
            )
            (self._features if is_bonus else left).append(text if is_bonus else item)
        return replace(figure, aside=", ".join(left))

    def _listed_features(self) -> tuple[str, ...]:
        """Return what the block lists or describes, other than the riders of its attacks."""
        described = {_bare_name(each.name): each.name for each in self._accounts if each.is_prose}
        special = (each.typed for each in self._accounts if not each.is_prose)
        found = []
        for text in (*special, *self._features):
            name = split_printed(text)[0]
            title = described.pop(_bare_name(name), "")
            is_renamed = title and fold(title) != fold(name) and not power_names.is_feature(name)
            whole = text.replace(name, title, 1) if is_renamed else text
            found.append(shorten(whole, limits.TEXT_LENGTH - 1) + SEE_TEXT * bool(title))
        return tuple(
            dict.fromkeys((*found, *(each + SEE_TEXT for each in described.values() if each)))
        )

    def passed_over(self) -> list[BlockField]:
        """Return the fields that no rule reads, such as Languages and Tactics."""
        return [
            field
            for field in self._under("unused", "tactics", "biography")
            if field.text
            and not key_of(field.label, "stat", (*LENGTHS, GENDER))
            and not key_of(field.label, "block", ["alignment-label"])
        ]

    def _under(self, *keys: str) -> list[BlockField]:
        return [field for field in self._fields if field.key in keys]

    def _with_field(self, sheet: Creature, field: BlockField) -> Creature:
        if read := _DEFENCE_LISTS.get(field.key):
            sheet, left = read(sheet, field.text)
            for item in left:
                sheet = self._with_item(sheet, item, field)
        elif field.key in ("defensive-abilities", "special-attacks", "qualities"):
            for item in items(field.text):
                sheet = self._with_item(sheet, item, field)
        elif field.key == "special-abilities":
            sheet = self._with_abilities(sheet, field)
        elif field.key == "unused" and key_of(field.label, "block", ["alignment-label"]):
            sheet = features.with_alignment(sheet, field.text) or sheet
        elif field.key == "unused" and key_of(field.label, "stat", ["reach"]):
            longer = islice(movement.longer_reaches(field.text[: limits.TEXT_LENGTH]), MOST_ATTACKS)
            sheet = replace(sheet, longer_reaches=dict(longer))
        elif field.key == "feats":
            sheet = features.with_feats(sheet, field.text)
        elif field.key in ("spells", "row"):
            sheet = _with_spells(sheet, field)
        return sheet

    def _with_abilities(self, sheet: Creature, field: BlockField) -> Creature:
        """Apply the special abilities that are known by name, and keep the others for riders.

        Players list theirs with no prose, and a name such as `Evasion (Ex)` is enough.
        """
        listed, accounts = riders.abilities_in(field.text)
        for item in items(listed, r"[,;\n]"):
            sheet = self._with_item(sheet, item, field)
        for account in accounts:
            changed = _with_defence_or_feature(sheet, account.name)
            self._accounts += [] if changed else [account]
            sheet = changed or sheet
        return sheet

    def _with_item(self, sheet: Creature, item: str, field: BlockField) -> Creature:
        if changed := _with_defence_or_feature(sheet, item):
            self.omitted.weighty += [item] * (changed.provisos != sheet.provisos)
            return changed
        if field.key == "special-attacks":
            self._accounts.append(riders.ability_text_of(item))
        elif field.key in ("qualities", "special-abilities", "defensive-abilities") or save_bonus(
            item
        ):
            self._features.append(item)
        elif field.key == "weaknesses":
            self.omitted.weighty.append(item)
        else:
            self.omitted.weighty.append(f"{field.label} {item}")
        return sheet

    def _with_loose_text(self, sheet: Creature, text: str) -> Creature:
        if fold(text) in (fold(sheet.name), fold(self._title)):
            return sheet
        bonuses = items(text, _NEXT_BONUS)
        if any(map(save_bonus, bonuses)):
            self._features += filter(save_bonus, bonuses)
            text = ", ".join(each for each in bonuses if not save_bonus(each))
        label, _, listed = text.partition(": ")
        name, pieces = split_printed(label)
        is_one_feature = listed and (power_names.is_feature(label) or power_names.is_list(name))
        if is_one_feature and not _with_defence_or_feature(sheet, text):
            text = f"{name} ({', '.join((*pieces, listed))})"
        left, known = [], len(self._features)
        for item in items(text, "[,|]|(?:^| )[/-] (?![0-9])"):
            changed = self._with_unlabelled(sheet, item) or features.with_description(sheet, item)
            if not changed:
                changed, unread = features.with_partial_description(sheet, item)
                left += unread
            elif changed.provisos != sheet.provisos:
                self.omitted.weighty.append(item)
            sheet = changed
        if listed and len(self._features) > known:  # the rest are features too
            self._features += (each.removeprefix(f"{label}: ") for each in left)
        elif rest := ", ".join(left).rstrip(" (/"):
            is_weighty = any(compiled(_LOOKS_LIKE_A_FIGURE).search(each) for each in left)
            (self.omitted.weighty if is_weighty else self.omitted.minor).append(rest)
        return sheet

    def _with_unlabelled(self, sheet: Creature, item: str) -> Creature | None:
        """Return the sheet with a feature that is under no heading, if it is a built-in one."""
        if changed := _with_defence_or_feature(sheet, item):
            return changed
        if power_names.is_feature(split_printed(item)[0]):
            self._features.append(item)
            return sheet
        _, colon, rest = item.partition(": ")  # under a heading of the player's own
        return self._with_unlabelled(sheet, rest) if colon and ": " not in rest else None

    def _with_gear(self, sheet: Creature) -> Creature:
        kept: list[str] = []
        for item in (each for field in self._under("gear") for each in items(field.text, _ITEMS)):
            fits = len(", ".join((*kept, item))) <= GEAR_LENGTH
            (kept if fits else self.omitted.minor).append(item)
        return replace(sheet, details={**sheet.details, GEAR: ", ".join(kept)}) if kept else sheet

    def _with_attacks(self, sheet: Creature) -> Creature:
        attacks, left = attacks_in(self.attack_lines())
        for item in left:  # a line of features may have run on from the attacks
            changed = self._with_unlabelled(sheet, item)
            self.omitted.weighty += [] if changed else [item]
            sheet = changed or sheet
        used: list[str] = []
        attacks = tuple(self._with_riders(attack, used) for attack in attacks)
        self._accounts = [e for e in self._accounts if fold(e.name) not in map(fold, used)]
        if any(a.automatic and not keys_in(a.name, "block", ["troop"]) for a in attacks):
            sheet = with_type_defences(sheet, "swarm")
        return replace(sheet, weapons=with_owner_properties(sheet, attacks))

    def _with_riders(self, attack: Attack, used: list[str]) -> Attack:
        carried = list(attack.riders)
        if not set(attack.types).isdisjoint(TALLIES):  # its own dice are the drain described
            plain = (each for each in self._accounts if not compiled(DC).search(each.text))
            used += (e.name for e in plain if types_in(e.name) == attack.types)
        if attack.automatic and not any(rider.kind == "distraction" for rider in carried):
            listed = (each.name for each in self._accounts)
            names = [name for name in listed if keys_in(name, "hazard", ["distraction"])]
            carried += map(riders.read_rider, names[:1])
        for place, rider in enumerate(carried):
            carried[place], names = riders.completed(rider, attack.name, self._accounts)
            used += names
            if not carried[place].is_complete:
                # One that has only a name is kept, and listed with the sheet's unknown powers.
                is_teachable = not rider.kind and split_printed(rider.name)[0]
                self.omitted.weighty += [] if is_teachable else [f"{attack.name}: {rider.name}"]
                used.append(rider.name)
            elif carried[place].proviso and rider.kind not in MANOEUVRES:
                self.omitted.weighty.append(f"{rider.name}: {carried[place].proviso}")
        return replace(attack, riders=tuple(carried))

    def _within_limits(self, sheet: Creature) -> Creature:
        lists = sheet.spell_lists
        self.omitted.weighty += [
            *sheet.feats[MOST_IN_A_LIST:],
            *sheet.features[MOST_IN_A_LIST:],
            *(each.name for spell_list in lists for each in spell_list.spells[MOST_IN_A_LIST:]),
        ]
        return replace(
            sheet,
            feats=sheet.feats[:MOST_IN_A_LIST],
            features=sheet.features[:MOST_IN_A_LIST],
            spell_lists=tuple(replace(each, spells=each.spells[:MOST_IN_A_LIST]) for each in lists),
        )


def _with_defence_or_feature(sheet: Creature, item: str) -> Creature | None:
    return defences.with_defence(sheet, item) or features.with_feature(sheet, item)


def _bare_name(name: str) -> str:
    """Return a name as `Aura sobs` lists the ability that is described as `Aura of Sobs`."""
    return fold(without("^<block:aura>(?: <block:of>)? | <block:aura>$", name) or name)


def _with_spells(sheet: Creature, field: BlockField) -> Creature:
    lists = list(sheet.spell_lists)
    if field.key == "spells":
        lists.append(spells.read_heading(field.label))
    lists = lists or [SpellList(source=SpellSource.SPELL_LIKE)]
    label = field.label if field.key == "row" else ""
    lists[-1] = spells.with_row(lists[-1], label, one_line(field.text))
    return replace(sheet, spell_lists=tuple(lists))
