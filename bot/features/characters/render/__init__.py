"""Formats the pieces of a sheet that any post may show: figures, conditions and belongings."""

from collections.abc import Iterable

from bot.core.wording import Gender, Term
from bot.render.dice import die_size
from bot.render.formatter import Formatter, Markup
from bot.rules.belongings import Counter, Item, Refill
from bot.rules.sheet import Stat


def figure(formatter: Formatter, stat: Stat, always_max: bool = False) -> Markup:
    """Format a figure as `5/8` or `d6/d8`, or as its value alone when it is at its maximum."""
    values = [stat.value]
    if stat.max is not None and (stat.max != stat.value or (always_max and not stat.die)):
        values.append(stat.max)
    return Markup("/".join(die_size(formatter, each) if stat.die else str(each) for each in values))


def conditions(keys: Iterable[str], gender: Gender | None = None) -> list[Term]:
    return [Term(f"condition-{key}", gender) for key in keys]


def no_longer(formatter: Formatter, keys: Iterable[str], gender: Gender | None) -> list[Markup]:
    """Return a "no longer …" phrase for each condition that was lost."""
    lost = conditions(keys, gender)
    return [formatter.say("no-longer", condition=each, gender=gender) for each in lost]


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
