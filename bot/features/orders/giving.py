"""Sets, shows and clears standing orders and deputies."""

from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text, shorten
from bot.core.value import Value
from bot.features.characters.parts import Sheets
from bot.features.fights import attacks, queueing
from bot.features.fights.parts import AttackRequest, AttackSequence, Combat
from bot.features.fights.queueing import QueuedTurn, ShownTurn
from bot.features.orders import state
from bot.features.orders.state import Orders, Routine, orders_of
from bot.locales.spans import read_span
from bot.locales.vocabulary import is_word
from bot.rules import durations
from bot.rules.events import Event
from bot.rules.turns.clock import TURN_HOURS
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.dry_run import trial_table
from bot.table.state import Character
from bot.table.table import Table

MOST_ORDERS = 100
_UNITS = {"minutes": durations.MINUTE, "hours": durations.HOUR, "days": durations.DAY}
_USUAL_ATTACK = AttackRequest(None)


class OrdersRequest(Value):
    """The options of `/orders set`."""

    attack: AttackRequest
    target: str | None = None
    text: str | None = None
    after: str | None = None
    deputy: int | None = None
    opportunity: bool | None = None


class OrdersGiven(Event, tag="orders-given"):
    who: CharacterName
    routine: Routine | None
    deputy: int | None
    takes_opportunities: bool = True

    is_personal = True


class DeputyNamed(Event, tag="deputy-named"):
    who: CharacterName
    deputy: int


class OrdersCleared(Event, tag="orders-cleared"):
    names: tuple[CharacterName, ...]

    is_personal = True


class OrdersView(Value):
    """The standing orders and queued turns that `/orders show` lists."""

    orders: tuple[OrdersGiven, ...]
    queued: tuple[ShownTurn, ...]


def give(table: Table, request: OrdersRequest, name: str | None) -> None:
    """Set the routine, the deputy or both for the named characters.

    Setting only one of the two leaves the other as it was.
    """
    attacks.validate(table, request.attack)
    for character in _characters(table, name):
        was = orders_of(table, character) or Orders(character.id)
        routine = _routine(table, character, request, was.routine)
        deputy = _deputy(table, character, request.deputy) if request.deputy else was.deputy
        strikes = was.takes_opportunities if request.opportunity is None else request.opportunity
        table.documents.put(Orders(character.id, routine, deputy, strikes))
        table.emit(OrdersGiven(character.name, routine, deputy, strikes), Audience.CALLER)
        if deputy and deputy != was.deputy:
            table.emit(DeputyNamed(character.name, deputy))
        if routine != was.routine:
            state.reset_marks(table, character)
    if len(table.documents.all(Orders)) > MOST_ORDERS:
        raise Refusal("too-many-orders", limit=MOST_ORDERS)


def clear(table: Table, name: str | None) -> None:
    """Remove the named characters' routines, deputies and queued turns."""
    characters = _characters(table, name)
    found = [(c, orders_of(table, c), queueing.of(table, c.id)) for c in characters]
    names = tuple(character.name for character, *documents in found if any(documents))
    if not names:
        raise Refusal("no-orders", who=[each.name for each in characters])
    for _, orders, queued in found:
        for document in filter(None, (orders, queued)):
            table.documents.remove(document)
    table.emit(OrdersCleared(names), Audience.CALLER)


def show(table: Table, name: str | None) -> OrdersView:
    """Return the orders and queued turns of the named characters, or of all the caller controls."""
    if name is None and table.is_gm:
        ids = {each.character for each in table.documents.all(Orders)}
        ids |= {each.character for each in table.documents.all(QueuedTurn)}
        characters = directory.characters(table, sorted(ids))
    else:
        characters = _characters(table, name) if name else roster.owned(table)
    orders = ((each.name, orders_of(table, each)) for each in characters)
    queued = filter(None, (queueing.of(table, each.id) for each in characters))
    return OrdersView(
        tuple(
            OrdersGiven(who, o.routine, o.deputy, o.takes_opportunities) for who, o in orders if o
        ),
        tuple(queueing.shown(table, each) for each in queued),
    )


def _characters(table: Table, name: str | None) -> list[Character]:
    """Return the characters that a name, a list of names or a side stands for.

    An NPC's own name is accepted even while its copies fight, and its orders cover them all.
    """
    if name and (
        len(roster.split_names(table, name)) > 1 or any(is_word(name, side) for side in Side)
    ):
        return [roster.require_control(table, each) for each in roster.targets(table, name)]
    return [roster.acting(table, name, originals=True)]


def _routine(
    table: Table, character: Character, request: OrdersRequest, was: Routine | None
) -> Routine | None:
    """Build the routine that a request asks for.

    A request with only a delay adjusts the old routine, and one with no attack or text keeps it.
    """
    user_id = table.caller.user_id or 0
    seconds = None if request.after is None else _seconds(request.after)
    names_an_attack = request.attack != _USUAL_ATTACK or request.target is not None
    if not names_an_attack and request.text is None:
        if was and seconds is not None:
            return replace(was, user_id=user_id, after_seconds=seconds)
        if (request.deputy or request.opportunity is not None) and seconds is None:
            return was
    text = None if request.text is None else clean_text(request.text)
    named, known = request.attack.weapon, table.mode.part(Sheets).weapon_names(character.sheet)
    if named and not known.matching(named):
        plans = queueing.PLAN_NAMED.run(table, character, named, request.attack.with_)
        if plan := next(filter(None, plans), None):
            return Routine(user_id, None, _targets(table, request.target), text, seconds, plan)
    attack = (
        _validated_attack(table, character, request.attack) if names_an_attack or not text else None
    )
    return Routine(user_id, attack, _targets(table, request.target), text, seconds)


def _validated_attack(table: Table, character: Character, attack: AttackRequest) -> AttackRequest:
    """Try the attack without saving it, and return it with its weapon's full name.

    That way a typo is refused at once, and not on the day when the orders are needed.
    """
    if attack.weapon:
        weapons = table.mode.part(Sheets).weapon_names(character.sheet)
        attack = replace(attack, weapon=weapons.pick(attack.weapon))
    with trial_table(table) as trial:
        # Try it as a GM, so that a temporary condition does not refuse it.
        trial.caller = replace(trial.caller, user_id=next(iter(table.settings.gms), None))
        sequence = AttackSequence(trial, character, [character], (), early=False)
        try:
            table.mode.part(Combat).attack(trial, sequence, attack)
        except Refusal as refusal:
            if refusal.key != "figure-missing":  # the attacker is only a stand-in target here
                raise
    return attack


def _targets(table: Table, typed: str | None) -> tuple[str, ...]:
    if typed is None or any(is_word(typed, side) for side in Side):
        return ()
    names = tuple(each.name for each in roster.targets(table, typed))
    return names[: limits.COMBATANTS]


def _seconds(typed: str) -> int:
    """Parse a delay into seconds. A number with no unit is hours."""
    text = f"{typed}h" if typed.strip().isdecimal() else typed
    seconds = 0 if is_word(typed, "now") else read_span(text, _UNITS)
    if seconds is None or seconds > TURN_HOURS.highest * durations.HOUR:
        raise Refusal("not-a-wait", text=shorten(typed, 40), hours=TURN_HOURS.highest)
    return seconds


def _deputy(table: Table, character: Character, user_id: int) -> int:
    if character.is_npc:
        raise Refusal("npc-has-no-deputy", who=character.name)
    players = {each.player for each in directory.players(table) if not each.retired}
    if user_id not in players - {character.player}:
        raise Refusal("deputy-is-a-player", who=character.name)
    return user_id
