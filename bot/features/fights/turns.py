"""Finds whose turn a command means, and ends, skips, delays, readies and annotates turns."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum

from bot.core.character_name import CharacterName
from bot.core.refusal import Refusal
from bot.core.text import clean_text
from bot.features.waiting import waits
from bot.features.waiting.waits import TurnEnded
from bot.locales.vocabulary import is_word
from bot.rules.events import Event, InStory
from bot.rules.turns import order as turn_order
from bot.rules.turns import seating
from bot.rules.turns.order import Side
from bot.table import deputies, hooks, initiative, roster
from bot.table.deputies import DeputyAction
from bot.table.hooks import Hook
from bot.table.state import Character, Fight
from bot.table.table import Table

HAS_INSTRUCTIONS = Hook[[Character], bool]()  # a queued turn or orders that play by themselves


class Intent(StrEnum):
    """Names the kinds of text that the tracker can show under a combatant."""

    NOTE = "note"
    DECLARE = "declare"
    READY = "ready"


class Delayed(Event, tag="delayed"):
    who: CharacterName
    after: CharacterName | None


class Resumed(Event, tag="resumed"):
    who: CharacterName


class IntentStated(Event, tag="intent-stated"):
    who: CharacterName
    intent: Intent
    text: str

    in_story = InStory.ALWAYS


def require_fight(table: Table) -> Fight:
    if table.fight is None:
        raise Refusal("no-fight")
    return table.fight


def combatant(table: Table, name: str) -> Character:
    """Return the combatant of that name, among those whom the caller knows of."""
    require_fight(table)
    return roster.names(roster.known_combatants(table), table.is_gm).pick(name)


def require_seat(fight: Fight, character: Character) -> None:
    if not fight.order.find(character.id):
        raise Refusal("not-fighting", who=character.name)


def require_turn(table: Table, fight: Fight, character: Character) -> None:
    """Refuse unless the character is in the fight and may act now."""
    require_seat(fight, character)
    if not initiative.may_act(table, fight, character):
        waiting = [each.name for each in initiative.named_as_up(table, fight)]
        raise Refusal("not-up", who=character.name, up=waiting[:10] or ["—"])


def whose_turn(table: Table, name: str | None) -> list[Character]:
    """Return the characters named, or else those who are up and whom the caller may play."""
    fight = require_fight(table)
    enemies = initiative.up(table, fight, Side.ENEMIES) if table.is_gm else []
    if name and is_word(name, Side.PARTY) and (party := initiative.up(table, fight, Side.PARTY)):
        return [deputies.require_control(table, each) for each in party]
    if name is not None and not (enemies and is_word(name, Side.ENEMIES)):
        return [deputies.require_control(table, each) for each in roster.targets(table, name)]
    if found := initiative.up_for_caller(table):
        return found
    if enemies:  # unseen, among the players' turns
        return enemies
    if table.is_gm:
        raise Refusal("gm-not-up")
    covered = [each for each in deputies.covered(table) if initiative.may_act(table, fight, each)]
    return covered[:1] or [roster.acting(table, None)]


def one_whose_turn(table: Table, name: str | None) -> Character:
    """Return the one character that `whose_turn` finds, and refuse if there are several."""
    first, *others = whose_turn(table, name)
    if others:
        raise Refusal("which-combatant", options=[each.name for each in (first, *others[:9])])
    return first


def end_turn(table: Table, name: str | None) -> None:
    """End the turn of whoever is meant or, outside a fight, pass in the wait for posts."""
    if table.fight:
        finish(table, whose_turn(table, name))
    elif wait := waits.here(table):
        waits.pass_turn(table, wait, name)
    else:
        raise Refusal("nothing-to-end")


def finish(table: Table, characters: Sequence[Character], skipped: bool = False) -> None:
    """End these characters' turns, with those of their companions, and announce it."""
    end_quietly(table, [*characters, *_idle_companions(table, characters)])
    table.emit(TurnEnded(tuple(each.name for each in characters), skipped))
    deputies.announce_acting(
        table, characters, DeputyAction.SKIPPED if skipped else DeputyAction.ACTED
    )


def _idle_companions(table: Table, characters: Sequence[Character]) -> list[Character]:
    """Return the characters' companions whose turns are open and will not play by themselves."""
    fight, ids = require_fight(table), {each.id for each in characters}
    players = {each.owner for each in characters if not each.sheet.is_companion}
    return [
        each
        for each in roster.combatants(table, fight, Side.PARTY)
        if each.sheet.is_companion and each.owner and each.owner in players and each.id not in ids
        if initiative.may_act(table, fight, each) and not any(HAS_INSTRUCTIONS.run(table, each))
    ]


def finish_if_able(table: Table, character: Character) -> None:
    """End the character's turn if they may still act, as their own action may have felled them."""
    if initiative.may_act(table, require_fight(table), character):
        finish(table, [character])


def skip(table: Table, name: str | None) -> None:
    table.require_gm()
    fight = require_fight(table)
    skip_turns(table, roster.targets(table, name) if name else initiative.awaited(table, fight))


def skip_turns(table: Table, characters: Sequence[Character]) -> None:
    if not characters:
        raise Refusal("nobody-named")
    finish(table, characters, skipped=True)


def delay(table: Table, after: str | None, name: str | None) -> None:
    """Delay a turn until after another combatant's, or else until it is resumed."""
    fight, character = require_fight(table), one_whose_turn(table, name)
    require_turn(table, fight, character)
    if fight.order.seat(character.id).early:
        raise Refusal("early-cannot-delay")
    anchor = combatant(table, after) if after else None
    if anchor is None:
        order = seating.delay(fight.order, character.id)
    elif seating.comes_before(fight.order, character.id, anchor.id):
        order = seating.delay_until(fight.order, character.id, anchor.id)
    else:
        raise Refusal("already-after", who=character.name, other=anchor.name)
    table.documents.put(replace(fight, order=order))
    table.emit(Delayed(character.name, anchor.name if anchor else None))
    deputies.announce_acting(table, [character])


def delaying(table: Table, name: str | None) -> Character | None:
    """Return the named combatant, or else one of the caller's, if they are delaying a turn."""
    fight = require_fight(table)
    npcs = [each for each in roster.combatants(table, fight) if each.is_npc and table.is_gm]
    candidates = [roster.acting(table, name)] if name else [*roster.owned(table), *npcs]
    holding = {seat.id for seat in fight.order.present if seat.delaying} & roster.able_ids(
        table, fight
    )
    return next((each for each in candidates if each.id in holding), None)


def resume(table: Table, name: str | None) -> None:
    """Open a delayed turn now."""
    fight, character = require_fight(table), delaying(table, name)
    if character is None:
        raise Refusal("not-delaying")
    roster.require_control(table, character)
    order = seating.resume(fight.order, character.id, roster.able_ids(table, fight))
    table.documents.put(replace(fight, order=order))
    table.emit(Resumed(character.name))


def ready(table: Table, text: str, name: str | None) -> None:
    """Ready an action and end the turn, since readying is the turn's action."""
    character, action = one_whose_turn(table, name), clean_text(text)
    fight = end_quietly(table, [character])
    table.documents.put(replace(fight, readied={**fight.readied, character.id: action}))
    table.emit(IntentStated(character.name, Intent.READY, action))
    deputies.announce_acting(table, [character])


def declare(table: Table, text: str, name: str | None) -> None:
    """Show on the tracker what a combatant means to do in their turn."""
    fight, character, plan = require_fight(table), roster.acting(table, name), clean_text(text)
    require_seat(fight, character)
    table.documents.put(replace(fight, declared={**fight.declared, character.id: plan}))
    table.emit(IntentStated(character.name, Intent.DECLARE, plan))


def note(table: Table, name: str, text: str) -> None:
    """Set the GM's tracker note on the combatants named, or clear it if the text is "none"."""
    table.require_gm()
    fight = require_fight(table)
    words = "" if is_word(text, "none") else clean_text(text)
    notes = fight.notes
    for enemy in roster.targets(table, name):
        require_seat(fight, enemy)
        notes = {**notes, enemy.id: words} if words else without(notes, enemy.id)
        table.emit(IntentStated(enemy.name, Intent.NOTE, words))
    table.documents.put(replace(fight, notes=notes))


def without(texts: Mapping[int, str], character_id: int) -> dict[int, str]:
    return {each: text for each, text in texts.items() if each != character_id}


def end_quietly(table: Table, characters: Sequence[Character]) -> Fight:
    """End these characters' turns without an event, and return the updated fight."""
    for character in characters:
        require_turn(table, require_fight(table), character)
    for character in characters:
        hooks.TURN_ENDING.run(table, table.character(character.id))
    fight = require_fight(table)
    for character in characters:
        # What was declared early stays on show until the turn's real place has come.
        early = fight.order.seat(character.id).early
        fight = replace(
            fight,
            order=turn_order.end_turn(fight.order, character.id),
            declared=fight.declared if early else without(fight.declared, character.id),
            plays_on=fight.plays_on or (fight.end_offered and table.is_gm),
        )
    return table.documents.put(fight)
