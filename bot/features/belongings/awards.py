"""Awards experience and gold, and offers the GM a fight's experience when it ends."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.refusal import Refusal
from bot.features.belongings.parts import belonging_rules
from bot.features.characters import reporting
from bot.features.fights.lineup import FightEnded
from bot.rules.belongings import GOLD, XP
from bot.rules.events import Event, Notice
from bot.rules.sheet import Stat
from bot.rules.turns.order import Side
from bot.table import roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.state import Character
from bot.table.table import Table


class Awarded(Event, tag="awarded"):
    totals: tuple[tuple[str, int], ...]  # each figure's key, and what was shared out
    shares: int


class Spoils(Document, tag="spoils"):
    """Holds the experience that a fight was worth, until it is awarded."""

    fight: int
    party: tuple[int, ...]
    for_the_fallen: int
    for_all: int  # also counts the enemies who fled or gave in

    on_demand = True

    @property
    def key(self) -> int:
        return self.fight


class SpoilsOffered(Notice):
    """Offers the GM buttons that award a fight's experience."""

    spoils: Spoils
    unpriced: tuple[str, ...]  # the enemies that are worth no experience


def award(table: Table, xp: int, gold: int, targets: str | None) -> None:
    table.require_gm()
    if not (limits.within("xp", xp, lowest=0) + limits.within("gold", gold, lowest=0)):
        raise Refusal("nothing-to-award")
    named = roster.targets(table, targets)
    _share(table, [c for c in named if not c.sheet.is_companion] or named, {XP: xp, GOLD: gold})


def offer_spoils(table: Table) -> None:
    """Offer the GM the enemies' worth in experience, if this command ended a fight."""
    if not any(isinstance(addressed.event, FightEnded) for addressed in table.events):
        return
    before = table.as_loaded()  # the enemies have gone with the fight
    if (fight := before.fight) is None:
        return
    enemies = roster.combatants(before, fight, Side.ENEMIES)
    worth = [(each, belonging_rules(table).worth(each.sheet)) for each in enemies]
    party = (each for each in roster.combatants(before, fight, Side.PARTY) if not each.is_npc)
    spoils = Spoils(
        fight.id,
        tuple(each.id for each in party if each.sheet.in_play and not each.sheet.is_companion),
        sum(xp for each, xp in worth if not each.sheet.can_fight),
        sum(xp for _, xp in worth),
    )
    if spoils.for_all and spoils.party:
        unpriced = tuple(each.name for each, xp in worth if not xp)
        table.emit(SpoilsOffered(table.documents.put(spoils), unpriced), Audience.CALLER)


def award_spoils(table: Table, fight: int, for_all: bool) -> None:
    """Share a fight's experience among its party, for every enemy or only for the fallen."""
    table.require_gm()
    spoils = table.documents.get(Spoils, fight)
    if spoils is None:
        raise Refusal("stale-button")
    table.documents.remove(spoils)
    party = [roster.by_id(table, each) for each in spoils.party]
    _share(table, party, {XP: spoils.for_all if for_all else spoils.for_the_fallen})


def _share(table: Table, characters: Sequence[Character], totals: dict[str, int]) -> None:
    """Divide each total equally among the characters, dropping any remainder."""
    given = {key: total for key, total in totals.items() if total}
    table.emit(Awarded(tuple(given.items()), len(characters)))
    for character in characters:
        sheet = character.sheet
        for key, total in given.items():
            now = limits.within(key, sheet.value(key) + total // len(characters))
            sheet = sheet.with_stat(key, Stat(now))
        reporting.update_sheet(table, character, sheet)
