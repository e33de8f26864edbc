"""Fluent, without the 5 MB of locale data that it would load to write and count whole numbers."""

from collections.abc import Mapping
from types import SimpleNamespace
from typing import Any

from babel.plural import PluralRule
from fluent.runtime import FluentBundle
from fluent.runtime.resolver import CurrentEnvironment, Pattern, ResolverEnvironment
from fluent.runtime.types import FluentType

_ONE_OR_OTHER = PluralRule({"one": "n is 1"})  # a test holds it to Babel's, in each language


class _Number(FluentType, int):
    def format(self, locale: object) -> str:
        return str(int(self))


class Bundle(FluentBundle):
    def fill(
        self, pattern: Pattern, values: Mapping[str, str | int]
    ) -> tuple[str, list[Exception]]:
        """As `format_pattern`, which would have Babel write the numbers."""
        errors: list[Exception] = []
        given = {k: each if isinstance(each, str) else _Number(each) for k, each in values.items()}
        return str(
            pattern(ResolverEnvironment(self, errors, current=CurrentEnvironment(given)))
        ), errors

    def _get_babel_locale(self) -> Any:
        return SimpleNamespace(plural_form=_ONE_OR_OTHER)
