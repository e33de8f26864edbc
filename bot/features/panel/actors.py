"""Finds the characters that the caller can act for, whether each is up, and their targets."""

from dataclasses import replace
from enum import StrEnum

from bot.core.value import Value
from bot.core.wording import Term
from bot.features.characters.parts import Sheets
from bot.features.fights import last_attacks
from bot.features.panel.form import Option, Words
from bot.features.waiting.state import Question
from bot.rules.sheet import Sheet, health_word
from bot.rules.turns.order import Side
from bot.table import deputies, initiative, roster
from bot.table.state import Character
from bot.table.table import Table


class Timing(StrEnum):
    """Says whether a character may act now, must wait for their turn, or is in no fight here."""

    UP = "up"
    WAITING = "waiting"  # for their turn in the fight here
    FREE = "free"  # they are in no fight here


class Actor(Value):
    """Describes a character as the panel sees them for this caller."""

    character: Character
    sheet: Sheet  # as the caller may see it
    timing: Timing
    by_deputy: bool  # the caller is a deputy, who may see the weapons but no more of the sheet
    has_acted: bool  # in the turn that is open

    @property
    def id(self) -> int:
        return self.character.id

    @property
    def name(self) -> str:
        return self.character.name


def of(table: Table, character: Character) -> Actor:
    fight = table.fight
    seat = fight.order.find(character.id) if fight else None
    timing = Timing.FREE
    if fight and seat:
        timing = Timing.UP if initiative.may_act(table, fight, character) else Timing.WAITING
    return Actor(
        character,
        table.mode.part(Sheets).as_seen(table, character),
        timing,
        by_deputy=not roster.may_view_sheet(table, character),
        has_acted=bool(seat and timing is Timing.UP and seat.acted_in == seat.round),
    )


def of_caller(table: Table) -> list[Character]:
    """Return the characters that the caller can act for.

    Those who are up come first, then those who owe an answer, then those in the fight.
    """
    fight, user_id = table.fight, table.caller.user_id
    asked = [each for question in table.documents.all(Question) for each in question.asks]
    fighting = roster.combatants(table, fight)
    mine = [
        *(c for c in roster.owned(table) if not c.retired and not c.sheet.is_the_gms),
        *deputies.covered(table),
    ]
    if table.is_gm:
        able = [*(c for c in fighting if c.sheet.can_fight), *map(table.character, asked)]
        mine += (each for each in able if user_id in roster.users_to_ping(table, each))
    seated = {each.id for each in fighting}
    up = {c.id for c in mine if fight and c.id in seated and initiative.may_act(table, fight, c)}
    distinct = {each.id: each for each in mine}.values()
    return sorted(distinct, key=lambda c: (c.id not in up, c.id not in asked, c.id not in seated))


def allies(table: Table, actor: Actor) -> list[Character]:
    """Return the actor and then their allies, including those who are down but still in play."""
    fight = table.fight
    seat = fight.order.find(actor.id) if fight else None
    side = roster.combatants(table, fight, seat.side) if seat else roster.party(table)
    return [actor.character, *(c for c in side if c.id != actor.id and c.sheet.in_play)]


def enemies_standing(table: Table) -> list[Character]:
    enemies = roster.known_combatants(table, Side.ENEMIES)
    return [each for each in enemies if each.is_npc and each.sheet.can_fight]


def usual_foe(table: Table, actor: Actor) -> int | None:
    """Return the id of the actor's default target, if there is one."""
    target = last_attacks.usual_target(table, actor.character)
    return target.id if target else None


def foes(table: Table, actor: Actor) -> list[Option[Character]]:
    """Return the actor's standing foes as menu options. A player sees no wounds on one unseen."""
    options = as_targets(last_attacks.foes_standing(table, actor.character))
    lost = initiative.out_of_sight(table, table.fight) if table.fight and not table.is_gm else ()
    return [replace(each, note=()) if each.key in lost else each for each in options]


def as_targets(characters: list[Character]) -> list[Option[Character]]:
    return [Option(each, each.id, each.name, _how_hurt(each.sheet)) for each in characters]


def _how_hurt(sheet: Sheet) -> Words:
    """Return a note on how hurt a target is, in the word that the tracker uses for enemies."""
    word = health_word(sheet)
    return () if word in (None, "unhurt") else (Term(f"hurt-{word}", sheet.gender),)
