"""The warning before an erasure, the word to the table after it, and a person's own file."""

import json
from collections.abc import Iterator
from datetime import UTC
from itertools import chain

from bot.core.stored import Json
from bot.core.volumes import Volumes
from bot.features.privacy import actions
from bot.features.privacy.erasing import SomeoneLeft
from bot.features.privacy.exporting import Dossier
from bot.locales.catalogue import Language
from bot.render.draft import Draft, describe
from bot.render.formatter import Formatter, mentions
from bot.render.spans import spans
from bot.table.record import Passage

_OPENING, _BETWEEN, _CLOSING = b"[\n", b",\n", b"\n]\n"


def write_warning(_: None, draft: Draft) -> None:
    draft.say("erasure-warning")
    draft.say("erasure-what-stays")
    draft.button(draft.formatter.say("button-erase-me"), actions.ERASE_ME)


@describe.register
def _someone_left(event: SomeoneLeft, draft: Draft) -> None:
    draft.say("gm-had-data-erased" if event.was_gm else "player-had-data-erased")
    if event.characters:
        names = [draft.formatter.bold(each) for each in event.characters]
        draft.say("characters-pass-to-gm", names=names, count=len(names), users=mentions(event.gms))
        draft.ping(event.gms)
    if not event.gms:
        draft.say("no-gm-left")
        draft.button(draft.formatter.say("button-take-over"), actions.TAKE_OVER)


class PersonalFile:
    """A list in JSON, written as it is found. Each volume is a whole list."""

    def __init__(self, volumes: Volumes, language: Language) -> None:
        self._volumes = volumes
        self._language = language
        self._size = 0

    def add(self, dossier: Dossier) -> None:
        for item in _items(dossier, Formatter(self._language, dossier.family)):
            self._write(json.dumps(item, ensure_ascii=False, indent=1).encode())

    def close(self) -> None:
        if self._size:
            self._volumes.files[-1].write(_CLOSING)
        self._size = 0

    def _write(self, item: bytes) -> None:
        if self._size + len(_BETWEEN + item + _CLOSING) > self._volumes.limit:
            self.close()
        file = self._volumes.files[-1] if self._size else self._volumes.begin_another()
        self._size += file.write((_BETWEEN if self._size else _OPENING) + item)


def _items(dossier: Dossier, formatter: Formatter) -> Iterator[Json]:
    player, campaign = dossier.player, {"campaign": dossier.campaign}
    if dossier.is_gm or player:
        back_at = player and player.back_at and player.back_at.isoformat()
        standing = {"gm": dossier.is_gm, "away": bool(player and player.away), "back-at": back_at}
        yield campaign | {"user-id": str(dossier.user_id)} | standing
    yield from (campaign | {"character": each} for each in dossier.sheets)
    yield from (campaign | _entry(each, dossier.user_id, formatter) for each in dossier.passages)


def _entry(passage: Passage, user_id: int, formatter: Formatter) -> Json:
    def name_of(mentioned: int) -> str | None:
        return f"<@{user_id}>" if mentioned == user_id else None

    lines = chain(*(Draft.lines_of(each.event, formatter) for each in passage.told))
    author = {"user-id": str(user_id), "user-name": passage.user_name}
    return {
        "entry": passage.number,
        "at": passage.made_at.isoformat(),
        "channel-id": str(passage.channel_id),
        **(author if passage.user_id == user_id else {}),
        "lines": ["".join(each.text for each in spans(line, UTC, name_of)) for line in lines],
    }
