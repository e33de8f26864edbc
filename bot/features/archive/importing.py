"""Imports one file of an export, which is read and checked whole before any of it is stored."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from itertools import pairwise

from pydantic import BaseModel, Field

from bot.core import limits
from bot.core.refusal import Refusal
from bot.core.value import Value
from bot.core.volumes import scratch_file
from bot.engine.referee import Referee
from bot.features.archive import restoring, uploads
from bot.features.archive.file_format import ParsedExport
from bot.features.maps import checking
from bot.table.caller import Caller
from bot.table.documents import Document
from bot.table.posts import Outcome
from bot.table.table import Table

_MOST_PARTS = 100


class ExportPart(BaseModel, defer_build=True):
    """The place of one file in an export of several. The defaults describe a whole export."""

    export: str = Field(default="", pattern="^[0-9a-f]{0,64}$")
    number: int = Field(default=1, ge=1, le=_MOST_PARTS)
    of: int = Field(default=1, ge=1, le=_MOST_PARTS)
    first: int = Field(default=1, ge=1, le=limits.NUMBER)  # the number of its first entry

    def key_for(self, caller: Caller) -> str:
        """Return the key that the parts of one import share.

        Parts join only if they are of one export, and one user uploads them in one channel.
        """
        return f"{caller.channel_id}:{caller.user_id}:{self.export}:{self.of}"


class PartsReceived(Document, tag="parts-received"):
    """The parts of an unfinished import that have been stored, with the entries of each."""

    sent_as: str
    entries: Mapping[int, tuple[int, int]]  # by part: its first, and the one after its last

    travels = False

    @property
    def key(self) -> str:
        return self.sent_as


class Progress(Value):
    """The state of an import after one part: which parts are missing, and its last entry."""

    name: str
    part: ExportPart
    missing: tuple[int, ...]
    entries: int


def receive_part(table: Table, name: str, part: ExportPart, length: int) -> Progress:
    """Note a part as received, or refuse it if its entries do not line up with its neighbours'."""
    key = part.key_for(table.caller)
    known = table.documents.get(PartsReceived, key)
    entries, span = dict(known.entries) if known else {}, (part.first, part.first + length)
    if entries.setdefault(part.number, span) != span or part.number > part.of:
        raise Refusal("file-damaged")
    for (one, (_, end)), (other, (start, _)) in pairwise([(0, (0, 1)), *sorted(entries.items())]):
        if start < end or (start > end and other == one + 1):
            raise Refusal("file-damaged")
    missing = tuple(each for each in range(1, part.of + 1) if each not in entries)
    table.documents.put(PartsReceived(key, entries))
    return Progress(name, part, missing, max(end for _, end in entries.values()) - 1)


async def import_file(referee: Referee, caller: Caller, data: bytes) -> Outcome | Progress:
    """Import a file, and open the campaign in this channel or return which parts are missing."""
    work, imports = referee.long_work, referee.imports
    async with work.turn(caller.user_id):
        with scratch_file() as scratch:
            file = ParsedExport(scratch)
            await imports.dry_run(caller, lambda _: None)  # no need to read it to refuse it here
            await work.finish(file.read(data))
            name, part, pictures = await imports.dry_run(caller, partial(_check_head, file))
            await work.finish(restoring.read_entries(file, caller, part.first))
            async for content, _ in work.paced(uploads.unpacked(file)):
                if not await asyncio.to_thread(checking.suits_its_maps, content, pictures):
                    raise Refusal("file-damaged")

            key = part.key_for(caller)
            receive = partial(receive_part, name=name, part=part, length=file.length)
            begun = await imports.holding(PartsReceived, key) if part.of > 1 else None
            # The part counts as here only once it is stored, but must fit before that.
            campaign_id, _ = await imports.prepare(caller, begun, partial(_try_out, receive, key))
            async for batch in work.paced(restoring.read_entries(file, caller, part.first)):
                await imports.add(campaign_id, batch)
            async for upload in work.paced(uploads.unpacked(file)):
                await imports.prepare(caller, campaign_id, partial(uploads.store, *upload))
            _, progress = await imports.prepare(caller, campaign_id, receive)
        if progress.missing:
            return progress

        def begin(table: Table) -> None:
            table.documents.remove(table.documents.need(PartsReceived, key))
            restoring.restore(table, file.head, progress.entries)
            if not checking.are_pictures_kept(table):  # any part may have brought them
                raise Refusal("file-damaged")

        return await referee.create_campaign(caller, begin, campaign_id)


def _check_head(
    file: ParsedExport, table: Table
) -> tuple[str, ExportPart, list[checking.WantedPicture]]:
    """Restore the file's head as a trial, and return its name, its part and its maps' pictures."""
    restoring.restore(table, file.head, file.length)
    with restoring.refuse_if_damaged():
        part = ExportPart.model_validate(file.head.get("part", {}))
    return table.settings.name, part, checking.pictures_of(table)


def _try_out(receive: Callable[[Table], Progress], key: str, table: Table) -> None:
    """Check that the part fits without noting it, and make sure that the import can be found."""
    receive(table.as_loaded())
    if table.documents.get(PartsReceived, key) is None:
        table.documents.put(PartsReceived(key, {}))
