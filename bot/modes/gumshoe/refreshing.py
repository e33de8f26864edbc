"""Refreshes and clears up after time passes, a scene ends, a haven opens or a case ends."""

from collections.abc import Collection
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.characters import reporting
from bot.features.scenes.opening import SceneClosed
from bot.features.timeline import game_time
from bot.features.waiting.state import Question
from bot.locales.vocabulary import list_items
from bot.modes.gumshoe import between_cases, clues, common, contests
from bot.modes.gumshoe.attempts import FailedTest
from bot.modes.gumshoe.common import Case, require_gumshoe, sheet_of
from bot.modes.gumshoe.mental_state import update_mind
from bot.modes.gumshoe.rules import refreshing
from bot.modes.gumshoe.rules.abilities import SANITY, is_ordinary
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.modes.gumshoe.rules.refreshing import POOLS_IN_A_HAVEN
from bot.modes.gumshoe.sanity import PendingRevelation
from bot.modes.gumshoe.teamwork import FollowerPoints
from bot.rules.events import MILESTONES, Event, Notice
from bot.rules.sheet import Sheet
from bot.table import roster, scenes, secrecy
from bot.table.documents import Document
from bot.table.state import ONLY, Character
from bot.table.table import Table


class Haven(Document, tag="haven"):
    """The characters who are in a haven, and have yet to refresh their pools there."""

    waiting: tuple[int, ...]

    @property
    def key(self) -> str:
        return ONLY


class HavenOpened(Event, tag="haven-opened"):
    names: tuple[CharacterName, ...]
    players: tuple[int, ...]


class HavenUsed(Event, tag="haven-used"):
    who: CharacterName


class CaseEnded(Event, tag="case-ended"):
    number: int
    points: int = 0  # for improvement, if the GM gave them along with it

    logged_as = MILESTONES


class CaseOutcome(Notice):
    """The heading of a player's private card at the end of a case.

    Everyone gets one, so that getting one reveals nothing.
    """

    who: CharacterName


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    for character in roster.affected_by_time(table, resting):
        sheet = refreshing.after_time(sheet_of(character), seconds, character.id in resting)
        reporting.update_sheet(table, character, sheet)


def scene_ends(table: Table) -> None:
    for character in roster.affected_by_time(table):
        reporting.update_sheet(table, character, refreshing.after_scene(sheet_of(character)))
    documents, here = table.documents, scenes.id_here(table)
    for over in (
        *(each for each in documents.all(FailedTest) if scenes.is_present(table, each.character)),
        *(each for each in documents.all(FollowerPoints) if each.scene == here),
    ):
        documents.remove(over)
    _put_in_haven(table, ())
    clues.drop_scene_clues(table)
    case = common.case_of(table)
    is_closing = any(isinstance(each.event, SceneClosed) for each in table.events)
    is_tidying_up = is_closing and here in case.old_scenes
    if here and case.first_scene and not is_tidying_up:  # the next case is under way
        documents.put(replace(case, first_scene=0))


def end_case(table: Table, proof: bool, reward: int, points: int = 0) -> None:
    """End the case with its scenes and contests, and refresh each investigator in private.

    The end is announced outside the scenes, where the whole table can read it.
    """
    require_gumshoe(table, "rest", gm=True)
    if reward:
        common.require_switch(table, common.SANITY_REWARD)
        limits.within("reward", reward, *refreshing.SANITY_REWARDS)
    asked = (table.character(who) for each in table.documents.all(Question) for who in each.asks)
    if owing := list(dict.fromkeys(each.name for each in asked if not each.is_npc)):
        raise Refusal("case-has-open-rolls", names=owing)
    number = common.case_of(table).number
    table.in_channel(scenes.home_channel(table)).emit(CaseEnded(number, points))
    contests.end_all(table)
    for unpriced in table.documents.all(PendingRevelation):
        table.documents.remove(unpriced)
    before = len(table.events)
    for place in scenes.tables_by_scene(table):
        game_time.end_scene(place)
    old_scenes = tuple(each.id for each in scenes.all_open(table))
    table.documents.put(Case(number + 1, first_scene=table.timeline.scene, old_scenes=old_scenes))
    if points:
        between_cases.add_points(table, points)
    for character in roster.whole_party(table):
        sheet = refreshing.after_case(sheet_of(character), proof)
        rewarded = reward and SANITY in sheet.stats
        table.emit(CaseOutcome(character.name))
        update_mind(table, character, sheet.restored(SANITY, reward) if rewarded else sheet)
        table.emit_private(between_cases.card_for(table, character), [character])
    _send_to_own_players(table, before)


def _send_to_own_players(table: Table, since: int) -> None:
    """Move each character's events, from index `since` on, to their player's private line.

    In public, the figures and offers would tell the others what happened out of their sight.
    """
    party = {each.id: each for each in roster.whole_party(table)}
    whose = None
    for at, addressed in enumerate(table.events[since:], since):
        whose = next((party[each] for each in addressed.about if each in party), whose)
        if whose:
            table.events[at] = secrecy.for_player_alone(table, addressed, whose)


def open_haven(table: Table, targets: str | None) -> None:
    require_gumshoe(table, "rest", gm=True)
    sheltered = roster.targets(table, targets)
    _put_in_haven(table, [each.id for each in sheltered])
    tired = [each for each in sheltered if spent_pools(table, each.sheet).entries]
    table.emit(HavenOpened(tuple(each.name for each in sheltered), _players(table, tired)))


def is_in_haven(table: Table, character_id: int) -> bool:
    haven = table.documents.get(Haven, ONLY)
    return haven is not None and character_id in haven.waiting


def spent_pools(table: Table, sheet: Sheet) -> Names[str]:
    """Return the pools that a haven could refresh, the most spent first."""
    require_gumshoe(table, "rest")
    investigator = sheet.of(Investigator)
    entries = common.all_abilities(table, sheet).entries
    spent = {e: investigator.rating(e.thing) - investigator.pool(e.thing) for e in entries}
    usable = (e for e in entries if spent[e] > 0 and is_ordinary(e.thing))
    return Names("ability", sorted(usable, key=lambda entry: -spent[entry]))


def suggested_pools(table: Table) -> list[Wording]:
    entries = spent_pools(table, _acting_in_haven(table, None).sheet).entries
    return [entry.label for entry in entries[:POOLS_IN_A_HAVEN]]


def use_haven(table: Table, typed: str, name: str | None) -> None:
    character = _acting_in_haven(table, name)
    known = common.all_abilities(table, character.sheet)
    chosen = list(dict.fromkeys(known.find(each) for each in list_items(typed, known.exactly)))
    if not 1 <= len(chosen) <= POOLS_IN_A_HAVEN:
        raise Refusal("haven-pools", limit=POOLS_IN_A_HAVEN)
    if barred := next((e for e in chosen if not is_ordinary(e.thing)), None):
        raise Refusal("not-in-a-haven", ability=barred.label)
    haven = table.documents.need(Haven, ONLY)
    table.documents.put(
        replace(haven, waiting=tuple(i for i in haven.waiting if i != character.id))
    )
    table.emit(HavenUsed(character.name))
    sheet = refreshing.refreshed(sheet_of(character), (each.thing for each in chosen))
    reporting.update_sheet(table, character, sheet)


def _put_in_haven(table: Table, ids: Collection[int]) -> None:
    """Put these characters in a haven, replacing any who were in one in this scene.

    Another scene's haven is left as it is.
    """
    haven = table.documents.get(Haven, ONLY)
    elsewhere = (i for i in (haven.waiting if haven else ()) if not scenes.is_present(table, i))
    if waiting := tuple(dict.fromkeys((*elsewhere, *ids))):
        table.documents.put(Haven(waiting))
    elif haven:
        table.documents.remove(haven)


def _acting_in_haven(table: Table, name: str | None) -> Character:
    """Return the acting character, refusing unless they are in a haven with a pool to refresh."""
    require_gumshoe(table, "rest")
    character = roster.acting(table, name)
    if not is_in_haven(table, character.id):
        raise Refusal("no-haven", who=character.name)
    if not spent_pools(table, character.sheet).entries:
        raise Refusal("nothing-to-refresh", who=character.name)
    return character


def _players(table: Table, characters: list[Character]) -> tuple[int, ...]:
    return tuple(
        dict.fromkeys(user for each in characters for user in roster.users_to_ping(table, each))
    )
