"""The use cases of `/cast` and `/use`, which settle a power's user, its targets and its cost."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.core.refusal import Refusal
from bot.core.wording import Wording
from bot.features.belongings import counters
from bot.features.belongings.parts import ItemUse, UseRequest
from bot.features.fights import (
    concealment,
    consequences,
    enemies,
    ongoing,
    queueing,
    targeting,
    turn_actions,
    turns,
)
from bot.features.fights.consequences import Consequence
from bot.features.fights.effect_requests import require_may_harm
from bot.features.fights.queueing import Plan
from bot.locales.vocabulary import is_word
from bot.modes.pathfinder import afflictions, cooldowns, endings, left_to_table, stances, uses
from bot.modes.pathfinder.combat import attacks
from bot.modes.pathfinder.common import FAMILY
from bot.modes.pathfinder.effects import affected, is_harmful
from bot.modes.pathfinder.on_map import aiming, lasting_areas, moving, power_steps
from bot.modes.pathfinder.on_map.aiming import Aimed, AlliesCaught, CannotBePlaced
from bot.modes.pathfinder.on_map.power_steps import AreaPlaced
from bot.modes.pathfinder.powers import applying, casting, charges, finding, preparing, resolving
from bot.modes.pathfinder.powers.power_use import A_SPELL, PowerUse, PowerUsed, plain_use
from bot.modes.pathfinder.powers.preparing import CastRequest
from bot.modes.pathfinder.rules.lasting import source_of
from bot.modes.pathfinder.rules.powers import Aim, OutcomeKind, Rule, Trigger
from bot.modes.pathfinder.rules.riders import Span
from bot.modes.pathfinder.sheets import power_names, spell_lists
from bot.modes.pathfinder.sheets.repertoire import OwnPower
from bot.modes.pathfinder.taught import library_of
from bot.rules.turns.order import Side
from bot.table import deputies, initiative, roster
from bot.table.audiences import Audience
from bot.table.enforcement import applies_to_caller
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table


class PlannedPower(Plan, tag="planned-spell"):
    """A use of a power that is chosen ahead, for a queued turn, standing orders or the panel."""

    request: CastRequest

    @property
    def label(self) -> Wording:
        name = self.request.spell
        key = power_names.find(name, are_spells=True) or power_names.key_of(name)
        return power_names.label(key) if key else name

    def helps(self, table: Table, actor: Character, targets: Sequence[Character]) -> bool:
        use = preparing.use_of(table, actor, self.request)
        is_hostile = any(map(use.is_hostile_to, targets)) or is_harmful(self.request.effect or "")
        return use.own.is_known and not is_hostile

    def is_futile(self, table: Table, actor: Character, target: Character) -> bool:
        use = preparing.use_of(table, actor, self.request)
        return use.has_proved_futile(target) and resolving.is_meant_to_harm(use, [target])

    def play(self, table: Table, actor: Character, targets: Sequence[Character]) -> None:
        request = self.request
        use = preparing.use_of(table, table.character(actor.id), request)
        is_open = request.at is None and request.targets is None and len(targets) == 1
        if is_open and targets[0].id != actor.id and aiming.can_be_aimed(use):
            request = replace(request, at=targets[0].name)
        if table.caller.is_absent:  # nobody is there to agree to it
            request = replace(request, catches_allies=False)
        _use_on(use, power_steps.within_reach(use, targets), request, is_planned=True)

    def usual_targets(self, table: Table, actor: Character) -> Sequence[Character] | None:
        own = preparing.power_of(table, actor, self.request)
        return None if own.power.is_hostile else targets_of(table, actor, own, None)


class HeldPower(Consequence, tag="held-power"):
    """A power of an early turn that needs a move or has an area, which waits for its place."""

    request: CastRequest

    def reaches(self, target: Character) -> bool:
        return target.sheet.in_play

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        table, user = moving.unattended(table), table.character(self.actor)
        if not moving.is_early(table, user):  # as it still is when it is only tried
            moving.announce_as_due(table)
            use = preparing.use_of(table, user, self.request)
            targets = power_steps.within_reach(use, targets)
            _carry_out(replace(use, is_held=True), targets, self.request, is_planned=True)


def user_named(table: Table, name: str | None, reaction: bool = False) -> Character:
    """Return the character named, or else the one that the caller has up, or else their own."""
    require_family(table, FAMILY, "cast")
    if not (name or reaction):
        turn_actions.resume_delayed_turn(table)
    is_whoever_is_up = name is None and table.fight and initiative.up_for_caller(table)
    return turns.one_whose_turn(table, None) if is_whoever_is_up else deputies.acting(table, name)


def use_now(table: Table, use: PowerUse, request: CastRequest, reaction: bool) -> None:
    _use_on(use, targets_of(table, use.user, use.own, request.targets), request, reaction)


def queue(table: Table, request: CastRequest, name: str | None, reaction: bool) -> None:
    require_family(table, FAMILY, "cast")
    if reaction:
        raise Refusal("reaction-not-queued")
    aims = [
        (each, targets_of(table, each, preparing.power_of(table, each, request), request.targets))
        for each in queueing.actors(table, name)
    ]
    queueing.queue(table, PlannedPower(request), aims)


def plan_named(table: Table, character: Character, name: str, with_: str | None) -> Plan | None:
    """Return the plan for standing orders that name one of the character's powers."""
    found = finding.OwnNames("spell", (e.named for e in finding.usable(table, character.sheet)))
    own = finding.on_sheet(table, character.sheet, name) or (
        found.matching(name) and found.pick(name)
    )
    if not own:
        return None
    request = CastRequest(power_names.in_language(own.label, table.settings.language), with_=with_)
    use = preparing.prepare(table, character, own, request)
    preparing.require_valid(use, [character])
    return PlannedPower(request)


def _use_on(
    use: PowerUse,
    targets: Sequence[Character],
    request: CastRequest,
    reaction: bool = False,
    is_planned: bool = False,
) -> None:
    """Use a power on the targets: check it, announce it, pay for it and apply it.

    It does not check that the caller may act for the user, which must be settled beforehand.
    """
    if use.own.power.trigger is Trigger.STANCE:
        stances.turn_on(use.table, use.user, use.own)
        return
    use = replace(use, item=request.using or "")
    _carry_out(use, targets, request, reaction, is_planned or use.table.is_gm)


def _carry_out(
    use: PowerUse,
    targets: Sequence[Character],
    request: CastRequest,
    reaction: bool = False,
    is_planned: bool = False,
) -> None:
    table, given = use.table, targets
    try:
        targets, aimed = _aim(use, given, request)
    except CannotBePlaced as refused:
        if not (is_planned and power_steps.may_move_to_aim(use, reaction)):
            raise
        if not _moves_to_aim(use, given, request, refused):
            return
        use = replace(use, user=table.character(use.user.id))
        targets, aimed = _aim(use, given, request)
    if request.using is None:
        preparing.require_ready(use, targets)
    casting.require_able(use)
    use = _begin(use, targets, aimed, reaction)
    # An area waits whole, since whom it holds is not known until its place comes.
    if use.is_early and (aimed or power_steps.needs_a_move(use, targets, is_planned)):
        _hold(use, given, request)
    elif ready := power_steps.prepare(use, targets, aimed, reaction, is_planned):
        use = _announce(ready, targets, aimed)
        _pay(use, request.using)
        charges.dissipate(use)
        use = power_steps.provoke(use)
        if table.character(use.user.id).sheet.can_fight and casting.concentrates(use):
            _resolve(use, targets, aimed)
        left_to_table.note_exertion(table, use.user)


def _moves_to_aim(
    use: PowerUse, targets: Sequence[Character], request: CastRequest, refused: CannotBePlaced
) -> bool:
    """Move to where an area can be placed, and return whether the power can now be used."""
    if _begin(use, (), None).is_early:
        _hold(use, targets, request)
        return False
    _require_payable(use, request)
    return power_steps.move_to_aim(refused)


def _hold(use: PowerUse, targets: Sequence[Character], request: CastRequest) -> None:
    """Keep the whole of an early use for its user's place."""
    _require_payable(use, request)
    ids = tuple(each.id for each in targets or [use.user])
    consequences.deliver(use.table, HeldPower(use.user.id, ids, request), early=True)


def _require_payable(use: PowerUse, request: CastRequest) -> None:
    roll_back = use.table.savepoint()
    _pay(use, request.using)
    roll_back()


def _aim(
    use: PowerUse, targets: Sequence[Character], request: CastRequest
) -> tuple[Sequence[Character], Aimed | None]:
    """Return the targets, which a map settles for an area unless the command names them."""
    aimed = None if request.targets else aiming.aim(use, request.at)
    if not (aimed or request.targets):
        targets = power_steps.allies_in_range(use, targets)
    if aimed and aimed.allies and not request.catches_allies:
        raise AlliesCaught(use.own.label, aimed.allies)
    if aimed and not use.does_something:
        aimed = replace(aimed, inside=())
    targets = aimed.targets if aimed else power_steps.with_those_splashed(use, targets)
    preparing.require_valid(use, targets, is_aimed=aimed is not None)
    return targets, aimed


def item_use(table: Table, name: str, note: str) -> ItemUse | None:
    """Return what `/use` does with a potion, scroll, wand or flask, if it holds a known power."""
    if (own := spell_lists.power_in(name, note, library_of(table))) is None:
        return None
    takes_one = own.power.target in (Aim.ALLY, Aim.FOE) and own.power.needs_targets
    return ItemUse(partial(_use_item, own, name), own.power.is_hostile, takes_one)


def _use_item(own: OwnPower, item: str, table: Table, user: Character, asked: UseRequest) -> None:
    request = CastRequest("", asked.targets, with_=asked.with_, at=asked.at)
    use = replace(preparing.prepare(table, user, own, request), item=item)
    targets, aimed = _aim(use, targets_of(table, user, own, asked.targets), request)
    if ready := power_steps.prepare(_begin(use, targets, aimed), targets, aimed, False, False):
        _resolve(power_steps.provoke(ready), targets, aimed)


def _resolve(use: PowerUse, targets: Sequence[Character], aimed: Aimed | None) -> None:
    """Apply the power and leave its area, unless what it provokes fells its user first."""
    if not power_steps.provoke_by_aiming(use):
        return
    if aimed and not (targets and use.does_something):
        if use.own.key not in lasting_areas.WHOLLY_APPLIED:
            applying.keep_on_user(use)
            use.note_what_is_left()
    else:
        _apply(use, targets)
    if aimed:
        power_steps.after_an_area(use, aimed)


def _apply(use: PowerUse, targets: Sequence[Character]) -> None:
    """Apply the power, refusing a remedy that would do nothing so that it is not spent."""
    table, power = use.table, use.power
    before = len(table.events)
    if Rule.UPKEEP in power.rules:  # one performance at a time
        pool = power.spends or power.key
        for each in endings.kept_up_by(table, use.user.id):
            if source_of(each).pool == pool and each.key != use.own.key:
                endings.stop(table, each)
    resolving.resolve(use, targets)
    is_wasted = power.outcomes and len(table.events) == before and not power.is_hostile
    if is_wasted and not (use.to_harm or any(each.is_npc for each in targets)):
        raise Refusal("spell-does-nothing", who=targets[0].name, spell=use.own.label)


def _begin(
    use: PowerUse, targets: Sequence[Character], aimed: Aimed | None, reaction: bool = False
) -> PowerUse:
    """Check that the user may act now, and take their action."""
    table, user = use.table, use.user
    opposed = [each for each in targets if use.is_hostile_to(each)]
    # An area that is meant for an enemy may catch an ally.
    is_wide = use.power.area or use.follows(Rule.SPLASH)
    in_sight = [each.character for each in aimed.inside if each.is_seen] if aimed else opposed
    if not (is_wide and any(each.is_npc and use.is_hostile_to(each) for each in in_sight)):
        require_may_harm(table, targets if is_harmful(use.effect or "") else opposed)
    is_hostile = bool(opposed or (aimed and (use.power.is_hostile or use.to_harm)))
    roster.require_reach(table, targets)
    _require_able(use)
    # An area that catches none of the party does not give away an enemy who is out of sight.
    if is_hostile and not (aimed and user.is_npc and all(each.is_npc for each in targets)):
        concealment.show(table, [user])
    # Whether energy damages an NPC is secret, so the refusal must not depend on it.
    is_unsure = use.follows(Rule.HEALS_OR_HARMS) or use.effect
    if (is_hostile or (is_unsure and any(c.is_npc for c in targets))) and applies_to_caller(table):
        turn_actions.require_may_deal_damage(table, user, reaction)
    return replace(use, options=replace(use.options, is_early=_take_action(table, user, reaction)))


def _announce(use: PowerUse, targets: Sequence[Character], aimed: Aimed | None) -> PowerUse:
    """Post who uses what on whom, and return the use as the players know it."""
    table, user, power = use.table, use.user, use.power
    targets = [each.character for each in aimed.inside if each.is_seen] if aimed else targets
    dealt = (each for each in power.outcomes_at(use.figures) if each.kind is OutcomeKind.DAMAGE)
    types = () if use.damage else tuple(dict.fromkeys(kind for each in dealt for kind in each.what))
    save = power.save if resolving.is_meant_to_harm(use, targets) else ""
    added = (each.label for each in use.added if each.key not in use.own.metamagic)
    said = (*map(preparing.choice_label, use.choices), *added)
    level = use.level or None if use.own.is_spell else None
    names = tuple(each.name for each in targets)
    whole = PowerUsed(
        user.name,
        use.own.label,
        names,
        types,
        save,
        use.dc,
        level,
        use.is_cast and not (use.own.is_extract or use.is_repeat),
        said,
        use.is_halved_by_a_save,
    )
    veiled = replace(whole, dc=None, level=None) if user.is_npc else whole
    use = replace(use, is_recognised=casting.is_recognised(use))
    unnamed = replace(veiled, what=A_SPELL, choices=(), half=False)
    veiled = veiled if use.is_recognised else unnamed
    table.emit(veiled)
    # The GM's button is there whatever a disguise hides, or else it would be the sign.
    if veiled != whole or any(each.is_disguised for each in targets):
        table.emit(whole, Audience.GM)
    if aimed and aimed.point and not user.is_npc:
        table.emit(AreaPlaced(aimed.point.name))
    return use


def _pay(use: PowerUse, using: str | None) -> None:
    table, user, own = use.table, use.user, use.own
    running = any(each.key == own.key for each in ongoing.effects_on(table, user.id))
    if using is not None:
        if not is_word(using, "none"):
            counters.spend(table, user, counters.names(user.sheet).pick(using))
    elif not (use.is_repeat or (running and Rule.UPKEEP in own.power.rules)):
        uses.pay_for(table, user, casting.with_higher_slot(use))
    for each in (*use.added, *use.options.extras.powers):
        uses.pay_for(table, user, each)
    if recharge := own.power.recharge:
        span = Span(recharge.amount.at(use.figures).notation, recharge.unit_seconds)
        cooldowns.start_waiting(
            table, user, own.key, afflictions.roll_duration(table, span).seconds or 0
        )


def targets_of(table: Table, user: Character, own: OwnPower, typed: str | None) -> list[Character]:
    """Return the targets named, or else those that a helpful power goes to by default."""
    power = own.power
    if typed is not None:
        enemies.require_joined(table, typed)
        find = targeting.standing_first if power.is_hostile else roster.target
        found = roster.resolve_list(table, typed, find)
        return found if power.shots else list({each.id: each for each in found}.values())
    seat = table.fight.order.find(user.id) if table.fight else None
    if power.target is Aim.ALLIES and not own.is_extract and (seat or not user.is_npc):
        side = roster.targets(table, seat.side if seat else Side.PARTY)
        most = (
            power.most_targets and power.most_targets.at(plain_use(table, user, own).figures).flat
        )
        return sorted(side, key=lambda each: bool(most) and each.id != user.id)[: most or None]
    return [] if power.is_hostile or not own.is_known else [user]


def _require_able(use: PowerUse) -> None:
    table, user = use.table, use.user
    if not user.sheet.can_fight:
        raise Refusal("cannot-fight", who=user.name)
    turn_actions.require_unhalted(table, user)
    creature = affected(table, user, in_own_turn=True)
    if why := attacks.preventing_condition(table, creature, use.follows(Rule.ESCAPES)):
        raise Refusal("cannot-cast", who=user.name, why=why)


def _take_action(table: Table, user: Character, reaction: bool) -> bool:
    """Take the user's action or reaction, and return whether they are acting early.

    A helpful power used out of turn is recorded, but takes no action.
    """
    fight = table.fight
    is_theirs = fight and fight.order.find(user.id) and initiative.may_act(table, fight, user)
    return bool(is_theirs or reaction) and turn_actions.record_action(table, user, reaction)
