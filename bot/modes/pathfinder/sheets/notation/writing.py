"""Writes a power as a line that `reading` reads back the same."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from bot.core.wording import Gender
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.locales.vocabulary import gender_of
from bot.modes.pathfinder.rules import bonuses
from bot.modes.pathfinder.rules.amounts import Addend, Amount, Time
from bot.modes.pathfinder.rules.conditions import CONDITIONS, term
from bot.modes.pathfinder.rules.damage import TO_A_SCORE
from bot.modes.pathfinder.rules.powers import (
    USUAL_CRITICAL,
    Bounds,
    Outcome,
    OutcomeKind,
    Power,
    Rule,
    Trigger,
)
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.notation import words
from bot.modes.pathfinder.sheets.notation.reading import ANY_CREATURE, NOTE_MARK
from bot.modes.pathfinder.sheets.notation.words import Vocabulary
from bot.modes.pathfinder.sheets.words import PERIODS
from bot.rules.turns.effects import Bonus, Requirement

_VERBS = {OutcomeKind.END: "ends", OutcomeKind.CANCEL: "cancels", OutcomeKind.EXTEND: "extends"}


class PowerWriter:
    """Writes powers, and parts of them, in one language. Prose cannot be read back."""

    def __init__(self, language: Language, as_prose: bool = False) -> None:
        self._language, self._as_prose = language, as_prose

    def line(self, power: Power, name: str = "") -> str:
        """Return the power's whole line, under `name` if one is given."""
        return f"{name or power.name}: {self.body(power)}"

    def body(self, power: Power) -> str:
        """Return the power's line without its name."""
        notes = (f"{NOTE_MARK} {each}" for each in power.notes)
        return "; ".join((*filter(None, self._clauses(power)), *notes))

    def bonuses(self, given: Iterable[Bonus]) -> str:
        """Return an effect's bonuses as clauses, naming together those that are alike."""
        alike = groupby(given, lambda b: (b.amount, b.dice, b.type, b.about, b.when))
        clauses = []
        for (amount, dice, kind, about, when), group in alike:
            reaches = tuple(each.to for each in group)
            for what in [reaches] if _is_signed(reaches) else [(each,) for each in reaches]:
                number = Amount.of(amount) if amount else None
                grant = Outcome(OutcomeKind.GRANT, what, number, kind, about)
                clauses.append(_joined(dice and f"+{dice}", self._grant(grant), self._when(when)))
        return "; ".join(clauses)

    def choice(self, key: str) -> str:
        return self._named(words.CHOICES, key)

    def _clauses(self, power: Power) -> Iterator[str]:
        word, amount = self._word, self._amount
        if power.trigger not in (Trigger.USE, Trigger.UNKNOWN):
            yield word(power.trigger)
        yield f"{word('spell')} {power.spell_level}" if power.is_spell else ""
        yield power.class_name and self._named(words.CLASSES, power.class_name)
        yield ", ".join(self._named(words.DESCRIPTORS, each) for each in power.descriptors)
        yield self._uses(power.uses) if power.uses else ""
        if power.spends:
            pool = self._named(words.POOLS, power.spends)
            yield _joined(word("spends"), power.cost > 1 and str(power.cost), pool)
        yield f"{word('every')} {self._time(power.recharge)}" if power.recharge else ""
        yield power.action and word(power.action)
        yield from self._reach(power)
        yield _joined(self._when(power.when), *self._hit_dice(power.hit_dice))
        yield power.weapon and f"{word('weapon')} {power.weapon}"
        yield f"{power.hits} {word('hits')}" if power.hits else ""
        if power.attack:
            bonus = power.attack_bonus and amount(power.attack_bonus, signed=True)
            yield _joined(self._named(words.ATTACKS, power.attack), bonus)
        if power.critical != USUAL_CRITICAL:
            threat, multiplier = power.critical
            yield f"{word('critical')} {f'{threat}-20/' * (threat < 20)}x{multiplier}"
        yield amount(power.shots, word("shots")) if power.shots else ""
        yield from self._saves(power)
        yield self._choices(power.choices)
        yield amount(power.most_choices, word("most-choices")) if power.most_choices else ""
        yield from map(self.outcome, power.outcomes)
        yield self._time(power.lasts) if power.lasts else ""
        yield f"{word('area-lasts')} {self._time(power.area_lasts)}" if power.area_lasts else ""
        if power.lasts_if_saved:
            yield f"{self._time(power.lasts_if_saved)} {word('if')} {word('saved')}"
        yield from (self._named(words.RULES, each) for each in Rule if each in power.rules)
        if power.includes:
            yield f"{word('includes')} {', '.join(map(self._power, power.includes))}"

    def _reach(self, power: Power) -> Iterator[str]:
        yield self._word(power.aim) if power.aim else ""
        if isinstance(power.range, str):
            yield self._word(power.range)
        elif power.range:
            yield f"{power.range} {self._word('feet')}"
        if power.area:
            shape, feet = power.area
            values = {"shape": self._word(shape), "feet": feet}
            yield catalogue.line(self._language, "notation-area", values)  # type: ignore[arg-type]
        for key, most in (
            ("most-targets", power.most_targets),
            ("hit-dice-in-all", power.hit_dice_in_all),
        ):
            yield f"{self._word('up-to')} {self._amount(most, self._word(key))}" if most else ""

    def _saves(self, power: Power) -> Iterator[str]:
        dc = f"{self._word('dc')} {self._amount(power.dc)}" if power.dc else ""
        if power.check:
            yield _joined(self._word("check"), self._named(words.CHECKS, power.check), dc)
        if power.save:
            yield _joined(self._named(words.SAVE_KINDS, power.save), dc, self._word(power.saving))
        elif not power.check:
            yield dc
        if power.second_save:
            yield f"{self._word('then')} {self._named(words.SAVE_KINDS, power.second_save)}"

    def _choices(self, choices: Sequence[str]) -> str:
        if choices == ANY_CREATURE:
            return f"{self._word('choose')} {self._word('any-creature')}"
        listed = self._list(map(self.choice, choices), "or")
        return listed and f"{self._word('choose')} {listed}"

    def outcome(self, outcome: Outcome) -> str:
        word, levels = self._word, outcome.levels
        saved = outcome.on_save is not None and f"{word('if' if outcome.on_save else 'unless')} "
        return _joined(
            outcome.follows_on and word("then"),
            self._what(outcome),
            outcome.halved and word("halved"),
            outcome.each_round and word("each-round"),
            outcome.lasts and f"{word('for')} {self._time(outcome.lasts)}",
            self._when(outcome.when),
            *self._hit_dice(outcome.hit_dice),
            saved and saved + word("saved"),
            outcome.choice and f"{word('with')} {self.choice(outcome.choice)}",
            levels.lowest and f"{word('from-level')} {levels.lowest}",
            levels.highest and f"{word('below-level')} {levels.highest + 1}",
        )

    def _what(self, outcome: Outcome) -> str:
        amount, what = outcome.amount, outcome.what
        match outcome.kind:
            case OutcomeKind.GRANT:
                return self._grant(outcome)
            case OutcomeKind.CONDITION:
                return self._list((self._named(words.CONDITIONS, c).lower() for c in what), "and")
            case OutcomeKind.HEAL:
                noun = self._named(words.HEALED, what[0])
                return f"{self._word('heals')} {self._amount(amount, noun) if amount else noun}"
            case OutcomeKind.DAMAGE:
                noun = self._list(map(self._damage_type, what), "and") or self._word("damage")
                return self._amount(amount, noun) if amount else f"{self._word('printed')} {noun}"
        return f"{self._word(_VERBS[outcome.kind])} {', '.join(map(self._ended, what))}"

    def _ended(self, key: str) -> str:
        known = (each for each in (words.CONDITIONS, words.AFFLICTIONS) if key in each.lines)
        return self._named(next(known, words.CONDITIONS), key)

    def _damage_type(self, key: str) -> str:
        if key not in TO_A_SCORE:
            return self._named(words.DAMAGE_TYPES, key)
        score, _, loss = key.partition("-")
        return f"{self._named(words.SCORE_NAMES, score)} {self._word(loss)}"

    def _grant(self, outcome: Outcome) -> str:
        amount = outcome.amount
        reaches = self._list((self._named(words.GRANTED, each) for each in outcome.what), "and")
        about = outcome.about and self._named(words.ABOUT, outcome.about)
        if _is_signed(outcome.what):
            kind = outcome.type and self._named(words.BONUS_TYPES, outcome.type)
            noun = _joined(kind, about, reaches)
            return self._amount(amount, noun, signed=True) if amount else noun
        if outcome.what == ("dr",) and amount:
            return f"{reaches} {self._amount(amount)}/{about or '-'}"
        if amount and outcome.what[0].endswith("concealment"):
            return self._amount(amount, f"% {reaches}").replace(" %", "%")
        return _joined(reaches, about, amount and self._amount(amount))

    def _when(self, when: Iterable[Requirement]) -> str:
        said: list[str] = []
        was_if = False
        for each in when:
            is_if = each.is_own and not each.negated
            if each.is_own:
                keyword = self._word("unless" if each.negated else "and" if was_if else "if")
            else:
                keyword = self._named(words.GATES, "except-against" if each.negated else "against")
            tags = map(self._own_tags if each.is_own else self._opposing_tags, each.any_of)
            said += [keyword, self._list(tags, "or")]
            was_if = is_if
        return " ".join(said)

    def _own_tags(self, tags: Sequence[str]) -> str:
        """Write what must hold of a bonus's owner, to follow `if`."""

        def write(tag: str) -> str:
            if line := words.OWN_TAGS.line_in_context(tag):
                return catalogue.line(self._language, self._worded(line))
            if tag in words.OWN_TAGS.lines:
                return self._condition("if-condition", tag)
            return catalogue.line(
                self._language, self._worded("if-power"), {"what": self._power(tag)}
            )

        return " ".join(map(write, tags))

    def _worded(self, line: str) -> str:
        said = f"said-{line}"
        return said if self._as_prose and catalogue.has(self._language, said) else line

    def _opposing_tags(self, tags: Sequence[str]) -> str:
        """Write what a bonus holds against, with the adjectives placed and agreeing as is usual."""
        *adjectives, noun = sorted(tags, key=words.NOUNS.__contains__)
        if noun not in words.NOUNS or not adjectives:
            return " ".join(map(self._opposing_tag, tags))
        line, gender = f"against-{noun}.gender", None
        if catalogue.has(self._language, line):
            gender = gender_of(catalogue.line(self._language, line))
        described = " ".join(self._opposing_tag(each, gender) for each in adjectives)
        values = {"noun": self._opposing_tag(noun), "adjectives": described}
        return catalogue.line(self._language, "against-described", values)

    def _opposing_tag(self, tag: str, gender: Gender | None = None) -> str:
        if line := words.OPPOSING_TAGS.line_in_context(tag):
            return catalogue.line(self._language, line, gender=gender)
        if tag in CONDITIONS:
            return self._condition("against-condition", tag, gender)
        return self._named(words.OPPOSING_TAGS, tag)

    def _condition(self, line: str, key: str, gender: Gender | None = None) -> str:
        what = catalogue.line(self._language, term(key).key, gender=gender or Gender.MASCULINE)
        return catalogue.line(self._language, line, {"what": what.lower()})

    def _hit_dice(self, bounds: Bounds) -> Iterator[str]:
        against, unit = self._named(words.GATES, "against"), self._named(words.LEVELS, "hit-dice")
        for number, key in ((bounds.lowest, "or-more"), (bounds.highest, "or-fewer")):
            yield f"{against} {number} {unit} {self._word(key)}" if number else ""

    def _uses(self, uses: Amount) -> str:
        if uses.figures:
            return self._amount(uses, self._word("a-day"))
        return f"{self._amount(uses)}/{self._named(words.PERIODS, 'day')}"

    def _time(self, time: Time) -> str:
        unit = next(key for key, seconds in PERIODS.items() if seconds == time.unit_seconds)
        first, *others = time.amount.addends
        is_one = (first.count, first.sides) == (1, 0) and not (others and _is_short(others[0]))
        is_plural = not is_one or (first.figure and _is_short(first, is_alone=not others))
        noun = self._word(f"{unit}s") if is_plural else self._named(words.PERIODS, unit)
        return self._amount(time.amount, noun)

    def _amount(self, amount: Amount, noun: str = "", signed: bool = False) -> str:
        """Write an amount with its noun, which comes before any `per level`."""
        is_alone = len(amount.addends) == 1
        pieces = [
            self._addend(each, is_alone and bool(noun) and not signed) for each in amount.addends
        ]
        if not any(rate for _, rate in pieces):
            text = _joined("".join(number for number, _ in pieces), noun)
        else:
            (number, rate), *others = pieces
            later = (_joined(f"{n[0]} {n[1:]}", r) for n, r in others)
            text = _joined(number, noun, rate, *later)
        sides = next((each.sides for each in amount.addends if each.sides), 0)
        limits = (
            amount.most_dice is not None and f"{self._word('max')} {amount.most_dice}d{sides or 1}",
            amount.most is not None and f"{self._word('max')} {'+' * bool(sides)}{amount.most}",
            amount.least is not None and f"{self._word('min')} {amount.least}",
        )
        return _joined(text if signed else text.removeprefix("+"), *(f"({e})" for e in limits if e))

    def _addend(self, addend: Addend, is_spelt_out: bool) -> tuple[str, str]:
        """Return a term's signed number, and the words such as `per 2 levels` that follow it."""
        count = f"{addend.count:+}" + (f"d{addend.sides}" if addend.sides else "")
        if not addend.figure:
            return count, ""
        figure = self._named(words.FIGURES, addend.figure)
        if _is_short(addend, is_spelt_out):
            return f"{count[0]}{figure}" + (f"/{addend.per}" if addend.per > 1 else ""), ""
        if addend.figure not in words.LEVELS.lines:
            return f"{count}*{figure}", ""
        figure = self._word("levels") if addend.figure == "level" and addend.per > 1 else figure
        above = addend.above and f"{self._word('above')} {addend.above}"
        return count, _joined(self._word("per"), addend.per > 1 and str(addend.per), figure, above)

    def _list(self, items: Iterable[str], last: str) -> str:
        *others, final = [*items] or [""]
        return f"{', '.join(others)} {self._word(last)} {final}" if others else final

    def _word(self, keyword: str) -> str:
        return catalogue.line(self._language, f"notation-{keyword}")

    def _named(self, vocabulary: Vocabulary, key: str) -> str:
        return vocabulary.word(key, self._language) if key in vocabulary.lines else self._power(key)

    def _power(self, key: str) -> str:
        return power_names.name_of(key, self._language)


def _is_signed(reaches: Sequence[str]) -> bool:
    return set(reaches).isdisjoint((*bonuses.QUANTITIES, *bonuses.QUALITIES))


def _is_short(addend: Addend, is_alone: bool = False) -> bool:
    """Return whether a term is written as `level/2`, and not as `1 per 2 levels`."""
    is_a_rate = is_alone and addend.figure in words.LEVELS.lines
    return not addend.figure or (
        abs(addend.count) == 1 and not (addend.sides or addend.above or is_a_rate)
    )


def _joined(*parts: object) -> str:
    return " ".join(str(each) for each in parts if each)
