"""The use cases for sanity rest, recovery spells and lowered scores, and healing over time."""

from collections.abc import Collection
from dataclasses import replace

from bot.core import limits
from bot.core.character_name import CharacterName
from bot.core.names import Names, named_literally
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.dice.results import Result
from bot.features.characters import reporting
from bot.features.sanity.parts import RestRequest
from bot.features.timeline import game_time
from bot.locales.vocabulary import named, vocabulary
from bot.modes.pathfinder import afflictions, hit_point_changes, left_to_table
from bot.modes.pathfinder.common import FAMILY, sheet_of
from bot.modes.pathfinder.dying import heal_itself, roll_while_dying
from bot.modes.pathfinder.rules import hit_points, recovery, sanity
from bot.modes.pathfinder.rules.creature import Creature, Disorder
from bot.modes.pathfinder.rules.figures import LEVEL, SCORES
from bot.modes.pathfinder.rules.recovery import RecoverySpell, Week
from bot.rules.durations import DAY, HOUR, WEEK
from bot.rules.events import Event
from bot.table import roster, scenes
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


class Rested(Event, tag="rested"):
    who: CharacterName
    counsellor: CharacterName | None
    length: int
    weeks: tuple[Week, ...]


class RecoverySpellCast(Event, tag="spell-cast"):
    who: CharacterName
    spell: RecoverySpell
    regained: Result | None


class DisorderEased(Event, tag="disorder-eased"):
    """A disorder changed: its DC fell, it went dormant or woke, or it ended (`after` is None)."""

    who: CharacterName
    before: Disorder
    after: Disorder | None


class ScoreLowered(Event, tag="score-lowered"):
    who: CharacterName
    score: Term
    amount: int


def disorder_names(sheet: Creature) -> Names[Disorder]:
    return Names(
        "disorder",
        (
            named("disorder", d.name).of(d)
            if d.name in sanity.LISTED
            else named_literally(d, d.name)
            for d in sheet.disorders
        ),
    )


def disorders_of(table: Table, target: str) -> Names[Disorder]:
    return disorder_names(sheet_of(named_by_gm(table, target, "disorder")))


def rest(table: Table, request: RestRequest) -> None:
    """Rest the targets for whole weeks, restoring sanity, hit points and ability damage."""
    counsellor = roster.named(table, request.counsellor) if request.counsellor else None
    patients = roster.targets(table, request.target)
    if [counsellor] == patients:
        raise Refusal("own-counsellor")
    for patient in patients:
        _rest(table, patient, None if patient == counsellor else counsellor, request)
        seconds, sheet = (request.weeks or 1) * WEEK, sheet_of(patient)
        # The clock has not moved, so afflictions remain, and the scores they damage cannot heal.
        hindered = {c.what: seconds for each in sheet.afflictions for c in each.rider.consequences}
        _heal_scores(table, patient, seconds, hindered)


def cast(
    table: Table, spell: RecoverySpell, target: str, level: int | None, disorder: str | None
) -> None:
    """Apply a recovery spell to the character whom the GM names."""
    character = named_by_gm(table, target, "rest")
    if level is not None:
        limits.within("level", level, lowest=1)
    apply_spell(table, character, spell, level, _name_of(character, disorder))


def apply_spell(
    table: Table,
    character: Character,
    spell: RecoverySpell,
    level: int | None = None,
    disorder: str | None = None,
) -> None:
    """Apply a recovery spell to the character's sanity and disorders, and report it."""
    sheet, regained = recovery.cast(sheet_of(character), spell, level, disorder, table.dice)
    table.emit(RecoverySpellCast(character.name, spell, regained))
    update(table, character, sheet)


def remove_disorder(table: Table, target: str, name: str) -> None:
    character = named_by_gm(table, target, "disorder")
    disorder = disorder_names(sheet_of(character)).pick(name)
    update(table, character, sanity.lowered(sheet_of(character), disorder, disorder.dc))


def lower(table: Table, target: str, typed: str, amount: int, duration: str | None) -> None:
    """Lower an ability score, for a duration or until the GM ends it.

    An amount of 0 ends every lowering of that score.
    """
    character = named_by_gm(table, target, "sanity")
    sheet, score = sheet_of(character), vocabulary("stat", SCORES).pick(typed)
    if limits.within("amount", amount, lowest=0):
        seconds = game_time.read_duration(table, duration) if duration else None
        sheet = recovery.lower(sheet, score, amount, seconds)
    elif any(each.score == score for each in sheet.lowered):
        sheet = recovery.restore(sheet, lambda each: each.score == score)
    else:
        raise Refusal("not-lowered", who=sheet.shown_name, stat=sheet.label(score))
    lowered = ScoreLowered(character.name, Term(f"stat-{score}"), amount)
    table.emit(lowered, reporting.audience_for(character))
    update(table, character, sheet)


def time_passes(table: Table, seconds: int, resting: Collection[int]) -> None:
    """Apply passing game time to those present: healing, afflictions, dying and daily resets."""
    now = game_time.now(table)
    is_new_day = now // DAY != (now - seconds) // DAY
    on_stage = {each.id: each for each in roster.affected_by_time(table, resting)}
    hours = now // HOUR - (now - seconds) // HOUR
    for character in on_stage.values():
        heal_itself(table, character, seconds // hit_points.SECONDS_IN_A_ROUND)
        hindered = afflictions.run(table, character, seconds)
        roll_while_dying(table, character, seconds)
        if character.id in resting:
            _heal_scores(table, character, seconds, hindered)
            _note_missing_level(table, character, seconds)
    for character in table.documents.all(Character):
        if character.id not in on_stage and not scenes.is_present(table, character.id):
            continue
        left, rests = seconds, character.id in resting and character.sheet.in_play
        if rests and seconds >= WEEK and "sanity" in character.sheet.figures():
            _rest(table, character, None, RestRequest("", seconds // WEEK))
            character, left = table.character(character.id), seconds % WEEK
        sheet = recovery.after_time(sheet_of(character), left)
        sheet = hit_points.after_rest(sheet, left) if rests else sheet
        sheet = hit_points.after_hours(sheet, hours)
        sheet = replace(sheet, spells_today=()) if is_new_day else sheet
        if character.id in on_stage:
            update(table, character, sheet)
        else:
            table.documents.put(replace(character, sheet=sheet))


def _note_missing_level(table: Table, character: Character, seconds: int) -> None:
    """Say that a night's rest heals no hit points, if the wounded sleeper's sheet has no level."""
    hp = character.sheet.stats.get("hp")
    is_wounded = hp and hp.value < (hp.max or 0) and character.sheet.in_play
    if is_wounded and hit_points.nights_in(seconds) and not character.sheet.value(LEVEL):
        left_to_table.note(table, character, character.name, [Term("note-no-level")])


def update(table: Table, character: Character, sheet: Creature) -> Character:
    """Save the sheet, and report each disorder that changed or ended."""
    updated = reporting.update_sheet(table, character, sheet)
    now = {each.name: each for each in sheet.disorders}
    for before in sheet_of(character).disorders:
        if now.get(before.name) != before:
            eased = DisorderEased(character.name, before, now.get(before.name))
            table.emit(eased, reporting.audience_for(character))
    return updated


def _rest(
    table: Table, patient: Character, counsellor: Character | None, request: RestRequest
) -> None:
    if not patient.sheet.in_play:
        raise Refusal("out-of-play", who=patient.name)
    sheet = sheet_of(patient)
    weeks: list[Week] = []
    helper, disorder = (
        sheet_of(counsellor) if counsellor else None,
        _name_of(patient, request.disorder),
    )
    for _ in range(request.weeks or 1):
        if sheet.sanity_damage or sheet.disorders or not weeks:
            sheet, week = recovery.rest_a_week(sheet, helper, disorder, table.dice)
            weeks.append(week)
        sheet = hit_points.after_rest(recovery.after_time(sheet, WEEK), WEEK)
    whole = Rested(
        patient.name, counsellor.name if counsellor else None, request.weeks or 1, tuple(weeks)
    )
    shown = (
        tuple(_veiled(week) for week in weeks) if counsellor and counsellor.is_npc else whole.weeks
    )
    reporting.emit_veiled(table, whole, replace(whole, weeks=() if patient.is_npc else shown))
    update(table, patient, replace(sheet, spells_today=()))


def _heal_scores(
    table: Table, patient: Character, seconds: int, hindered: hit_points.Costs
) -> None:
    sheet = sheet_of(table.character(patient.id))
    hit_point_changes.update(table, patient, hit_points.scores_after_rest(sheet, seconds, hindered))


def _veiled(week: Week) -> Week:
    """Return the week without the counsellor's numbers, for a counsellor who is an NPC."""
    saves = (*week.saves[:1], *(each.verdict_only() for each in week.saves[1:]))
    return replace(week, counsel=week.counsel and week.counsel.verdict_only(), saves=saves)


def named_by_gm(table: Table, target: str, purpose: str) -> Character:
    """Return the named character, refusing unless the GM is calling in a Pathfinder campaign."""
    require_family(table, FAMILY, purpose)
    table.require_gm()
    return roster.named(table, target)


def _name_of(character: Character, typed: str | None) -> str | None:
    return disorder_names(sheet_of(character)).pick(typed).name if typed else None
