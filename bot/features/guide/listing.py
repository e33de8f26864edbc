"""Builds the page of `/help` that a caller needs from the help that each package declares."""

from collections.abc import Iterable, Sequence

from bot.core.value import Value
from bot.features.campaigns import onboarding
from bot.features.campaigns.onboarding import Checklist
from bot.features.characters.joining import Application
from bot.features.waiting.inbox import owed_by_caller
from bot.table import roster
from bot.table.packages import HelpScreen, Installed, Mode, Package, Role, Topic
from bot.table.table import Table


class Situation(Value):
    """Where the caller stands in the game, which decides the first page of `/help`."""

    moment: HelpScreen
    key: str  # it is worded in the line `help-<key>`
    elsewhere: tuple[int, ...] = ()  # the other channels in which they are waited for

    @property
    def may_join(self) -> bool:
        return self.key == "no-character"


def situation_of(table: Table) -> Situation:
    if table.is_gm and not onboarding.has_begun(table):
        return Situation(HelpScreen.ARRIVING, "gm")
    if not table.is_gm and roster.active(table) is None:
        has_applied = table.documents.get(Application, table.caller.user_id or 0)
        return Situation(HelpScreen.ARRIVING, "applied" if has_applied else "no-character")
    owed, here = [each.awaited for each in owed_by_caller(table)], table.caller.channel_id
    elsewhere = tuple(dict.fromkeys(each.channel_id for each in owed if each.channel_id != here))
    role_key = "gm" if table.is_gm else "player"
    key = next((f"{role_key}.{each.kind}" for each in owed if each.channel_id == here), role_key)
    return Situation(HelpScreen.FIGHTING if table.fight else HelpScreen.PLAYING, key, elsewhere)


CHECKLIST = "checklist"  # in the GM's menu, beside the topics


class Guide(Value):
    """One page of `/help`, with the topics for its menu."""

    role: Role
    page: HelpScreen | Topic
    commands: tuple[str, ...]
    topics: tuple[Topic, ...]
    situation: Situation
    mode: Mode | None = None
    checklist: Checklist | None = None  # in place of the commands


def page_for_caller(table: Table, wanted: str | None, lacking: Sequence[str]) -> Guide:
    """Return the wanted topic or checklist if the caller has it, or else their first page."""
    role, situation = Role.GM if table.is_gm else Role.PLAYER, situation_of(table)
    topics = _topics(table.packages, role)
    page = next((each for each in topics if each == wanted), situation.moment)
    checklist = None
    if table.is_gm and (wanted == CHECKLIST or page is HelpScreen.ARRIVING):
        checklist = onboarding.checklist(table, lacking)
    commands = _listed(table.packages, role, page)
    return Guide(role, page, commands, topics, situation, table.mode, checklist)


def page_without_campaign(installed: Installed, wanted: str | None) -> Guide:
    """Return the page of help for a channel that has no campaign."""
    role, situation = Role.VISITOR, Situation(HelpScreen.ARRIVING, "no-campaign")
    topics = _topics(installed.features, role)
    page = next((each for each in topics if each == wanted), situation.moment)
    return Guide(role, page, _listed(installed.features, role, page), topics, situation)


def _topics(packages: Sequence[Package], role: Role) -> tuple[Topic, ...]:
    return tuple(topic for topic in Topic if _listed(packages, role, topic))


def _listed(packages: Iterable[Package], role: Role, page: HelpScreen | Topic) -> tuple[str, ...]:
    offered = (each for package in packages for each in package.help)
    here = sorted((e for e in offered if e.role is role and e.page is page), key=lambda e: e.place)
    return tuple(command for each in here for command in each.commands)
