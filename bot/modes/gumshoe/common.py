"""What the GUMSHOE use cases share: house rules, the current case, guards and ability names."""

from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.wording import Term
from bot.modes.gumshoe.rules import abilities
from bot.modes.gumshoe.rules.investigator import Investigator
from bot.rules.sheet import Sheet
from bot.rules.switches import Toggle
from bot.table.documents import Document
from bot.table.requests import require_family
from bot.table.state import ONLY, Character
from bot.table.table import Table

FAMILY = "gumshoe"
RATING_CAP = Toggle("rating-cap", False)
MOOKS = Toggle("mooks", True)
HYPNOSIS = Toggle("hypnosis", True)
SOURCES = Toggle("sources", True)
CONFIDENCE = Toggle("confidence", True)
SANITY_REWARD = Toggle("sanity-reward", False)
TWO_PISTOLS = Toggle("two-pistols", True)
TIES_SUCCEED = Toggle("ties-succeed", True)
MYTHOS_HARDER = Toggle("mythos-harder", False)
SANITY_CAP = Toggle("sanity-cap", False)
WORST_SHOCK_ONLY = Toggle("worst-shock-only", False)
_BY_MODE = (RATING_CAP, SOURCES, CONFIDENCE, SANITY_REWARD, MOOKS, TWO_PISTOLS, HYPNOSIS)
SWITCHES = (*_BY_MODE, TIES_SUCCEED, MYTHOS_HARDER, SANITY_CAP, WORST_SHOCK_ONLY)
PURIST_DEFAULTS = {switch.key: switch is RATING_CAP for switch in _BY_MODE}


class Case(Document, tag="case"):
    """The investigation that the campaign is playing."""

    number: int = 1
    first_scene: int = 0  # while the timeline is still there, the table is between cases
    confidence_given: bool = False
    points_given: bool = False  # the improvement points for the case before
    old_scenes: tuple[int, ...] = ()  # those that were open when the case before ended

    @property
    def awaits_points(self) -> tuple[int, ...]:
        """Return the number of the case before, if the GM can still give points for it."""
        return () if self.points_given else (self.number - 1,)

    @property
    def key(self) -> str:
        return ONLY


def case_of(table: Table) -> Case:
    return table.documents.get(Case, ONLY) or Case()


def is_between_cases(table: Table) -> bool:
    return case_of(table).first_scene == table.timeline.scene


def require_gumshoe(table: Table, purpose: str, gm: bool = False) -> None:
    """Refuse unless this is a GUMSHOE campaign and, with `gm`, the caller is a GM."""
    require_family(table, FAMILY, purpose)
    if gm:
        table.require_gm()


def require_switch(table: Table, switch: Toggle) -> None:
    if not table.is_on(switch):
        raise Refusal("switched-off", rule=Term(f"switch-{switch.key}"))


def sheet_of(character: Character) -> Investigator:
    return character.sheet.of(Investigator)


def all_abilities(table: Table, sheet: Sheet) -> Names[str]:
    known = (*abilities.GENERAL, *abilities.INVESTIGATIVE)
    keys = (key for key in known if key != abilities.HYPNOSIS or table.is_on(HYPNOSIS))
    return Names("ability", table.mode.reader.figure_names(sheet, keys))
