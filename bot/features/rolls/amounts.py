"""Deals damage and healing outside attacks, for `/damage`, `/heal`, saves and items."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.dice.amounts import Points, roll_in_parts
from bot.dice.results import Result
from bot.dice.syntax import Node
from bot.features.characters import group_rolls, reporting
from bot.features.characters.parts import Health
from bot.features.fights import consequences, turn_actions
from bot.features.fights.consequences import Consequence, Healing, PlainDamage
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE, TurnAction
from bot.features.rolls import rolling
from bot.rules.checks import damage_after_save
from bot.rules.events import Event, InStory
from bot.table import initiative, roster
from bot.table.requests import ModeRequest
from bot.table.state import Character
from bot.table.table import Table


class AmountRequest(ModeRequest):
    """Holds the options of `/damage` or `/heal`."""

    targets: str
    amount: str
    nonlethal: bool = False
    temporary: bool = False


class AmountGiven(Event, tag="amount-given"):
    names: tuple[CharacterName, ...]
    amount: Result | None  # None if it is secret
    heals: bool
    by: CharacterName | None = None

    in_story = InStory.ALWAYS


class Amount(Value):
    """Holds a parsed amount of damage or healing."""

    dice: Node
    private_to: Character | None = None  # the character whose private figure it names, if any


class Share(Value):
    """Describes the damage or healing that one target is to receive."""

    actor: int
    target: int
    parts: tuple[Points, ...]
    nonlethal: bool = False
    temporary: bool = False
    save: str = ""  # the key of the save that halves it, if any
    saved: bool = False

    @property
    def points(self) -> int:
        total = max(0, sum(each.amount for each in self.parts))
        return damage_after_save(total, self.saved, bool(self.save))


def _plain_damage(share: Share) -> Consequence:
    return PlainDamage(share.actor, (share.target,), share.points, share.nonlethal)


def plain_healing(share: Share) -> Consequence:
    return Healing(share.actor, (share.target,), share.points, share.temporary)


class DamageRules(Value, kw_only=True):
    """Holds a mode's rules for typed damage and healing.

    A mode may leave this part out. The words in an amount are then only a label.
    """

    damage: Callable[[Share], Consequence] = _plain_damage
    healing: Callable[[Share], Consequence] = plain_healing
    # Returns the damage that a share will do, going only by what everyone may know.
    foreseen: Callable[[Table, Share], int] = lambda _table, share: share.points


def damage_rules(table: Table) -> DamageRules:
    return table.mode.find(DamageRules) or DamageRules()


def damage(table: Table, request: AmountRequest, reaction: bool = False) -> None:
    if not (table.is_gm or table.is_on(PLAYERS_DEAL_DAMAGE)):
        raise Refusal("damage-is-the-gms")
    characters = roster.within_reach(table, request.targets)
    action = begin_against(table, characters, deals_damage=True, reaction=reaction)
    parts = _roll(table, action, request, characters, heals=False)
    shares = [Share(action.actor_id, each.id, parts, request.nonlethal) for each in characters]
    deal(table, action, shares)


def begin_against(
    table: Table, targets: Sequence[Character], deals_damage: bool, reaction: bool
) -> TurnAction:
    """Begin the action that affects these targets.

    What a player does to their own characters alone is not an action, and may be noted at any time.
    """
    if not table.is_gm and all(roster.may_view_sheet(table, each) for each in targets):
        return TurnAction(roster.acting(table, None))
    return turn_actions.begin(table, deals_damage=deals_damage, reaction=reaction)


def deal(table: Table, action: TurnAction, shares: Sequence[Share]) -> None:
    """Deal each share of damage to its target, or hold it if the turn is early."""
    due = {each.target: damage_rules(table).damage(each) for each in shares if each.points}
    group_rolls.for_each(
        table,
        map(table.character, due),
        lambda target: consequences.deliver(table, due[target.id], action.is_early),
    )


def parse_for_action(table: Table, action: TurnAction, notation: str) -> Amount:
    """Parse an amount, which may name a figure of the actor's.

    For a GM with no actor, it may name a figure of the one combatant that they have up.
    """
    up = [action.actor] if action.actor else initiative.up_for_caller(table)
    return parse_for(table, up[0] if len(up) == 1 else None, notation)


def parse_for(table: Table, actor: Character | None, notation: str) -> Amount:
    """Parse an amount, and note whether it names a private figure of the actor's."""
    named: set[str] = set()
    dice = rolling.amount_for(table, actor, notation, named)
    is_private = actor is not None and reporting.reveals_private(table, actor, named)
    return Amount(dice, actor if is_private else None)


def heal(table: Table, request: AmountRequest) -> None:
    characters = roster.within_reach(table, request.targets)
    if dead := next((each for each in characters if "dead" in each.sheet.conditions()), None):
        raise Refusal("dead-cannot-heal", who=dead.name)
    action = turn_actions.begin(table)
    parts = _roll(table, action, request, characters, heals=True)

    def heal_one(target: Character) -> None:
        share = Share(action.actor_id, target.id, parts, temporary=request.temporary)
        consequences.deliver(table, damage_rules(table).healing(share), action.is_early)

    group_rolls.for_each(table, characters, heal_one)


def _roll(
    table: Table,
    action: TurnAction,
    request: AmountRequest,
    targets: Sequence[Character],
    heals: bool,
) -> tuple[Points, ...]:
    """Roll and announce the amount, and return its parts."""
    request.allow_only(table.mode.part(Health).options, table.settings.mode)
    amount = parse_for_action(table, action, request.amount)
    rolled, parts = roll_in_parts(amount.dice, table.dice)
    if rolled.total < 0 and not rolled.has_dice:
        raise Refusal("negative-amount")
    names = tuple(each.name for each in targets)
    announce(table, amount, AmountGiven(names, rolled, heals, roster.actor_name(table)))
    return parts


def announce(table: Table, amount: Amount, given: AmountGiven) -> None:
    """Emit a rolled amount, keeping its numbers for the owner of any private figure in it."""
    if amount.private_to:
        table.emit(replace(given, amount=None))
        reporting.emit_to_owner(table, amount.private_to, given)
    else:
        table.emit(given)
