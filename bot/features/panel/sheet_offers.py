"""What any mode's sheet offers: its tests, and its items and counters."""

from collections.abc import Iterator
from functools import partial

from bot.core.names import Named
from bot.features.belongings import powers, using
from bot.features.characters.parts import Sheets
from bot.features.panel import actors
from bot.features.panel.actors import Actor
from bot.features.panel.form import Form, Option, Words, numbers
from bot.features.panel.offers import Deed, Offer, free, in_turn
from bot.features.panel.parts import pick_edge
from bot.features.panel.turn_offers import MOST_SPEND
from bot.features.rolls import checks
from bot.features.rolls.parts import CheckRequest, Checks
from bot.rules.sheet import Sheet
from bot.table.table import Table

Usable = tuple[str, str]  # its name, and what it does


def offers(table: Table, actor: Actor) -> Iterator[Offer]:
    yield Offer("use", partial(_use, table, actor, list(_usables(actor.sheet))), place=40)
    rules, own = table.mode.part(Sheets), actor.sheet.stats
    abilities = rules.ability_names(table, actor.sheet).entries
    own_first = sorted(abilities, key=lambda e: (e.thing not in own, e.thing not in rules.headline))
    options = [ability_option(actor.sheet, each) for each in own_first]
    yield Offer("test", partial(_test, table, actor, options), place=60)


def ability_option(sheet: Sheet, ability: Named[str]) -> Option[Named[str]]:
    return Option(ability, ability.thing, ability.label, _figure(sheet, ability.thing))


def _figure(sheet: Sheet, key: str) -> Words:
    if (stat := sheet.stats.get(key)) is None:
        return ()
    if stat.die:
        return (f"d{stat.value}",) if stat.value else ()
    return (f"{stat.value:+}" if sheet.is_signed(key) else str(stat.value),)


def _test(table: Table, actor: Actor, abilities: list[Option[Named[str]]], form: Form) -> Deed:
    ability, rules = form.one("ability", abilities, remember=True), table.mode.part(Checks)
    spend, edge = 0, None
    if "spend" in rules.options:
        most = max(0, min(actor.sheet.value(ability.thing), MOST_SPEND))
        spend = form.one("spend", numbers(range(most + 1)))
    if "edge" in rules.options:
        edge = pick_edge(form)
    return free(
        checks.check, CheckRequest(ability.spellings[0], spend=spend, edge=edge), actor.name
    )


def _usables(sheet: Sheet) -> Iterator[Option[Usable]]:
    """Without the counters that the sheet's rules give: whatever they pay for spends them."""
    for counter in sheet.belongings.counters:
        if counter.left and not counter.granted:
            note = (f"{counter.left}/{counter.max}", counter.does)
            yield Option((counter.name, counter.does), counter.name, counter.name, note)
    for item in sheet.belongings.items:
        yield Option((item.name, item.note), item.name, item.name, (f"×{item.count}", item.note))


def _use(table: Table, actor: Actor, usables: list[Option[Usable]], form: Form) -> Deed:
    name, does = form.one("item", usables, remember=True)
    target = None
    if powers.verb_of(does) == powers.HURTS:
        target = form.one("target", actors.foes(table, actor), actors.usual_foe(table, actor))
    elif powers.verb_of(does) == powers.HEALS:
        target = form.one("ally", actors.as_targets(actors.allies(table, actor)))
    return in_turn(actor, using.use, name, 1, target.name if target else None, actor.name)
