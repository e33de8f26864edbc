"""Plays queued turns and standing orders when they are due, by the same rules as a command."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.fights import attacks, last_attacks, queueing, turns
from bot.features.fights.queueing import Plan, QueuedTurn, SituationChanged
from bot.features.orders import state
from bot.features.orders.state import Orders, Routine, TurnMark, routine_of
from bot.features.waiting import questions, timers
from bot.features.waiting.awaited import Awaited, AwaitedKind, all_awaited
from bot.features.waiting.state import Question, Timer
from bot.rules.events import Event, InStory
from bot.rules.turns import clock
from bot.rules.turns.order import Side, beaten_side
from bot.table import initiative, roster
from bot.table.audiences import Audience
from bot.table.due_actions import DueAction
from bot.table.hooks import Hook
from bot.table.state import Character, Fight
from bot.table.table import Table

IS_ON_A_MAP = Hook[[], bool]()


class PlayableTurn(Value):
    """An open turn or question of a character who has a routine or a queued turn."""

    awaited: Awaited
    token: str
    character: Character
    routine: Routine | None
    queued: QueuedTurn | None

    @property
    def key(self) -> str:
        return f"{self.awaited.subject}/{self.token}"

    @property
    def is_turn(self) -> bool:
        return self.awaited.kind is AwaitedKind.FIGHT

    @property
    def place(self) -> tuple[int, int]:
        """Return the pair of the fight's id, or `QUESTIONS`, and the character's id."""
        return (self.awaited.id if self.is_turn else state.QUESTIONS, self.character.id)


def all_open(table: Table) -> list[PlayableTurn]:
    """Return every open turn and question that the bot has instructions for."""
    has_instructions = any(map(table.documents.all, (Orders, QueuedTurn)))
    return list(_all_open(table)) if has_instructions else []


def mark_of(table: Table, duty: PlayableTurn) -> TurnMark:
    return state.autoplay_state(table).marks.get(duty.key, TurnMark(duty.character.id))


def timer_of(table: Table, duty: PlayableTurn) -> Timer | None:
    """Return the timer of the turn or question, or None if it has only just opened."""
    timer = table.documents.get(Timer, duty.awaited.subject)
    return timer if timer and duty.token in timer.debts else None


def queued_now(table: Table, duty: PlayableTurn) -> QueuedTurn | None:
    """Return the queued turn to play, unless it is held back."""
    return None if mark_of(table, duty).is_held_back else duty.queued


def orders_due_at(table: Table, duty: PlayableTurn) -> datetime | None:
    """Return when the character's routine is to be followed, or None if no time is set."""
    routine, mark, player = duty.routine, mark_of(table, duty), duty.character.player
    if routine is None or mark.has_failed or table.settings.paused:
        return None
    is_at_once = routine.after_seconds == 0 or bool(player and table.is_away(player))
    if is_at_once and not mark.is_held_back:
        return table.now
    timer, pace = timer_of(table, duty), timers.pace(table)
    if timer is None:
        return None
    if not routine.after_seconds:
        return clock.deadline(timer.clock, pace)
    wait = timedelta(seconds=routine.after_seconds)
    shared = clock.when_counted(timer.clock, pace, wait)
    return max(shared, pace.calendar.after(mark.began, wait)) if shared and mark.began else shared


def are_orders_due(table: Table, duty: PlayableTurn) -> bool:
    due_at = orders_due_at(table, duty)
    return due_at is not None and due_at <= table.now


def would_repeat(table: Table, duty: PlayableTurn) -> bool:
    """Return whether the character's orders were followed here since a person last acted."""
    return duty.place in state.autoplay_state(table).unattended


def next_alarm(table: Table) -> datetime | None:
    """Return the next time at which standing orders will be followed, or will stop a fight."""

    def is_wanted(duty: PlayableTurn) -> bool:
        can_stop = duty.is_turn and duty.awaited.id not in state.autoplay_state(table).stopped
        return can_stop or not would_repeat(table, duty)

    moments = (orders_due_at(table, each) for each in all_open(table) if is_wanted(each))
    return min(filter(None, moments), default=None)


def _all_open(table: Table) -> Iterator[PlayableTurn]:
    for awaited in all_awaited(table):
        for debt in awaited.debts:
            if debt.character is not None:
                character = table.character(debt.character)
                routine, queued = routine_of(table, character), _queued(table, awaited, character)
                if routine or queued:
                    yield PlayableTurn(awaited, debt.token, character, routine, queued)


def _queued(table: Table, awaited: Awaited, character: Character) -> QueuedTurn | None:
    """Return what the character queued for this very turn, unless they have acted early."""
    queued = queueing.of(table, character.id)
    if queued is None or (awaited.kind, awaited.id) != (AwaitedKind.FIGHT, queued.fight):
        return None
    seat = table.documents.need(Fight, awaited.channel_id).order.seat(character.id)
    return queued if seat.round == queued.round != seat.acted_in else None


class PlayedFor(Event, tag="played-for"):
    """The bot played for a character, from their queued turn or their standing orders."""

    who: CharacterName
    by: str
    was_queued: bool
    text: str | None = None

    in_story = InStory.NEVER


class NoFoeInSight(Event, tag="no-foe-in-sight"):
    """Standing orders on a map let a turn go by, as the party knows of no foe."""

    who: CharacterName


class StoredRefusal(Value):
    """A refusal in a form that an event can store."""

    key: str
    details: Mapping[str, int | tuple[Wording, ...]]

    @classmethod
    def of(cls, refusal: Refusal) -> "StoredRefusal":
        def kept(value: object) -> int | tuple[Wording, ...]:
            items = value if isinstance(value, list | tuple) else [value]
            words = tuple(each if isinstance(each, Term) else str(each) for each in items)
            return value if isinstance(value, int) else words

        return cls(refusal.key, {name: kept(each) for name, each in refusal.details.items()})


class NotPlayed(Event, tag="not-played"):
    """A queued turn or standing orders could not be played."""

    who: CharacterName
    was_queued: bool
    why: StoredRefusal | None  # None in the public copy, if the reason is private

    undoable = False


def next_due_action(table: Table) -> DueAction | None:
    """Return the next queued turn or standing orders that are due, as a `DueAction`."""
    for duty in all_open(table):
        if user_id := _due_user_id(table, duty):
            return DueAction(user_id, duty.awaited.channel_id, partial(_play, duty.awaited.subject))
    return None


def _due_user_id(table: Table, duty: PlayableTurn) -> int | None:
    """Return the id of the user whose queued turn or orders are due now, if any are."""
    if queued := queued_now(table, duty):
        return queued.user_id
    is_due = are_orders_due(table, duty) and not would_repeat(table, duty)
    return duty.routine.user_id if duty.routine and is_due else None


def _play(subject: str, table: Table) -> None:
    """Play all that is due from the caller in one fight or question.

    It makes one post, and one entry to undo.
    """
    refused: list[tuple[Character, bool, Refusal]] = []
    for duty in all_open(table):
        if duty.awaited.subject != subject or _due_user_id(table, duty) != table.caller.user_id:
            continue
        if table.events and not _is_still_wanted(table, duty):
            continue
        queued = queued_now(table, duty)
        if refusal := _play_queued(table, queued) if queued else _follow_orders(table, duty):
            refused.append((duty.character, bool(queued), refusal))
    # Last, since an entry can be undone only if its first event can.
    for character, was_queued, refusal in refused:
        _emit_refused(table, character, was_queued, refusal)


def _is_still_wanted(table: Table, duty: PlayableTurn) -> bool:
    """Return whether a turn or question still needs playing.

    An earlier turn of the same `DueAction` may have downed the character or won the fight.
    """
    if not duty.is_turn:
        return True
    fight = turns.require_fight(table)
    is_over = beaten_side(fight.order, roster.able_ids(table, fight)) and not fight.plays_on
    return initiative.may_act(table, fight, duty.character) and not is_over


def _play_queued(table: Table, queued: QueuedTurn) -> Refusal | None:
    def play() -> None:
        actor = roster.require_control(table, table.character(queued.character))
        table.emit(PlayedFor(actor.name, table.caller.name, was_queued=True))
        queueing.play(table, queued)
        turns.finish_if_able(table, actor)

    table.documents.remove(queued)
    return _attempt(table, play)


def _follow_orders(table: Table, duty: PlayableTurn) -> Refusal | None:
    def play() -> None:
        text = duty.routine.text if duty.routine and duty.is_turn else None
        table.emit(PlayedFor(duty.character.name, table.caller.name, was_queued=False, text=text))
        _answer_questions(table, duty)
        if duty.routine and duty.is_turn:
            _take_turn(table, table.character(duty.character.id), duty.routine)

    if refusal := _attempt(table, play):
        state.set_marks(table, {duty.key: replace(mark_of(table, duty), has_failed=True)})
    else:
        was = state.autoplay_state(table)
        state.save_autoplay_state(table, replace(was, unattended=(*was.unattended, duty.place)))
    return refusal


def _answer_questions(table: Table, duty: PlayableTurn) -> None:
    """Answer the character's question with their standing spend.

    For a turn, answer all of theirs in the fight's channel, since one may prevent the attack.
    """
    who = duty.character.id
    for asked in table.documents.all(Question):
        is_meant = (
            asked.channel_id == duty.awaited.channel_id
            if duty.is_turn
            else asked.id == duty.awaited.id
        )
        question = table.documents.get(Question, asked.id)  # an earlier answer may have ended it
        if is_meant and question and who in question.asks:
            character = table.character(who)
            spend = questions.standing_spend(character, question.asks[who])
            questions.settle(table, question, character, spend)


def _take_turn(table: Table, actor: Character, routine: Routine) -> None:
    """Make the routine's attack and end the turn. Someone who has acted does not attack again."""
    seat = turns.require_fight(table).order.seat(actor.id)
    plan = attacks.PlannedAttack(routine.attack) if routine.attack else routine.plan
    if plan and actor.sheet.can_fight and seat.acted_in != seat.round:
        usual = None if routine.targets else plan.usual_targets(table, actor)
        if targets := usual or _targets(table, actor, routine, plan):
            plan.play(table, actor, targets)
        else:
            table.emit(NoFoeInSight(actor.name))
    turns.finish_if_able(table, actor)


def _targets(table: Table, actor: Character, routine: Routine, plan: Plan) -> list[Character]:
    """Return the routine's one target. On a map there is none if the party knows of no foe."""
    found = _possible_targets(table, actor, routine)
    useful = [each for each in found if not plan.is_futile(table, actor, each)]
    if found and not useful:
        raise SituationChanged("orders-futile", who=found[0].name)
    return useful[:1]


def _possible_targets(table: Table, actor: Character, routine: Routine) -> list[Character]:
    """Return those whom the routine may attack, in order of preference."""
    if not routine.targets:
        if usual := last_attacks.usual_target(table, actor):
            return [usual, *last_attacks.foes_standing(table, actor)]
        if any(IS_ON_A_MAP.run(table)):
            return _foes_lost_from_sight(table, actor)
        raise SituationChanged("orders-no-foe")
    known = roster.in_sight(table, table.fight)
    standing = {str(c.name): c for c in known if initiative.seems_able(table, actor, c)}
    if named := [standing[each] for each in routine.targets if each in standing]:
        return named
    raise SituationChanged("orders-target-down")


def _foes_lost_from_sight(table: Table, actor: Character) -> list[Character]:
    fight = turns.require_fight(table)
    lost = set(initiative.out_of_sight(table, fight)) - fight.order.unseen
    foes = roster.combatants(table, fight, Side.ENEMIES)
    is_party = fight.order.seat(actor.id).side is Side.PARTY
    return [c for c in foes if is_party and c.id in lost and initiative.seems_able(table, actor, c)]


def _attempt(table: Table, play: Callable[[], None]) -> Refusal | None:
    """Run `play`, and if it is refused, roll it back and return the refusal.

    Raising it would refuse the command of whoever happened to advance the turn order.
    """
    roll_back = table.savepoint()
    try:
        play()
    except Refusal as refusal:
        roll_back()
        return refusal
    return None


def _emit_refused(table: Table, character: Character, was_queued: bool, refusal: Refusal) -> None:
    """Report that a queued turn or standing orders could not be played.

    The reason is public only for `SituationChanged`. Any other refusal may quote the sheet, so it
    goes only to those who can read that.
    """
    whole = NotPlayed(character.name, was_queued, StoredRefusal.of(refusal))
    if isinstance(refusal, SituationChanged):
        table.emit(whole)
    else:
        table.emit(replace(whole, why=None))
        table.emit(whole, Audience.CALLER, (character.player,) if character.player else ())
