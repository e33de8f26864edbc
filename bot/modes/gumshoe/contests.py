"""Contests: two sides test in turn, and the first to fail loses. Several may chase one."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import fold, whole_number
from bot.core.wording import Wording
from bot.modes.gumshoe import fitness
from bot.modes.gumshoe.attempts import stop_asking, trial_of
from bot.modes.gumshoe.common import require_gumshoe
from bot.modes.gumshoe.contest_state import Contender, Contest
from bot.modes.gumshoe.contest_turns import MOST_TURNS, ContestRoll, drop
from bot.rules.events import Event
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Entry:
    """One side, as typed."""

    name: str | None
    ability: str
    difficulty: int | None
    spends: str | None


@dataclass(frozen=True)
class ContestBegan(Event, tag="contest-began"):
    first: CharacterName
    second: CharacterName
    ability: Wording
    beside_second: tuple[CharacterName, ...] = ()


@dataclass(frozen=True)
class ContestJoined(Event, tag="contest-joined"):
    who: CharacterName
    quarry: CharacterName


@dataclass(frozen=True)
class SpendsPlanned(Event, tag="spends-planned"):
    who: CharacterName


def start(table: Table, first: Entry, second: Entry) -> None:
    """Against one who stands alone in a contest here, it is joining the chase."""
    require_gumshoe(table, "check")
    one, _ = fitness.begin(table, first.name)
    others = [each for each in _opponents(table, second.name or "") if each.id != one.id]
    if not others:
        raise Refusal("group-of-one", who=one.name)
    starter = _contender(table, one, first, one)
    fitness.require_able(table, one, starter.trial.ability)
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
    table.tell(ContestBegan(one.name, names[0], starter.trial.label, names[1:]))


def plan(table: Table, typed: str, name: str | None) -> None:
    character, contest = _own_contest(table, name)
    contender = contest.need(character.id)
    table.documents.put(contest.with_contender(contender, replace(contender, ahead=_plan(typed))))
    stop_asking(table, character.id, ContestRoll)
    table.tell(SpendsPlanned(character.name))


def concede(table: Table, name: str | None) -> None:
    character, contest = _own_contest(table, name)
    drop(table, contest, contest.need(character.id))


def _opponents(table: Table, typed: str) -> list[Character]:
    """A player may name an NPC outside the fight too, but only by its whole name."""
    found: list[Character] = []
    for name in roster.split_names(table, typed) or [typed]:
        seen = directory.names(roster.visible(table, typed=name)).exactly(name)
        npcs = () if seen else directory.search(table, name, players=False)
        meant = directory.characters(table, (n.id for n in npcs if n.folded == fold(name)))
        found += [each for each in meant if each.sheet.in_play] or roster.listed(table, name)
    return list({each.id: each for each in found}.values())


def _contender(table: Table, who: Character, entry: Entry, starter: Character) -> Contender:
    if entry.spends is not None:
        roster.require_control(table, who)
    # An opponent's own abilities are named through a sheet that the caller may see.
    knows = who if roster.may_look_at(table, who) else starter
    trial = trial_of(table, knows, entry.ability, entry.difficulty)
    return Contender(who.id, trial, _plan(entry.spends))


def _join(table: Table, pursuer: Contender, quarry: Character, theirs: Entry) -> bool:
    contest = _contest_of(table, quarry)
    if contest is None or contest.channel_id != table.caller.channel_id or theirs.spends:
        return False
    chased, chasing = contest.sides_of(contest.need(quarry.id))
    if len(chased) > 1:
        return False
    table.documents.put(contest.with_side(chasing, (*chasing, pursuer)))
    table.tell(ContestJoined(table.character(pursuer.character).name, quarry.name))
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


def _plan(typed: str | None) -> tuple[int, ...]:
    numbers = (typed or "").replace(",", " ").split()[:MOST_TURNS]
    return tuple(limits.within("spends", whole_number(each), lowest=0) for each in numbers)
