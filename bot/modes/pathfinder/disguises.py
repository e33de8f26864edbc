"""Keeps the bonuses and immunities that would give a disguised NPC away out of public posts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules import rolls
from bot.modes.pathfinder.rules.affected import Affected
from bot.rules.checks import Check
from bot.rules.events import Tested
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


def as_it_appears(creature: Affected, opponent: Character | None) -> Affected:
    """Return a creature without the bonuses that would give a disguised opponent's kind away."""
    if opponent is None or not opponent.is_disguised:
        return creature
    return creature.unaware_of(sheet_of(opponent))


def as_shown(check: Check, creature: Affected, key: str, foe: Character | None) -> Check:
    """Return a creature's save or check as the players may see it."""
    apparent = as_it_appears(creature, foe)
    if apparent is creature:
        return check
    return rolls.with_replaced(check, creature.check(key), apparent.check(key))


def emit_test(
    table: Table, who: Character, what: Wording, check: Check, shown: Check, hidden: bool
) -> None:
    """Emit a check for the GM, and `shown` in its place for the players."""
    if shown == check or who.is_npc:  # an NPC's modifiers are the GM's in any case
        reporting.emit_test(table, who, what, check, hidden)
    else:
        whole = Tested(who.name, what, check)
        veiled = replace(whole, check=shown.without_target() if hidden else shown)
        reporting.emit_veiled(table, whole, veiled)


def feign_save(table: Table, target: Character, kind: str) -> None:
    """Show the players a successful save, in place of an immunity that they cannot see."""
    made = Check(20, (), (), None, success=True)
    table.emit(Tested(target.name, target.sheet.label(kind), made))


@contextmanager
def kept_for_gm(table: Table, target: Character) -> Iterator[None]:
    """Put the events of the block behind the GM's button, if the target is disguised."""
    if not target.is_disguised:
        yield
        return
    with reporting.capture_events(table) as events:
        yield
    for each in events:
        table.emit(each, Audience.GM)
