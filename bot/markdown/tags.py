"""This module turns Discord's mentions, times and emoji into text, for use outside Discord."""

from collections.abc import Callable
from datetime import datetime, tzinfo

from bot.markdown.inline import TAG
from bot.markdown.parser import parse
from bot.markdown.tree import Run, Shape, Tree, merged

NameOf = Callable[[int], str | None]


def tags_as_text(tree: Tree, zone: tzinfo, name_of: NameOf, mention_sign: str = "@") -> Tree:
    """Return the tree with its mentions, times and emoji as text. It can no longer be cut."""

    def shown(run: Run) -> Run:
        found = TAG.match(run.text) if run.is_tag else None
        if found is None:
            return run._replace(text=run.text.replace("@\u200b", "@")) if "@" in run.text else run
        if found["user"]:
            return run._replace(text=mention_sign + (name_of(int(found["user"])) or "…"))
        if found["moment"]:
            moment = datetime.fromtimestamp(int(found["moment"]), zone)
            return run._replace(text=f"{moment:%Y-%m-%d %H:%M %Z}")
        return run._replace(text=found["emoji"] or f"{found['sign']}…")

    return [block._replace(runs=merged([shown(run) for run in block.runs])) for block in tree]


def runs_of_post(text: str, zone: tzinfo, name_of: NameOf) -> list[Run]:
    """Return the bot's own lines as one sequence of runs, in which a mention is a bare name."""
    runs: list[Run] = []
    for block in tags_as_text(parse(text), zone, name_of, mention_sign=""):
        gap = "\n" * (bool(runs) + block.follows_blank_line)
        mark = f"{block.mark} " if block.shape in (Shape.BULLET, Shape.NUMBERED) else ""
        runs += [Run(gap + mark)] if gap or mark else []
        runs += block.runs
    return runs
