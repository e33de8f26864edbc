"""Works a power out at every level, as facts that a table of the game's numbers can be held to.

A row is a power's key and its facts, in any order. Numbers are results, never formulas:

    3d6                    the same at every level
    1,2@7,3@11             1 at level 1, 2 from level 7 and 3 from level 11
    1d6,2d6@2..10d6@10     the first two steps, and the last, which holds from there on
    L, 10L                 the level, and ten times the level
    ... by BAB             the steps go by that figure, and not by level
    ... least 1            the result for a user whose scores are all 1

Among words, `a/b` is both or either, in any order, and `a+b` is one thing that is both.
`❔` says that the power has a note on what is left to the table.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from itertools import groupby

from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.modes.pathfinder.rules.amounts import Amount, Time
from bot.modes.pathfinder.rules.powers import Aim, Outcome, OutcomeKind, Power, Trigger
from bot.modes.pathfinder.sheets import power_names

# The user's modifiers. No two are alike, so that one cannot stand in for another.
MODIFIERS = {"str": 4, "dex": 1, "con": 2, "int": 5, "wis": 6, "cha": 3, "casting": 7}
NOTED = "❔"
_LAST_CLASS_LEVEL, _LAST_CASTER_LEVEL = 20, 25  # the latter is past every spell's cap
_SCALES = {"level": "", "hit-dice": " by HD", "bab": " by BAB", "sneak-attack": " by sneak"}
_UNITS = {6: "round", 60: "min", 3600: "hour", 86_400: "day"}
_GATES = {(True, False): "if", (True, True): "unless", (False, False): "vs", (False, True): "not"}
_AIMED = (Trigger.USE, Trigger.AURA, Trigger.GAZE)
_NEED_NO_LABEL = (
    *("trigger", "class_name", "descriptors", "action", "attack"),
    *("aim", "area", "range", "lasts"),
)
_PLAIN = Power("")


def rows(table: str) -> dict[str, list[str]]:
    """Return the facts of a table by key. Several keys may share a line."""
    found = {}
    for line in filter(None, map(str.strip, table.splitlines())):
        keys, _, facts = line.partition(": ")
        for key in () if line.startswith("#") else keys.split():
            assert key not in found, key
            found[key] = facts.split("; ")
    return found


def check(power: Power, expected: list[str]) -> None:
    """Assert that the power has these facts and no others."""
    has, should = _counted(_facts(power)), _counted(each for each in expected if each != NOTED)
    assert has == should, f"has {[*has - should]}, but the rules give {[*should - has]}"
    if NOTED in expected:
        note = f"{power_names.label(power.key).key}.left"
        assert all(catalogue.has(language, note) for language in Language), note


def _counted(facts) -> Counter[str]:
    return Counter(" ".join("/".join(sorted(w.split("/"))) for w in e.split()) for e in facts)


def _facts(power: Power) -> Iterator[str]:
    """Yield a fact for each field that the power sets, so that a new field cannot go unheld."""
    levels = range(1, (_LAST_CASTER_LEVEL if power.is_spell else _LAST_CLASS_LEVEL) + 1)
    if power.trigger in _AIMED and power.target is not Aim.ALLY:
        yield power.target + " if named" * (power.is_hostile and not power.needs_targets)
    yield from (_outcome(each, levels) for each in power.outcomes)
    yield from power.rules
    told = ("name", "key", "outcomes", "rules", *["aim"] * (power.trigger in _AIMED))
    for name in (each.name for each in fields(Power) if each.name not in told):
        value = getattr(power, name)
        if value == getattr(_PLAIN, name) or (name == "saving" and power.save):
            continue
        words = _words(value, levels)
        match name:
            case "when" | "hit_dice":
                yield f"only {words}"
            case "save":
                yield f"{words} {power.saving}"
            case "range" if isinstance(value, int):
                yield f"{words} ft"
            case _ if name in _NEED_NO_LABEL:
                yield words
            case _:
                yield f"{name.replace('_', '-').removesuffix('-level')} {words}"


def _outcome(outcome: Outcome, levels: range) -> str:
    amount = _words(outcome.amount, [each for each in levels if each in outcome.levels])
    is_bonus = outcome.kind is OutcomeKind.GRANT
    verbs = {
        OutcomeKind.DAMAGE: "" if amount else "printed",
        OutcomeKind.CONDITION: "",
        OutcomeKind.GRANT: "" if amount else "has",
    }
    words = (
        "then" * outcome.follows_on,
        verbs.get(outcome.kind, f"{outcome.kind}s"),
        "+" * bool(is_bonus and amount and amount[0] != "-") + amount,
        outcome.type,
        "/".join(outcome.what) or "damage",
        outcome.about,
        "halved" * outcome.halved,
        "each round" * outcome.each_round,
        outcome.lasts and f"for {_words(outcome.lasts, levels)}",
        _words(outcome.when, levels),
        outcome.hit_dice and _words(outcome.hit_dice, levels),
        outcome.choice and f"with {outcome.choice}",
        outcome.levels.lowest and f"from {outcome.levels.lowest}",
        outcome.levels.highest and f"to {outcome.levels.highest}",
        {True: "if saved", False: "unless saved", None: ""}[outcome.on_save],
    )
    return " ".join(filter(None, words))


def _words(value, levels) -> str:
    match value:
        case None:
            return ""
        case Amount():
            return _numbers(value, levels)
        case Time():
            return f"{_numbers(value.amount, levels)} {_UNITS[value.unit_seconds]}"
        case (str(shape), int(feet)):
            return f"{shape} {feet}"
        case (str(), *_):
            return "/".join(value)
        case (*requirements,):
            return " ".join(
                f"{_GATES[each.is_own, each.negated]} {'/'.join(map('+'.join, each.any_of))}"
                for each in requirements
            )
        case object(lowest=lowest, highest=highest):
            return f"HD {lowest or ''}-{highest or ''}"
    return str(value)


def _numbers(amount: Amount, levels) -> str:
    scale = next((each for each in amount.figures if each in _SCALES), "level")
    points = [0, *levels] if scale == "bab" else list(levels)
    results = [(amount.at({**MODIFIERS, scale: each}).notation, each) for each in points]
    steps = [next(alike) for _, alike in groupby(results, key=lambda each: each[0])]
    first, *later = (steps[0][0], *(f"{result}@{level}" for result, level in steps[1:]))
    text = f"{first},{later[0]}..{later[-1]}" if len(later) > 3 else ",".join((first, *later))
    if later and first.isdecimal() and all(r == str(int(first) * n) for r, n in results):
        text = "L" if first == "1" else f"{first}L"
    if amount.least is not None and not MODIFIERS.keys().isdisjoint(amount.figures):
        text += f" least {amount.at({**dict.fromkeys(MODIFIERS, -5), scale: 1}).notation}"
    return text + _SCALES[scale]
