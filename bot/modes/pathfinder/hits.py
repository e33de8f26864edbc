"""Damage and healing on their way to a target: from a weapon, a spell, or an amount as typed."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.fights.consequences import Consequence, Remedy
from bot.features.rolls.harm import Share, plain_healing
from bot.modes.pathfinder import riders, wounds
from bot.modes.pathfinder.common import sheet_of
from bot.rules.pathfinder import hit_points
from bot.rules.pathfinder.damage import NONLETHAL, QUALITIES, Harm
from bot.rules.pathfinder.defences import Blow
from bot.rules.pathfinder.figures import TALLIES
from bot.rules.pathfinder.riders import Rider
from bot.rules.pathfinder.wounds import HP, costs_of, with_tally
from bot.sheets.stat_blocks.damage import types_in
from bot.sheets.stat_blocks.words import keys_in
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Hit(Consequence, tag="held-hit"):
    blow: Blow
    riders: tuple[Rider, ...] = ()

    is_damage = True

    def reaches(self, target: Character) -> bool:
        return target.sheet.can_fight or target.sheet.may_rise

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            wounded = not self.blow.harms or wounds.land(table, target, self.blow).total > 0
            for rider in self.riders:
                riders.settle(table, self.actor, target.id, rider, wounded)


@dataclass(frozen=True)
class Mending(Remedy, tag="held-mending"):
    """Healing that reaches ability scores too."""

    harms: tuple[Harm, ...]

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        for target in targets:
            sheet = sheet_of(target)
            for figure, amount in costs_of(self.harms).items():
                if figure not in TALLIES:
                    sheet = hit_points.heal(sheet, amount)
                elif sheet.value(figure):
                    sheet = with_tally(sheet, figure, -amount)
            wounds.store(table, target, sheet)


def typed_damage(share: Share) -> Consequence:
    return Hit(share.actor, (share.target,), _blow(share))


def typed_healing(share: Share) -> Consequence:
    harms = _harms(share)
    if costs_of(harms).keys() <= {HP, NONLETHAL}:
        return plain_healing(share)
    return Mending(share.actor, (share.target,), harms)


def foreseen(table: Table, share: Share) -> int:
    """An enemy's defences are its secret."""
    target = table.character(share.target)
    if target.is_npc or not share.points:
        return share.points
    return wounds.landing(table, target, _blow(share)).total


def _blow(share: Share) -> Blow:
    words = " ".join(each.words for each in share.parts)
    return Blow(
        _harms(share),
        qualities=keys_in(words, "quality", QUALITIES) if words.strip() else (),
        area=share.save == "ref",
        save=share.save,
        saved=share.saved,
    )


def _harms(share: Share) -> tuple[Harm, ...]:
    """A part below 0, as in `1d6 fire - 2`, comes off the others."""
    owed, harms = -sum(min(0, each.amount) for each in share.parts), []
    for part in (each for each in share.parts if each.amount > 0):
        paid = min(owed, part.amount)
        owed -= paid
        types = dict.fromkeys((*types_in(part.words), *[NONLETHAL] * share.nonlethal))
        harms.append(Harm(part.amount - paid, tuple(types)))
    return tuple(each for each in harms if each.amount)
