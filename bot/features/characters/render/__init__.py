"""Formats the pieces of a sheet that any post may show: figures, conditions and belongings."""

from collections.abc import Iterable

from bot.core.wording import Gender, Term
from bot.render.dice import die_size
from bot.render.formatter import Formatter, Markup
from bot.rules.belongings import Counter, Item, Refill
from bot.rules.sheet import Stat

_STABLE = "stabilised"


def figure(formatter: Formatter, stat: Stat, always_max: bool = False) -> Markup:
    """Format a figure as `5/8` or `d6/d8`, or as its value alone when it is at its maximum."""
    if not stat.die or stat.bonus:
        return Markup(stat.written(with_max=always_max or stat.max != stat.value))
    sizes = dict.fromkeys(each for each in (stat.value, stat.max) if each is not None)
    return Markup("/".join(die_size(formatter, each) for each in sizes))


def conditions(keys: Iterable[str], gender: Gender | None = None) -> list[Term]:
    return [Term(f"condition-{key}", gender) for key in keys]


def no_longer(formatter: Formatter, keys: Iterable[str], gender: Gender | None) -> list[Markup]:
    """Return a "no longer …" phrase for each condition that was lost.

    Beside the end of a wound, "no longer stable" would read as a turn for the worse.
    """
    lost = list(keys)
    told = [key for key in lost if key != _STABLE] or lost
    return [_ended(formatter, each) for each in conditions(told, gender)]


def _ended(formatter: Formatter, condition: Term) -> Markup:
    """Word the end of a condition, whose name in Spanish may be an adjective or a noun."""
    if formatter.has(f"{condition.key}.ended"):
        return formatter.say(f"{condition.key}.ended")
    name = formatter.show(condition)
    # One that agrees with a gender has a noun for its neutral name.
    is_noun = not condition.gender and name != formatter.show(Term(condition.key, Gender.FEMININE))
    key = "no-longer-noun" if is_noun else "no-longer"
    return formatter.say(key, condition=Markup(name[:1].lower() + name[1:]))


def counter_text(formatter: Formatter, counter: Counter) -> Markup:
    refill = (
        counter.refill is not Refill.NEVER and formatter.say(f"choice-{counter.refill}").lower()
    )
    about = formatter.join(", ", refill, counter.does)
    left = Markup(f"**{counter.left}/{counter.max}**")
    return formatter.join(" ", counter.name, left, about and Markup(f"({about})"))


def item_text(formatter: Formatter, item: Item) -> Markup:
    count = item.count > 1 and f"×{item.count}"
    return formatter.join(" ", item.name, count, item.note and f"({item.note})")
