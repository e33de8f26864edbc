"""Renders a page of `/help`: a few commands, each with its description and an example."""

from collections.abc import Mapping

from bot.core.wording import Term
from bot.features.campaigns.render import offer_to_join, write_checklist
from bot.features.guide.listing import CHECKLIST, Guide
from bot.render.draft import Draft
from bot.render.formatter import Formatter, Markup, channel_link
from bot.table.custom_ids import Action
from bot.table.packages import HelpScreen, Role, Topic

HELP_PAGE = Action("help-page")


_FIRST_SCREEN = "now"


def write_guide(guide: Guide, draft: Draft, ids: Mapping[str, int]) -> None:
    if guide.checklist:
        write_checklist(guide.checklist, draft)
    else:
        _write_introduction(guide, draft)
        for command in guide.commands:
            _write_command(command, guide, draft, ids.get(command.split()[0]))
    formatter = draft.formatter
    pages = {each.value: _title(each, guide, formatter) for each in guide.topics}
    if guide.role is Role.GM and not guide.checklist:
        pages[CHECKLIST] = formatter.say("topic-checklist")
    if isinstance(guide.page, Topic) or (guide.checklist and guide.page is not HelpScreen.ARRIVING):
        pages = {_FIRST_SCREEN: formatter.say("topic-now"), **pages}
    draft.menu(formatter.say("help-topics"), pages.items(), HELP_PAGE)


def _write_introduction(guide: Guide, draft: Draft) -> None:
    if isinstance(guide.page, Topic):
        draft.heading(_title(guide.page, guide, draft.formatter))
        if draft.formatter.has(about := f"topic-{guide.page}.about"):
            draft.say(about)
        return
    draft.say(f"help-{guide.situation.key}")
    if elsewhere := guide.situation.elsewhere:
        draft.say("help-elsewhere", channels=[channel_link(each) for each in elsewhere])
    if guide.situation.may_join:
        offer_to_join(draft)


def _title(topic: Topic, guide: Guide, formatter: Formatter) -> Markup:
    if topic is Topic.RULES and guide.mode:
        return formatter.say("topic-rules", mode=Term(f"choice-{guide.mode.key}"))
    return formatter.say(f"topic-{topic}")


def _write_command(command: str, guide: Guide, draft: Draft, command_id: int | None) -> None:
    """Write a command's name in the reader's language, its description and an example.

    Discord accepts a command mention only under its English name. For a reader who knows the
    command by another, the mention therefore comes last, as a shortcut.
    """
    formatter, words = draft.formatter, command.split()
    keys = ["-".join(("command", *words[: n + 1])) for n in range(len(words))]
    name = " ".join(formatter.say(key) for key in keys)
    mention = f"</{command}:{command_id}>" if command_id else ""
    lead, shortcut = (mention, "") if mention and name == command else (f"**/{name}**", mention)
    draft.add(Markup(f"{lead} {formatter.say(f'{keys[-1]}.about')}"))
    options = _sample(command, guide, formatter)
    if below := " · ".join(filter(None, (options and f"`/{name} {options}`", shortcut))):
        draft.add(Markup(f"-# {below}"))


def _sample(command: str, guide: Guide, formatter: Formatter) -> str:
    """Return the options for a command's example, from the most specific line that exists."""
    shared = "-".join(("sample", *command.split()))
    lines = (guide.mode.term(shared).key, shared) if guide.mode else (shared,)
    endings = (f".{guide.page}", f".{guide.role.name.lower()}", "")
    keys = (line + ending for ending in endings for line in lines)
    return next((formatter.say(key) for key in keys if formatter.has(key)), "")
