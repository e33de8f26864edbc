"""The bonuses of stances, which stay on until turned off, and of extras, which last one attack."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.modes.pathfinder.rules.bonuses import DODGE, to
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import LEVEL
from bot.rules.turns.effects import Bonus

RAGE = "rage"
RAGE_ROUNDS = "rage-rounds"
_RAGE_GROWS_AT = (11, 20)


def _rage(sheet: Creature) -> tuple[Bonus, ...]:
    step = 2 + sum(sheet.need(LEVEL).value >= each for each in _RAGE_GROWS_AT)
    return to(2 * step, "str con", "morale") + to(step, "will", "morale") + to(-2, "ac")


def _attack_penalty(sheet: Creature) -> int:
    return 1 + sheet.need("bab").value // 4


def _power_attack(sheet: Creature) -> tuple[Bonus, ...]:
    step = _attack_penalty(sheet)
    return (
        Bonus(-step, "melee"),
        Bonus(2 * step, "one-handed"),
        Bonus(3 * step, "two-handed"),
        Bonus(step, "secondary"),
    )


def _deadly_aim(sheet: Creature) -> tuple[Bonus, ...]:
    return Bonus(-_attack_penalty(sheet), "ranged"), Bonus(2 * _attack_penalty(sheet), "missile")


STANCES: dict[str, Callable[[Creature], tuple[Bonus, ...]]] = {
    RAGE: _rage,
    "power-attack": _power_attack,
    "deadly-aim": _deadly_aim,
    "fighting-defensively": lambda _: to(-4, "attack") + to(2, "ac", DODGE),
}


@dataclass(frozen=True)
class Extra:
    """The bonuses of one circumstance of an attack, such as flanking or cover."""

    attacker: tuple[Bonus, ...] = ()
    target: tuple[Bonus, ...] = ()
    until_next_turn: tuple[Bonus, ...] = ()  # on the attacker


SNEAK = "sneak"
EXTRAS = {
    "flank": Extra(to(2, "melee")),
    SNEAK: Extra(),
    "charge": Extra(to(2, "melee"), until_next_turn=to(-2, "ac")),
    "higher-ground": Extra(to(1, "melee")),
    "cover": Extra(target=to(4, "ac")),
    "partial-cover": Extra(target=to(2, "ac")),
    "improved-cover": Extra(target=to(8, "ac")),
    "concealment": Extra(target=to(20, "concealment")),
    "total-concealment": Extra(target=to(50, "concealment")),
}
