"""The conditions that come to no more than modifiers."""

from bot.rules.turns.effects import Affects

_AFRAID = {Affects.ATTACK: -2, Affects.SAVES: -2, Affects.CHECKS: -2}
MODIFIERS = {
    "shaken": _AFRAID,
    "frightened": _AFRAID,
    "sickened": {**_AFRAID, Affects.DAMAGE: -2},
}
