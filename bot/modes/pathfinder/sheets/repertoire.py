"""Works out the powers that a sheet has, from the names that it lists."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from bot.core.names import Named
from bot.core.text import fold, slug
from bot.core.value import Value
from bot.core.wording import Wording
from bot.modes.pathfinder.rules.affected import unattached
from bot.modes.pathfinder.rules.amounts import CASTING, HIT_DICE, Figures
from bot.modes.pathfinder.rules.casting import Channel
from bot.modes.pathfinder.rules.creature import Creature
from bot.modes.pathfinder.rules.damage import QUALITIES
from bot.modes.pathfinder.rules.figures import LEVEL, MENTAL_SCORES, SAVES, SCORES
from bot.modes.pathfinder.rules.lasting import EffectSource, bonuses_of
from bot.modes.pathfinder.rules.powers import NEGATIVE, OutcomeKind, Power, Rule, Trigger, of_kind
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation import printed, reading
from bot.modes.pathfinder.sheets.notation.clause import Clause
from bot.modes.pathfinder.sheets.notation.words import AFFLICTIONS, CONDITIONS, OPPOSING_TAGS
from bot.modes.pathfinder.sheets.words import any_of, key_of, without
from bot.rules.turns.effects import Effect

SEE_TEXT = "…"  # ends a feature that its stat block goes on to describe in prose
_BEAST = "beast"  # stands for a class, so that a celestial wolf does not smite as a paladin
_BEASTS = ("animal", "magical-beast", "vermin")
_A_QUALITY = f"{any_of('quality', QUALITIES)}|/"
_DEEPEST = 3  # powers listed within powers


class OwnPower(Value):
    """A power as one sheet or item has it."""

    power: Power
    label: Wording
    spellings: tuple[str, ...]
    level: int | None = None  # of the spell, on its list
    caster_level: int | None = None
    concentration: int | None = None
    dc: int | None = None
    is_dc_printed: bool = False
    dice: str = ""  # as an item's note gives them
    # The names of the counters that can pay for a listed spell, in any language.
    paid_by: tuple[str, ...] = ()
    slots: str | None = None  # the name of the list whose slots it is cast from
    is_listed_spell: bool = False
    is_extract: bool = False
    metamagic: tuple[str, ...] = ()  # the keys of the feats that it was prepared with
    listed_under: Wording = ""
    is_described: bool = False  # its stat block says more about it in prose

    @property
    def key(self) -> str:
        return self.power.key

    @property
    def is_known(self) -> bool:
        return self.power.trigger is not Trigger.UNKNOWN

    @property
    def is_spell(self) -> bool:
        return self.is_listed_spell or self.power.is_spell

    @property
    def named(self) -> Named["OwnPower"]:
        return Named(self, self.label, self.spellings)


def own_power(power: Power) -> OwnPower:
    """Return a power under its built-in names if it has any, and otherwise under its own."""
    if power_names.line_of(power.key) and power.trigger is not Trigger.UNKNOWN:
        entry = power_names.entry(power.key)
        return OwnPower(power, entry.label, entry.spellings)
    return OwnPower(power, power.name, (fold(power.name),))


def unknown_power(name: str) -> OwnPower:
    return own_power(Power(name, slug(name), Trigger.UNKNOWN))


@lru_cache(maxsize=1024)
def built_in(key: str) -> Power | None:
    line = power_names.line_of(key)
    return replace(reading.read_power(line), key=key) if line else None


def taught_power(line: str) -> Power:
    """Read a taught line. One that has a built-in power's name takes that power's place."""
    power = reading.read_power(line)
    keys = (power_names.find(power.name, are_spells) for are_spells in (power.is_spell, True))
    replaced = built_in(next(filter(None, keys), ""))
    if replaced is None:
        return replace(power, key=f"own-{power.key}") if power_names.line_of(power.key) else power
    level = power.spell_level if power.is_spell else replaced.spell_level
    return replace(power, key=replaced.key, spell_level=level)


class Library:
    """The powers that can be named: the built-in ones, and over them those that were taught."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.taught = {each.key: each for each in map(taught_power, lines)}

    def by_key(self, key: str) -> Power | None:
        return self.taught.get(key) or built_in(key)

    def find(self, name: str, are_spells: bool) -> Power | None:
        """Return the spell, or the other power, that has exactly this name."""
        key = power_names.find(name, are_spells)
        own = (each for each in self.taught.values() if fold(each.name) == fold(name))
        return self.by_key(key) if key else next(own, None)

    def for_anyone(self) -> list[OwnPower]:
        """Return the powers that need not be on a sheet, such as charging or aiding another."""
        powers = filter(None, map(self.by_key, dict.fromkeys((*_common_keys(), *self.taught))))
        return [own_power(each) for each in powers if Rule.ANYONE in each.rules]


@lru_cache(maxsize=1)
def _common_keys() -> tuple[str, ...]:
    return tuple(
        slug(line.partition(":")[0].replace("'", "")) for line in power_names.data_lines("actions")
    )


@lru_cache(maxsize=256)
def library(lines: tuple[str, ...] = ()) -> Library:
    return Library(lines)


class Repertoire:
    """The feats and features of one sheet as powers. Its spell lists are read by `spell_lists`."""

    def __init__(
        self,
        listed: Sequence[str],
        own: Sequence[str],
        weapons: Sequence[str],
        levels: Mapping[str, int],
        known: Library,
    ) -> None:
        self.library, self._weapons, self._levels, self._listed = known, weapons, levels, listed
        found: dict[str, OwnPower] = {}
        for each in (power for text in listed for power in self._read(text)):
            found[each.key] = _joined(found[each.key], each) if each.key in found else each
        for power in map(taught_power, own):
            found.setdefault(power.key, own_power(power))
        self.powers = tuple(found.values())
        self._passives: dict[object, tuple[Effect, ...]] = {}

    def with_trigger(self, *triggers: Trigger) -> list[OwnPower]:
        return [each for each in self.powers if each.power.trigger in triggers]

    @cached_property
    def helpful_auras(self) -> list[OwnPower]:
        return [each for each in self.with_trigger(Trigger.AURA) if not each.power.is_hostile]

    def passives(
        self, sheet: Creature, own: Sequence[OwnPower] | None = None
    ) -> tuple[Effect, ...]:
        """Return the bonuses that are always on as effects, or those of the powers given."""
        if own is not None:
            return tuple(_as_effect(each, sheet) for each in own)
        figures = (*(sheet.value(k) for k in (LEVEL, "bab", *SCORES)), *sheet.classes.items())
        if figures not in self._passives:
            always = (
                e for e in self.with_trigger(Trigger.ALWAYS) if e.power.has(OutcomeKind.GRANT)
            )
            self._passives[figures] = _without_repeats([_as_effect(e, sheet) for e in always])
        return self._passives[figures]

    def _read(self, text: str, under: Wording = "", depth: int = 0) -> Iterator[OwnPower]:
        if bonus := save_bonus(text):
            yield own_power(bonus)
            return
        name, pieces = printed.split_printed(text.removesuffix(SEE_TEXT))
        power = self.library.find(name, are_spells=False)
        if power is None or depth > _DEEPEST:
            yield unknown_power(name or text)
            return
        power = self._for_class(power)
        if power.goes_with and not pieces and power.key not in self.library.taught:
            yield unknown_power(name)  # the sheet does not say what it cures
            return
        if power.goes_with and pieces:
            power, pieces = _curing_only(power, pieces), []
        if power.trigger is Trigger.LIST:
            dcs = [each for each in pieces if _gives_only("dc", each)]
            pieces = [each for each in pieces if each not in dcs]
            names = [
                e for e in pieces if printed.split_printed(e)[0] and not _gives_only("action", e)
            ]
            pieces = [each for each in pieces if each not in names]
            for each in names:
                listed, figures = printed.split_printed(each)
                with_dc = f"{listed} ({', '.join((*dcs, *figures))})" if dcs else each
                yield from self._read(with_dc, own_power(power).label, depth + 1)
            if names and not (pieces or power.uses or power.includes or text.endswith(SEE_TEXT)):
                return  # it was only their heading
        parts = list(filter(None, (power, *map(self._included, power.includes))))
        if any("counts-as" in o.what for part in parts[1:] for o in part.outcomes):
            pieces = [e for e in pieces if without(_A_QUALITY, e)]  # as in `ki pool (5, magic)`
        for part in parts:
            own = own_power(printed.with_printed(part, pieces, self._weapons))
            own = own if part is power else replace(own, power=replace(own.power, notes=part.notes))
            yield replace(own, listed_under=under, is_described=text.endswith(SEE_TEXT))

    def _included(self, key: str) -> Power | None:
        """Return a power that comes with another, unless it does nothing yet at this level."""
        power = self.library.by_key(key)
        level = power and (self._levels.get(power.class_name) or self._levels[LEVEL])
        is_idle = (
            power
            and level
            and power.outcomes
            and all(level not in o.levels for o in power.outcomes)
        )
        return None if is_idle else power

    def _for_class(self, power: Power) -> Power:
        """Return the version of a power that one of the sheet's classes has, under the same name.

        Its key ends in the class. It is passed over if the sheet does not list what it spends.
        """
        classes = () if power.class_name in self._levels else self._levels
        for own in filter(None, (self.library.by_key(f"{power.key}-{each}") for each in classes)):
            names = (printed.split_printed(each)[0] for each in self._listed)
            if own.spends in ("", *(power_names.find(each, False) for each in names)):
                return replace(own, key=power.key, name=power.name)
        return power


def _gives_only(field: str, piece: str) -> bool:
    return (reading.read_clause(Clause.of(piece)) or {}).keys() == {field}


def _ailment(piece: str) -> str | None:
    """Return the condition or the kind of affliction that a word such as `poisoned` names."""
    word = Clause.of(piece).take(CONDITIONS) or Clause.of(piece).take(AFFLICTIONS)
    return word or key_of(piece, "afflicted", ("disease", "poison"))


def _curing_only(power: Power, pieces: Sequence[str]) -> Power:
    """Return the power as curing only what the pieces name. Other pieces become its notes."""
    named = {each: _ailment(each) for each in pieces}
    cured = tuple(filter(None, named.values()))
    ends = of_kind(power.outcomes, OutcomeKind.END)
    outcomes = tuple(replace(e, what=cured) if e in ends else e for e in power.outcomes)
    notes = (*power.notes, *(each for each, key in named.items() if not key))
    return replace(power, outcomes=outcomes, notes=notes)


def _joined(first: OwnPower, second: OwnPower) -> OwnPower:
    """Return a power that is listed twice. `Spell Focus` adds up, and otherwise figures win."""
    plain = built_in(first.key)
    if first.power.trigger is Trigger.ALWAYS:
        outcomes = tuple(dict.fromkeys((*first.power.outcomes, *second.power.outcomes)))
        return replace(first, power=replace(first.power, outcomes=outcomes))
    return second if first.power == plain and second.power != plain else first


@lru_cache(maxsize=256)
def save_bonus(text: str) -> Power | None:
    """Read a bonus that a sheet prints beside its saves, such as `+2 vs. poison`."""
    number, _, rest = text.partition(" ")
    if not (number[:1] in ("+", "-") and rest):
        return None
    readings = (reading.read_clause(Clause.of(each)) for each in (text, f"{number} saves {rest}"))
    outcomes = next((each.get("outcomes", ()) for each in readings if each), ())
    tags = {tag for each in outcomes for r in each.when for tags in r.any_of for tag in tags}
    is_to_saves = all(each.when and {*each.what} <= {"saves", *SAVES} for each in outcomes)
    # `vs. light` is about a kind of effect, and not about the spell of that name.
    if not (outcomes and is_to_saves and tags <= OPPOSING_TAGS.lines.keys()):
        return None
    return Power(text, f"save-{slug(text)}", Trigger.ALWAYS, outcomes=outcomes)


def _as_effect(own: OwnPower, sheet: Creature) -> Effect:
    power = own.power
    figures = figures_of(sheet, power)
    # A roll shows the number before the label, and `+2 vs. fear` is named by its own text.
    label = power.name.partition(" ")[2] if own.key.startswith("save-") else own.label
    effect = unattached(label, bonuses_of(power, power.outcomes_at(figures), figures), own.key)
    return (
        replace(effect, details=EffectSource(own.key, pool=power.spends))
        if power.spends
        else effect
    )


def _without_repeats(passives: Sequence[Effect]) -> tuple[Effect, ...]:
    """Drop a feature's bonus to saves where the sheet prints one against the same thing."""
    given = {b.when for each in passives if each.key.startswith("save-") for b in each.bonuses}
    return tuple(
        each
        if each.key.startswith("save-")
        else replace(
            each,
            bonuses=tuple(
                b for b in each.bonuses if b.when not in given or b.to not in ("saves", *SAVES)
            ),
        )
        for each in passives
    )


def repertoire(sheet: Creature, campaign: tuple[str, ...] = ()) -> Repertoire:
    """Return the sheet's powers, given the lines that its campaign has taught."""
    listed = (*sheet.features, *sheet.feats, *map(_channel_text, sheet.channels))
    weapons = tuple(each.name for each in sheet.weapons) if sheet.features else ()
    levels = (
        *sheet.classes.items(),
        *[(_BEAST, 0)] * (sheet.creature_type in _BEASTS),
        (LEVEL, sheet.value(LEVEL) if sheet.features or sheet.feats else 0),
    )
    return _repertoire(listed, sheet.taught, weapons, levels, campaign)


@lru_cache(maxsize=512)
def _repertoire(
    listed: tuple[str, ...],
    own: tuple[str, ...],
    weapons: tuple[str, ...],
    levels: tuple[tuple[str, int], ...],
    lines: tuple[str, ...],
) -> Repertoire:
    return Repertoire(listed, own, weapons, dict(levels), library((*lines, *own)))


def _channel_text(channel: Channel) -> str:
    pieces = (
        channel.dice,
        channel.dc and f"DC {channel.dc}",
        channel.uses and f"{channel.uses}/day",
    )
    energy = "negative" if channel.energy == NEGATIVE else "positive"
    return f"channel {energy} ({', '.join(str(each) for each in pieces if each)})"


def figures_of(sheet: Creature, power: Power, level: int | None = None) -> Figures:
    """Return the sheet's figures for working out a power's amounts, without any effects."""
    modifiers = {key: sheet.bonus(key) if key in sheet.stats else 0 for key in SCORES}
    by_class = (
        sheet.caster_level if power.class_name == "caster" else sheet.classes.get(power.class_name)
    )
    return {
        **modifiers,
        LEVEL: (by_class or sheet.value(LEVEL)) if level is None else level,
        HIT_DICE: sheet.value(LEVEL),
        CASTING: max(modifiers[key] for key in MENTAL_SCORES),
        "bab": sheet.value("bab"),
        "sneak-attack": sheet.value("sneak-attack"),
        **dict(power.printed),
    }
