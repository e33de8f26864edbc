"""Rolls attacks of opportunity, at once and within the post of whoever provokes them."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.features.fights import concealment
from bot.features.fights.attacks import PlannedAttack
from bot.features.fights.queueing import QueuedTurn
from bot.features.maps import fog
from bot.features.maps.board import Board, Creature
from bot.features.orders.state import orders_of
from bot.grid.reach import spaces_around
from bot.grid.squares import FEET, Square, distance
from bot.modes.pathfinder import bodies
from bot.modes.pathfinder.afflictions import NotSettled
from bot.modes.pathfinder.combat import attacks, circumstances, extras
from bot.modes.pathfinder.combat.circumstances import Pair
from bot.modes.pathfinder.combat.context import AttackOptions
from bot.modes.pathfinder.combat.extras import Extras
from bot.modes.pathfinder.common import is_flat_footed, sheet_of
from bot.modes.pathfinder.effects import affected
from bot.modes.pathfinder.on_map import turn_record
from bot.modes.pathfinder.powers import triggers
from bot.modes.pathfinder.rules.affected import unattached
from bot.modes.pathfinder.rules.figures import ability_modifier
from bot.rules.events import Event
from bot.rules.turns.effects import Bonus
from bot.table.state import Character
from bot.table.table import Table

OPPORTUNITY = "opportunity"
_CHARGING = unattached(Term("extra-charge"), (Bonus(-2, "target-ac"),))
_UNABLE = (*bodies.HELD, "total-defence", "blinded", "nauseated", "panicked", "confused")


class OpportunityTaken(Event, tag="opportunity-taken"):
    who: CharacterName
    target: CharacterName


def is_ready(table: Table, character: Character) -> bool:
    """Return whether a character can and will make another attack of opportunity this round."""
    orders = orders_of(table, character)
    if orders and not orders.takes_opportunities:
        return False
    creature, has_reflexes = (
        affected(table, character),
        bodies.has_power(table, character, "combat-reflexes"),
    )
    dex = ability_modifier(creature.score("dex"))
    is_off_guard = is_flat_footed(table, character) or creature.has("flat-footed")
    return (
        turn_record.record_of(table, character).opportunities < 1 + max(0, dex) * has_reflexes
        and (has_reflexes or not is_off_guard)
        and not any(map(creature.has, _UNABLE))
    )


def _foes_near(board: Board, creature: Creature, squares: int) -> list[Creature]:
    foes = (c for c in board.creatures if c.seat and c.side is not creature.side)
    near = (c for c in foes if distance(c.space, creature.space) <= squares + _outmost(c))
    return [each for each in near if each.character.sheet.can_fight and not each.token.height]


def _outmost(creature: Creature) -> int:
    """Return a distance that none of a creature's attacks passes, without working each one out."""
    sheet = sheet_of(creature.character)
    printed = max((sheet.value("reach"), *sheet.longer_reaches.values())) // FEET
    has_a_pole = any(each.reach for each in sheet.weapons)
    reach = (printed + creature.space.size) * (1 + has_a_pole)
    return reach + reach // 2  # reach goes further along a diagonal than distance does


def threats(
    board: Board, mover: Creature, squares: int, spared: Collection[int]
) -> Mapping[int, frozenset[Square]]:
    """Return the squares that each known foe threatens, for planning a move of that length.

    It goes by what anyone can see of a foe, so that a path tells nothing of its sheet's feats.
    """
    found = {}
    for foe in _foes_near(board, mover, squares):
        if mover.knows_of(foe) and foe.character.id not in spared:
            reaches = {reach for _, reach in bodies.threatening_weapons(board.table, foe.character)}
            found[foe.character.id] = frozenset(
                each.square
                for reach in reaches
                for each in spaces_around(foe.space, 1, reach.far)
                if reach.holds(foe.space, each)
            )
    return found


def would_strike(board: Board, creature: Creature) -> list[Creature]:
    """Return the foes that would strike a creature which provoked them where it stands."""
    table = board.table
    if creature.token.height or not creature.seat:
        return []
    near = [
        f for f in _foes_near(board, creature, 0) if bodies.weapon_against(board, f, creature.space)
    ]
    is_unseen = bool(near) and (
        not creature.is_seen or affected(table, creature.character).has("invisible")
    )
    return [
        foe
        for foe in near
        if (not is_unseen or affected(table, foe.character).granted("see-invisible"))
        and is_ready(table, foe.character)
        and not Pair(board, foe, creature).cover(is_melee=True)
    ]


def strike(
    table: Table,
    foe: Creature,
    target: Creature,
    for_moving: bool = False,
    is_charging: bool = False,
) -> int:
    """Make one attack of opportunity, and return the damage that it does."""
    board = Board.here(table)
    weapon = board and bodies.weapon_against(board, foe, target.space)
    if not (board and weapon and table.character(target.character.id).sheet.can_fight):
        return 0
    concealment.show(table, [foe.character])
    fog.note_sightings(board, [foe] * fog.is_new(foe))
    record = turn_record.record_of(table, foe.character)
    turn_record.save(table, foe.character, replace(record, opportunities=record.opportunities + 1))
    table.emit(OpportunityTaken(foe.name, target.name))
    # Mobility guards only against the attacks that movement provokes.
    added = extras.with_found(table, foe.character, Extras(), [OPPORTUNITY] * for_moving)
    added = replace(added, effects=(*added.effects, *[_CHARGING] * is_charging))
    weapon, roll_back = replace(weapon, bonuses=weapon.bonuses[:1]), table.savepoint()
    try:
        context = circumstances.context_for(
            table, foe.character, target.character, AttackOptions(added), weapon
        )
        wielded, riders = triggers.taught_riders(table, foe.character, weapon)
        if (taken := attacks.resolve_attack(context, wielded)) is not None:
            triggers.after_a_hit(context, weapon, riders, was_damaged=taken > 0)
    except Refusal:  # a foe's sheet must not refuse the command of whoever provoked it
        roll_back()
        table.emit(NotSettled(target.name, Term("power-name-opportunity")))
        return 0
    if not table.character(target.character.id).sheet.can_fight:
        _free_queued_attacks(table, target.character)
    return taken or 0


def _free_queued_attacks(table: Table, fallen: Character) -> None:
    """Let the attacks that are queued at a creature go for another foe.

    With no map it would still stand, so dropping them would keep the fight waiting.
    """
    for queued in table.documents.all(QueuedTurn):
        if fallen.id in queued.targets and isinstance(queued.plan, PlannedAttack):
            table.documents.put(replace(queued, or_any_foe=True))


def provoke(table: Table, character: Character, only: Character | None = None) -> int:
    """Let each foe that threatens a character strike it, or only one, and return the damage."""
    board = Board.here(table)
    creature = board.find(character.id) if board else None
    if not (board and creature):
        return 0
    foes = [c for c in would_strike(board, creature) if only is None or c.character.id == only.id]
    return sum(strike(table, foe, creature) for foe in foes)


def is_threatened(table: Table, character: Character) -> bool:
    """Return whether a foe that the character knows of would strike if it provoked."""
    board = Board.here(table)
    creature = board.find(character.id) if board else None
    return bool(board and creature and any(map(creature.knows_of, would_strike(board, creature))))
