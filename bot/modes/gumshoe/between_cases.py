"""The use cases of a player's private card between two cases: denial, therapy and improvement."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.features.characters import editing, reporting
from bot.modes.gumshoe import common, psychoanalysis, sanity
from bot.modes.gumshoe.common import case_of, require_gumshoe, sheet_of
from bot.modes.gumshoe.psychoanalysis import TherapyBegan
from bot.modes.gumshoe.rules import improvement
from bot.modes.gumshoe.rules.abilities import PSYCHOANALYSIS
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.belongings import XP
from bot.rules.events import Event, Notice, Tested
from bot.table import lines, roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table

SOURCES = "sources"
MOST_POINTS = 6  # that one tap gives to each investigator


class CaseCard(Notice):
    """What one investigator can do between cases."""

    character: int
    may_deny: bool
    has_sources: bool  # by the house rules
    is_ill: bool  # as far as their player knows
    patients: tuple[int, ...]  # whom they could treat
    names: tuple[CharacterName, ...]  # of the patients
    points: int

    @property
    def has_choices(self) -> bool:
        return bool(self.may_deny or self.has_sources or self.patients or self.points > 0)


class CardOpened(Notice):
    """A card that was asked for again, as it is now."""

    who: CharacterName
    card: CaseCard


class PointsGiven(Event, tag="improvement-points-given"):
    points: int
    players: tuple[int, ...]


class Improved(Event, tag="improved"):
    who: CharacterName


class Improvements(Value):
    """The view of what a character's improvement points can raise."""

    character: int
    sheet: Investigator
    groups: Mapping[str, list[str]]


class Session(Value):
    """The view that asks an analyst how much to spend on a patient's therapy."""

    analyst: int
    patient: int
    name: str  # of the patient
    pool: int


def card_for(table: Table, character: Character) -> CaseCard:
    sheet = sheet_of(table.character(character.id))
    known = (i for i in sheet.illnesses if i.shown_to is None or character.player in i.shown_to)
    others = [each for each in roster.whole_party(table) if each.id != character.id]
    patients = others if sheet.rating(PSYCHOANALYSIS) and common.is_between_cases(table) else []
    return CaseCard(
        character.id,
        sheet.mind.may_deny,
        table.is_on(common.SOURCES),
        any(not (each.cured or each.for_good) for each in known),
        tuple(each.id for each in patients),
        tuple(each.name for each in patients),
        sheet.value(XP),
    )


def open_card(table: Table, character_id: int) -> None:
    """Show the caller a card in private. With an id of 0, it is their own character's."""
    character = _own(table, character_id)
    table.emit(CardOpened(character.name, card_for(table, character)), Audience.CALLER)


def add_points(table: Table, points: int) -> None:
    """Give each investigator improvement points, with no event that would show their totals."""
    limits.within("points", points, 1, MOST_POINTS)
    table.documents.put(replace(case_of(table), points_given=True))
    for each in roster.whole_party(table):
        sheet = each.sheet.with_value(XP, min(each.sheet.value(XP) + points, limits.NUMBER))
        table.documents.put(replace(each, sheet=sheet))


def give_points(table: Table, ended: int, points: int) -> None:
    """Give improvement points for the case that has just ended, once."""
    require_gumshoe(table, "rest", gm=True)
    if ended not in case_of(table).awaits_points:
        raise Refusal("stale-button")
    players = (
        user for each in roster.whole_party(table) for user in roster.users_to_ping(table, each)
    )
    table.emit(PointsGiven(points, tuple(dict.fromkeys(players))))
    add_points(table, points)


def improvements(table: Table, character_id: int) -> Improvements:
    """Return what can be improved. With an id of 0, it is for the caller's own character."""
    character = _own(table, character_id)
    sheet = sheet_of(character)
    groups = improvement.improvable(
        sheet, table.is_on(common.RATING_CAP), table.is_on(common.HYPNOSIS)
    )
    return Improvements(character.id, sheet, groups if sheet.value(XP) > 0 else {})


def improve(table: Table, character_id: int, ability: str) -> Improvements:
    """Spend one improvement point on an ability, and return what is left to improve."""
    character = _own(table, character_id)
    if roster.fights_of(table, character.id):
        raise Refusal("improving-in-a-fight", who=character.name)
    if not any(ability in keys for keys in improvements(table, character.id).groups.values()):
        raise Refusal("cannot-improve", who=character.name)
    with _in_private(table, character):
        table.emit(Improved(character.name))
        reporting.update_sheet(table, character, improvement.improve(sheet_of(character), ability))
    return improvements(table, character.id)


def deny(table: Table) -> None:
    """Have the caller's character deny a case that left no proof, out of the others' sight."""
    require_gumshoe(table, "rest")
    owed = (each for each in roster.owned(table) if sheet_of(each).mind.may_deny)
    character = next(owed, None) or roster.acting(table, None)
    with _in_private(table, character):
        sanity.deny(table, character)


def sources_of(table: Table, character_id: int) -> str:
    character = _own(table, character_id)
    common.require_switch(table, common.SOURCES)
    return character.sheet.details.get(SOURCES, "")


def change_sources(table: Table, character_id: int, typed: str) -> None:
    character = _own(table, character_id)
    with _in_private(table, character):
        editing.set_field(table, SOURCES, typed, character.name)


def session(table: Table, analyst_id: int, patient_id: int) -> Session:
    analyst, patient = _own(table, analyst_id), roster.by_id(table, patient_id)
    psychoanalysis.require_treatable(table, patient)
    return Session(analyst.id, patient.id, patient.name, sheet_of(analyst).pool(PSYCHOANALYSIS))


def treat(table: Table, analyst_id: int, patient_id: int, spend: int) -> None:
    """Give a session of therapy, of which only the two players and the GM hear."""
    analyst, patient = _own(table, analyst_id), roster.by_id(table, patient_id)
    before = len(table.events)
    with _in_private(table, analyst):
        psychoanalysis.cure(table, patient.name, spend, analyst.name)
    for each in table.events[before:]:
        if isinstance(each.event, TherapyBegan | Tested) and each.audience is not Audience.PRIVATE:
            table.emit_private(each.event, [patient])


def _own(table: Table, character_id: int) -> Character:
    require_gumshoe(table, "rest")
    if not character_id:
        if table.is_gm and not roster.active(table):
            raise Refusal("card-is-the-players")
        return roster.acting(table, None)
    return roster.require_control(table, roster.by_id(table, character_id))


@contextmanager
def _in_private(table: Table, character: Character) -> Iterator[None]:
    """Keep the block's events from the other players, wherever the card's button was pressed.

    The card can be opened in a public channel too.
    """
    before, line = len(table.events), lines.of_channel(table, table.caller.channel_id)
    yield
    emitted, table.events[before:] = table.events[before:], []
    for each in emitted:
        kept = each
        if each.audience is Audience.GM:  # its button would tell that there was a secret
            kept = each._replace(
                audience=Audience.PRIVATE, readers=(*each.readers, *table.settings.gms)
            )
        elif each.audience is Audience.PUBLIC and not (line and character.id in line.characters):
            kept = each._replace(
                audience=Audience.CALLER,
                readers=(table.caller.user_id or 0,),
                witnesses=(character.id,),
            )
        table.events.append(kept)
