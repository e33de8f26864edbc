"""What the shared use cases ask of a rule mode."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar

from bot.core.names import Names, as_typed
from bot.core.refusal import Refusal
from bot.core.stored import Json
from bot.core.wording import Term
from bot.rules.sheet import Sheet
from bot.rules.switches import Switch, SwitchValue
from bot.rules.turns.effects import Affects
from bot.rules.turns.initiative import Placing
from bot.rules.turns.order import Side
from bot.sheets.reader import Reader
from bot.table.fights.volley import Volley
from bot.table.requests import AttackRequest, CheckRequest, RestRequest, SanityRequest, wrong_option
from bot.table.state import Character
from bot.table.table import Table


@dataclass(frozen=True)
class Entrant:
    character: Character
    side: Side
    aggressor: bool = False
    using: str | None = None


class Mode(ABC):
    family: ClassVar[str]  # modes of one family share their sheets, commands and words
    reader: ClassVar[Reader]
    switches: ClassVar[tuple[Switch, ...]]
    tracked: ClassVar[tuple[str, ...]]  # the figures on the tracker
    headline: ClassVar[tuple[str, ...]]  # those on the GM's overview
    charted: ClassVar[tuple[str, ...]] = ("sanity",)
    player_commands: ClassVar[tuple[str, ...]]  # for /help, beside those of every mode
    gm_commands: ClassVar[tuple[str, ...]]
    check_options: ClassVar[frozenset[str]]
    attack_options: ClassVar[frozenset[str]]
    harm_options: ClassVar[frozenset[str]] = frozenset()
    has_spends: ClassVar[bool] = False

    @abstractmethod
    def ability_names(self, table: Table, sheet: Sheet) -> Names[str]:
        """What `/check` and `/call` can roll."""

    @abstractmethod
    def check(self, table: Table, character: Character, request: CheckRequest) -> None: ...

    @abstractmethod
    def chances(
        self, table: Table, character: Character, request: CheckRequest
    ) -> tuple[Fraction, ...]:
        """That `/check` succeeds: one chance or, where points can be spent, one for each spend."""

    @abstractmethod
    def save_difficulty(self, table: Table, dc: int | None, decides_damage: bool) -> int | None:
        """The number that `/save` rolls against, given its `dc` option."""

    @abstractmethod
    def save(self, table: Table, character: Character, request: CheckRequest) -> bool:
        """Roll a save whose request has the key of its kind, and its final difficulty."""

    @abstractmethod
    def initiative(self, table: Table, entrants: Sequence[Entrant]) -> list[Placing]: ...

    @abstractmethod
    def attack(self, table: Table, volley: Volley, request: AttackRequest) -> None: ...

    @abstractmethod
    def hurt(
        self, table: Table, character: Character, damage: int, nonlethal: bool = False
    ) -> None: ...

    @abstractmethod
    def heal(self, table: Table, character: Character, amount: int, temporary: bool) -> None: ...

    @abstractmethod
    def prepare(self, table: Table, character: Character) -> Sheet:
        """A new or edited sheet, with whatever the mode's rules add to it or cap."""

    def call(self, table: Table, characters: Sequence[Character], request: CheckRequest) -> None:
        """Where a player has nothing to choose, asking would only cost a day."""
        for character in characters:
            self.check(table, character, request)

    def sanity_save(self, table: Table, request: SanityRequest) -> None:
        raise wrong_mode(table, "sanity")

    def save_names(self, table: Table, sheet: Sheet) -> Names[str]:
        return self.ability_names(table, sheet)

    def weapon_names(self, sheet: Sheet) -> Names[str]:
        names = dict.fromkeys(weapon.name for weapon in sheet.weapons)
        return Names("weapon", (as_typed(name, name) for name in names))

    def usual_changes(self, effect: str) -> Mapping[Affects, int]:
        """What an effect of that name does when it is given no numbers."""
        return {}

    def passed_over(self, table: Table, character: Character) -> None:
        """The order has gone past the place of someone who cannot fight."""
        return

    def sanity_rest(self, table: Table, request: RestRequest) -> None:
        raise wrong_mode(table, "rest")

    def time_passes(self, table: Table, seconds: int, resting: Collection[int]) -> None:
        """The timeline has just moved on by that much."""
        return

    def scene_ends(self, table: Table) -> None:
        return

    def round_passes(self, table: Table) -> None:
        """The fight here has reached a new round."""
        return

    def turn_comes(self, table: Table, character: Character) -> None:
        """The order has reached someone's place, for the first time in this round."""
        return

    def follow_up(self, table: Table) -> None:
        """Finish whatever was waiting for the command that has just run."""
        return

    def as_seen(self, table: Table, character: Character) -> Sheet:
        """The sheet without what is kept from the caller."""
        return character.sheet

    def interval_seconds(self, table: Table) -> int | None:
        """The length of the mode's own unit of time, if it has one."""
        return None

    def fight_conditions(self, table: Table, character: Character) -> tuple[str, ...]:
        """Those that come from the state of a fight, which everyone can see."""
        return ()

    def disorder_names(self, table: Table, target: str) -> Names[Any]:
        """What `/sanity rest` can treat."""
        raise wrong_mode(table, "disorder")

    def exported(self, sheet: Sheet, export: Json) -> Json:
        return export

    def imported(self, sheet: Sheet) -> Sheet:
        """A sheet from another campaign, without what only made sense there."""
        return sheet

    def default(self, switch: Switch) -> SwitchValue:
        return switch.default

    def term(self, prefix: str) -> Term:
        return Term(f"{prefix}-{self.family}")


def wrong_mode(table: Table, purpose: str) -> Refusal:
    """Answers a command of another mode with the one that serves that purpose here."""
    mode = Term(f"choice-{table.settings.mode}")
    return Refusal("command-of-other-mode", mode=mode, instead=table.mode.term(f"for-{purpose}"))


def require_family(table: Table, family: str, purpose: str) -> None:
    if table.mode.family != family:
        raise wrong_mode(table, purpose)


def require_plain_entrants(table: Table, entrants: Sequence[Entrant]) -> None:
    """For the modes in which dice settle the order, whoever began the fight and with what."""
    for option in ("aggressor", "using"):
        if any(getattr(entrant, option) for entrant in entrants):
            raise wrong_option(option, table.settings.mode)
