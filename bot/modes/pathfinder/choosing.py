"""Starts the use of a power, first asking with buttons for any choice or stat block it lacks."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.core.character_name import CharacterName
from bot.core.names import Named, Names
from bot.core.refusal import Refusal
from bot.core.text import fold
from bot.core.wording import Wording
from bot.features.belongings.parts import UseRequest
from bot.features.characters import creating
from bot.features.fights import queueing
from bot.features.fights.turn_actions import in_a_turn
from bot.modes.pathfinder import using
from bot.modes.pathfinder.common import FAMILY
from bot.modes.pathfinder.on_map.aiming import AlliesCaught
from bot.modes.pathfinder.powers import finding, preparing, summoning
from bot.modes.pathfinder.powers.power_use import PowerUse
from bot.modes.pathfinder.powers.preparing import CastRequest
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.powers import Rule
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import built_in, own_power
from bot.modes.pathfinder.taught import library_of
from bot.rules.events import Notice
from bot.rules.sheet import Sheet
from bot.table import deputies, roster
from bot.table.audiences import Audience
from bot.table.documents import Document
from bot.table.requests import require_family, wrong_option
from bot.table.state import Character
from bot.table.table import Table


class PendingUse(Document, tag="pending-use"):
    """Holds a command that is waiting for a choice. A character has one at most."""

    character: int
    id: int
    request: CastRequest
    done: bool
    reaction: bool
    queue: bool
    choices: tuple[str, ...]

    on_demand = True
    undoable = False
    travels = False

    @property
    def key(self) -> int:
        return self.character


class ChoiceAsked(Notice):
    """Asks the caller to choose how a power is used, or to give a summoned creature's sheet."""

    character: int
    id: int
    what: Wording
    options: tuple[Wording, ...]
    summons: bool


class AlliesInArea(Notice):
    """Asks the caller whether to go ahead with an area that would catch their own side."""

    character: int
    id: int
    what: Wording
    allies: tuple[CharacterName, ...]


def start(
    table: Table,
    request: CastRequest,
    name: str | None,
    done: bool = False,
    reaction: bool = False,
    queue: bool = False,
) -> None:
    """Use or queue a power, or ask for the choice that it needs first."""
    require_family(table, FAMILY, "cast")
    roll_back = table.savepoint()
    user = queueing.actors(table, name)[0] if queue else using.user_named(table, name, reaction)
    use = preparing.use_of(table, user, request)
    summons = use.follows(Rule.SUMMONS)
    is_missing = summons and not all(summoning.find(table, user, each) for each in use.choices)

    def put_off() -> PendingUse:
        roll_back()
        return PendingUse(user.id, table.new_id(), request, done, reaction, queue, ())

    if preparing.lacks_a_choice(use) or is_missing:
        _ask(use, put_off())
    elif queue:
        using.queue(table, request, name, reaction)
    else:
        try:
            in_a_turn(using.use_now, done, name)(table, use, request, reaction)
        except AlliesCaught as caught:
            pending = table.documents.put(put_off())
            table.emit(
                AlliesInArea(user.id, pending.id, use.own.label, caught.names), Audience.CALLER
            )


def _ask(use: PowerUse, pending: PendingUse) -> None:
    table, summons = use.table, use.follows(Rule.SUMMONS)
    if use.does_something and not pending.request.at:  # so that a refusal comes before the question
        targets = using.targets_of(table, use.user, use.own, pending.request.targets)
        preparing.require_valid(replace(use, choices=("",)), targets)
    creatures = summoning.summonable(table, use.user).entries if summons else ()
    choices = tuple(str(each.label) for each in creatures) or use.power.choices
    request = replace(pending.request, with_=None) if summons else pending.request
    table.documents.put(replace(pending, request=request, choices=choices))
    labels = choices if summons else tuple(map(preparing.choice_label, choices))
    table.emit(
        ChoiceAsked(use.user.id, pending.id, use.own.label, labels, summons), Audience.CALLER
    )


def pending_use(table: Table, character_id: int, use_id: int) -> PendingUse:
    """Return the command that a button continues, or refuse if it is no longer waiting."""
    deputies.require_control(table, roster.by_id(table, character_id))
    pending = table.documents.get(PendingUse, character_id)
    if pending is None or pending.id != use_id:
        raise Refusal("stale-button")
    return pending


def choose(table: Table, character_id: int, use_id: int, place: int) -> None:
    pending = pending_use(table, character_id, use_id)
    if place >= len(pending.choices):
        raise Refusal("stale-button")
    _go_on(table, pending, pending.choices[place])


def use_anyway(table: Table, character_id: int, use_id: int) -> None:
    pending = pending_use(table, character_id, use_id)
    _go_on(table, replace(pending, request=replace(pending.request, catches_allies=True)), "")


def summon_new(table: Table, character_id: int, use_id: int, name: str, text: str) -> None:
    """Keep the stat block of a creature that has no sheet yet, and summon it."""
    pending, user = pending_use(table, character_id, use_id), table.character(character_id)
    reading = table.mode.reader.read(creating.check_new(table, name, user.is_npc), text)
    creating.require_figures(table, reading)
    sheet = replace(reading.sheet.of(Creature), role="summoned")
    creature = creating.add_character(table, sheet, user.owner)
    creating.emit_reading(table, creature, reading)
    _go_on(table, pending, sheet.name)


def _go_on(table: Table, pending: PendingUse, choice: str) -> None:
    table.documents.remove(pending)
    with_ = ", ".join(filter(None, (pending.request.with_, choice)))
    name = table.character(pending.character).sheet.name
    start(
        table,
        replace(pending.request, with_=with_ or None),
        name,
        pending.done,
        pending.reaction,
        pending.queue,
    )


def own_use(
    table: Table, character: Character, typed: str, is_whole: bool
) -> Callable[[Table, UseRequest], None] | None:
    """Return what `/use` runs if the name is one of the character's powers.

    With `is_whole` only its whole name will do, since an item or a counter may begin the same way.
    """
    if is_whole and finding.on_sheet(table, character.sheet, typed) is None:
        return None
    if not is_whole:
        try:
            if not finding.find(
                table, character, typed, False, True
            ).is_known and not finding.on_sheet(table, character.sheet, typed):
                return None
        except Refusal as refusal:
            if not refusal.key.startswith("name-"):
                raise
            return None

    def run(table: Table, asked: UseRequest) -> None:
        request = CastRequest(asked.name, asked.targets, with_=asked.with_, at=asked.at)
        start(table, request, asked.character, asked.done, queue=asked.queue)

    return run


def offered_with(table: Table, sheet: Sheet, typed: str) -> Names[Any]:
    """Return what `with` may name for the power of that name."""
    power = (
        library_of(table, sheet).find(typed, are_spells=True)
        if table.is_gm
        else built_in(power_names.find(typed, True) or "")
    )
    own = finding.on_sheet(table, sheet, typed) or (power and own_power(power))
    if not own:
        return Names("extra", ())
    labels = ((key, preparing.choice_label(key)) for key in own.power.choices)
    choices = (
        Named(key, label, (fold(power_names.in_language(label, table.settings.language)),))
        for key, label in labels
    )
    return Names[Any](
        "extra", (*choices, *(e.named for e in preparing.with_spell(table, sheet, own)))
    )


def aid(table: Table, target: str, points: int | None, name: str | None, done: bool) -> None:
    """Give first aid to someone who is dying or bleeding, and otherwise aid them in the fight."""
    if points is not None:
        raise wrong_option("points", table.settings.mode)
    is_hurt = not {"dying", "bleeding"}.isdisjoint(roster.named(table, target).sheet.conditions())
    start(table, CastRequest("first aid" if is_hurt else "aid another", target), name, done)
