"""Decides whether the players recognise an enemy's spell."""

from bot.core.wording import Term
from bot.modes.pathfinder import checks
from bot.modes.pathfinder.working import Working
from bot.rules.events import Tested
from bot.rules.switches import Toggle
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.audiences import Audience

NAME_ENEMY_SPELLS = Toggle("name-enemy-spells", False)
A_SPELL = Term("a-spell")
_SPELLCRAFT = "spellcraft"
_BASE_DC = 15


def is_recognised(working: Working) -> bool:
    """Rolls in secret for each trained witness. A channel of energy is no spell."""
    table, caster, spell = working.table, working.caster, working.spell
    seat = table.fight.order.find(caster.id) if table.fight else None
    is_friend = not caster.is_npc or (seat and seat.side is Side.PARTY)
    if is_friend or spell.dice or table.is_on(NAME_ENEMY_SPELLS):
        return True
    level = spell.rule.level if spell.level is None else spell.level
    present = roster.combatants(table, table.fight, Side.PARTY) or roster.present(table)
    results = []
    for witness in present:
        if not witness.is_npc and witness.sheet.can_fight and _SPELLCRAFT in witness.sheet.stats:
            check = checks.secret_check(table, witness, _SPELLCRAFT, _BASE_DC + level)
            table.tell(Tested(witness.name, witness.sheet.label(_SPELLCRAFT), check), Audience.GM)
            results.append(check.success)
    return any(results)
