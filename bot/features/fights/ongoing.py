"""Stores and finds running effects, which are kept with their targets' fight or the campaign."""

from collections.abc import Iterable
from dataclasses import replace

from bot.rules.turns.effects import Effect
from bot.table.documents import Document
from bot.table.enforcement import ENFORCE_RULES
from bot.table.state import ONLY, Character, Fight
from bot.table.table import Table


class Ongoing(Document, tag="ongoing-effects"):
    """Holds the effects on characters who are in no fight."""

    effects: tuple[Effect, ...] = ()

    @property
    def key(self) -> str:
        return ONLY


EffectHolder = Fight | Ongoing
_NONE_YET = Ongoing()


def outside(table: Table) -> Ongoing:
    """Return the document that holds the effects on characters who are in no fight."""
    return table.documents.get(Ongoing, ONLY) or _NONE_YET


def holders(table: Table) -> list[EffectHolder]:
    """Return every document that holds effects: each fight, and the one for outside fights."""
    return [*table.documents.all(Fight), outside(table)]


def all_effects(table: Table) -> list[Effect]:
    return [effect for home in holders(table) for effect in home.effects]


def effects_on(table: Table, character_id: int) -> list[Effect]:
    """Return the effects that the character is under."""
    return [effect for effect in all_effects(table) if character_id in effect.targets]


def set_effects(table: Table, home: EffectHolder, effects: Iterable[Effect]) -> None:
    """Replace the effects in `home` with these, dropping any that has no target left."""
    kept = tuple(each for each in effects if each.targets)
    if kept != home.effects:
        table.documents.put(replace(home, effects=kept))


def halting(table: Table, effects: Iterable[Effect]) -> list[Effect]:
    """Return those of the effects that keep their targets from acting, if rules are enforced."""
    return [each for each in effects if each.halts and table.is_on(ENFORCE_RULES)]


def is_the_gms(table: Table, effect: Effect) -> bool:
    """Return whether the GM, an NPC or a character who has been removed caused the effect."""
    if effect.is_the_gms:
        return True
    cause = table.documents.get(Character, effect.cause)
    return cause is None or cause.is_npc


def existing_characters(table: Table, ids: Iterable[int]) -> list[Character]:
    """Return the characters with these ids, skipping any removed since the effect began."""
    wanted = list(dict.fromkeys(ids))
    table.documents.fetch(Character, wanted)
    return list(filter(None, (table.documents.get(Character, each) for each in wanted)))


def is_known_to_players(table: Table, character: Character) -> bool:
    """Return whether players may know of the character: a player's, or an NPC in sight here."""
    seat = table.fight.order.find(character.id) if table.fight else None
    return not character.is_npc or bool(seat and not seat.unseen)
