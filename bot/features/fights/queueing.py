"""Queues turns that are decided beforehand, and keeps them private until they are played."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.stored import AnySubclass, Stored
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.characters import sheet_views
from bot.features.fights import last_attacks, ongoing, turns
from bot.features.fights.parts import Combat
from bot.rules.events import Event
from bot.rules.sheet import Stat
from bot.rules.turns.order import Early, Side
from bot.table import initiative, roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.dry_run import trial_table
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table


class Plan(Stored):
    """Represents an action that can be queued for a turn. Any package may add a subclass."""

    @property
    def label(self) -> Wording:
        raise NotImplementedError

    def helps(self, table: Table, actor: Character, targets: Sequence[Character]) -> bool:
        """Return whether this benefits its targets, and so is played even if things worsen."""
        return False

    def is_futile(self, table: Table, actor: Character, target: Character) -> bool:
        """Return whether the actor has seen that this does nothing to the target."""
        return False

    def at_another_foe(self, table: Table) -> "Plan":
        """Return this plan as it would be played against a different target."""
        return self

    def usual_targets(self, table: Table, actor: Character) -> Sequence[Character] | None:
        """Return the targets for when none is named, or None if it goes to the usual foe."""
        return None

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        """Take the action as its command would, with the same refusals, but leave the turn open."""
        raise NotImplementedError


# Returns the plan for a character's power of that name, with what `with` adds to it.
PLAN_NAMED = Hook[[Character, str, str | None], Plan | None]()


class SituationChanged(Refusal):
    """Refuses a queued turn because things have changed in a way that everyone can see."""


class QueuedTurn(Document, tag="queued-turn"):
    """Holds a character's queued turn, and how things stood when it was queued."""

    character: int
    id: int  # shared by all that one command queued
    user_id: int
    fight: int
    round: int
    plan: Annotated[Plan, AnySubclass]
    targets: tuple[int, ...]
    # How things stood when it was queued, to compare when it is played.
    fallen: tuple[int, ...]  # the targets that were already down
    vitality: int
    conditions: tuple[str, ...]
    or_any_foe: bool = False  # attack another foe if its targets are down by then

    @property
    def key(self) -> int:
        return self.character


class ShownTurn(Value):
    who: CharacterName
    what: Wording
    targets: tuple[CharacterName, ...]


class TurnQueued(Event, tag="turn-queued"):
    id: int
    turns: tuple[ShownTurn, ...]

    is_personal = True


class TurnUnqueued(Event, tag="turn-unqueued"):
    names: tuple[CharacterName, ...]

    is_personal = True


Aims = Sequence[tuple[Character, Sequence[Character]]]  # each actor, with their targets


def actors(table: Table, name: str | None) -> list[Character]:
    """Return the characters to queue for: those named, or else the caller's own.

    The caller must control them, as a deputy takes only turns that are open.
    """
    fight = turns.require_fight(table)
    if name is None:
        own = [each for each in roster.owned(table) if fight.order.find(each.id)]
        enemies = roster.combatants(table, fight, Side.ENEMIES) if table.is_gm else []
        standing = [each for each in enemies if each.sheet.can_fight]
        found = own[:1] or (standing if len(standing) == 1 else [])
    else:
        named = roster.targets(table, name)
        found = [each for each in named if each.sheet.can_fight] or named[:1]
    return [roster.require_control(table, c) for c in found or [roster.acting(table, None)]]


def queue(table: Table, plan: Plan, aims: Aims, or_any_foe: bool = False) -> None:
    """Queue the plan for each actor. One who is already up plays it now, and ends their turn."""
    up, batch = initiative.up(table, turns.require_fight(table)), table.new_id()
    waiting = [_queued(table, batch, plan, *aim) for aim in aims if aim[0] not in up]
    for actor, targets in (aim for aim in aims if aim[0] in up):
        plan.play(table, table.character(actor.id), targets)
        turns.finish_if_able(table, actor)
    for each in waiting:
        table.documents.put(replace(each, or_any_foe=or_any_foe))
    if waiting:
        turns_queued = tuple(shown(table, each) for each in waiting)
        table.emit(TurnQueued(batch, turns_queued), Audience.CALLER)


def of(table: Table, character_id: int) -> QueuedTurn | None:
    """Return the character's queued turn, if there is one."""
    return table.documents.get(QueuedTurn, character_id)


def shown(table: Table, queued: QueuedTurn) -> ShownTurn:
    """Return a queued turn with names in place of ids, for display."""
    names = tuple(each.name for each in ongoing.existing_characters(table, queued.targets))
    return ShownTurn(table.character(queued.character).name, queued.plan.label, names)


def cancel(table: Table, batch: int) -> None:
    """Cancel all the turns that one command queued."""
    found = [each for each in table.documents.all(QueuedTurn) if each.id == batch]
    if not found:
        raise Refusal("nothing-queued")
    owners = [roster.require_control(table, table.character(each.character)) for each in found]
    for each in found:
        table.documents.remove(each)
    table.emit(TurnUnqueued(tuple(each.name for each in owners)), Audience.CALLER)


def play(table: Table, queued: QueuedTurn) -> None:
    """Play a queued turn, or refuse it if things have changed too much since it was queued.

    Targets who have fallen since are left out. Unless the plan helps its targets, it is refused if
    no target is left, if the actor has a new condition, or if a player character has been hurt and
    is at half health or less.
    """
    actor, order = table.character(queued.character), turns.require_fight(table).order
    plan = queued.plan
    seated = [
        each for each in ongoing.existing_characters(table, queued.targets) if order.find(each.id)
    ]
    if (living := [c for c in seated if c.sheet.in_play]) and plan.helps(table, actor, living):
        plan.play(table, actor, living)
        return
    left = [
        each
        for each in seated
        if initiative.seems_able(table, actor, each) or each.id in queued.fallen
    ]
    if queued.or_any_foe and not left:
        plan = plan.at_another_foe(table)
        left = list(filter(None, [last_attacks.usual_target(table, actor)]))
    if queued.targets and not left:
        raise SituationChanged("queued-target-down")
    now = _vitality(table, actor)
    is_hurt = now.value < queued.vitality and now.max and now.value * 2 <= now.max
    if is_hurt and not actor.is_npc:  # enemies are hurt every round, and all would wait for the GM
        raise SituationChanged("queued-owner-hurt")
    if gained := set(sheet_views.shown_conditions(table, actor)) - set(queued.conditions):
        kind = Refusal if actor.is_npc else SituationChanged
        raise kind(
            "queued-new-condition",
            conditions=[actor.sheet.condition_name(c) for c in sorted(gained)],
        )
    plan.play(table, actor, left)


def drop_lapsed(table: Table) -> None:
    """Delete each queued turn whose turn has gone by, whether or not it was played."""
    for queued in table.documents.all(QueuedTurn):
        fights = (f for f in roster.fights_of(table, queued.character) if f.id == queued.fight)
        if not any(f.order.seat(queued.character).round <= queued.round for f in fights):
            table.documents.remove(queued)


def _queued(
    table: Table, batch: int, plan: Plan, actor: Character, targets: Sequence[Character]
) -> QueuedTurn:
    """Return the document for a queued turn, after checking that the plan could be played."""
    fight = turns.require_fight(table)
    for character in (actor, *targets):
        turns.require_seat(fight, character)
    if not actor.sheet.can_fight:
        raise Refusal("cannot-fight", who=actor.name)
    seat = fight.order.seat(actor.id)
    with trial_table(table) as trial:  # so that a refusal comes now, and not when the turn opens
        opened = fight.order.with_seat(replace(seat, early=Early.OPEN))
        trial.documents.put(replace(fight, order=opened))
        plan.play(trial, actor, targets)
    return QueuedTurn(
        actor.id,
        batch,
        table.caller.user_id or 0,
        fight.id,
        seat.round + (seat.early is Early.FINISHED),
        plan,
        tuple(each.id for each in targets),
        fallen=tuple(each.id for each in targets if not initiative.seems_able(table, actor, each)),
        vitality=_vitality(table, actor).value,
        conditions=sheet_views.shown_conditions(table, actor),
    )


def _vitality(table: Table, character: Character) -> Stat:
    return table.mode.part(Combat).figures(table, character).get(character.sheet.vitality, Stat(0))
