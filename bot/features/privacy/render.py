"""Renders the warning before an erasure, the notice after it, and a person's export files."""

import json
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC
from itertools import chain
from os import SEEK_END
from typing import IO
from zipfile import ZipFile

from bot.core.stored import Json
from bot.core.volumes import Volumes
from bot.features.privacy import buttons
from bot.features.privacy.erasing import SomeoneLeft
from bot.features.privacy.exporting import PersonalExport
from bot.features.story.posting import Posted
from bot.locales.catalogue import Language
from bot.markdown.tags import runs_of_post
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, mentions
from bot.table.excerpts import excerpts_of
from bot.table.record import LogEntry

_OPENING, _BETWEEN, _CLOSING = b"[\n", b",\n", b"\n]\n"
_ZIP_OVERHEAD = 1_000  # for each file, at most


def write_warning(_: None, draft: Draft) -> None:
    draft.say("erasure-warning")
    draft.say("erasure-what-stays")
    draft.button(draft.formatter.say("button-erase-me"), buttons.ERASE_ME)


@describe.register
def _someone_left(event: SomeoneLeft, draft: Draft) -> None:
    draft.say("gm-had-data-erased" if event.was_gm else "player-had-data-erased")
    if event.characters:
        names = [draft.formatter.bold(each) for each in event.characters]
        draft.say("characters-pass-to-gm", names=names, count=len(names), users=mentions(event.gms))
        draft.ping(event.gms)
    if not event.gms:
        draft.say("no-gm-left")
        draft.button(draft.formatter.say("button-take-over"), buttons.TAKE_OVER)


class PersonalFiles(ExitStack):
    """The files of a personal export: JSON lists of the data, and zip archives of the uploads.

    They are written as the data is found, and each file is valid on its own.
    """

    def __init__(self, limit: int, language: Language) -> None:
        super().__init__()
        self.lists, self.archives = (self.enter_context(Volumes(limit)) for _ in range(2))
        self._language = language

    def add(self, export: PersonalExport) -> None:
        """Append one campaign's data and uploads."""
        for item in _items(export, Formatter(self._language, export.family)):
            self._list(json.dumps(item, ensure_ascii=False, indent=1).encode())
        for name, content in export.files:
            file = _with_room(self.archives, len(content) + _ZIP_OVERHEAD)
            with ZipFile(file or self.archives.add_file(), "a") as archive:
                if name not in archive.namelist():
                    archive.writestr(name, content)

    def _list(self, item: bytes) -> None:
        if file := _with_room(self.lists, len(_BETWEEN + item)):
            file.seek(-len(_CLOSING), SEEK_END)
            file.write(_BETWEEN + item + _CLOSING)
        else:
            self.lists.add_file().write(_OPENING + item + _CLOSING)


def _with_room(volumes: Volumes, size: int) -> IO[bytes] | None:
    """Return the last volume if `size` more bytes fit in it, or else None."""
    has_room = volumes.files and volumes.files[-1].seek(0, SEEK_END) + size <= volumes.limit
    return volumes.files[-1] if has_room else None


def _items(export: PersonalExport, formatter: Formatter) -> Iterator[Json]:
    player, campaign = export.player, {"campaign": export.campaign}
    if export.is_gm or player:
        back_at = player and player.back_at and player.back_at.isoformat()
        status = {"gm": export.is_gm, "away": bool(player and player.away), "back-at": back_at}
        yield campaign | {"user-id": str(export.user_id)} | status
    yield from (campaign | {"character": each} for each in export.sheets)
    yield from (campaign | {"unfinished-character": each} for each in export.unfinished)
    yield from (campaign | _entry(each, export.user_id, formatter) for each in export.entries)


def _entry(entry: LogEntry, user_id: int, formatter: Formatter) -> Json:
    def name_of(mentioned: int) -> str | None:
        return f"<@{user_id}>" if mentioned == user_id else None

    lines = chain(*(Draft.lines_of(each.event, formatter) for each in entry.events))
    author: Json = {"user-id": str(user_id), "user-name": entry.user_name}
    posts = (each.event for each in entry.events if isinstance(each.event, Posted))
    if earlier := [wording for post in posts for wording in post.earlier]:
        author["earlier-wordings"] = earlier
    if typed := [part.text for each in entry.events for part in excerpts_of(each.event)]:
        author["texts"] = typed  # with their formatting, which the lines lack
    return {
        "entry": entry.number,
        "at": entry.made_at.isoformat(),
        "channel-id": str(entry.channel_id),
        **(author if entry.user_id == user_id else {}),
        "lines": [
            "".join(each.text for each in runs_of_post(line, UTC, name_of)) for line in lines
        ],
    }
