"""Makes the offers that every mode has: answers, turn controls, passing, items and tests."""

from collections.abc import Iterable, Iterator
from functools import partial

from bot.core.names import Named
from bot.core.wording import Term
from bot.features.belongings import powers, using
from bot.features.belongings.parts import belonging_rules
from bot.features.characters.parts import Sheets
from bot.features.fights import queueing, turns
from bot.features.panel import actors, offers
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.form import Form, Option, Words, spend_options
from bot.features.panel.offers import Offer, PanelAction, any_time, in_turn, without_menus
from bot.features.panel.parts import pick_edge
from bot.features.rolls import checks
from bot.features.rolls.parts import CheckRequest, Checks
from bot.features.waiting import questions, waits
from bot.features.waiting.state import Question
from bot.rules.sheet import Sheet
from bot.table.state import Character
from bot.table.table import Table

MOST_SPEND = 10


def turn_offers(table: Table, actor: Actor) -> Iterator[Offer]:
    """Yield the offers to answer a question, to manage a turn, and to pass in a wait."""
    for question in table.documents.all(Question):
        if actor.id in question.asks:
            compose, title = partial(_answer, table, actor, question), question.title
            yield Offer("answer", compose, 0, title, question.id, for_deputies=True, is_urgent=True)
    if actor.timing is Timing.UP:
        delay = without_menus(any_time(turns.delay, None, actor.name))
        finish = without_menus(any_time(turns.finish, [actor.character]))
        if not actor.has_acted:
            yield Offer("delay", delay, place=80, for_deputies=True)
        yield Offer("end-turn", finish, place=81, for_deputies=True, is_urgent=actor.has_acted)
    elif actor.timing is Timing.WAITING:
        yield Offer(
            "resume", without_menus(any_time(turns.resume, actor.name)), place=5, is_urgent=True
        )
    if queued := queueing.of(table, actor.id):
        yield Offer(
            "unqueue", without_menus(any_time(queueing.cancel, queued.id)), place=82, id=queued.id
        )
    if wait := waits.here(table):
        passing = without_menus(any_time(waits.pass_turn, wait, actor.name))
        if actor.character.player in wait.owing:
            yield Offer("pass", passing, place=95, id=wait.id)


def _answer(table: Table, actor: Actor, question: Question, form: Form) -> PanelAction:
    ask = question.asks[actor.id]
    chances = ask.chances(table, actor.character)
    most = len(chances) - 1 if chances else min(ask.most(actor.sheet), MOST_SPEND)
    spend = form.one("spend", spend_options(range(most + 1), chances))
    return any_time(questions.settle, question, actor.character, spend)


Usable = tuple[str, str]  # its name, and what it does


def sheet_offers(table: Table, actor: Actor) -> Iterator[Offer]:
    """Yield the offers to use a counter or an item, and to test an ability."""
    yield Offer("use", partial(_use, table, actor, list(_usables(table, actor.sheet))), place=40)
    rules, own = table.mode.part(Sheets), actor.sheet.stats
    abilities = rules.ability_names(table, actor.sheet).entries

    def rank(ability: Named[str]) -> tuple[bool, ...]:
        """Sort the sheet's own abilities first, and usage dice late so a stray tap risks none."""
        stat = own.get(ability.thing)
        return stat is None, bool(stat and stat.die), ability.thing not in rules.headline

    options = [ability_option(actor.sheet, each) for each in sorted(abilities, key=rank)]
    yield Offer("test", partial(_test, table, actor, options), place=60)


def ability_option(sheet: Sheet, ability: Named[str]) -> Option[Named[str]]:
    return Option(ability, ability.thing, ability.label, _figure(sheet, ability.thing))


def _figure(sheet: Sheet, key: str) -> Words:
    if (stat := sheet.stats.get(key)) is None:
        return ()
    if stat.die:
        return (stat.written(),) if stat.value else ()
    return (f"{stat.value:+}" if sheet.is_signed(key) else stat.written(),)


def _test(
    table: Table, actor: Actor, abilities: list[Option[Named[str]]], form: Form
) -> PanelAction:
    ability, rules = form.one("ability", abilities, remember=True), table.mode.part(Checks)
    tested, spend, edge = with_addend(table, form, ability, abilities), 0, None
    if "spend" in rules.options:
        most = max(0, min(actor.sheet.value(ability.thing), MOST_SPEND))
        spend = form.one("spend", spend_options(range(most + 1)))
    if "edge" in rules.options:
        edge = pick_edge(form)
    return any_time(checks.check, CheckRequest(tested, spend=spend, edge=edge), actor.name)


def with_addend(
    table: Table, form: Form, ability: Named[str], abilities: Iterable[Option[Named[str]]]
) -> str:
    """Return the ability as it would be typed, asking for a second where tests add two figures."""
    if not table.mode.part(Checks).adds_figures(table):
        return ability.spellings[0]
    sums = (
        Option(f" + {each.thing.spellings[0]}", each.key, each.label, each.note)
        for each in abilities
        if each.thing != ability
    )
    nothing = Option("", None, Term("panel-option-nothing"))
    return ability.spellings[0] + form.one("plus", (nothing, *sums))


def _usables(table: Table, sheet: Sheet) -> Iterator[Option[Usable]]:
    """Yield the counters, pools and items that are worth offering for use.

    Counters that the sheet's rules grant are left out, as the actions that they pay for spend them.
    """
    for counter in sheet.belongings.counters:
        if counter.left and not counter.granted:
            note = (f"{counter.left}/{counter.max}", counter.does)
            yield Option((counter.name, counter.does), counter.name, counter.name, note)
    for key in belonging_rules(table).pools(sheet):
        name, left = str(sheet.label(key)), sheet.stats[key].written(with_max=True)
        yield Option((name, ""), name, name, (left,))
    for item in sheet.belongings.items:
        # Using an item spends it, and a single one with no known use may be a rope or armour.
        if (
            item.count > 1
            or powers.verb_of(item.note)
            or belonging_rules(table).item_use(table, item.name, item.note)
        ):
            yield Option(
                (item.name, item.note), item.name, item.name, (f"×{item.count}", item.note)
            )


def _use(table: Table, actor: Actor, usables: list[Option[Usable]], form: Form) -> PanelAction:
    name, does = form.one("item", usables, remember=True)
    power, verb, foes = (
        belonging_rules(table).item_use(table, name, does),
        powers.verb_of(does),
        actors.foes(table, actor),
    )
    targets = []
    if power and power.is_hostile and not power.takes_one:
        targets = form.some("targets", foes, (each.key for each in foes), at_least_one=True)
    elif verb == powers.HURTS or (power and power.is_hostile):
        targets = [form.one("target", foes, actors.usual_foe(table, actor))]
    elif verb == powers.HEALS or (power and power.takes_one):
        allies = actors.allies(table, actor)
        helped = (
            c.id for c in allies if offers.would_work(table, actor, _use_action(actor, name, [c]))
        )
        targets = [form.one("ally", actors.as_targets(allies), next(helped, None))]
    return _use_action(actor, name, targets)


def _use_action(actor: Actor, name: str, targets: list[Character]) -> PanelAction:
    aimed = ", ".join(each.name for each in targets) or None
    return in_turn(actor, using.use, name, 1, aimed, actor.name)
