"""Contests: two sides test in turn, and the first to fail loses. Several may chase one."""

from dataclasses import dataclass, replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text, fold, whole_number
from bot.core.wording import Wording
from bot.locales.vocabulary import is_word
from bot.modes.gumshoe import fitness
from bot.modes.gumshoe.attempts import stop_asking, trial_of
from bot.modes.gumshoe.common import require_gumshoe
from bot.modes.gumshoe.contest_state import Contender, Contest
from bot.modes.gumshoe.contest_turns import MOST_TURNS, ContestRoll, drop
from bot.rules.events import Event
from bot.table import directory, roster, sight
from bot.table.documents import Document
from bot.table.record import Filter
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


@dataclass(frozen=True)
class ContestRequest(Document, tag="contest-request"):
    """A player's contest against a name that they have not met, which waits for the GM."""

    character: int
    first: Entry
    second: Entry

    @property
    def key(self) -> int:
        return self.character


@dataclass(frozen=True)
class ContestAsked(Event, tag="contest-asked"):
    who: CharacterName
    opponent: str
    ability: Wording
    gms: tuple[int, ...]


def allow(table: Table, character_id: int) -> None:
    table.require_gm()
    request = table.documents.get(ContestRequest, character_id)
    if request is None:
        raise Refusal("stale-button")
    name = roster.by_id(table, character_id).name
    start(table, replace(request.first, name=name), request.second)


def start(table: Table, first: Entry, second: Entry) -> None:
    """Against one who stands alone in a contest here, it is joining the chase."""
    require_gumshoe(table, "check")
    one, _ = fitness.begin(table, first.name)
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


def _ask_gm(table: Table, who: Character, first: Entry, second: Entry) -> None:
    """The answer is the same whether or not there is such an NPC."""
    trial, opponent = _contender(table, who, first, who).trial, clean_text(second.name or "")
    fitness.require_able(table, who, trial.ability)
    trial_of(table, who, second.ability, second.difficulty)
    if second.spends is not None:
        raise Refusal("not-yours", who=opponent)
    table.documents.put(ContestRequest(who.id, first, replace(second, name=opponent)))
    table.tell(ContestAsked(who.name, opponent, trial.label, table.settings.gms))


def _opponents(table: Table, typed: str) -> list[Character] | None:
    """None if a player has named someone whom they have not met."""
    found: list[Character] = []
    for name in roster.split_names(table, typed) or [typed]:
        seen = directory.names(roster.visible(table, typed=name))
        met = None if table.is_gm or seen.exactly(name) else _met(table, name)
        is_known = (
            table.is_gm or seen.matching(name) or is_word(name, "party") or is_word(name, "enemies")
        )
        if not (met or is_known):
            return None
        found += [met] if met else roster.listed(table, name)
    return list({each.id: each for each in found}.values())


def _met(table: Table, name: str) -> Character | None:
    """The NPC that is known by that whole name, if a post that the caller can read has shown it."""
    viewer = sight.of_caller(table)
    for npc in roster.npcs(table):
        is_meant = fold(npc.name) == fold(name) and npc.sheet.in_play
        if is_meant and table.record.latest(viewer, Filter(character=npc.id), skipped=0, most=1):
            return npc
    return None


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
