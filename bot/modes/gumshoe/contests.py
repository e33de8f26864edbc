"""Contests, in which two sides test in turn and the first to fail loses. Several may chase one."""

from dataclasses import replace
from typing import Self

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold, whole_number
from bot.core.value import Value
from bot.core.wording import Wording
from bot.features.waiting import questions
from bot.locales.vocabulary import is_word
from bot.modes.gumshoe import incapacity
from bot.modes.gumshoe.ability_tests import AbilityTest
from bot.modes.gumshoe.attempts import Trial, asked_of, attempt, stop_asking, trial_for_typed
from bot.modes.gumshoe.common import require_gumshoe
from bot.rules.events import Event
from bot.table import directory, roster, sight
from bot.table.documents import Document
from bot.table.record import Filter
from bot.table.state import Character
from bot.table.table import Table


class Contender(Value):
    """One character in a contest. `ahead` holds the spends that they have planned."""

    character: int
    trial: Trial
    ahead: tuple[int, ...] = ()
    has_rolled: bool = False  # in this turn of their side


Side = tuple[Contender, ...]


class Contest(Document, tag="contest"):
    """A contest in progress. `next` and `beside_next` are the side whose turn it is."""

    id: int
    channel_id: int
    next: Contender
    other: Contender
    rolls: int = 0  # the turns that the sides have had
    beside_next: Side = ()
    beside_other: Side = ()

    @property
    def key(self) -> int:
        return self.id

    @property
    def up(self) -> Side:
        """The side whose turn it is."""
        return (self.next, *self.beside_next)

    @property
    def waiting(self) -> Side:
        return (self.other, *self.beside_other)

    def has(self, character_id: int) -> bool:
        return any(each.character == character_id for each in (*self.up, *self.waiting))

    def need(self, character_id: int) -> Contender:
        return next(c for c in (*self.up, *self.waiting) if c.character == character_id)

    def sides_of(self, contender: Contender) -> tuple[Side, Side]:
        """Return the contender's own side, and then the other."""
        return (self.up, self.waiting) if contender in self.up else (self.waiting, self.up)

    def with_side(self, old: Side, new: Side) -> Self:
        return self._with_sides(*(new if each == old else each for each in (self.up, self.waiting)))

    def with_contender(self, old: Contender, new: Contender) -> Self:
        side, _ = self.sides_of(old)
        return self.with_side(side, tuple(new if each == old else each for each in side))

    def turned(self) -> Self:
        """Return the contest with the turn passed to the other side."""
        rested = tuple(replace(each, has_rolled=False) for each in self.up)
        return replace(self._with_sides(self.waiting, rested), rolls=self.rolls + 1)

    def _with_sides(self, up: Side, waiting: Side) -> Self:
        return replace(
            self, next=up[0], beside_next=up[1:], other=waiting[0], beside_other=waiting[1:]
        )


MOST_TURNS = 60  # by then neither side can fail, and it is a draw


class DroppedOut(Event, tag="dropped-out"):
    who: CharacterName


class ContestEnded(Event, tag="contest-ended"):
    winner: CharacterName | None
    beside_winner: tuple[CharacterName, ...] = ()


class ContestRoll(AbilityTest, tag="contest-roll"):
    contest: int

    asks_for_npcs = True

    def settle(self, table: Table, character: Character, spend: int) -> None:
        contest = table.documents.need(Contest, self.contest)
        contender = contest.need(character.id)
        if attempt(table, character, self.trial, spend).passes:
            table.documents.put(
                contest.with_contender(contender, replace(contender, has_rolled=True))
            )
        else:
            drop(table, contest, contender)


def end_all(table: Table) -> None:
    """End every contest as a draw."""
    for contest in table.documents.all(Contest):
        _end(table.in_channel(contest.channel_id), contest, winners=())


def advance_all(table: Table) -> None:
    """Advance every contest until it ends, or must wait for someone to choose a spend."""
    for contest in table.documents.all(Contest):
        here = table.in_channel(contest.channel_id)
        while (current := table.documents.get(Contest, contest.id)) and _step(here, current):
            pass


def _step(table: Table, contest: Contest) -> bool:
    """Advance a contest by one step. Return False if it is waiting for a spend."""
    fallen = [each for each in (*contest.up, *contest.waiting) if not _can_go_on(table, each)]
    due = [each for each in contest.up if not each.has_rolled]
    unasked = [each for each in due if not asked_of(table, each.character, ContestRoll)]
    if contest.rolls >= MOST_TURNS or len(fallen) == len((*contest.up, *contest.waiting)):
        _end(table, contest, winners=())
    elif fallen:
        drop(table, contest, fallen[0])
    elif unasked:
        _roll_or_ask(table, contest, unasked[0])
    elif not due:
        table.documents.put(contest.turned())
    return bool(fallen or unasked or not due)


def _roll_or_ask(table: Table, contest: Contest, contender: Contender) -> None:
    character, ahead = table.character(contender.character), contender.ahead
    roll = ContestRoll(contender.trial, contest.id)
    if not ahead:
        questions.ask(table, character, roll)
        return
    # A plan that ends in 0 goes on at 0. After one that ends in a spend, the player is asked again.
    later = ahead[1:] or (ahead if ahead == (0,) else ())
    table.documents.put(contest.with_contender(contender, replace(contender, ahead=later)))
    roll.settle(table, character, min(roll.most(character.sheet), ahead[0]))


def _can_go_on(table: Table, contender: Contender) -> bool:
    character = table.documents.get(Character, contender.character)
    if character is None or character.retired:
        return False
    return character.sheet.in_play and not incapacity.helpless_from(table, character)


def drop(table: Table, contest: Contest, loser: Contender) -> None:
    """Take a loser out of the contest, and end it if they were the last of their side."""
    side, rivals = contest.sides_of(loser)
    if len(side) == 1:
        _end(table, contest, rivals)
        return
    table.documents.put(contest.with_side(side, tuple(each for each in side if each != loser)))
    stop_asking(table, loser.character, ContestRoll)
    if character := table.documents.get(Character, loser.character):
        table.emit(DroppedOut(character.name))


def _end(table: Table, contest: Contest, winners: Side) -> None:
    table.documents.remove(contest)
    questions.withdraw(
        table, lambda ask: isinstance(ask, ContestRoll) and ask.contest == contest.id
    )
    names = tuple(table.character(w.character).name for w in winners if _can_go_on(table, w))
    table.emit(ContestEnded(names[0] if names else None, names[1:]))


class TypedSide(Value):
    """One side of a new contest, as it was typed."""

    name: str | None
    ability: str
    difficulty: int | None
    spends: str | None


class ContestBegan(Event, tag="contest-began"):
    first: CharacterName
    second: CharacterName
    ability: Wording
    beside_second: tuple[CharacterName, ...] = ()


class ContestJoined(Event, tag="contest-joined"):
    who: CharacterName
    quarry: CharacterName


class SpendsPlanned(Event, tag="spends-planned"):
    who: CharacterName


class ContestRequest(Document, tag="contest-request"):
    """A player's contest against someone whom they have not met, which waits for the GM."""

    character: int
    first: TypedSide
    second: TypedSide

    @property
    def key(self) -> int:
        return self.character


class ContestAsked(Event, tag="contest-asked"):
    who: CharacterName
    opponent: str
    ability: Wording
    gms: tuple[int, ...]


def allow(table: Table, character_id: int) -> None:
    """Start the contest that a player asked the GM for."""
    table.require_gm()
    request = table.documents.get(ContestRequest, character_id)
    if request is None:
        raise Refusal("stale-button")
    name = roster.by_id(table, character_id).name
    start(table, replace(request.first, name=name), request.second)


def start(table: Table, first: TypedSide, second: TypedSide) -> None:
    """Start a contest, or ask the GM for one if the player has not met the opponent.

    If the opponent is already alone on one side of a contest here, join the other side instead.
    """
    require_gumshoe(table, "check")
    one, _ = incapacity.begin_action(table, first.name)
    if request := table.documents.get(ContestRequest, one.id):
        table.documents.remove(request)
    opponents = _opponents(table, second.name or "")
    if opponents is None:
        _ask_gm(table, one, first, second)
        return
    others = [each for each in opponents if each.id != one.id]
    roster.require_reach(table, others)
    if not others:
        raise Refusal("group-of-one", who=one.name)
    starter = _contender(table, one, first, one)
    incapacity.require_able(table, one, starter.trial.ability)
    if (
        len(others) == 1
        and not _contest_of(table, one)
        and _join(table, starter, others[0], second)
    ):
        return
    if busy := next((each for each in (one, *others) if _contest_of(table, each)), None):
        raise Refusal("already-in-contest", who=busy.name)
    rival, *more = (_contender(table, each, second, one) for each in others)
    here = table.caller.channel_id
    table.documents.put(Contest(table.new_id(), here, starter, rival, beside_other=tuple(more)))
    names = tuple(each.name for each in others)
    table.emit(ContestBegan(one.name, names[0], starter.trial.label, names[1:]))


def plan(table: Table, typed: str, name: str | None) -> None:
    """Set the spends for a character's next rolls in their contest, so that they are not asked."""
    character, contest = _own_contest(table, name)
    contender = contest.need(character.id)
    table.documents.put(
        contest.with_contender(contender, replace(contender, ahead=_parse_spends(typed)))
    )
    stop_asking(table, character.id, ContestRoll)
    table.emit(SpendsPlanned(character.name))


def concede(table: Table, name: str | None) -> None:
    character, contest = _own_contest(table, name)
    drop(table, contest, contest.need(character.id))


def _ask_gm(table: Table, who: Character, first: TypedSide, second: TypedSide) -> None:
    """Ask the GM to allow a contest. The reply is the same whether or not there is such an NPC."""
    trial, opponent = _contender(table, who, first, who).trial, clean_text(second.name or "")
    incapacity.require_able(table, who, trial.ability)
    trial_for_typed(table, who, second.ability, second.difficulty)
    if second.spends is not None:
        raise Refusal("not-yours", who=opponent)
    table.documents.put(ContestRequest(who.id, first, replace(second, name=opponent)))
    table.emit(ContestAsked(who.name, opponent, trial.label, table.settings.gms))


def _opponents(table: Table, typed: str) -> list[Character] | None:
    """Return the typed opponents, or None if a player has named someone whom they have not met."""
    found: list[Character] = []
    for name in roster.split_names(table, typed) or [typed]:
        seen = directory.names(roster.visible(table, typed=name))
        met = None if table.is_gm or seen.exactly(name) else _met(table, name)
        is_known = (
            table.is_gm or seen.matching(name) or is_word(name, "party") or is_word(name, "enemies")
        )
        if not (met or is_known):
            return None
        found += [met] if met else roster.resolve_list(table, name)
    return list({each.id: each for each in found}.values())


def _met(table: Table, name: str) -> Character | None:
    """Return the NPC with exactly that name, if a post that the caller can read has shown it."""
    viewer = sight.of_caller(table)
    for npc in roster.npcs(table):
        is_meant = fold(npc.name) == fold(name) and npc.sheet.in_play
        if is_meant and table.record.latest(viewer, Filter(character=npc.id), skipped=0, most=1):
            return npc
    return None


def _contender(table: Table, who: Character, entry: TypedSide, starter: Character) -> Contender:
    if entry.spends is not None:
        roster.require_control(table, who)
    # An opponent's own abilities are named through a sheet that the caller may see.
    knows = who if roster.may_view_sheet(table, who) else starter
    trial = trial_for_typed(table, knows, entry.ability, entry.difficulty)
    return Contender(who.id, trial, _parse_spends(entry.spends))


def _join(table: Table, pursuer: Contender, quarry: Character, theirs: TypedSide) -> bool:
    """Try to add the pursuer to a contest here in which the quarry is alone on their side."""
    contest = _contest_of(table, quarry)
    if contest is None or contest.channel_id != table.caller.channel_id or theirs.spends:
        return False
    chased, chasing = contest.sides_of(contest.need(quarry.id))
    if len(chased) > 1:
        return False
    table.documents.put(contest.with_side(chasing, (*chasing, pursuer)))
    table.emit(ContestJoined(table.character(pursuer.character).name, quarry.name))
    return True


def _contest_of(table: Table, character: Character) -> Contest | None:
    return next((each for each in table.documents.all(Contest) if each.has(character.id)), None)


def _own_contest(table: Table, name: str | None) -> tuple[Character, Contest]:
    require_gumshoe(table, "check")
    character = roster.acting(table, name)
    contest = _contest_of(table, character)
    if contest is None:
        raise Refusal("no-contest", who=character.name)
    return character, contest


def _parse_spends(typed: str | None) -> tuple[int, ...]:
    numbers = (typed or "").replace(",", " ").split()[:MOST_TURNS]
    return tuple(limits.within("spends", whole_number(each), lowest=0) for each in numbers)
