"""Brings a summoned creature into the fight at its caster's next turn, and sends it away again.

The spell is an effect on its caster, which marks the creature. Each summoning has its own copy of
the creature's sheet if that sheet is in use already.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from bot.core.character_name import CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.features.characters import creating, reporting
from bot.features.fights import effects, ongoing, turns
from bot.features.fights.effect_clock import Duration
from bot.features.maps import placing
from bot.modes.pathfinder.bodies import has_power
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.powers import applying, casting, finding, lasting_effects
from bot.modes.pathfinder.powers.power_use import PowerUse, plain_use
from bot.modes.pathfinder.rules.affected import unattached
from bot.modes.pathfinder.rules.creature import MINDLESS, Creature
from bot.modes.pathfinder.rules.hit_points import SECONDS_IN_A_ROUND
from bot.modes.pathfinder.rules.lasting import follows, source_of
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import own_power
from bot.modes.pathfinder.taught import library_of
from bot.rules.durations import MINUTE
from bot.rules.events import Event
from bot.rules.turns import seating
from bot.rules.turns.effects import Bonus, Effect
from bot.table import directory, roster, secrecy
from bot.table.enforcement import applies_to_caller
from bot.table.state import Character
from bot.table.table import Table

_AUGMENT = "augment-summoning"


class Summoned(Event, tag="summoned"):
    """A summoned creature arrived, or left."""

    who: CharacterName
    arrives: bool


class SummoningBegun(Event, tag="summoning-begun"):
    names: tuple[CharacterName, ...]
    seconds: int  # that they stay, or 0 if the spell has no end
    is_at_once: bool


def summonable(table: Table, user: Character) -> Names[Character]:
    """Return the sheets that the user can summon: their player's, or for an NPC the GM's."""
    listed = directory.npcs(table) if user.is_npc else directory.players(table)
    own = (each.id for each in listed if each.owner == user.owner and not each.copy_of)
    return roster.names(each for each in directory.characters(table, own) if each.sheet.is_summoned)


def find(table: Table, user: Character, name: str) -> Character | None:
    """Return the creature of that name that the user can summon. The GM may name any NPC."""
    if user.is_npc and (npc := directory.names(directory.npcs(table)).exactly(name)):
        return table.character(npc.thing.id)
    found = summonable(table, user).matching(name)
    return found[0].thing if len(found) == 1 else None


def summon(use: PowerUse) -> None:
    """Start the spell for each creature chosen. Its time counts from the creature's arrival.

    A summoner's own ability brings them at once, and for a minute a level.
    """
    is_at_once = use.is_a_summoners_own
    if is_at_once and use.power.lasts:
        use = replace(
            use, power=replace(use.power, lasts=replace(use.power.lasts, unit_seconds=MINUTE))
        )
    names, seconds = [], lasting_effects.duration_of(use, use.power.lasts).seconds or 0
    fight = use.table.fight
    if fight and fight.order.find(use.user.id) and applies_to_caller(use.table):
        turns.require_turn(use.table, fight, use.user)  # or the creature would come a round early
    for name in use.choices:
        creature = find(use.table, use.user, name)
        if creature is None:
            raise Refusal("nothing-to-summon", name=name)
        is_called = any(
            source_of(each).mark == creature.id for each in ongoing.all_effects(use.table)
        )
        body = _copy(use.table, creature) if is_called or creature.is_npc else creature
        with reporting.capture_events(use.table):  # one line below says it for all of them
            applying.put_on_user(use, body.id, 0 if is_at_once else SECONDS_IN_A_ROUND)
        names.append(body.name)
    begun = SummoningBegun(tuple(names), seconds, is_at_once or fight is None)
    use.table.emit(begun, reporting.audience_for(use.user))
    if is_at_once and fight and fight.order.find(use.user.id) and not use.is_early:
        turn_came(use.table, use.user)


def _copy(table: Table, creature: Character) -> Character:
    creating.require_room(table, 1)
    taken = {each.folded for each in (*directory.copies(table), *directory.players(table))}
    names = (f"{creature.sheet.name} {n}" if n > 1 else creature.sheet.name for n in count(1))
    name = next(each for each in names if fold(each) not in taken)
    sheet = replace(sheet_of(creature), name=name, role="summoned")
    return table.documents.put(
        replace(creature, id=table.new_id(), sheet=sheet, copy_of=creature.id)
    )


def turn_came(table: Table, caster: Character) -> None:
    """Seat the creatures that the caster has summoned and that have yet to arrive."""
    marks = (
        source_of(e).mark for e in ongoing.effects_on(table, caster.id) if follows(e, Rule.SUMMONS)
    )
    ahead = caster.id
    for creature in ongoing.existing_characters(table, filter(None, marks)):
        fight = table.fight
        if fight is None or roster.fights_of(table, creature.id):
            continue
        table.documents.put(replace(creature, sheet=_unhurt(sheet_of(creature))))
        order = seating.add_beside(fight.order, creature.id, ahead, fight.reached[caster.id])
        ahead = creature.id
        table.documents.put(replace(fight, order=order))
        table.emit(Summoned(creature.name, arrives=True))
        placing.place_beside(table, creature, caster)
        if has_power(table, caster, _AUGMENT):
            _augment(table, creature, caster)


def caster_hurt(table: Table, caster: Character, amount: int) -> None:
    """End a summoning that is still being cast, if its caster falls or fails to concentrate."""
    casts = [
        each
        for each in ongoing.effects_on(table, caster.id)
        if follows(each, Rule.SUMMONS) and not roster.fights_of(table, source_of(each).mark or 0)
    ]
    if not (casts and roster.fights_of(table, caster.id)):
        return
    key = source_of(casts[0]).key
    listed = (each for each in finding.usable(table, caster.sheet) if each.key == key)
    power = library_of(table, caster.sheet).by_key(key)
    own = next(listed, None) or (power and own_power(power))
    use = own and replace(plain_use(table, caster, own), damage_taken=amount)
    if not caster.sheet.can_fight or (use and not casting.concentrates(use)):
        effects.end(table, casts.__contains__, {caster.id})


def _augment(table: Table, creature: Character, caster: Character) -> None:
    bonuses = tuple(Bonus(4, score, "enhancement") for score in ("str", "con"))
    effect = unattached(power_names.entry(_AUGMENT).label, bonuses, _AUGMENT)
    effects.begin(table, replace(effect, cause=caster.id, targets=(creature.id,)), Duration())


def _unhurt(sheet: Creature) -> Creature:
    stats = {key: stat for key, stat in sheet.stats.items() if key not in sheet.tallies}
    if hp := stats.get("hp"):
        stats["hp"] = replace(hp, value=hp.max or hp.value)
    marks = tuple(each for each in sheet.marks if each == MINDLESS)
    return replace(sheet, stats=stats, marks=marks, afflictions=(), score_changes={})


def effects_changed(table: Table, caster: Character, before: Sequence[Effect]) -> None:
    """Send away the creatures whose summoning has just ended."""
    still = {source_of(each).mark for each in ongoing.effects_on(table, caster.id)}
    marks = (source_of(each).mark for each in before if follows(each, Rule.SUMMONS))
    for creature in ongoing.existing_characters(table, (m for m in marks if m and m not in still)):
        with secrecy.gm_alone(table):
            effects.end(table, lambda _: True, {creature.id})
        placing.take_off(table, creature)
        for fight in roster.fights_of(table, creature.id):
            table.documents.put(replace(fight, order=seating.remove(fight.order, creature.id)))
            table.emit(Summoned(creature.name, arrives=False))


def remove_unused_copies(table: Table) -> None:
    """Delete the copies of summoned creatures that no spell calls for any longer."""
    idle = [c for c in table.documents.at_hand(Character) if c.copy_of and c.sheet.is_summoned]
    called = {source_of(each).mark for each in ongoing.all_effects(table)} if idle else ()
    for each in idle:
        if each.id not in called and not roster.fights_of(table, each.id):
            table.documents.remove(each)
