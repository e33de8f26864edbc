"""The use cases of mental illness: giving one, triggering it and deciding who knows of it.

They also pick an obsession's pools, and lend a multiple personality to another player.
"""

import re
from collections import Counter
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.handovers import giving
from bot.features.rolls.parts import CheckRequest
from bot.locales.vocabulary import list_items
from bot.modes.gumshoe import ability_tests, incapacity
from bot.modes.gumshoe.common import all_abilities, require_gumshoe, sheet_of
from bot.modes.gumshoe.mental_state import IllnessChanged, update_mind
from bot.modes.gumshoe.rules import illnesses
from bot.modes.gumshoe.rules.abilities import SENSE_TROUBLE, STABILITY, WITH_OWN_RULES
from bot.modes.gumshoe.rules.investigator import Illness, Investigator, Madness
from bot.modes.gumshoe.rules.stability import Incident
from bot.modes.gumshoe.stability import IncidentCalled, StabilityTest
from bot.rules.events import Event
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


def confidant_users(character: Character) -> list[int]:
    """Return the users who are shown a secret for this character: the owner and any stand-in.

    Whoever plays another personality of the character is left out.
    """
    stand_in = character.lent_to if character.lent_until else None
    return list(filter(None, (character.owner, stand_in)))


def pass_on_secrets(table: Table, before: Character, after: Character) -> None:
    """Show a character's new player the illnesses that were confided to that character."""
    new = next(
        (each for each in confidant_users(after) if each not in confidant_users(before)), None
    )
    if new is None:
        return

    def passed_on(illness: Illness) -> Illness:
        shown_to = illness.shown_to or ()
        is_news = shown_to and after.id in illness.confidants and new not in shown_to
        return replace(illness, shown_to=(*shown_to, new)) if is_news else illness

    for character in roster.player_characters(table):
        # The illnesses of the new player's other characters stay hidden from that player.
        if character.id == after.id or new not in confidant_users(character):
            sheet = sheet_of(character)
            sheet = replace(sheet, illnesses=tuple(map(passed_on, sheet.illnesses)))
            table.documents.put(replace(character, sheet=sheet))


TAKE_AN_ABILITY = (Madness.MEGALOMANIA, Madness.OBSESSION)


class Diagnosis(Value):
    """An illness as the GM typed it."""

    kind: Madness
    ability: str | None = None
    detail: str | None = None
    shown_to: str | None = None


class IllnessRemoved(Event, tag="illness-removed"):
    who: CharacterName
    kind: Madness


class ControlGiven(Event, tag="control-given"):
    who: CharacterName
    user_id: int


def give(table: Table, target: str, diagnosis: Diagnosis, remove: bool) -> None:
    """Give a character an illness or, with `remove`, take away every illness of that kind."""
    require_gumshoe(table, "disorder", gm=True)
    character = roster.named(table, target)
    if not remove:
        _give(table, character, diagnosis)
        return
    sheet = sheet_of(character)
    kept = tuple(each for each in sheet.illnesses if each.kind is not diagnosis.kind)
    if kept == sheet.illnesses:
        raise Refusal(
            "no-such-illness", who=sheet.shown_name, illness=Term(f"choice-{diagnosis.kind}")
        )
    table.documents.put(replace(character, sheet=replace(sheet, illnesses=kept)))
    table.emit(IllnessRemoved(character.name, diagnosis.kind), Audience.GM)


def require_madness_owed(table: Table, character_id: int) -> Character:
    """Return the character for the GM, refusing unless a madness is still to be picked for them."""
    table.require_gm()
    character = roster.by_id(table, character_id)
    if not sheet_of(character).mind.madnesses_owed:
        raise Refusal("madness-picked", who=character.name)
    return character


def gm_tasks(table: Table) -> list[tuple[CharacterName, Wording]]:
    """Return a task for the GM for each character whose madness is still to be picked."""
    owed = (each for each in roster.whole_party(table) if sheet_of(each).mind.madnesses_owed)
    return [(each.name, Term("madness-to-pick")) for each in owed]


def pick_owed(table: Table, character_id: int, diagnosis: Diagnosis) -> None:
    _give(table, require_madness_owed(table, character_id), diagnosis)


def trigger(table: Table, target: str, kind: Madness | None) -> None:
    """Call for a Stability test for hysteria, or Sense Trouble for a phobia, without saying why."""
    require_gumshoe(table, "disorder", gm=True)
    character = roster.named(table, target)
    sheet = sheet_of(character)
    if "lucid" in sheet.marks:
        raise Refusal("is-lucid", who=sheet.shown_name)
    kinds = [
        k for k in (Madness.HYSTERIA, Madness.PHOBIA) if sheet.suffers(k) and kind in (None, k)
    ]
    if len(kinds) != 1:
        raise Refusal("which-trigger" if kinds else "nothing-to-trigger", who=sheet.shown_name)
    if kinds == [Madness.PHOBIA]:
        ability_tests.call(table, [character], CheckRequest(SENSE_TROUBLE))
        return
    sheet.need(STABILITY)
    incident = Incident(loss=0, difficulty=illnesses.TRIGGER_DIFFICULTY)
    table.emit(IncidentCalled(incident))
    incapacity.ask_or_roll(table, character, StabilityTest(incident, against_hysteria=True))


def lend(table: Table, target: str, user_id: int | None) -> None:
    """Give control of a multiple personality to another player, or back."""
    require_gumshoe(table, "disorder", gm=True)
    character, split = roster.named(table, target), Madness.MULTIPLE_PERSONALITY
    if character.owner is None:
        raise Refusal("npc-cannot-post", who=character.name)
    if user_id and not sheet_of(character).suffers(split):
        raise Refusal("no-such-illness", who=character.name, illness=Term(f"choice-{split}"))
    table.emit(ControlGiven(character.name, user_id or character.owner))
    giving.change_hands(table, character, replace(character, lent_to=user_id, lent_until=None))


def as_seen(table: Table, character: Character) -> Investigator:
    """Return the sheet without the illnesses that the caller may not know of."""
    sheet, user_id = sheet_of(character), table.caller.user_id
    if table.is_gm:
        return sheet
    known = (i for i in sheet.illnesses if i.shown_to is None or user_id in i.shown_to)
    mind = replace(sheet.mind, madnesses_owed=0)  # it would tell when one had been picked
    return replace(sheet, illnesses=tuple(known), mind=mind)


def _give(table: Table, character: Character, diagnosis: Diagnosis) -> None:
    sheet, kind = sheet_of(character), diagnosis.kind
    ability = _affected_ability(table, sheet, diagnosis)
    detail = clean_text(diagnosis.detail) if diagnosis.detail else ""
    name = sheet.stats[ability].name if ability and ability in sheet.stats else None
    illness = Illness(kind, detail, ability, ability_name=name)
    readers = roster.targets(table, diagnosis.shown_to) if diagnosis.shown_to else []
    if illnesses.awaits_pick(sheet, illness):
        illness, readers = replace(illness, ability=None, ability_name=None), [*readers, character]
    shown_to = tuple(dict.fromkeys(user for each in readers for user in confidant_users(each)))
    is_open = kind is Madness.HYSTERIA and not diagnosis.shown_to
    illness = replace(illness, confidants=tuple(each.id for each in readers))
    sheet = illnesses.gain(sheet, replace(illness, shown_to=None if is_open else shown_to))
    mind = replace(sheet.mind, madnesses_owed=max(0, sheet.mind.madnesses_owed - 1))
    update_mind(table, character, replace(sheet, mind=mind))


def _affected_ability(table: Table, sheet: Investigator, diagnosis: Diagnosis) -> str | None:
    """Return the key of the ability that a diagnosis names, checking that its kind takes one."""
    illness = Term(f"choice-{diagnosis.kind}")
    if not diagnosis.ability:
        if diagnosis.kind is Madness.MEGALOMANIA:
            raise Refusal("illness-needs-ability", illness=illness)
        return None
    if diagnosis.kind not in TAKE_AN_ABILITY:
        raise Refusal("illness-takes-no-ability", illness=illness)
    ability = all_abilities(table, sheet).find(diagnosis.ability)
    if ability.thing in WITH_OWN_RULES:
        raise Refusal("no-illness-in-that", ability=ability.label)
    return ability.thing


_POOL_AND_POINTS = re.compile(r"(?:([0-9]{1,3}) (?:de )?)?(.+?)(?:[ :]+([0-9]{1,3}))?", re.DOTALL)


def obsession_to_pick(
    table: Table, name: str | None, character_id: int = 0
) -> tuple[Character, Illness]:
    """Return a character, and the obsession whose pools the caller may pick.

    A player picks the pools once. The GM may pick them again.
    """
    require_gumshoe(table, "disorder")
    character = roster.by_id(table, character_id) if character_id else roster.acting(table, name)
    sheet = sheet_of(roster.require_control(table, character))
    known = [each for each in as_seen(table, character).illnesses if each.kind is Madness.OBSESSION]
    owing = [each for each in known if illnesses.awaits_pick(sheet, each)]
    if not (owing or (known and table.is_gm)):
        raise Refusal("no-pools-to-pick", who=character.name)
    return character, (owing or known)[0]


def pick_pools(table: Table, typed: str, name: str | None, character_id: int = 0) -> None:
    """Set an obsession's points aside in the typed pools, such as `Athletics 3, Occult 1`.

    A pool with no number gives all the points if it is the only one, and otherwise 1.
    """
    character, illness = obsession_to_pick(table, name, character_id)
    sheet, pools = sheet_of(character), Counter[str]()
    shares = list(filter(None, map(_POOL_AND_POINTS.fullmatch, list_items(clean_text(typed)))))
    for share in shares:
        points = int(share[1] or share[3] or (1 if shares[1:] else illnesses.OBSESSION_POINTS))
        pools[all_abilities(table, sheet).pick(share[2])] += points
    _check_pools(sheet, +pools)
    picked = illnesses.with_pools(sheet, illness, +pools)
    table.documents.put(
        replace(character, sheet=illnesses.with_illness_replaced(sheet, illness, picked))
    )
    table.emit(IllnessChanged(character.name, picked), Audience.CALLER)


def _check_pools(sheet: Investigator, pools: Counter[str]) -> None:
    for key, points in pools.items():
        if key in WITH_OWN_RULES:
            raise Refusal("no-illness-in-that", ability=sheet.label(key))
        if points > sheet.rating(key):
            raise Refusal("rating-short", ability=sheet.label(key), most=sheet.rating(key))
    due = min(
        illnesses.OBSESSION_POINTS,
        sum(sheet.rating(key) for key in sheet.stats if key not in WITH_OWN_RULES),
    )
    if sum(pools.values()) != due:
        raise Refusal("obsession-takes", points=due)
