"""What the usage-die use cases share: house rules, the attribute roll and the interval's length."""

from dataclasses import replace

from bot.features.characters import reporting
from bot.modes.usage_die.rules import attributes
from bot.modes.usage_die.rules.survivor import Survivor
from bot.rules.checks import Check, Modifier, Modifiers
from bot.rules.durations import TURN
from bot.rules.events import Tested
from bot.rules.options import Edge
from bot.rules.switches import Choice, NumberSwitch
from bot.table.state import Character
from bot.table.table import Table

FAMILY = "du"
ROLL = Choice("du-roll", "high", ("high", "under"))
AT_ZERO = Choice("du-at-zero", "dead", ("dead", "unconscious"))
LEVELS_PER_PENALTY = NumberSwitch("du-levels-per-penalty", 1, 1, 20)
INTERVAL = NumberSwitch("du-interval", 6, 1, 360)


def sheet_of(character: Character) -> Survivor:
    return character.sheet.of(Survivor)


def roll_attribute(
    table: Table, who: Character, attribute: str, modifiers: Modifiers, edge: Edge | None = None
) -> Check:
    under = table.choice(ROLL) == "under"
    return attributes.roll_attribute(sheet_of(who), attribute, table.dice, modifiers, edge, under)


def emit_roll(
    table: Table, who: Character, attribute: str, check: Check, foe: Character | None
) -> None:
    """Emit an attribute roll. Against an NPC, whose level is the GM's, the penalty is not shown."""
    tested = Tested(who.name, who.sheet.label(attribute), check)
    if foe and foe.is_npc and not who.is_npc:
        veiled = replace(tested, check=attributes.without_penalty(check))
        reporting.emit_veiled(table, tested, veiled)
    else:
        reporting.emit_test(table, who, tested.what, check)


def level_penalty(table: Table, who: Character, level: int) -> Modifier:
    """Return the character's penalty against a foe or a barrier of that level."""
    return attributes.superior_foe(sheet_of(who), level, table.dial(LEVELS_PER_PENALTY))


def time_units(table: Table) -> dict[str, int]:
    """Return the seconds in an interval, the unit of game time that this mode adds."""
    return {"intervals": table.dial(INTERVAL) * TURN}
