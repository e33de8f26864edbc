"""What a character does while their player is silent, and who may stand in."""

from dataclasses import dataclass

from bot.features.fights.parts import AttackRequest
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Routine:
    user_id: int  # who gave it
    attack: AttackRequest | None
    targets: tuple[str, ...] = ()  # by name, since enemies are made anew for each fight
    text: str | None = None
    after_seconds: int | None = None  # None for the deadline


@dataclass(frozen=True)
class Orders(Document, tag="orders"):
    character: int
    routine: Routine | None = None
    deputy: int | None = None

    @property
    def key(self) -> int:
        return self.character


def orders_of(table: Table, character: Character) -> Orders | None:
    """An enemy with none of its own follows those of the NPC that it is a copy of."""
    own = table.documents.get(Orders, character.id)
    return own or table.documents.get(Orders, character.original_id)


def routine_of(table: Table, character: Character) -> Routine | None:
    """It is void once whoever gave it can no longer act for the character."""
    orders = orders_of(table, character)
    routine = orders.routine if orders else None
    players = () if character.sheet.is_the_gms else (character.owner, character.player)
    return routine if routine and routine.user_id in (*players, *table.settings.gms) else None


def forget_the_gone(table: Table) -> None:
    for each in table.documents.gone(Character):
        if orders := table.documents.get(Orders, each):
            table.documents.remove(orders)
