"""Defines the records in which each feature and mode declares what it adds to the bot."""

from collections.abc import Callable, Mapping
from dataclasses import field
from enum import Enum, StrEnum, auto
from importlib.resources import files
from importlib.resources.abc import Traversable
from types import ModuleType
from typing import Any, TypeVar

from bot.core.value import Value
from bot.core.wording import Term
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.rules.switches import Switch, SwitchValue
from bot.sheets.reader import Reader

T = TypeVar("T")


class Role(Enum):
    """The kind of user that a page of `/help` is written for."""

    VISITOR = auto()  # to a channel with no campaign
    PLAYER = auto()
    GM = auto()


class HelpScreen(StrEnum):
    """The situations that each have a first screen of `/help`, with a handful of commands."""

    ARRIVING = auto()  # with no campaign, or no character
    PLAYING = auto()
    FIGHTING = auto()


class Topic(StrEnum):
    """The pages behind the menu of `/help`, in its order."""

    STORY = auto()
    DICE = auto()
    FIGHTS = auto()
    MAP = auto()
    RULES = auto()  # of the mode
    HORROR = auto()
    SHEETS = auto()
    BELONGINGS = auto()
    SECRETS = auto()
    SCENES = auto()
    PREP = auto()
    RECORD = auto()
    PACE = auto()
    CAMPAIGN = auto()
    PRIVACY = auto()


class Help(Value):
    """Commands on one page of a role's `/help`. Those with a lower place come first.

    The options of the example for `/init start` are the line `sample-init-start`. A mode may word
    it for its family, and an attribute named after the page or the role takes its place there.
    """

    role: Role
    commands: tuple[str, ...]
    page: HelpScreen | Topic = Topic.RULES
    place: int = 0


class Handler(Value):
    """A function paired with its hook. Make one with `Hook.calls`, which checks its type."""

    hook: object
    function: Callable[..., Any]


class Package(Value, kw_only=True):
    """What one feature or mode adds: commands, renderers, hooks, house rules and help."""

    home: str | None  # the Python package, which holds en.ftl and es.ftl
    commands: tuple[ModuleType, ...] = ()  # with its slash commands, buttons and listeners
    render: tuple[ModuleType, ...] = ()  # importing these teaches `describe` its events
    hooks: tuple[Handler, ...] = ()
    switches: tuple[Switch, ...] = ()
    help: tuple[Help, ...] = ()

    @property
    def folder(self) -> Traversable:
        """Return the directory of the Python package, which holds its Fluent catalogues."""
        return files(self.home or "")


class Feature(Package):
    """A package whose hooks, house rules and help apply to every campaign."""


class Mode(Package, kw_only=True):
    """A game system, whose hooks, house rules and help apply to the campaigns that choose it."""

    key: str
    family: str  # modes of one family share their sheets, commands and words
    reader: Reader
    parts: tuple[object, ...]  # each of a type that the feature which calls it defines
    defaults: Mapping[str, SwitchValue] = field(default_factory=dict)

    def find(self, kind: type[T]) -> T | None:
        """Return the mode's part of that type, or None if it has none."""
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def part(self, kind: type[T]) -> T:
        """Return the mode's part of that type, or raise `LookupError`."""
        if (found := self.find(kind)) is None:
            raise LookupError(f"the mode {self.key} has no {kind.__name__}")
        return found

    def term(self, prefix: str, otherwise: str | None = None) -> Term:
        """Return the term `PREFIX-FAMILY` if it exists, else `otherwise`, else `prefix` itself."""
        own = f"{prefix}-{self.family}"
        return Term(own if catalogue.has(Language.ENGLISH, own) else otherwise or prefix)


class Installed:
    """The features and modes of one bot. Creating it adds their words to the catalogues."""

    def __init__(self, features: tuple[Feature, ...], modes: tuple[Mode, ...]) -> None:
        self.features = features
        self.mode_named = {mode.key: mode for mode in modes}
        self.packages = (*features, *modes)
        for package in self.packages:
            catalogue.include(package.folder)
        self._handlers: dict[tuple[str, object], list[Callable[..., Any]]] = {}
        for mode in modes:
            for each in (handler for package in (*features, mode) for handler in package.hooks):
                self._handlers.setdefault((mode.key, each.hook), []).append(each.function)

    def handlers(self, mode: str, hook: object) -> list[Callable[..., Any]]:
        """Return a hook's functions: those of the features in their order, and then the mode's."""
        return self._handlers.get((mode, hook), [])

    def offered(self, kind: type[T]) -> list[T]:
        """Return every object of that type in the packages' command modules, each once."""
        modules = (module for package in self.packages for module in package.commands)
        found = (each for m in modules for each in vars(m).values() if isinstance(each, kind))
        return list({id(each): each for each in found}.values())
