"""Runs sanity attacks on the party, and lets the GM give or replace a disorder."""

from dataclasses import replace
from enum import StrEnum

from bot.core import limits
from bot.core.character_name import NO_NAME, CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_name, fold, shorten
from bot.core.wording import Term, Wording
from bot.dice.parser import parse_amount
from bot.dice.results import Result
from bot.dice.roller import roll
from bot.features.characters import group_rolls, reporting
from bot.features.sanity.parts import SanityRequest
from bot.locales.vocabulary import vocabulary
from bot.modes.pathfinder import afflictions, recovery
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.rules import sanity
from bot.modes.pathfinder.rules.creature import Creature, Disorder, Severity
from bot.modes.pathfinder.rules.creature_types import MIND_AFFECTING
from bot.modes.pathfinder.rules.sanity import SanityAttack
from bot.modes.pathfinder.sheets.reader import read_cr
from bot.rules.checks import Modifier
from bot.rules.events import Event, InStory
from bot.rules.turns.order import Side
from bot.table import directory, roster
from bot.table.state import Character
from bot.table.table import Table

_OPTIONS = ("cr", "dc", "loss", "preset", "source", "again", "modifier")


class SparedReason(StrEnum):
    IMMUNE = "immune"
    SEEN = "seen"


class SanityAttacked(Event, tag="sanity-attacked"):
    dc: int | None
    source: str


class Spared(Event, tag="spared"):
    """A character was not affected by a sanity attack, being immune or having seen its source."""

    who: CharacterName
    reason: SparedReason


class LossRolled(Event, tag="loss-rolled"):
    loss: Result
    who: CharacterName = NO_NAME  # set only when no save has already named the character

    in_story = InStory.ALWAYS


class DisorderGained(Event, tag="disorder-gained"):
    who: CharacterName
    character: int
    gain: int
    disorder: Disorder
    d100: int | None = None
    instead_of: Wording | None = None


def sanity_save(table: Table, request: SanityRequest) -> None:
    """Run a sanity attack on each target: the Will save, the loss, and any disorder."""
    request.allow_only(_OPTIONS, table.settings.mode)
    limits.within("modifier", request.modifier)
    request = _with_creature(table, request)
    attack, source = _attack(request), clean_name(request.source) if request.source else ""
    table.emit(SanityAttacked(attack.dc, source))

    def face(character: Character) -> None:
        sheet = sheet_of(character)
        seen = fold(source) in sheet.seen
        if sanity.is_immune(sheet):
            table.emit(Spared(character.name, SparedReason.IMMUNE))
        elif seen and not (request.again or attack.every_time):
            table.emit(Spared(character.name, SparedReason.SEEN))
        else:
            if source and not seen:
                sheet = replace(sheet, seen=(*sheet.seen, fold(source)))
            _suffer(table, character, sheet, attack, request.modifier)

    group_rolls.for_each(table, roster.targets(table, request.targets), face)


def find_gained_disorder(
    table: Table, character_id: int, gain_id: int
) -> tuple[Character, Disorder]:
    """Return the character and the disorder that a disorder menu refers to. Only the GM may."""
    table.require_gm()
    character = roster.by_id(table, character_id)
    disorder = sanity.gained_as(sheet_of(character), gain_id)
    if disorder is None:
        raise Refusal("stale-button")
    return character, disorder


def give_disorder(
    table: Table, target: str, name: str, severity: Severity | None, dc: int | None
) -> None:
    character = recovery.named_by_gm(table, target, "disorder")
    chosen = _listed(name)
    if chosen is None and (severity is None or dc is None):
        raise Refusal("own-disorder-needs")
    chosen = chosen or Disorder(clean_name(name), Severity.MINOR, 0)
    chosen = replace(chosen, severity=severity or chosen.severity, dc=_dc(dc, chosen))
    _gain(table, character, chosen)


def change_disorder(
    table: Table, character_id: int, gain_id: int, name: str, dc: int | None = None
) -> None:
    """Replace a gained disorder with one from the tables, or one in the GM's own words."""
    character, old = find_gained_disorder(table, character_id, gain_id)
    rolled_dc = sanity.LISTED.get(old.name, old).dc
    chosen = _listed(name) or Disorder(clean_name(name), old.severity, rolled_dc)
    chosen = replace(chosen, dc=_dc(dc, chosen))
    sheet = sanity.take_back(sheet_of(character), old, gain_id)
    sheet, new = sanity.gain(sheet, replace(chosen, dormant=old.dormant), gain_id)
    changed = DisorderGained(character.name, character.id, gain_id, new, None, sanity.label(old))
    table.emit(changed, reporting.audience_for(character))
    reporting.update_sheet(table, character, sheet)


def _suffer(
    table: Table, character: Character, sheet: Creature, attack: SanityAttack, modifier: int
) -> None:
    sanity.require_sanity(sheet)
    saved = attack.dc is not None and _saves(table, character, attack.dc, modifier)
    loss = roll(attack.on_success if saved else attack.on_failure, table.dice)
    audience = reporting.audience_for(character)
    if loss.has_dice:
        table.emit(LossRolled(loss, NO_NAME if attack.dc is not None else character.name), audience)
    sheet, severity = sanity.lose_sanity(sheet, loss.total)
    character = recovery.update(table, character, sheet)
    if severity is not None:
        d100 = table.dice.roll(100)
        _gain(table, character, sanity.disorder_for_roll(severity, d100), d100)


def _saves(table: Table, character: Character, dc: int, modifier: int) -> bool:
    extra, against = (Modifier(modifier),), (MIND_AFFECTING,)
    return afflictions.saves(table, character, "will", dc, against=against, extra=extra)


def _gain(table: Table, character: Character, disorder: Disorder, d100: int | None = None) -> None:
    gain_id = table.new_id()
    sheet, new = sanity.gain(sheet_of(character), disorder, gain_id)
    gained = DisorderGained(character.name, character.id, gain_id, new, d100)
    table.emit(gained, reporting.audience_for(character))
    reporting.update_sheet(table, character, sheet)


def _listed(name: str) -> Disorder | None:
    found = vocabulary("disorder", sanity.LISTED).exactly(name)
    return sanity.LISTED[found.thing] if found else None


def _dc(typed: int | None, disorder: Disorder) -> int:
    return disorder.dc if typed is None else limits.within("dc", typed, lowest=1)


def _with_creature(table: Table, request: SanityRequest) -> SanityRequest:
    """Return the request with the name and CR of the NPC that its source names, if any.

    All the copies of an NPC count as one source.
    """
    enemies = (each.listing for each in roster.combatants(table, table.fight, Side.ENEMIES))
    known = directory.names(
        (*directory.search(table, request.source or "", players=False), *enemies)
    )
    is_given = request.cr or request.preset in sanity.SCENES or (request.dc and request.loss)
    found = known.exactly(request.source or "")
    if found is None and not is_given:  # the source must be an NPC, so accept part of its name
        begun = {
            each.thing.copy_of or each.thing.id: each
            for each in known.matching(request.source or "")
        }
        found = next(iter(begun.values())) if len(begun) == 1 else None
    if found is None:
        return request
    npc = table.documents.get(Character, found.thing.copy_of or 0) or table.character(
        found.thing.id
    )
    cr = sheet_of(npc).cr
    if cr is None and not is_given:
        raise Refusal("figure-missing", who=npc.name, stat=Term("stat-cr"))
    return replace(request, source=npc.name, cr=request.cr if is_given else str(cr))


def _attack(request: SanityRequest) -> SanityAttack:
    """Build the sanity attack from a preset or a CR, overridden by the GM's own DC or loss."""
    base = sanity.SCENES.get(request.preset) if request.preset else None
    if base is None and request.cr is not None:
        base = sanity.from_creature(read_cr(request.cr), request.preset)
    if base is None and request.preset:
        raise Refusal("preset-needs-cr")
    dc = base.dc if base and request.dc is None else request.dc
    needs_a_save = request.modifier or "/" in (request.loss or "")
    if not (base or request.loss) or (dc is None and needs_a_save):
        raise Refusal("sanity-needs-numbers")
    limits.within("dc", dc or 0)
    if base and not request.loss:
        return replace(base, dc=dc)
    *success, failure = (request.loss or "").split("/")
    if len(success) > 1:
        raise Refusal("loss-unreadable", text=shorten(request.loss or "", 40))
    losses = parse_amount(success[0] if success else "0"), parse_amount(failure)
    return SanityAttack(dc, *losses, every_time=bool(base and base.every_time))
