"""Rolls saves for several characters at once, and deals the damage that depends on them."""

import re
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.core.wording import Wording
from bot.dice.amounts import roll_in_parts
from bot.features.characters import group_rolls, reporting
from bot.features.fights import effect_requests
from bot.features.fights.parts import EffectRequest
from bot.features.fights.turn_actions import PLAYERS_DEAL_DAMAGE
from bot.features.rolls import amounts
from bot.features.rolls.amounts import Share
from bot.features.rolls.checks import validate
from bot.features.rolls.parts import CheckRequest, Saves
from bot.locales.vocabulary import is_word
from bot.rules.events import DamageRolled, Event
from bot.table import roster
from bot.table.table import Table


class SavesCalled(Event, tag="saves-called"):
    kind: Wording
    dc: int | None
    half: bool
    by: CharacterName | None = None


class DamageShared(Event, tag="damage-shared"):
    """Records how much of the damage each target takes after their save."""

    shares: tuple[tuple[CharacterName, int], ...]


def save(
    table: Table,
    request: CheckRequest,
    targets: str,
    damage: str | None,
    half: bool,
    reaction: bool = False,
    effect: str | None = None,
) -> None:
    saves = table.mode.part(Saves)
    validate(table, replace(request, difficulty=None))
    characters = roster.targets(table, targets)
    for character in (each for each in characters if not each.is_npc):
        if roster.may_view_sheet(table, character):
            roster.require_control(table, character)
        elif not table.is_on(PLAYERS_DEAL_DAMAGE):
            raise Refusal("save-not-yours", who=character.name)
    if half and damage is None:
        raise Refusal("half-needs-damage")
    action = amounts.begin_against(table, characters, damage is not None, reaction)
    amount = amounts.parse_for_action(table, action, damage) if damage is not None else None
    dc = saves.difficulty(table, request.difficulty, amount is not None or bool(effect))
    # An enemy's own abilities are not for a player to find by guessing.
    known = next((each.sheet for each in characters if roster.may_view_sheet(table, each)), None)
    kind = saves.names(table, known or table.mode.reader.sheet_type("")).find(request.ability)
    # A bonus against a disguised foe counts unseen, so a public DC could belie the verdict.
    hidden = bool(request.foe and dc and roster.named(table, request.foe).is_disguised)
    called = SavesCalled(kind.label, dc, half, roster.actor_name(table))
    reporting.emit_veiled(table, called, replace(called, dc=None) if hidden else called)
    request = replace(request, ability=kind.thing, difficulty=dc, hidden=hidden)
    saved = group_rolls.for_each(table, characters, lambda each: saves.roll(table, each, request))
    if amount is not None:
        rolled, parts = roll_in_parts(amount.dice, table.dice)
        halving, foreseen = kind.thing if half else "", amounts.damage_rules(table).foreseen
        shares = [
            Share(action.actor_id, target, parts, save=halving, saved=has_saved)
            for target, has_saved in saved.items()
        ]
        taken = ((table.character(each.target).name, foreseen(table, each)) for each in shares)
        for event in (DamageRolled(max(0, rolled.total), (rolled,)), DamageShared(tuple(taken))):
            if amount.private_to:
                reporting.emit_to_owner(table, amount.private_to, event)
            else:
                table.emit(event)
        amounts.deal(table, action, shares)
    failed = (table.character(each) for each, has_saved in saved.items() if not has_saved)
    if effect and (struck := [each for each in failed if each.sheet.in_play]):
        effect_requests.put_on(table, _effect_request(effect), struck, action)


def _effect_request(typed: str) -> EffectRequest:
    """Read an effect's name and any duration after it, as in `Shaken for 1d4 rounds`."""
    name, *timed = re.split(r"[\s,(]+(?=[0-9])", clean_text(typed), maxsplit=1)
    *words, last = name.split()
    name = " ".join(words) if words and timed and is_word(last, "for") else name
    return EffectRequest(name, {}, duration=timed[0].rstrip(")") if timed else None)
