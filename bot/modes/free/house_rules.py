"""The house rules with which a GM describes their game."""

import re

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.text import clean_name, clean_text, shorten, split_list
from bot.dice.parser import parse_amount
from bot.modes.free.rules.attempts import Formula, formula_of, tidy_formula
from bot.modes.free.sheets.sheet import USUAL_HEALTH
from bot.rules.switches import TextSwitch
from bot.table.table import Table


def _tidy_initiative(typed: str) -> str:
    text = clean_text(typed, limits.NAME_LENGTH)
    if re.search(r"\bN(?:\b|d[0-9])", text, re.IGNORECASE):
        raise Refusal("initiative-names-figures")
    parse_amount(text, lambda _name, _whole: 1)
    return text


def _tidy_names(typed: str) -> str:
    names = split_list(clean_name(typed).replace("/", ","))
    if not names or not all(re.fullmatch(r"[^\W\d][^+]*", each) for each in names):
        raise Refusal("not-a-figures-name", text=shorten(typed, 40))
    return ", ".join(names)


TEST = TextSwitch("test", "1d20+N", tidy_formula, ("1d20+N", "2d6+N", "1d100<=N", "Nd10>=6f1"))
INITIATIVE = TextSwitch("initiative", "1d20", _tidy_initiative)
HEALTH_NAMES = TextSwitch("health", USUAL_HEALTH, _tidy_names)
DEFENCE_NAMES = TextSwitch("defence", "AC, CA", _tidy_names)


def formula(table: Table) -> Formula:
    return formula_of(table.choice(TEST))
