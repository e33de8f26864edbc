"""Renders item lists, changes to counters and items, and awards."""

from dataclasses import replace

from bot.core.wording import Term
from bot.features.belongings import items
from bot.features.belongings.awards import Awarded, SpoilsOffered
from bot.features.belongings.counters import CounterChanged, CountersRefilled
from bot.features.belongings.items import Holder, ItemMoved
from bot.features.belongings.powers import LeftToGm
from bot.features.characters.render import counter_text, item_text
from bot.render.draft import Draft, describe
from bot.render.formatter import Markup
from bot.table.custom_ids import Action

AWARD_SPOILS = Action("award-spoils")


def write_items(holders: list[Holder], draft: Draft) -> None:
    formatter = draft.formatter
    for holder in holders:
        draft.add(formatter.bold(items.label(holder)))
        for each in items.held_by(holder):
            draft.add(Markup(f"- {item_text(formatter, each)}"))
        if not items.held_by(holder):
            draft.say("no-items")


@describe.register
def _counter_changed(event: CounterChanged, draft: Draft) -> None:
    formatter, before, after = draft.formatter, event.before, event.after
    if after is None:
        what = formatter.say("counter-removed", name=before and before.name)
    elif before and before.refilled() == after.refilled():
        change = Markup(f"{before.left} → {after.left}/{after.max}")
        what = formatter.join(" ", after.name, change)
    else:
        what = counter_text(formatter, after)
    if draft.subject == event.who:
        draft.add(what)
    else:
        draft.heading(event.who, what)


@describe.register
def _refilled(event: CountersRefilled, draft: Draft) -> None:
    full = [f"{each.name} {each.left}/{each.max}" for each in event.counters]
    draft.heading(event.who, draft.formatter.say("counters-refilled", counters=full))


@describe.register
def _moved(event: ItemMoved, draft: Draft) -> None:
    formatter = draft.formatter
    item = item_text(formatter, replace(event.item, note="") if event.giver else event.item)
    who = formatter.join(" → ", *(formatter.bold(s) for s in (event.giver, event.taker) if s))
    if event.taker is None:
        item = formatter.say("item-used" if event.used else "item-lost", item=item)
    elif event.giver is None:
        item = formatter.say("item-gained", item=item)
    left = bool(event.had) and f"{event.had} → {event.had - event.item.count}"
    draft.add(formatter.join(" · ", who, item, left))
    draft.subject = None


@describe.register
def _left_to_gm(event: LeftToGm, draft: Draft) -> None:
    what = draft.formatter.join(" → ", event.does, event.targets)
    if event.unspent:
        draft.say("use-not-spent", name=event.unspent, who=event.who)
    if what:
        draft.say("use-left-to-gm", what=what)


@describe.register
def _awarded(event: Awarded, draft: Draft) -> None:
    formatter = draft.formatter
    for key, total in event.totals:
        each, over = divmod(total, event.shares)
        stat = Term(f"stat-{key}")
        said = formatter.say(
            "awarded", stat=stat, total=str(total), shares=event.shares, each=str(each)
        )
        draft.add(formatter.join(" ", said, over and formatter.say("award-over", over=str(over))))


@describe.register
def _spoils(event: SpoilsOffered, draft: Draft) -> None:
    formatter, spoils = draft.formatter, event.spoils
    draft.say("spoils-offered", shares=len(spoils.party))
    if event.unpriced:
        draft.say("spoils-unpriced", names=event.unpriced)
    if spoils.for_the_fallen:
        label = formatter.say("button-award", xp=str(spoils.for_the_fallen))
        draft.button(label, AWARD_SPOILS, spoils.fight, 0, primary=True)
    if spoils.for_all != spoils.for_the_fallen:
        label = formatter.say("button-award-all", xp=str(spoils.for_all))
        draft.button(label, AWARD_SPOILS, spoils.fight, 1)
