"""The use cases of `/power`, which add, show, list and remove the powers that a table teaches."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from bot.core import limits
from bot.core.character_name import NO_NAME, CharacterName
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import fold, one_line, shorten
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.characters.parts import SHEET_WRITTEN
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder import stances
from bot.modes.pathfinder.common import FAMILY, sheet_of
from bot.modes.pathfinder.left_to_table import notes_of
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.figures import TRAP_DCS
from bot.modes.pathfinder.rules.powers import OutcomeKind, Power, Trigger
from bot.modes.pathfinder.sheets import power_names, spell_lists
from bot.modes.pathfinder.sheets.notation import published
from bot.modes.pathfinder.sheets.notation.printed import split_printed
from bot.modes.pathfinder.sheets.notation.reading import LONGEST_LINE, read_power
from bot.modes.pathfinder.sheets.notation.writing import PowerWriter
from bot.modes.pathfinder.sheets.repertoire import OwnPower, own_power, taught_power
from bot.modes.pathfinder.taught import TaughtPowers, campaign_lines, library_of, repertoire_of
from bot.rules.events import Event, Notice
from bot.rules.sheet import Sheet
from bot.table import directory, roster
from bot.table.audiences import Audience
from bot.table.requests import require_family
from bot.table.state import Character
from bot.table.table import Table

MOST_TAUGHT = 200  # for a campaign, and for each sheet
MOST_AT_ONCE = 50
LONGEST_TEXT = 100_000
_ALIKE = 55  # the least similarity, out of 100, for an example to be worth giving
_UNREAD = Term("features-unread")


class PowersTaught(Event, tag="powers-taught"):
    """Powers were added, for a character or for the campaign. Each line is as it was understood."""

    who: CharacterName
    taught: tuple[str, ...]
    replaced: tuple[Wording, ...] = ()  # the built-in ones whose place they take


class ClausesUnread(Notice):
    """Tells the caller which clauses of a power were not read, each with one that would be."""

    name: str
    clauses: tuple[tuple[str, str], ...]


class PowerForgotten(Event, tag="power-forgotten"):
    who: CharacterName
    name: str


class PowerList(Value):
    """The powers of a campaign and of a sheet, by how the bot treats them."""

    who: str | None
    groups: tuple[tuple[str, tuple[Wording, ...]], ...]


def holder(table: Table, name: str | int | None) -> Character | None:
    """Return the character whose powers are meant, or None if the GM means the campaign's."""
    require_family(table, FAMILY, "cast")
    if isinstance(name, int):
        found = roster.require_control(table, roster.by_id(table, name)) if name else None
    else:
        found = None if table.is_gm and name is None else roster.acting(table, name, originals=True)
    if found is None:
        table.require_gm()
    return (table.documents.get(Character, found.original_id) or found) if found else None


def read_text(text: str, language: Language) -> list[Power]:
    """Read lines of the notation, or spells as they are published."""
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            "text-too-long",
            text=shorten(one_line(text[:99]), 30),
            length=len(text),
            limit=LONGEST_TEXT,
        )
    spells = published.spells_in(text)
    lines = [] if spells else [e for line in text.splitlines() if (e := line.strip(' \t-•>`"“”'))]
    if not 0 < len(spells or lines) <= MOST_AT_ONCE:
        raise Refusal("powers-at-once", limit=MOST_AT_ONCE)
    found = [published.read_spell(each, language) for each in spells] or list(
        map(read_power, lines)
    )
    for each in (
        power for power in found if replace(power, notes=()) == Power(power.name, power.key)
    ):
        clause = shorten(next(iter(each.notes), ""), limits.NAME_LENGTH)
        raise Refusal(
            "power-unreadable", name=each.name, text=clause, example=like_clause(clause, language)
        )
    return [_without_idle_outcomes(each, language) for each in found]


def _without_idle_outcomes(power: Power, language: Language) -> Power:
    """Return the power with what could never apply, such as constant healing, as notes."""
    is_constant = power.trigger in (Trigger.ALWAYS, Trigger.STANCE)
    idle = [
        o
        for o in power.outcomes
        if is_constant and o.kind is not OutcomeKind.GRANT and not o.is_harmful
    ]
    notes = (PowerWriter(language).outcome(each) for each in idle)
    kept = tuple(each for each in power.outcomes if each not in idle)
    return replace(power, outcomes=kept, notes=(*power.notes, *notes))


def like_clause(text: str, language: Language) -> str:
    """Return the example that is most like a clause that could not be read, or the usual ones."""
    from rapidfuzz import fuzz, process  # large, and needed only for a typo

    examples = [each.strip() for each in catalogue.line(language, "notation-examples").split("|")]
    best = process.extractOne(
        text, examples, scorer=fuzz.token_set_ratio, processor=fold, score_cutoff=_ALIKE
    )
    return best[0] if best else catalogue.line(language, "notation-usual-clauses")


def add(table: Table, text: str, name: str | int | None) -> None:
    """Add powers for a character or the campaign, replacing any of the same names."""
    character, language = holder(table, name), table.settings.language
    found = read_text(text, language)
    lines = [_stored_line(each, language) for each in found]
    powers = {(power := taught_power(each)).key: (power, each) for each in lines}
    kept = (each for each in _lines_of(table, character) if taught_power(each).key not in powers)
    now = (*kept, *(line for _, line in powers.values()))
    if len(now) > MOST_TAUGHT:
        raise Refusal("too-many-powers", limit=MOST_TAUGHT)
    replaced = tuple(power_names.label(key) for key in powers if power_names.line_of(key))
    taught = PowersTaught(character.name if character else NO_NAME, tuple(lines), replaced)
    table.emit(taught, _audience(character))
    for each in (power for power in found if power.notes):
        hints = tuple((note, like_clause(note, language)) for note in each.notes)
        table.emit(ClausesUnread(each.name, hints), Audience.CALLER)
    _store(table, character, now)


def _stored_line(power: Power, language: Language) -> str:
    """Return the line to keep, or refuse it if it is too long to be read back."""
    line = PowerWriter(language).line(power)
    if len(line) > LONGEST_LINE:
        raise Refusal("text-too-long", text=power.name, length=len(line), limit=LONGEST_LINE)
    return line


def remove(table: Table, typed: str, name: str | None) -> None:
    character = holder(table, name)
    if character is None and not taught_names(table, None).matching(typed):
        having = (
            c
            for c in table.documents.all(Character)
            if not c.copy_of and taught_names(table, c).exactly(typed)
        )
        character = next(having, None)
    line = taught_names(table, character).pick(typed)
    table.emit(
        PowerForgotten(character.name if character else NO_NAME, read_power(line).name),
        _audience(character),
    )
    _store(table, character, tuple(each for each in _lines_of(table, character) if each != line))


def taught_names(table: Table, character: Character | None) -> Names[str]:
    named = ((own_power(taught_power(each)), each) for each in _lines_of(table, character))
    return Names("power", (own.named.of(line) for own, line in named))


def own_lines(sheet: Sheet) -> tuple[str, ...]:
    """Return a sheet's own lines of powers. A trap's sheet shows its line as its effect."""
    return () if sheet.stats.keys() & TRAP_DCS else sheet.of(Creature).taught


def _lines_of(table: Table, character: Character | None) -> tuple[str, ...]:
    return sheet_of(character).taught if character else campaign_lines(table)


def _audience(character: Character | None) -> Audience:
    """Return who is told: the table of a player's power, and only the GM of any other."""
    return Audience.PUBLIC if character and not character.is_npc else Audience.CALLER


def _store(table: Table, character: Character | None, lines: tuple[str, ...]) -> None:
    """Keep the lines, and update the counters and stances of the sheets that they touch."""
    if character:
        copies = (each.id for each in directory.copies(table) if each.copy_of == character.id)
        sheets = directory.characters(table, (character.id, *copies))
        touched = [
            table.documents.put(replace(c, sheet=replace(sheet_of(c), taught=lines)))
            for c in sheets
        ]
    else:
        before = {
            c.id: repertoire_of(table, c.sheet).powers for c in table.documents.all(Character)
        }
        table.documents.put(TaughtPowers(lines))
        everyone = table.documents.all(Character)
        touched = [
            c
            for c in everyone
            if repertoire_of(table, c.sheet).powers != before[c.id] or stances.held_by(table, c)
        ]
    for each in touched:
        SHEET_WRITTEN.run(table, each)


def known_names(table: Table, name: str | None = None) -> Names[Any]:
    """Return the names of the caller's own powers and the built-in ones, for `/power show`."""
    require_family(table, FAMILY, "cast")
    taught = (own_power(each) for each in library_of(table).taught.values() if table.is_gm)
    mine = (each for sheet in _own_sheets(table, name) for each in _all_of(table, sheet))
    own = (each.named for each in (*mine, *taught) if each.is_known)
    built = (e for is_spell in (True, False) for e in spell_lists.built_in_names(is_spell).entries)
    return Names[Any]("power", (*own, *built))


def _own_sheets(table: Table, name: str | None) -> list[Sheet]:
    if name is not None:
        return [roster.viewable_character(table, name).sheet]
    return [each.sheet for each in roster.owned(table)]


def _all_of(table: Table, sheet: Sheet) -> Iterator[OwnPower]:
    powers = repertoire_of(table, sheet)
    yield from powers.powers
    yield from spell_lists.listed_spells(sheet.of(Creature), powers.library)


def show(table: Table, typed: str, name: str | None, language: Language) -> str:
    """Return a power's line, which `/power add` reads back."""
    found = known_names(table, name).find(typed)
    library = library_of(table)
    power = found.thing.power if isinstance(found.thing, OwnPower) else library.by_key(found.thing)
    if power is None:
        raise Refusal("stale-button")
    label, is_built_in = found.label, power.key not in library.taught
    left = f"{label.key}.left" if isinstance(label, Term) and is_built_in else ""
    notes = (
        [catalogue.line(language, left).replace(";", ",")]
        if left and catalogue.has(language, left)
        else []
    )
    shown = replace(power, notes=(*power.notes, *notes))
    return PowerWriter(language).line(shown, power_names.in_language(label, language))


def listed(table: Table, name: str | None) -> PowerList:
    """Return a sheet's powers by how each is treated or, for the GM, those of the campaign."""
    require_family(table, FAMILY, "cast")
    if table.is_gm and name is None:
        names = tuple(each.label for each in taught_names(table, None).entries)
        return PowerList(None, (("taught", names),) if names else ())
    character = roster.viewable_character(table, name)
    groups: dict[str, list[Wording]] = {
        key: [] for key in ("unknown", "applied", "counted", "story")
    }
    for each in _all_of(table, character.sheet):
        groups[treatment(each)].append(each.label)
    groups["unknown"] += [_UNREAD] * sheet_of(character).is_outdated
    return PowerList(character.name, tuple((k, tuple(each)) for k, each in groups.items() if each))


def treatment(own: OwnPower) -> str:
    """Return whether a power is `applied`, `counted` on its sheet, `story` or `unknown`."""
    power = own.power
    if power.trigger in (Trigger.COUNTED, Trigger.STORY, Trigger.UNKNOWN):
        return power.trigger.value
    is_story = power.trigger is Trigger.USE and not (
        power.needs_targets or power.rules or power.uses or power.spends or power.area_lasts
    )
    return "story" if is_story else "applied"


def unknown_of(table: Table, sheet: Sheet) -> tuple[Wording, ...]:
    """Return the names of the powers on the sheet that the bot does not know, or not all of."""
    is_constant = (Trigger.ALWAYS, Trigger.STANCE, Trigger.LIST, Trigger.AURA)
    language, creature, found = table.settings.language, sheet.of(Creature), list[Wording]()
    for each in _all_of(table, sheet):
        notes = notes_of(table, sheet, each) if each.power.trigger in is_constant else ()
        if not each.is_known:
            found.append(each.label)
        elif notes:
            name, *left = (power_names.in_language(e, language) for e in (each.label, *notes))
            found.append(
                catalogue.line(language, "part-of", {"name": name, "part": ", ".join(left)})
            )
    riders = (rider for weapon in creature.weapons for rider in weapon.riders)
    library = library_of(table, sheet)
    named = (split_printed(each.name)[0] for each in riders if not each.kind)
    listed = {fold(each) for each in found if isinstance(each, str)}
    unlisted = (each for each in named if each and fold(each) not in listed)
    own = {each.key for each in _all_of(table, sheet)}
    # A rider may share its name with a power of another kind, as `fear` does with an aura.
    unknown = (
        each
        for each in unlisted
        if not (power := library.find(each, are_spells=False))
        or (power.trigger is not Trigger.ON_HIT and power.key not in own)
    )
    return tuple(dict.fromkeys((*found, *unknown, *[_UNREAD] * creature.is_outdated)))


def add_from_prep(table: Table, text: str) -> None:
    add(table, text, None)
