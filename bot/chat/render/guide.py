"""`/help`: the commands that this caller needs, in the words of their own descriptions."""

from bot.chat.render.draft import Draft
from bot.chat.voice import Markup
from bot.core.wording import Term
from bot.table.campaigns import Guide

_ANYWHERE = ("campaign create", "campaign import", "roll", "odds", "inbox")
_FOR_PLAYERS = (
    *(
        "character create",
        "character import",
        "character show",
        "character set",
        "post",
        "roll",
        "check",
    ),
    *("attack", "done", "declare", "odds", "inbox", "away", "log"),
)
_FOR_GMS = (
    *("turn wait", "turn stop", "post", "call", "npc create", "init start", "init end"),
    *("attack", "done", "save", "damage"),
    *("character party", "time pass", "scene next", "undo", "campaign rule", "transcript"),
)


def write_guide(guide: Guide | None, draft: Draft) -> None:
    if guide is None:
        draft.say("help-no-campaign")
        _list(_ANYWHERE, draft)
        return
    draft.say("help-gm" if guide.is_gm else "help-player")
    _list(_FOR_GMS if guide.is_gm else _FOR_PLAYERS, draft)
    draft.heading(None, draft.voice.bold(Term(f"choice-{guide.mode}")))
    _list(guide.commands, draft)


def _list(commands: tuple[str, ...], draft: Draft) -> None:
    for command in commands:
        words = command.split()
        keys = ["-".join(("command", *words[: n + 1])) for n in range(len(words))]
        name = " ".join(draft.voice.say(key) for key in keys)
        draft.add(Markup(f"`/{name}` {draft.voice.say(f'{keys[-1]}.about')}"))
