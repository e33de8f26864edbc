"""Each combatant's latest attack, however it was made, and whom the next would be aimed at."""

from dataclasses import dataclass, replace

from bot.features.fights.parts import AttackRequest, Combat
from bot.locales.vocabulary import is_word, list_items
from bot.rules.options import Defence
from bot.table import roster
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class LastAttack(Document, tag="last-attack"):
    """A player character's outlasts the fight."""

    character: int
    targets: tuple[int, ...]
    request: AttackRequest

    @property
    def key(self) -> int:
        return self.character


def of(table: Table, attacker: Character) -> LastAttack | None:
    """Gives it as it can be repeated."""
    last = table.documents.get(LastAttack, attacker.id)
    return last and replace(last, request=without_circumstances(table, last.request))


def without_circumstances(table: Table, request: AttackRequest) -> AttackRequest:
    """Leaves out what held for one attack on one foe, such as a charge, a flank or cover."""
    extras = table.mode.part(Combat).extras()

    def is_extra(item: str) -> bool:
        words = (word for word in item.split() if not is_word(word, "and"))
        return bool(extras.matching(item)) or all(map(extras.exactly, words))

    kept = (item for item in list_items(request.with_ or "") if not is_extra(item))
    defence = request.defence if request.defence is Defence.TOUCH else None
    return replace(
        request, with_=", ".join(kept) or None, cover=None, point_blank=False, defence=defence
    )


def foes_standing(table: Table, attacker: Character) -> list[Character]:
    """Those of the other side in the fight here, in order of creation."""
    fight = table.fight
    seat = fight.order.find(attacker.id) if fight else None
    if fight is None or seat is None:
        return []
    others = (c for c in roster.in_sight(table, fight) if c.sheet.can_fight)
    return [each for each in others if fight.order.seat(each.id).side is not seat.side]


def usual_target(table: Table, attacker: Character) -> Character | None:
    """The last one, or else the first foe standing."""
    foes, last = {each.id: each for each in foes_standing(table, attacker)}, of(table, attacker)
    return next(
        (foes[each] for each in (*(last.targets if last else ()), *foes) if each in foes), None
    )


def forget_the_gone(table: Table) -> None:
    for each in table.documents.gone(Character):
        if last := table.documents.get(LastAttack, each):
            table.documents.remove(last)
