"""Gathers the offers on the GM's own page, and makes those for all the enemies at once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle

from bot.core.wording import Term
from bot.features.fights import flow, lineup, queueing, turn_actions, turns
from bot.features.fights.attacks import PlannedAttack
from bot.features.fights.parts import Combat
from bot.features.panel import actors, attacking, decisions, gm_jobs, scene_offers
from bot.features.panel.actors import Actor, Timing
from bot.features.panel.attacking import ChosenAttack
from bot.features.panel.form import Form, NothingToPick, Option
from bot.features.panel.offers import Offer, PanelAction, any_time, without_menus, would_work
from bot.table import initiative
from bot.table.table import Table


def block(table: Table) -> list[Actor]:
    """Return the enemies who are up or, if none is, all who can still fight."""
    standing = [actors.of(table, each) for each in actors.enemies_standing(table)]
    return [each for each in standing if each.timing is Timing.UP] or standing


def offers(table: Table, enemies: Sequence[Actor]) -> Iterator[Offer]:
    """Yield the GM's offers. In a fight the enemies have the buttons, and other jobs are listed."""
    yield from decisions.offers(table)
    if (fight := table.fight) is None:
        yield from gm_jobs.at_any_time(table)
        yield from gm_jobs.outside_fights(table)
        yield from scene_offers.offers(table)
        return
    end = without_menus(any_time(lineup.end, fight.id))
    if fight.waits_for_gm:
        yield Offer("end-fight", end, place=0, is_urgent=True)
        yield Offer("play-on", without_menus(any_time(flow.play_on, fight.id)), place=1)
    else:
        yield Offer("end-fight", end, place=90, is_rare=True)
    if enemies:
        yield from _block_offers(table, enemies)
    if (up := initiative.up(table, fight)) and not any(each.sheet.can_fight for each in up):
        finish = without_menus(any_time(turns.finish, up))  # they fell out of the party's sight
        yield Offer("end-turn", finish, place=81, is_urgent=True)
    adding = partial(gm_jobs.add_to_fight, table, fight)
    yield Offer("add-to-fight", adding, place=22, sifts=False, is_rare=True)
    for job in gm_jobs.at_any_time(table):
        yield replace(job, is_rare=not job.is_urgent)


def _block_offers(table: Table, enemies: Sequence[Actor]) -> Iterator[Offer]:
    fresh = [each for each in enemies if not each.has_acted]
    is_up = enemies[0].timing is Timing.UP
    unqueued = (each for each in fresh if not queueing.of(table, each.id))
    if again := [*filter(None, (attacking.repeated(table, each) for each in unqueued))]:
        yield Offer("again", without_menus(_together(table, again)), place=10, is_urgent=True)
    if fresh:
        compose = partial(_attack, table, fresh)
        yield Offer("attack", compose, place=11, is_urgent=is_up and not again)
    if is_up:
        finish = without_menus(any_time(turns.finish, [each.character for each in enemies]))
        yield Offer("end-turn", finish, place=81, is_urgent=not fresh)
    elif any(queueing.of(table, each.id) for each in enemies):
        yield Offer("unqueue", without_menus(any_time(_unqueue, enemies)), place=82)


def _attack(table: Table, enemies: Sequence[Actor], form: Form) -> PanelAction:
    """Ask for targets, and return one action in which all the enemies attack.

    The targets are dealt out in turn, and each enemy attacks with the defaults of its own page.
    """
    options = actors.foes(table, enemies[0])
    usual = [actors.usual_foe(table, each) for each in enemies]
    targets = form.some("targets", options, usual, at_least_one=True)
    lasts = [attacking.last_request(table, each) for each in enemies]
    if "full" in table.mode.part(Combat).options:
        whole = Option(True, True, Term("panel-option-full-yes"))
        full = bool(form.some("with", [whole], [any(each.full for each in lasts)]))
        lasts = [replace(each, full=full) for each in lasts]
    dealt = zip(enemies, cycle(targets), lasts, strict=False)
    attacks = [attacking.aimed(table, enemy, at, Form(), last) for enemy, at, last in dealt]
    able = [each for each in attacks if would_work(table, each.actor, each.action)]
    if targets and not able:
        raise NothingToPick
    return _together(table, able)


def _together(table: Table, attacks: Sequence[ChosenAttack]) -> PanelAction:
    """Return one action that plays or queues all these attacks."""

    def play(table: Table, done: bool) -> None:
        attackers = [each.actor.character for each in attacks if _try_attack(table, each)]
        turn_actions.end_or_continue_turn(table, attackers, done)

    def queue(table: Table) -> None:
        for one in filter(None, (each.action.queue for each in attacks)):
            one(table)

    previews = tuple(attacking.preview(table, each) for each in attacks)
    return PanelAction(play, True, queue, previews, or_any_foe=True)


def _try_attack(table: Table, attack: ChosenAttack) -> bool:
    """Make the attack if its attacker and a target still stand, and return whether it was made.

    An enemy whose target has just fallen keeps its turn, so that nobody is attacked who was not in
    the preview.
    """
    attacker = table.character(attack.actor.id)
    targets = [now for c in attack.targets if (now := table.character(c.id)).sheet.can_fight]
    if not (targets and attacker.sheet.can_fight):
        return False
    PlannedAttack(attack.request).play(table, attacker, targets)
    return True


def _unqueue(table: Table, enemies: Sequence[Actor]) -> None:
    for each in enemies:
        if queued := queueing.of(table, each.id):
            queueing.cancel(table, queued.id)
