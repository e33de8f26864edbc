"""Parses the riders that follow `plus` in an attack, with figures from the rest of the block."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.text import fold, one_line, shorten
from bot.core.value import Value
from bot.modes.pathfinder.rules import riders
from bot.modes.pathfinder.rules.creature_types import RACES
from bot.modes.pathfinder.rules.damage import TO_A_SCORE
from bot.modes.pathfinder.rules.figures import ABILITY_DRAIN, ENERGY, SAVES, SCORES, SIZES
from bot.modes.pathfinder.rules.riders import AFFLICTIONS, NEGATIVE_LEVEL, Rider, RiderEffect, Span
from bot.modes.pathfinder.sheets.damage import types_in
from bot.modes.pathfinder.sheets.fields import ABILITY
from bot.modes.pathfinder.sheets.words import (
    AMOUNT,
    DC,
    LETTER,
    PERIOD,
    PERIODS,
    SPAN,
    UPPER,
    any_of,
    compiled,
    items,
    key_of,
    keys_in,
    seconds_in,
    span_in,
    without,
)

_A_ROUND = Span("1", PERIODS["round"])
_USUAL_SAVES = {
    **dict.fromkeys((*AFFLICTIONS, "paralysis", "stun", "distraction"), "fort"),
    "burn": "ref",
}
_BY_AMOUNT = {
    "bleed": RiderEffect("bleed"),
    "burn": RiderEffect("fire", lasts=Span("1d4", PERIODS["round"])),
    "energy-drain": RiderEffect(NEGATIVE_LEVEL),
}
_CONDITION = any_of("hazard", riders.CONDITIONS)
_SCORE = any_of("stat", SCORES)
_POINTS = (
    rf"(?<![\w/])(?P<amount>{AMOUNT}) (?:<block:filler> |<word:drain> )*{_SCORE}"
    r"(?: <block:filler>| <word:drain>)?"
)
_LEVELS = rf"(?P<amount>{AMOUNT}) <block:levels>"
_ELEMENT = any_of("damage-type", ENERGY)
_ENERGY = rf"(?P<amount>{AMOUNT}) (?:<block:filler> )*{_ELEMENT}(?: <block:filler>)?"
_SPARES = rf"(?:<block:filler> )?{any_of('race', RACES)} <word:are-immune>"
_CLAUSE_END = r"(?=;|\. |,? <block:onset,frequency,effect,cure> [0-9-]|\)?\.?$)"
_FIGURES = rf"{DC}|{any_of('stat', SAVES)}|<block:label-filler,filler>|[()]"
# A named affliction on a line of its own is as good as an ability.
_BEGINNING = (
    rf"(?:^|(?<=\. )) ?(?:{ABILITY}"
    rf"|(?P<named>{UPPER}[^.:;()\n]{{1,50}}):(?=[^.:]{{0,80}}<block:dc>[^:]{{0,60}}<block:frequency>))"
)


class AbilityText(Value):
    """A stat block's description of one special attack, in brackets after its name or in prose."""

    name: str
    text: str
    is_prose: bool = False
    typed: str = ""  # the whole item of the list
    is_magic: bool | None = None  # supernatural or spell-like; None if it has no mark


def abilities_in(prose: str) -> tuple[str, list[AbilityText]]:
    """Split prose into the text before the first ability, and the description of each ability."""
    found = list(compiled(_BEGINNING).finditer(prose))
    ends = [each.start() for each in found[1:]] + [len(prose)] * bool(found)
    return prose[: found[0].start()] if found else prose, [
        AbilityText(
            one_line(each["ability"] or each["named"] or ""),
            one_line(prose[each.end() : end]),
            is_prose=True,
            is_magic=None
            if each["named"]
            else bool(compiled(r"\(<block:magic-mark>\)").search(each[0])),
        )
        for each, end in zip(found, ends, strict=True)
    ]


def ability_text_of(item: str) -> AbilityText:
    """Split an item into name and details: `paralysis (1d4 rounds)`, `bleed 2` or `1d6 bleed`."""
    name = without(rf"^{AMOUNT} |\(.*|(?:{DC}| \+?{AMOUNT}(?![\w/])(?! {LETTER})).*", item)
    return AbilityText(name or item, one_line(item.replace(name, " ", 1)), typed=item)


def read_rider(piece: str) -> Rider:
    name = shorten(piece, limits.NAME_LENGTH)
    if compiled(_POINTS).match(piece) and not keys_in(piece, "hazard", ["bleed"]):
        return _with_effect(_with_save(Rider(name=name), piece), without(r"\(.*", piece))
    account = ability_text_of(piece)
    kind = key_of(account.name, "hazard", riders.KINDS) or ""
    if not kind:
        return Rider(name=name)
    rider = Rider(name=account.name, kind=kind, save=_USUAL_SAVES.get(kind, ""))
    return _with_figures(rider, account.text)


def completed(
    rider: Rider, attack: str, accounts: Sequence[AbilityText]
) -> tuple[Rider, list[str]]:
    """Return the rider filled in from the descriptions, and the names of those that it used."""
    about = [each for each in accounts if _is_about(each.name, rider)]
    afflictions = [each for each in accounts if keys_in(each.text, "block", ["frequency"])]
    fitting = [each for each in afflictions if each in about] or [
        each for each in afflictions if _kind_of_affliction(each) == rider.kind
    ]
    if len(fitting) > 1:
        fitting = [each for each in fitting if fold(attack).rstrip("s") in fold(each.text)]
    marks = (each.is_magic for each in fitting or about if each.is_magic is not None)
    rider = replace(rider, is_magic=max(marks, default=None))
    if len(fitting) == 1 and len(compiled("<block:frequency>").findall(fitting[0].text)) == 1:
        rider = replace(rider, kind=rider.kind or _kind_of_affliction(fitting[0]))
        return _affliction(rider, fitting[0].text), [each.name for each in (*about, *fitting)]
    for account in about:
        if not account.is_prose:
            rider = _with_figures(rider, account.text)
        elif not rider.is_complete and _is_plain(rider):
            rider = _from_prose(rider, account.text)
        elif rider.kind.startswith("ability") and rider.dc is None:
            rider = _with_save(rider, account.text)
    return rider, [each.name for each in about] if rider.is_complete else []


def _is_plain(rider: Rider) -> bool:
    """Return whether the rider's name says all that it does, so that prose only adds figures."""
    return rider.kind in riders.CONDITIONS or bool(set(types_in(rider.name)) & {*TO_A_SCORE})


def _is_about(name: str, rider: Rider) -> bool:
    if rider.kind.startswith("ability") and rider.consequences:
        return types_in(name) == (rider.consequences[0].what,)
    same_kind = bool(rider.kind) and key_of(name, "hazard", riders.KINDS) == rider.kind
    return same_kind or f"{fold(name)} ".startswith(f"{fold(rider.name)} ")


def _kind_of_affliction(account: AbilityText) -> str:
    """Return whether the text describes a poison, a disease or a curse.

    If its name does not say, one with a day or more between saves is a disease, and any other a
    poison.
    """
    if said := keys_in(account.name, "hazard", (*AFFLICTIONS, "curse")):
        return said[0]
    pace = _affliction(Rider(name=""), account.text).frequency
    return "disease" if pace and pace.unit_seconds >= PERIODS["day"] else "poison"


def _with_save(rider: Rider, text: str) -> Rider:
    dc, saves = compiled(DC).search(text), _saves_in(text)
    if dc is None:
        return rider
    return replace(rider, dc=int(dc["dc"]), save=saves[0] if saves else rider.save)


def _saves_in(text: str) -> tuple[str, ...]:
    """Return the saves that the text names with a capital, since `will` is also a verb."""
    words = compiled(f"(?={UPPER}){any_of('stat', SAVES)}").findall(text)
    return keys_in(" ".join(words), "stat", SAVES)


def _with_figures(rider: Rider, text: str) -> Rider:
    """Return the rider with the figures in its brackets, such as a DC, a duration or an amount."""
    if keys_in(text, "block", ["frequency"]):
        return _affliction(rider, text)
    rider, left = _with_save(rider, text), []
    if rider.kind == "distraction":
        rider = replace(rider, consequences=(RiderEffect("nauseated", lasts=_A_ROUND),))
    for item in items(text.strip().removeprefix("(").removesuffix(")")):
        rest = without(_FIGURES, item)
        points = compiled(rf"({AMOUNT})(?: <block:levels>)?").fullmatch(rest)
        if rider.kind in riders.CONDITIONS and compiled(SPAN).fullmatch(rest):
            effect = RiderEffect(riders.CONDITIONS[rider.kind], lasts=span_in(rest))
            rider = replace(rider, consequences=(effect,))
        elif rider.kind in _BY_AMOUNT and points:
            effect = replace(_BY_AMOUNT[rider.kind], amount=points[1].replace(" ", ""))
            rider = replace(rider, consequences=(effect,))
        elif rider.kind in riders.MANOEUVRES and (size := key_of(rest, "size", SIZES)):
            rider = replace(rider, largest=size)
        elif compiled(_SPARES).fullmatch(item):
            rider = replace(rider, spares=keys_in(item, "race", RACES)[0])
        elif rest:
            left.append(item)
    return replace(rider, proviso=shorten(", ".join(left), limits.TEXT_LENGTH) or rider.proviso)


def _affliction(rider: Rider, text: str) -> Rider:
    """Return the rider with the save, onset, frequency, effect and cure of an affliction.

    For example: `save Fort DC 14; onset 1 day; frequency 1/round for 6 rounds; effect 1d2 Str; cure
    1`.
    """

    def clause(key: str) -> str:
        found = compiled(rf"[;,.] ?<block:{key}>:? ([^;]*?)(?=;|\. |,? <block:cure>|$)").search(
            text
        )
        return found[1] if found else ""

    rider = replace(_with_save(rider, text), onset=span_in(clause("onset")))
    if often := compiled(rf"1 ?/ ?({PERIOD})").match(clause("frequency")):
        interval, course = seconds_in(often[1]), span_in(clause("frequency"))
        rider = replace(rider, frequency=Span("1", interval))
        if course and course.amount.isdigit():
            rider = replace(rider, times=int(course.amount) * course.unit_seconds // interval)
    if saves := compiled("[0-9]{1,2}(?= )").match(clause("cure")):
        in_a_row = bool(keys_in(clause("cure"), "block", ["consecutive"]))
        rider = replace(rider, cure=int(saves[0]), consecutive=in_a_row)
    return _with_effect(rider, clause("effect"))


def _with_effect(rider: Rider, text: str) -> Rider:
    """Return the rider with effects such as `1d4 Con drain and 1 negative level`."""
    pieces = {piece: _consequence(piece) for piece in items(text, r"[,;]|<word:and,plus>")}
    known = tuple(filter(None, pieces.values()))
    unknown = ", ".join(piece for piece, effect in pieces.items() if effect is None)
    if not rider.kind and known and known[0].what in TO_A_SCORE:
        drains = known[0].what in ABILITY_DRAIN
        rider = replace(rider, kind="ability-drain" if drains else "ability-damage")
    return replace(rider, consequences=known, proviso=shorten(unknown, limits.TEXT_LENGTH))


def _consequence(piece: str) -> RiderEffect | None:
    points = compiled(_POINTS).fullmatch(piece) or compiled(_ENERGY).fullmatch(piece)
    if points and types_in(piece):
        return RiderEffect(types_in(piece)[0], points["amount"].replace(" ", ""))
    if levels := compiled(_LEVELS).fullmatch(piece):
        return RiderEffect(NEGATIVE_LEVEL, levels["amount"].replace(" ", ""))
    hazard = key_of(without(f"{SPAN}|<block:filler>", piece), "hazard", riders.CONDITIONS)
    return RiderEffect(riders.CONDITIONS[hazard], lasts=span_in(piece)) if hazard else None


def _from_prose(rider: Rider, text: str) -> Rider:
    """Return the rider with the save and the effect that the prose gives, if it is simple enough.

    It must have one save at most, one outcome, and no condition on that outcome.
    """
    outcomes = [
        *(each[0] for each in compiled(_POINTS).finditer(text)),
        *(
            each["outcome"]
            for each in compiled(
                rf"<block:or-be> (?P<outcome>{_CONDITION} <block:filler> {SPAN})"
            ).finditer(text)
        ),
    ]
    numbers = compiled(rf"(?<!\w){AMOUNT}").findall(without(DC, text))
    saves = len(compiled(DC).findall(text))
    if len(outcomes) != 1 or len(numbers) != 1 or saves > 1 or keys_in(text, "block", ["only-if"]):
        return rider
    drains = keys_in(rider.name, "word", ["drain"]) and compiled(_POINTS).fullmatch(outcomes[0])
    outcome = without("<word:drain>", outcomes[0]) + " drain" if drains else outcomes[0]
    return _with_effect(_with_save(rider, text), outcome)
