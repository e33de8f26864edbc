"""The steps in which a newcomer builds a survivor, and the house rules that they follow."""

from collections.abc import Iterator, Sequence
from functools import partial

from bot.core.refusal import Refusal
from bot.core.text import clean_name, split_items
from bot.core.wording import Term
from bot.dice.parser import parse_amount
from bot.dice.roller import roll
from bot.features.builder import points
from bot.features.builder.drafts import SheetDraft
from bot.features.builder.parts import Builder, Button, Form, Menu, Option, Screen, Step, phrase
from bot.features.characters.parts import Overspend
from bot.locales import catalogue
from bot.locales.vocabulary import is_word
from bot.modes.usage_die.rules import creation
from bot.modes.usage_die.rules.creation import HIGHEST_ATTRIBUTE, LOWEST_ATTRIBUTE, MOST_GEAR
from bot.modes.usage_die.rules.survivor import ATTRIBUTES, SUITED
from bot.rules.sheet import Sheet
from bot.rules.switches import NumberSwitch, TextSwitch
from bot.sheets.lists import gives_mark
from bot.sheets.reader import ATTACKS, GEAR
from bot.sheets.scanning import LabelledValue
from bot.table.table import Table

_KIT, _SPECIES = "kit", "species"
_FAR_OVER = 1.25  # times the budget


def _is_off(typed: str) -> bool:
    return not typed or is_word(typed, "no") or is_word(typed, "none")


def _tidy_dice(typed: str) -> str:
    if _is_off(typed):
        return ""
    parse_amount(typed)
    return clean_name(typed)


def _tidy_species(typed: str) -> str:
    species = {} if _is_off(typed) else creation.read_species(typed)
    return ", ".join(f"{name} d{die}" for name, die in species.items())


POINTS = NumberSwitch(
    "du-attribute-points", 48, *(6 * each for each in (LOWEST_ATTRIBUTE + 1, HIGHEST_ATTRIBUTE))
)
DICE = TextSwitch("du-attribute-dice", "", _tidy_dice)  # rolled for each, in place of the points
HEALTH = NumberSwitch("du-starting-health", 20, 1, 500)
SPECIES = TextSwitch("du-species", "", _tidy_species)
SWITCHES = (POINTS, DICE, HEALTH, SPECIES)


def _steps(table: Table, draft: SheetDraft) -> Iterator[Step]:
    yield Step("species", _species)
    yield Step("rolled", _rolled) if table.switch(DICE) else Step("attributes", _attributes)
    yield Step("gear", _gear)


def _known_species(table: Table) -> dict[str, int]:
    usual = catalogue.line(table.settings.language, "usual-species")
    return creation.read_species(str(table.switch(SPECIES)) or usual)


def _species(table: Table, draft: SheetDraft) -> Screen:
    known = _known_species(table)
    options = [Option(name, name, phrase("build-essence", die=die)) for name, die in known.items()]
    choose = partial(draft.with_picks, _SPECIES)
    picked = [name for name in draft.picked(_SPECIES) if name in known]
    return Screen(
        [phrase("build-written", what=Term("stat-species"), text=name) for name in picked],
        menus=[Menu(_SPECIES, Term("stat-species"), options, choose, advances=True)],
        is_done=bool(picked),
    )


def _attributes(table: Table, draft: SheetDraft) -> Screen:
    budget = creation.attribute_budget(table.dial(POINTS))
    return points.spending(draft, budget, {"attributes": ATTRIBUTES}, wishes=())


def _rolled(table: Table, draft: SheetDraft) -> Screen:
    """Return the screen that rolls the attributes, once, and then lets two at a time be swapped."""
    dice, values = str(table.switch(DICE)), _attribute_values(table, draft)

    def roll_all() -> SheetDraft:
        totals = (max(0, roll(parse_amount(dice), table.dice).total) for _ in ATTRIBUTES)
        return draft.with_picks(DICE.key, map(str, totals))

    def swap(chosen: Sequence[str]) -> SheetDraft:
        if len(chosen) != 2:
            raise Refusal("swap-takes-two")
        first, second = chosen
        swapped = {**values, first: values[second], second: values[first]}
        return draft.with_picks(DICE.key, map(str, swapped.values()))

    if not values:
        button = Button("roll", Term("build-roll"), roll_all, is_primary=True)
        return Screen([phrase("build-dice", dice=dice)], [button], is_done=False)
    options = [Option(k, points.rated(k, value), points.use_of(k)) for k, value in values.items()]
    return Screen(
        [phrase("build-list", items=[each.label for each in options])],
        menus=[Menu("swap", Term("build-swap"), options, swap, ticked=())],
    )


def _attribute_values(table: Table, draft: SheetDraft) -> dict[str, int]:
    if table.switch(DICE):
        return dict(zip(ATTRIBUTES, map(int, draft.picked(DICE.key)), strict=False))
    return creation.attribute_budget(table.dial(POINTS)).own(draft.ratings)


def _gear(table: Table, draft: SheetDraft) -> Screen:
    def tick(chosen: Sequence[str]) -> SheetDraft:
        if len(chosen) > MOST_GEAR:
            raise Refusal("too-many-ticked", limit=MOST_GEAR)
        return draft.with_picks(_KIT, chosen)

    options = [Option(key, Term(f"gear-{key}"), Term(f"gear-{key}.use")) for key in creation.GEAR]
    title = phrase("build-pick", what=Term("stat-gear"), most=MOST_GEAR)
    carried = _carried(table, draft)
    return Screen(
        [phrase("build-written", what=Term("stat-gear"), text=carried)] if carried else [],
        menus=[Menu(_KIT, title, options, tick, draft.picked(_KIT))],
        form=Form("build-gear-form", (GEAR,)),
    )


def _carried(table: Table, draft: SheetDraft) -> str:
    names = (catalogue.line(table.settings.language, f"gear-{key}") for key in draft.picked(_KIT))
    return ", ".join(filter(None, (*names, draft.texts.get(GEAR))))


def _values(table: Table, draft: SheetDraft) -> Iterator[LabelledValue]:
    values: dict[str, object] = {"level": 1, "health": table.dial(HEALTH)}
    values |= _attribute_values(table, draft)
    for name, die in _known_species(table).items():
        if name in draft.picked(_SPECIES):
            values |= {_SPECIES: name, "essence": f"d{die}"}
    if carried := _carried(table, draft):
        values[GEAR] = carried
    if any(gives_mark(item, SUITED) for item in split_items(carried)):
        values[SUITED] = "yes"
    for key in draft.picked(_KIT):
        item, name = creation.GEAR[key], catalogue.line(table.settings.language, f"gear-{key}")
        if item.resource:
            values[item.resource] = "d8"
        if item.attack:
            yield LabelledValue(ATTACKS, ATTACKS, "{} {} ({})".format(name, *item.attack))
    yield from (LabelledValue(key, key, str(value)) for key, value in values.items())


BUILDER = Builder(steps=_steps, values=_values)


def overspent(table: Table, sheet: Sheet) -> tuple[Overspend, ...]:
    """Return the budget of attributes if the sheet is far over it, and they are not rolled."""
    total = Overspend(
        Term("points-attributes"), sum(map(sheet.value, ATTRIBUTES)), table.dial(POINTS)
    )
    return (total,) if total.spent > total.budget * _FAR_OVER and not table.switch(DICE) else ()
