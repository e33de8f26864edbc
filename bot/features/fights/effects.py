"""Begins and ends effects, in or out of a fight, works out their modifiers, and lists them."""

import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from bot.core.character_name import NO_NAME, CharacterName
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.dice.results import Result
from bot.features.fights import consequences, effect_clock, ongoing
from bot.features.fights.consequences import Consequence
from bot.features.fights.effect_clock import Duration
from bot.features.fights.ongoing import EffectHolder
from bot.features.fights.parts import effect_rules
from bot.rules.checks import Modifiers
from bot.rules.events import Event, Notice
from bot.rules.turns.effects import Affects, Effect
from bot.table import directory, hooks, initiative, roster, sight
from bot.table.audiences import Audience
from bot.table.enforcement import ENFORCE_RULES
from bot.table.state import Character, Fight
from bot.table.table import Table

ON_THE_MAP = "area"  # the variant of an effect that keeps an area's time, and is on its caster

_OF_ONES_OWN_TURN = (Affects.ATTACK, Affects.DAMAGE, Affects.CHECKS)
_ROUNDS_WORTH_COUNTING = 20  # anything longer is shown in minutes and hours


class EffectBegan(Event, tag="effect-began"):
    who: CharacterName  # empty for the GM
    effect: Effect
    targets: tuple[CharacterName, ...]
    rounds: int  # 0 if `seconds` gives its length, or it lasts until it is removed
    kept_the_gms: tuple[CharacterName, ...] = ()  # those who keep the GM's effect of that name
    seconds: int | None = None
    rolled: Result | None = None


class EffectEnded(Event, tag="effect-ended"):
    name: str
    term: Term | None = None
    targets: tuple[CharacterName, ...] = ()


class LongerEffectKept(Event, tag="longer-dose-stays"):
    """Records that a repeated effect changed nothing, as the one in place lasts longer."""

    what: Wording
    targets: tuple[CharacterName, ...]


class Unaffected(Event, tag="unaffected"):
    """Records that a target is immune to an effect."""

    who: CharacterName
    what: Wording


class PendingEffect(Consequence, tag="held-effect"):
    """Puts an effect on its targets, as a consequence that an early turn can hold."""

    effect: Effect
    seconds: int | None = None

    def land(self, table: Table, targets: Sequence[Character]) -> None:
        effect = replace(self.effect, targets=tuple(each.id for each in targets))
        # The GM may have added one of that name while this one waited.
        put_on(table, effect.sparing(protected_targets(table, effect)), self.seconds)


def modifiers_for(table: Table, character: Character, roll: Affects) -> Modifiers:
    """Return the modifiers that the character's effects give to that kind of roll."""
    effects = applying_to(table, character, in_own_turn=roll in _OF_ONES_OWN_TURN)
    return effect_rules(table).modifiers(character, effects, roll)


def applying_to(table: Table, character: Character, in_own_turn: bool = False) -> list[Effect]:
    """Return the effects that apply to the character.

    With `in_own_turn`, include those that they cast on themselves in an early turn. Such an effect
    is still held, but the rest of that turn comes after it.
    """
    effects = ongoing.effects_on(table, character.id)
    fights = roster.fights_of(table, character.id) if in_own_turn else []
    for each in (held for fight in fights for held in fight.held):
        if (
            isinstance(each, PendingEffect)
            and each.actor == character.id
            and each.actor in each.targets
        ):
            effects = [*(e for e in effects if not each.effect.renews(e)), each.effect]
    return effects


def conditions(table: Table, character: Character) -> list[str]:
    """Return the keys of the conditions that effects impose on the character."""
    effects = effect_rules(table).in_force(ongoing.effects_on(table, character.id))
    return [each.key for each in effects if each.is_condition]


def begin(
    table: Table,
    effect: Effect,
    duration: Duration,
    by: CharacterName = NO_NAME,
    early: bool = False,
) -> None:
    """Announce an effect and put it on its targets, or hold it if the turn is early.

    The same effect again renews it and does not stack. A target is immune if the mode's form of the
    effect for them has no targets.
    """
    rules, everyone = effect_rules(table), ongoing.existing_characters(table, effect.targets)
    forms = {each.id: rules.as_it_takes(table, each, effect) for each in everyone}
    for each in (target for target in everyone if not forms[target.id].targets):
        seen = Audience.PUBLIC if ongoing.is_known_to_players(table, each) else Audience.GM
        table.emit(Unaffected(each.name, effect.label), seen)
    everyone = [each for each in everyone if forms[each.id].targets]
    barred = {each for each, form in forms.items() if each in protected_targets(table, form)}
    kept = tuple(each.name for each in everyone if each.id in barred)
    left = [each for each in everyone if each.id not in barred]
    while left:
        form = forms[left[0].id]
        alike = [each for each in left if forms[each.id] == form]
        left = [each for each in left if forms[each.id] != form]
        form = replace(form, targets=tuple(each.id for each in alike))
        rounds, seconds = in_rounds_or_seconds(table, duration.seconds)
        began = EffectBegan(by, form, (), rounds, () if left else kept, seconds, duration.rolled)
        _emit_began(table, began, alike)
        for each in alike:
            rules.remark(table, each, form)
        casting = PendingEffect(form.cause, form.targets, form, duration.seconds)
        consequences.deliver(table, casting, early)


def put_on(table: Table, effect: Effect, seconds: int | None) -> None:
    """Start the effect without announcing it, replacing a like one unless that lasts longer."""
    with _reporting_changes(table, effect.targets):
        earlier = ongoing.all_effects(table)
        effect_clock.start(table, effect, seconds)
        for home in ongoing.holders(table):
            old = [each for each in home.effects if any(each is known for known in earlier)]
            for new in home.effects[len(old) :]:
                old = _merged(table, home, old, new)
            ongoing.set_effects(table, home, old)


def _merged(
    table: Table, home: EffectHolder, effects: Sequence[Effect], new: Effect
) -> list[Effect]:
    """Return the effects with `new` added, replacing like ones on its targets.

    A like effect that lasts longer stays. If it is equally strong, `new` skips its targets. If it
    is a known effect of another strength, both run, since the mode does not stack them.
    """

    def time_left(effect: Effect) -> float:
        left = effect_clock.seconds_left(table, home, effect)
        return math.inf if left is None else left

    kept, covered = [], set[int]()
    for old in effects:
        is_as_strong = (old.changes, old.bonuses) == (new.changes, new.bonuses)
        stays = (
            new.renews(old) and time_left(old) > time_left(new) and (is_as_strong or bool(old.key))
        )
        kept.append(old if stays or not new.renews(old) else old.sparing(new.targets))
        covered.update(old.only_on(new.targets).targets if stays and is_as_strong else ())
    targets = ongoing.existing_characters(table, sorted(covered))
    if names := tuple(each.name for each in targets if ongoing.is_known_to_players(table, each)):
        table.emit(LongerEffectKept(new.label, names))
    return [*kept, new.sparing(covered)]


def end(table: Table, is_over: Callable[[Effect], bool], ids: Collection[int]) -> None:
    """End the effects that match `is_over`, on those of their targets that are in `ids`."""
    ended = [each.only_on(ids) for each in ongoing.all_effects(table) if is_over(each)]
    with _reporting_changes(table, [target for each in ended for target in each.targets]):
        for home in ongoing.holders(table):
            ongoing.set_effects(
                table, home, (e.sparing(ids) if is_over(e) else e for e in home.effects)
            )
        for each in (effect for effect in ended if not effect.is_quiet):
            _emit_ended(table, each)


def revise(table: Table, change: Callable[[Effect], Effect], character_id: int) -> None:
    """Apply a change to the effects on one character, with no event, hook or change of time.

    The other targets of those effects keep them as they were.
    """
    for home in ongoing.holders(table):
        kept: list[Effect] = []
        for each in home.effects:
            changed = change(each) if character_id in each.targets else each
            apart = each.sparing([character_id]), changed.only_on([character_id])
            kept += [each] if changed == each else apart
        ongoing.set_effects(table, home, kept)


def expire(table: Table, over: Sequence[Effect]) -> None:
    """End these effects on all their targets."""
    if over:
        end(table, over.__contains__, {target for each in over for target in each.targets})


def expire_outside(table: Table) -> None:
    """End the effects outside fights whose time is up, and drop those on a removed NPC."""
    home = ongoing.outside(table)
    touched = table.documents.touched(Character) if home.effects else {}
    if removed := {int(key) for key, character in touched.items() if character is None}:
        ongoing.set_effects(table, home, (each.sparing(removed) for each in home.effects))
        home = ongoing.outside(table)
    expire(table, [e for e in home.effects if effect_clock.seconds_left(table, home, e) == 0])


def protected_targets(table: Table, effect: Effect) -> set[int]:
    """Return the ids of those on whom a player's effect may not replace the GM's like one."""
    if ongoing.is_the_gms(table, effect) or not table.is_on(ENFORCE_RULES):
        return set()
    alike = (each for each in ongoing.all_effects(table) if each.is_like(effect))
    return {t for each in alike if ongoing.is_the_gms(table, each) for t in each.targets}


def in_rounds_or_seconds(table: Table, seconds: int | None) -> tuple[int, int | None]:
    """Return a length for display: `(rounds, None)` if it is short, or else `(0, seconds)`."""
    rounds = -(-(seconds or 0) // effect_rules(table).round_seconds)
    return (rounds, None) if rounds <= _ROUNDS_WORTH_COUNTING else (0, seconds)


def has_secret_numbers(table: Table, effect: Effect, targets: Sequence[Character]) -> bool:
    """Return whether players may not see the effect's numbers: it is the GM's, on NPCs only."""
    return all(each.is_npc for each in targets) and ongoing.is_the_gms(table, effect)


def _emit_began(table: Table, began: EffectBegan, targets: Sequence[Character]) -> None:
    """Announce the effect as the players may know it, and in full to the GM if that differs."""
    seen = [each for each in targets if ongoing.is_known_to_players(table, each)]
    whole = _with_targets(replace(began, effect=began.effect.identified()), targets)
    veiled = _with_targets(began, seen)
    if has_secret_numbers(table, began.effect, seen):
        veiled = replace(veiled, effect=veiled.effect.without_numbers())
    if seen:
        table.emit(veiled)
    if veiled != whole:
        table.emit(whole, Audience.GM)


def _with_targets(began: EffectBegan, targets: Sequence[Character]) -> EffectBegan:
    effect = began.effect.with_gender_of(*(each.sheet.gender for each in targets))
    return replace(began, effect=effect, targets=tuple(each.name for each in targets))


def _emit_ended(table: Table, effect: Effect) -> None:
    targets = ongoing.existing_characters(table, effect.targets)
    for audience, is_seen in ((Audience.PUBLIC, True), (Audience.GM, False)):
        if freed := [
            each for each in targets if ongoing.is_known_to_players(table, each) is is_seen
        ]:
            term = effect.with_gender_of(*(each.sheet.gender for each in freed)).term
            table.emit(EffectEnded(effect.name, term, tuple(c.name for c in freed)), audience)


@contextmanager
def _reporting_changes(table: Table, ids: Sequence[int]) -> Iterator[None]:
    """Run the `EFFECTS_CHANGED` hook for each of these characters once the block is done."""
    before = {
        each.id: ongoing.effects_on(table, each.id)
        for each in ongoing.existing_characters(table, ids)
    }
    yield
    for character_id, effects in before.items():
        hooks.EFFECTS_CHANGED.run(table, table.character(character_id), effects)


class ShownEffect(Value):
    """Describes a running effect for the tracker or `/effect list`."""

    effect: Effect
    cause: str | None  # the effect ends as this combatant's turn opens
    targets: tuple[str, ...]
    rounds: int  # remaining; 0 if `seconds` gives the time instead, or it has no end
    seconds: int | None


class StillRunning(Notice):
    """Lists the effects that outlast a fight that has just ended."""

    effects: tuple[Effect, ...]


def update_still_running(table: Table) -> None:
    """Take out of `StillRunning` the effects that a mode's rules ended along with the fight."""
    for place, each in enumerate(table.events):
        if isinstance(each.event, StillRunning):
            running = {(e.name, e.cause) for e in ongoing.all_effects(table)}
            kept = tuple(e for e in each.event.effects if (e.name, e.cause) in running)
            table.events[place : place + 1] = [each._replace(event=StillRunning(kept))] * bool(kept)
            return


def listed(table: Table) -> list[ShownEffect]:
    """Return the running effects that the caller may see.

    The GM sees them all. A player sees those on the party and on whoever is in sight in the fight
    here.
    """
    ids = [target for each in ongoing.all_effects(table) for target in each.targets]
    if not table.is_gm:
        ids = [each.id for each in directory.players(table) if not sight.is_hidden(table, each.id)]
        lost = initiative.out_of_sight(table, table.fight) if table.fight else ()
        ids += (each.id for each in roster.in_sight(table, table.fight) if each.id not in lost)
    seen = {each.id: each for each in ongoing.existing_characters(table, ids)}
    return [
        each for home in ongoing.holders(table) for each in shown_in(table, home, seen, table.is_gm)
    ]


def for_tracker(shown: Iterable[ShownEffect]) -> Iterator[ShownEffect]:
    """Yield the effects as the tracker shows them.

    A known effect loses its numbers, as its name is enough. A condition that ends in no set round
    is left out, as the tracker's rows name it.
    """
    for each in shown:
        if not each.effect.key:
            yield each
        elif not (each.effect.is_condition and each.effect.ends_in_round is None):
            yield replace(each, effect=each.effect.without_numbers())


def shown_in(
    table: Table, home: EffectHolder, seen: dict[int, Character], secrets: bool
) -> Iterator[ShownEffect]:
    """Yield the effects in `home` on the `seen` characters, in full only if `secrets` is set."""
    for effect in home.effects:
        if not (targets := [seen[each] for each in effect.targets if each in seen]):
            continue
        place = seen.get(effect.ends_with) if isinstance(home, Fight) else None
        is_veiled = not secrets and has_secret_numbers(table, effect, targets)
        shown = effect.with_gender_of(*(each.sheet.gender for each in targets))
        shown = shown.identified() if secrets else shown
        yield ShownEffect(
            shown.without_numbers() if is_veiled else shown,
            place.name if place else None,
            tuple(each.name for each in targets),
            *in_rounds_or_seconds(table, effect_clock.seconds_left(table, home, effect)),
        )
