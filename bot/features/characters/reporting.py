"""Emits the events for rolls and sheet changes, keeping an NPC's numbers for the GM alone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import OptionalGender, Wording
from bot.rules.checks import Check
from bot.rules.events import Attacked, DamageRolled, Event, Kind, Tested
from bot.rules.sheet import Sheet, Stat, health_word
from bot.table import private_figures, roster, secrecy
from bot.table.audiences import Audience
from bot.table.state import Character
from bot.table.table import Table


class FigureChange(Value):
    """The change in one figure of a sheet."""

    stat: Wording
    before: Stat | None
    after: Stat
    # The value is private. `after` then holds the change, and a maximum of 1 if it is now full.
    is_veiled: bool = False


class SheetChanged(Event, tag="sheet-changed"):
    """A character's figures changed, or they gained or lost conditions."""

    who: CharacterName
    shifts: tuple[FigureChange, ...]
    gained: tuple[str, ...]
    lost: tuple[str, ...]
    character: int
    gender: OptionalGender = None

    logged_as = Kind.CHANGES

    @property
    def is_veiled(self) -> bool:
        """Return whether this is the public copy, in which private values are hidden."""
        return any(each.is_veiled for each in self.shifts)


class EnemyHealthChanged(Event, tag="enemy-fares"):
    """An NPC's visible health changed. Players get a word such as "down", and no numbers."""

    who: CharacterName
    word: str
    gender: OptionalGender = None


def audience_for(character: Character) -> Audience:
    """Return who hears of changes to the character: the GM for an NPC, or else everyone."""
    return Audience.GM if character.is_npc else Audience.PUBLIC


def emit_veiled(table: Table, whole: Event, veiled: Event) -> None:
    """Emit the veiled event in public and, if it differs, the whole event to the GM."""
    table.emit(veiled)
    if veiled != whole:
        table.emit(whole, Audience.GM)


@contextmanager
def capture_events(table: Table) -> Iterator[list[Event]]:
    """Capture the events of the `with` block instead of emitting them.

    The yielded list is filled when the block ends, and leaves out the veiled copies.
    """
    before, events = len(table.events), list[Event]()
    yield events
    captured, table.events[before:] = table.events[before:], []
    events += (each.event for each in secrecy.without_veiled_copies(captured))


def emit_test(
    table: Table,
    character: Character,
    what: Wording,
    check: Check,
    hidden: bool = False,
    figures: Iterable[str] = (),
) -> None:
    """Emit a check's result, keeping an NPC's dice and any `hidden` difficulty for the GM.

    `figures` are the keys of those that were rolled, here and in `emit_attack` and `emit_damage`.
    """
    shown = check.without_target() if hidden else check
    if character.is_npc:
        shown = check.without_dice() if check.success is None else check.verdict_only()
    whole = Tested(character.name, what, check)
    _emit_roll(table, character, whole, replace(whole, check=shown), figures)


def emit_attack(
    table: Table,
    attacker: Character,
    target: Character,
    attack: Attacked,
    figures: Iterable[str] = (),
) -> None:
    """Emit an attack roll, keeping an NPC's dice and an NPC's defence for the GM."""

    def veil(check: Check) -> Check:
        check = check.without_dice() if attacker.is_npc else check
        return check.without_target() if target.is_npc else check

    confirmation = veil(attack.confirmation) if attack.confirmation else None
    shown = replace(attack, check=veil(attack.check), confirmation=confirmation)
    _emit_roll(table, attacker, attack, shown, figures)


def emit_damage(
    table: Table, attacker: Character, damage: DamageRolled, figures: Iterable[str] = ()
) -> None:
    """Emit a damage roll, keeping an NPC's dice and modifiers for the GM."""
    if reveals_private(table, attacker, figures):
        emit_to_owner(table, attacker, damage)
        return
    veiled = replace(damage, rolls=(), modifiers=()) if attacker.is_npc else damage
    emit_veiled(table, damage, veiled)


def reveals_private(table: Table, character: Character, figures: Iterable[str]) -> bool:
    """Return whether a public roll of these figures would reveal one that changed in private."""
    hidden = private_figures.hidden_in(table, character, table.caller.channel_id)
    return not hidden.isdisjoint(figures)


def emit_to_owner(table: Table, character: Character, event: Event) -> None:
    """Emit an event behind the post's button, for the character's player and the GM."""
    table.emit(event, Audience.GM, (character.player,) if character.player else ())


def _emit_roll(
    table: Table, who: Character, whole: Event, shown: Tested | Attacked, figures: Iterable[str]
) -> None:
    """Emit a roll. If it would reveal a private figure, other players get only its verdict."""
    if not reveals_private(table, who, figures):
        emit_veiled(table, whole, shown)
        return
    table.emit(replace(shown, check=shown.check.verdict_only()))
    if who.player and shown != whole:
        emit_to_owner(table, who, shown)
        table.emit(whole, Audience.GM)
    else:
        emit_to_owner(table, who, whole)


def update_sheet(table: Table, character: Character, sheet: Sheet) -> Character:
    """Store a character's new sheet, and emit what changed on it."""
    before = table.character(character.id)
    in_public = any(addressed.audience is Audience.PUBLIC for addressed in table.events)
    emit_changes(table, before, sheet, in_public or bool(roster.fights_of(table, character.id)))
    return table.documents.put(replace(before, sheet=sheet))


def emit_changes(table: Table, character: Character, after: Sheet, on_stage: bool) -> None:
    """Emit the differences between the character's sheet and `after`, without storing it.

    Players hear of an NPC's health only if it is `on_stage`, as otherwise its name is secret too.
    """
    before, who = character.sheet, replace(character, sheet=after).name
    was, now = before.conditions(), after.conditions()
    change = SheetChanged(
        who,
        tuple(_shifts(before, after)),
        gained=tuple(each for each in now if each not in was),
        lost=tuple(each for each in was if each not in now),
        character=character.id,
        gender=after.gender,
    )
    if change.shifts or change.gained or change.lost:
        table.emit(change, audience_for(character))
    word = health_word(after)
    if character.is_npc and word and word != health_word(before) and on_stage:
        table.emit(EnemyHealthChanged(who, word, after.gender))


def _shifts(before: Sheet, after: Sheet) -> Iterator[FigureChange]:
    old = before.figures()
    for key, stat in after.figures().items():
        if old.get(key) != stat:
            yield FigureChange(after.label(key), old.get(key), stat)
