"""Remembers each combatant's latest attack, and picks the default target of their next."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.fights.parts import AttackRequest, Combat
from bot.locales.vocabulary import is_word, list_items
from bot.rules.options import Defence
from bot.table import roster
from bot.table.documents import Document
from bot.table.hooks import Hook
from bot.table.state import Character
from bot.table.table import Table

# Given an attacker and its foes, returns those that it can aim at, with the nearest first.
NEAREST = Hook[[Character, Sequence[Character]], Sequence[Character]]()


class LastAttack(Document, tag="last-attack"):
    """Holds a character's latest attack. A player character's is kept after the fight."""

    character: int
    targets: tuple[int, ...]
    request: AttackRequest

    @property
    def key(self) -> int:
        return self.character


def of(table: Table, attacker: Character) -> LastAttack | None:
    """Return the attacker's latest attack, if any, in a form that can be repeated."""
    last = table.documents.get(LastAttack, attacker.id)
    return last and replace(last, request=without_circumstances(table, last.request))


def without_circumstances(table: Table, request: AttackRequest) -> AttackRequest:
    """Return the request without what applied to one attack only, such as a charge or cover."""
    extras = table.mode.part(Combat).extras()

    def is_extra(item: str) -> bool:
        words = (word for word in item.split() if not is_word(word, "and"))
        is_ruled_out = " " in item and is_word(item.partition(" ")[0], "without")
        return is_ruled_out or bool(extras.matching(item)) or all(map(extras.exactly, words))

    kept = (item for item in list_items(request.with_ or "") if not is_extra(item))
    defence = request.defence if request.defence is Defence.TOUCH else None
    return replace(
        request, with_=", ".join(kept) or None, cover=None, point_blank=False, defence=defence
    )


def foes_standing(table: Table, attacker: Character) -> list[Character]:
    """Return the attacker's foes here who are in sight and can fight.

    They are in order of creation or, on a map, of distance.
    """
    fight = table.fight
    seat = fight.order.find(attacker.id) if fight else None
    if fight is None or seat is None:
        return []
    others = (c for c in roster.in_sight(table, fight) if c.sheet.can_fight)
    foes = [each for each in others if fight.order.seat(each.id).side is not seat.side]
    return list(next(iter(NEAREST.run(table, attacker, foes)), foes))


def usual_target(table: Table, attacker: Character) -> Character | None:
    """Return the attacker's last target if it still stands, or else the first foe standing."""
    foes, last = {each.id: each for each in foes_standing(table, attacker)}, of(table, attacker)
    return next(
        (foes[each] for each in (*(last.targets if last else ()), *foes) if each in foes), None
    )


def forget_removed_characters(table: Table) -> None:
    """Delete the last attacks of the characters that this command removed."""
    for each in table.documents.gone(Character):
        if last := table.documents.get(LastAttack, each):
            table.documents.remove(last)
