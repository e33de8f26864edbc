"""The table of common spells and abilities that give temporary bonuses or penalties."""

from dataclasses import dataclass, replace

from bot.core.wording import Term
from bot.modes.pathfinder.rules.bonuses import to
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND as ROUND
from bot.rules.durations import HOUR, MINUTE
from bot.rules.turns.effects import Bonus, Effect


@dataclass(frozen=True)
class Buff:
    bonuses: tuple[Bonus, ...]
    per_level: int = 0  # seconds
    lasts: int | None = None  # seconds, whatever the level. With neither, until it is ended.
    grows_at: tuple[int, ...] = ()  # the caster levels at which its bonuses rise by 1
    is_harmful: bool = False
    hinders_foes: bool = False  # by as much as it helps allies

    def seconds(self, level: int) -> int | None:
        return self.per_level * level or self.lasts


def _enhances(score: str) -> Buff:
    return Buff(to(4, score, "enhancement"), MINUTE)


def _resizes(steps: int) -> Buff:
    scores = to(2 * steps, "str", "size") + to(-2 * steps, "dex", "size")
    # For manoeuvres size counts the other way, so what it did to attack and AC is undone too.
    return Buff(scores + to(-steps, "attack ac") + to(2 * steps, "cmb cmd"), MINUTE)


BUFFS = {
    "bane": Buff(to(-1, "attack fear"), MINUTE, is_harmful=True),
    "barkskin": Buff(to(2, "ac", "enhancement"), 10 * MINUTE, grows_at=(6, 9, 12)),
    "bears-endurance": _enhances("con"),
    "bless": Buff(to(1, "attack fear", "morale"), MINUTE),
    "blur": Buff(to(20, "concealment"), MINUTE),
    "bulls-strength": _enhances("str"),
    "cats-grace": _enhances("dex"),
    "displacement": Buff(to(50, "concealment"), ROUND),
    "divine-favor": Buff(to(1, "attack damage", "luck"), lasts=MINUTE, grows_at=(6, 9)),
    "eagles-splendor": _enhances("cha"),
    "enlarge-person": _resizes(1),
    "foxs-cunning": _enhances("int"),
    "good-hope": Buff(to(2, "attack damage saves checks", "morale"), MINUTE),
    "haste": Buff(to(1, "attack") + to(1, "ac ref", "dodge"), ROUND),
    "heroism": Buff(to(2, "attack saves skills", "morale"), 10 * MINUTE),
    "inspire-courage": Buff(
        to(1, "attack damage", "competence") + to(1, "fear", "morale"), grows_at=(5, 11, 17)
    ),
    "mage-armor": Buff(to(4, "ac", "armour"), HOUR),
    "owls-wisdom": _enhances("wis"),
    "prayer": Buff(to(1, "attack damage saves skills", "luck"), ROUND, hinders_foes=True),
    "reduce-person": _resizes(-1),
    "resistance": Buff(to(1, "saves", "resistance"), lasts=MINUTE),
    "shield": Buff(to(4, "ac", "shield"), MINUTE),
    "shield-of-faith": Buff(to(2, "ac", "deflection"), MINUTE, grows_at=(6, 12, 18)),
    "slow": Buff(to(-1, "attack ac ref"), ROUND, is_harmful=True),
    "total-defence": Buff(to(4, "ac", "dodge"), lasts=ROUND),
}


def term(key: str) -> Term:
    return Term(f"effect-name-{key}")


def as_buff(effect: Effect, key: str, level: int) -> Effect:
    """Return the effect as the buff `key`, with its bonuses for that caster level."""
    buff = BUFFS[key]
    growth = sum(level >= each for each in buff.grows_at)
    bonuses = tuple(replace(each, amount=each.amount + growth) for each in buff.bonuses)
    return replace(effect, key=key, term=term(key), bonuses=bonuses)


def on_a_foe(effect: Effect) -> Effect:
    """Return the effect with its bonuses turned into untyped penalties, as prayer does to foes."""
    return replace(effect, bonuses=tuple(Bonus(-each.amount, each.to) for each in effect.bonuses))
