"""Reads the `with` option of an attack, which names circumstances, powers and extra dice."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import cache, partial

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.value import Value
from bot.features.fights.parts import AttackRequest
from bot.grid.squares import square_named
from bot.locales.vocabulary import is_word, list_items, vocabulary
from bot.modes.pathfinder import stances
from bot.modes.pathfinder.effects import affected, figures_for, known, rolled_total
from bot.modes.pathfinder.rules.affected import Affected, unattached
from bot.modes.pathfinder.rules.conditions import DIRTY_TRICKS
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import DamageDice
from bot.modes.pathfinder.rules.lasting import bonuses_of
from bot.modes.pathfinder.rules.powers import Rule, Trigger
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.damage import read_parts
from bot.modes.pathfinder.sheets.repertoire import OwnPower, own_power
from bot.modes.pathfinder.taught import library_of, repertoire_of
from bot.rules.options import Manoeuvre
from bot.rules.turns.effects import Effect
from bot.table.state import Character
from bot.table.table import Table

SNEAK, FLANK, CHARGE, POINT_BLANK = "sneak", "flank", "charge", "point-blank"
MOVE, RANGE = "move", "range"  # which can only be ruled out
COVERS = ("cover", "partial-cover", "improved-cover")
CONCEALMENTS = ("concealment", "total-concealment")
_MOST_EXTRAS = 10
_ON_TARGET = "target-"
_NAMEABLE = (Trigger.WITH_ATTACK, Trigger.STANCE, Trigger.ALWAYS)


class GrappleChoice(StrEnum):
    """What a grapple check is for, once there is a grapple."""

    HOLD = "hold"
    DAMAGE = "damage"
    PIN = "pin"
    ESCAPE = "escape"
    RELEASE = "release"


class Extras(Value):
    """What the `with` option adds to one attack, such as flanking, cover or more dice."""

    powers: tuple[OwnPower, ...] = ()
    effects: tuple[Effect, ...] = ()  # the powers' bonuses
    dice: tuple[DamageDice, ...] = ()
    trick: str | None = None  # the condition that a dirty trick is to bring
    grapple: GrappleChoice = GrappleChoice.HOLD
    square: str | None = None  # where a reposition is to put its target
    ruled_out: frozenset[str] = frozenset()  # what a map must not add, as in `no cover`

    @property
    def keys(self) -> tuple[str, ...]:
        return tuple(each.key for each in self.powers)

    @property
    def on_target(self) -> list[Effect]:
        """Return the bonuses that the target gets, as from cover."""
        return [
            replace(
                each,
                bonuses=tuple(
                    replace(bonus, to=bonus.to.removeprefix(_ON_TARGET))
                    for bonus in each.bonuses
                    if bonus.to.startswith(_ON_TARGET)
                ),
                key="",
            )
            for each in self.effects
        ]

    def without(self, *keys: str) -> "Extras":
        powers = tuple(each for each in self.powers if each.key not in keys)
        return replace(
            self, powers=powers, effects=tuple(e for e in self.effects if e.key not in keys)
        )


@cache
def extra_names() -> Names[str]:
    """Return the names of the built-in extras, which hold for one attack only."""
    keys = (key for key, line in power_names.lines(False).items() if ": with an attack" in line)
    return Names("extra", map(power_names.entry, keys))


def offered(table: Table, sheet: Creature) -> list[OwnPower]:
    """Return the extras that anyone may name, and those of the sheet."""
    powers = repertoire_of(table, sheet)
    found = {each.key: each for each in (*powers.library.for_anyone(), *powers.powers)}
    return [each for each in found.values() if each.power.trigger is Trigger.WITH_ATTACK]


def read(table: Table, attacker: Affected, request: AttackRequest) -> Extras:
    """Parse the `with` option of an attack."""
    items = list_items(clean_text(request.with_)) if request.with_ is not None else []
    limits.within("with", len(items), highest=_MOST_EXTRAS)
    found, sheet = Extras(), attacker.sheet
    powers: list[OwnPower] = []
    for item in (*items, *[POINT_BLANK] * request.point_blank):
        trick = request.manoeuvre is Manoeuvre.DIRTY_TRICK and known().exactly(item)
        choice = request.manoeuvre is Manoeuvre.GRAPPLE and vocabulary(
            "grapple", GrappleChoice
        ).exactly(item)
        if request.manoeuvre is Manoeuvre.REPOSITION and square_named(item):
            found = replace(found, square=item)
        elif any(each.isdigit() for each in item):
            found = replace(found, dice=(*found.dice, *read_parts(item.removeprefix("+"), sheet)))
        elif is_a_denial(item):
            found = replace(found, ruled_out=found.ruled_out | _denied(item))
        elif trick and trick.thing in DIRTY_TRICKS:
            found = replace(found, trick=trick.thing)
        elif choice:
            found = replace(found, grapple=GrappleChoice(choice.thing))
        else:
            powers += _named(table, sheet, item)
    # What is on already needs no naming, and must not count twice.
    is_new = (
        e for e in powers if e.power.trigger is not Trigger.ALWAYS and not attacker.has(e.key)
    )
    chosen = tuple({each.key: each for each in is_new}.values())
    return replace(
        found, powers=chosen, effects=tuple(_as_effect(table, attacker, e) for e in chosen)
    )


def is_a_denial(item: str) -> bool:
    first, _, rest = item.partition(" ")
    return bool(rest) and is_word(first, "without")


def _denied(item: str) -> set[str]:
    """Return the keys that an item such as `no cover` rules out."""
    known = (*vocabulary("overruled", (MOVE, RANGE)).entries, *extra_names().entries)
    return _with_its_kind(Names("extra", known).pick(item.partition(" ")[2]))


def _with_its_kind(key: str) -> set[str]:
    return next(({*each} for each in (COVERS, CONCEALMENTS) if key in each), {key})


def with_found(table: Table, attacker: Character, given: Extras, keys: Iterable[str]) -> Extras:
    """Return the extras with those that a map calls for, unless `with` has settled them."""
    settled = {*given.keys, *given.ruled_out}
    wanted = (key for key in keys if settled.isdisjoint(_with_its_kind(key)))
    powers = [own_power(each) for each in map(library_of(table).by_key, wanted) if each]
    if not powers:
        return given
    creature = affected(table, attacker, in_own_turn=True)
    effects = (_as_effect(table, creature, each) for each in powers)
    return replace(given, powers=(*given.powers, *powers), effects=(*given.effects, *effects))


def _named(table: Table, sheet: Creature, item: str) -> Sequence[OwnPower]:
    """Return the extras that one list item names.

    Commas are awkward on a phone, so `flank sneak` names two.
    """
    own = repertoire_of(table, sheet).with_trigger(*_NAMEABLE)
    names = Names("extra", {e.key: e.named for e in (*offered(table, sheet), *own)}.values())
    words = [names.exactly(word) for word in item.split() if not is_word(word, "and")]
    if words and all(words) and not names.exactly(item):
        return [each.thing for each in words if each]
    stance = None if names.matching(item) else stances.names(table, sheet).exactly(item)
    return [stance.thing if stance else names.pick(item)]


def _as_effect(table: Table, attacker: Affected, own: OwnPower) -> Effect:
    """Return an extra's bonuses as an effect, so that they stack with the others."""
    if own.key == SNEAK and attacker.sheet.value("sneak-attack") < 1:
        raise Refusal("no-sneak-attack", who=attacker.sheet.shown_name)
    if own.power.trigger is Trigger.STANCE and Rule.UPKEEP in own.power.rules:
        raise Refusal("is-a-stance", name=own.label)
    figures = figures_for(attacker, own.power)
    brief = (each for each in own.power.outcomes_at(figures) if not each.lasts)
    bonuses = bonuses_of(own.power, brief, figures, roll=partial(rolled_total, table))
    return unattached(own.label, bonuses, own.key)
