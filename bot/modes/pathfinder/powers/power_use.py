"""Defines `PowerUse`, which holds one use of a power while it is resolved, and its events."""

from dataclasses import field, replace

from bot.core.character_name import CharacterName
from bot.core.value import Value
from bot.core.wording import Term, Wording
from bot.features.fights import ongoing
from bot.modes.pathfinder import cooldowns, left_to_table, uses
from bot.modes.pathfinder.combat.context import AttackOptions
from bot.modes.pathfinder.common import sheet_of
from bot.modes.pathfinder.effects import HIGHEST_LEVEL, affected, figures_for
from bot.modes.pathfinder.rules.affected import Affected
from bot.modes.pathfinder.rules.amounts import Amount, Figures
from bot.modes.pathfinder.rules.creature import Attack
from bot.modes.pathfinder.rules.figures import LEVEL, MENTAL_SCORES, NEGATIVE_LEVELS, SCORES
from bot.modes.pathfinder.rules.lasting import source_of
from bot.modes.pathfinder.rules.powers import NEGATIVE, Outcome, OutcomeKind, Power, Rule, Saving
from bot.modes.pathfinder.rules.situation import Situation, is_undecidable
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import OwnPower
from bot.modes.pathfinder.sheets.words import keys_in
from bot.modes.pathfinder.taught import repertoire_of
from bot.rules.checks import total_of
from bot.rules.events import Event, InStory
from bot.rules.turns.effects import Effect, Requirement
from bot.table.state import Character
from bot.table.table import Table

A_SPELL = Term("a-spell")
CHARGE = "held-charge"  # the variant of the effect that a touch spell leaves on a caster who missed
EMPOWERED, MAXIMIZED, EXTENDED, BY_WEAPON = "empowered", "maximized", "extended", "by-weapon"


class PowerUsed(Event, tag="cast"):
    """A character cast a spell or used another power."""

    who: CharacterName
    what: Wording
    targets: tuple[CharacterName, ...]
    types: tuple[str, ...]
    kind: str  # of save
    dc: int | None
    level: int | None
    is_spell: bool = True
    choices: tuple[Wording, ...] = ()
    half: bool = False  # a save halves its damage

    in_story = InStory.ALWAYS


class PowerUnknown(Event, tag="spell-unknown"):
    """The bot has no rule for the power that was used, so the GM applies it."""

    character: int = 0  # whose it is, for the button that teaches it

    in_story = InStory.NEVER


class PowerUse(Value):
    """One use of a power, with all that is needed to resolve it."""

    table: Table
    user: Character
    own: OwnPower
    power: Power  # as the command's options leave it
    figures: Figures
    dc: int | None
    choices: tuple[str, ...] = ()
    added: tuple[OwnPower, ...] = ()  # metamagic and the like
    modifier: int = 0
    damage: str | None = None  # as typed, in place of its dice
    effect: str | None = None  # as typed, in place of what it leaves on its targets
    duration: str | None = None
    weapon: Attack | None = None  # the sheet's attack that it is made as
    options: AttackOptions = field(default_factory=AttackOptions)
    to_harm: bool = False
    is_recognised: bool = True
    item: str = ""  # the name of the potion, scroll or wand that it comes from
    is_held: bool = False  # it was made early, and its user's place has now come
    damage_taken: int = 0  # by its user, from the attacks that it provoked
    covered: frozenset[int] = frozenset()  # the targets with cover from its area's origin
    shared_d20: int | None = None  # a manoeuvre over an area is rolled once for all in it

    @property
    def label(self) -> Wording:
        """Return the power's name as the players know it."""
        return self.own.label if self.is_recognised else A_SPELL

    @property
    def name(self) -> str:
        return power_names.in_language(self.label, self.table.settings.language)

    @property
    def is_cast(self) -> bool:
        """Return whether this is a spell. An unknown name is one, unless it is a feature's."""
        if self.own.is_spell or self.own.is_known:
            return self.own.is_spell
        return self.own not in repertoire_of(self.table, self.user.sheet).powers

    @property
    def is_early(self) -> bool:
        return self.options.is_early

    @property
    def level(self) -> int:
        return self.figures[LEVEL]

    @property
    def shots(self) -> int:
        return max(1, self.flat(self.power.shots)) if self.power.shots else 1

    @property
    def does_something(self) -> bool:
        """Return whether the bot knows of anything to roll or apply on targets."""
        return bool(self.power.needs_targets or self.damage or self.effect)

    @property
    def is_repeat(self) -> bool:
        """Return whether this only directs a running power or touches with a held charge."""
        running = (e for e in ongoing.effects_on(self.table, self.user.id) if e.key == self.own.key)
        return any(self.follows(Rule.REUSABLE) or each.variant == CHARGE for each in running)

    @property
    def _key_with_choices(self) -> str:
        return " ".join((self.own.key, *self.choices))

    def mark_futile(self, target: Character) -> None:
        """Remember that the user has seen the target to be immune, for standing orders."""
        cooldowns.mark_futile(self.table, self.user, self._key_with_choices, target)

    def has_proved_futile(self, target: Character) -> bool:
        return cooldowns.has_proved_futile(self.table, self.user, self._key_with_choices, target)

    def hold_on(self, target: Character) -> Effect | None:
        """Return the effect by which this power is already holding the target, if it is."""
        own = (self.user.id, self.own.key, "grappled")
        running = ongoing.effects_on(self.table, target.id)
        return next((e for e in running if (e.cause, source_of(e).key, e.key) == own), None)

    def follows(self, rule: Rule) -> bool:
        return rule in self.power.rules

    def is_made(self, quality: str) -> bool:
        """Return whether metamagic or the like gives the power that quality."""
        return any(quality in each.what for own in self.added for each in own.power.outcomes)

    def flat(self, amount: Amount) -> int:
        return amount.at(self.figures).flat

    def dice(self, amount: Amount) -> str:
        """Return an amount of damage or healing as dice, with any metamagic applied."""
        total = amount.at(self.figures)
        if total.dice and self.is_made(MAXIMIZED):
            return f"{total.highest}" + f"+({total.notation})/2" * self.is_made(EMPOWERED)
        return (
            f"({total.notation})*3/2" if total.dice and self.is_made(EMPOWERED) else total.notation
        )

    def dice_of(self, outcome: Outcome) -> str:
        """Return the dice of an outcome's damage or healing, unless an item gives its own."""
        dice = self.own.dice or (self.dice(outcome.amount) if outcome.amount else "")
        return f"({dice})/2" if outcome.halved else dice

    @property
    def is_a_summoners_own(self) -> bool:
        """Return whether this is a summoner's spell-like ability, which is quicker than a spell."""
        is_spell_like = self.own.is_listed_spell and self.own.level is None
        return is_spell_like and "summoner" in sheet_of(self.user).classes

    @property
    def takes_a_round(self) -> bool:
        """Return whether the use takes the whole of a turn or longer, as a summoning does."""
        summons = self.follows(Rule.SUMMONS) and not self.is_a_summoners_own
        return summons or self.power.takes_a_round

    @property
    def is_thrown(self) -> bool:
        """Return whether the power's range is an increment, as a splash weapon's is."""
        return self.follows(Rule.SPLASH) or self.follows(Rule.THROWN)

    @property
    def is_halved_by_a_save(self) -> bool:
        """Return whether the power deals damage, of which a successful save takes half."""
        is_damaging = self.power.has(OutcomeKind.DAMAGE) or self.follows(Rule.HEALS_OR_HARMS)
        return self.power.saving is Saving.HALF and (is_damaging or bool(self.damage))

    def is_hostile_to(self, target: Character) -> bool:
        """Return whether the power works against this target, as a cure does against undead."""
        if self.follows(Rule.HEALS_OR_HARMS):
            sheet = sheet_of(target)
            is_undead = sheet.creature_type == "undead" or NEGATIVE in sheet.immune
            return is_undead != any(NEGATIVE in each.what for each in self.power.outcomes)
        return self.power.is_hostile if self.own.is_known else bool(self.damage or self.power.save)

    def marks_unchecked(self, target: Character) -> bool:
        """Return whether the power marks the target whatever its kind, which a disguise hides.

        The bonuses then carry the power's requirements, and count in secret if those are met.
        """
        return self.follows(Rule.MARKS) and target.is_disguised

    def requirements_for(self, target: Character) -> tuple[Requirement, ...]:
        """Return those of the power's requirements that the target's sheet can decide."""
        return tuple(e for e in self.power.when if not is_undecidable([e], sheet_of(target)))

    def user_facing(self, target: Character) -> Affected:
        """Return the user as they stand against a target, to test what the power requires."""
        table, situation = self.table, Situation(self.options.tags, opponent=target.id)
        user = affected(table, table.character(self.user.id), in_own_turn=True)
        return user.facing(affected(table, table.character(target.id)), situation)

    @property
    def _is_slow_in_a_fight(self) -> bool:
        """Return whether the casting would outlast a turn. What is drunk takes no casting."""
        if self.power.action != "slow":
            return False
        is_drunk = self.own.is_extract or keys_in(self.item, "word", ["potion"])
        is_fighting = self.table.fight and self.table.fight.order.find(self.user.id)
        # As the command found it, since by now the first casting is running too.
        is_cast = not replace(self, table=self.table.as_loaded()).is_repeat
        return bool(is_fighting and is_cast and not is_drunk)

    def note_what_is_left(self) -> None:
        """Emit whatever of the power is left to the table. An enemy's notes are the GM's alone."""
        notes = left_to_table.notes_of(
            self.table, self.user.sheet, replace(self.own, power=self.power)
        )
        lacks_dice = any(e.kind is OutcomeKind.DAMAGE and not e.amount for e in self.power.outcomes)
        is_replaced = self.damage or self.power.has(OutcomeKind.CONDITION)
        notes += [Term("note-no-dice")] * (lacks_dice and not is_replaced)
        notes += [Term("note-described")] * self.own.is_described
        notes += [Term("note-slow")] * self._is_slow_in_a_fight
        sheet = sheet_of(self.user)
        if sheet.is_outdated and not (self.own.is_spell or uses.payers(sheet, self.own)):
            notes += [Term("note-outdated")] * bool(self.power.uses or self.power.spends)
        left_to_table.note(self.table, self.user, self.own.label, notes)


def plain_use(table: Table, user: Character, own: OwnPower, level: int | None = None) -> PowerUse:
    """Return a use of the power with its figures and DC worked out, and no options."""
    creature = affected(table, table.character(user.id), in_own_turn=True)
    if level is None and own.is_spell:
        level = min(HIGHEST_LEVEL, own.caster_level or creature.sheet.value(LEVEL))
        is_own = own.is_listed_spell or not own.caster_level
        level = level and max(1, level - creature.sheet.value(NEGATIVE_LEVELS) * is_own)
    figures = figures_for(creature, own.power, level)
    return PowerUse(table, user, own, own.power, figures, _dc(creature, own, figures))


def _dc(creature: Affected, own: OwnPower, figures: Figures) -> int | None:
    """Return the power's DC, or None if it cannot be worked out.

    A sheet does not say which score it casts with, so its best mental score is assumed.
    """
    sheet, power = creature.sheet, own.power
    if power.dc and not own.is_dc_printed:
        is_known = all(each in sheet.stats for each in power.dc.figures if each in SCORES)
        return power.dc.at(figures).flat if is_known else None
    score = max((key for key in MENTAL_SCORES if key in sheet.stats), key=sheet.value, default=None)
    school = Situation(opposing=frozenset(power.descriptors))
    focus = 0 if own.is_dc_printed else total_of(creature.facing(None, school).total("dc"))
    if own.dc:
        return (
            own.dc
            + focus
            + (creature.modifier_change(score) if score and own.is_listed_spell else 0)
        )
    grade = power.spell_level if own.level is None else own.level
    return None if score is None or grade is None else 10 + grade + figures[score] + focus
