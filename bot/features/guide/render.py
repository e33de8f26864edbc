"""`/help`: the commands that this caller needs, in the words of their own descriptions."""

from bot.core.wording import Term
from bot.features.guide.listing import Guide
from bot.render.draft import Draft
from bot.render.formatter import Markup
from bot.table.packages import Role

_OPENINGS = {Role.VISITOR: "help-no-campaign", Role.PLAYER: "help-player", Role.GM: "help-gm"}


def write_guide(guide: Guide, draft: Draft) -> None:
    draft.say(_OPENINGS[guide.role])
    _list(guide.commands, draft)
    if guide.mode_commands:
        draft.heading(None, draft.formatter.bold(Term(f"choice-{guide.mode}")))
        _list(guide.mode_commands, draft)


def _list(commands: tuple[str, ...], draft: Draft) -> None:
    for command in commands:
        words = command.split()
        keys = ["-".join(("command", *words[: n + 1])) for n in range(len(words))]
        name = " ".join(draft.formatter.say(key) for key in keys)
        draft.add(Markup(f"`/{name}` {draft.formatter.say(f'{keys[-1]}.about')}"))
