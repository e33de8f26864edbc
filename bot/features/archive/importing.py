"""Bringing in one file of an export: read, checked whole, and only then stored."""

from collections.abc import Callable
from functools import partial

from bot.core.volumes import scratch_file
from bot.engine.referee import Referee
from bot.features.archive import partial_imports, restoring, uploads
from bot.features.archive.file_format import Unpacked
from bot.features.archive.partial_imports import Part, PartsReceived, Progress
from bot.table.caller import Caller
from bot.table.posts import Outcome
from bot.table.table import Table


async def bring_in(referee: Referee, caller: Caller, data: bytes) -> Outcome | Progress:
    """The campaign goes on here or, while parts of it are missing, says which."""
    work, arrivals = referee.long_work, referee.arrivals
    async with work.turn(caller.user_id):
        with scratch_file() as scratch:
            file = Unpacked(scratch)
            await arrivals.rehearse(caller, lambda _: None)  # no need to read it to refuse it here
            await work.finish(file.read(data))
            name, part = await arrivals.rehearse(caller, partial(_check_head, file))
            await work.finish(restoring.passages(file, caller, part.first))
            await work.finish(uploads.unpacked(file))

            key = part.key_for(caller)
            receive = partial(partial_imports.receive, name=name, part=part, length=file.length)
            begun = await arrivals.holding(PartsReceived, key) if part.of > 1 else None
            # The part counts as here only once it is stored, but must fit before that.
            arrival, _ = await arrivals.prepare(caller, begun, partial(_try_out, receive, key))
            async for batch in work.paced(restoring.passages(file, caller, part.first)):
                await arrivals.add(arrival, batch)
            async for upload in work.paced(uploads.unpacked(file)):
                await arrivals.prepare(caller, arrival, partial(uploads.store, *upload))
            _, progress = await arrivals.prepare(caller, arrival, receive)
        if progress.missing:
            return progress

        def begin(table: Table) -> None:
            table.documents.remove(table.documents.need(PartsReceived, key))
            restoring.restore(table, file.head, progress.entries)

        return await referee.found(caller, begin, arrival)


def _check_head(file: Unpacked, table: Table) -> tuple[str, Part]:
    restoring.restore(table, file.head, file.length)
    with restoring.damage_refused():
        return table.settings.name, Part.model_validate(file.head.get("part", {}))


def _try_out(receive: Callable[[Table], Progress], key: str, table: Table) -> None:
    receive(table.as_loaded())
    if table.documents.get(PartsReceived, key) is None:
        table.documents.put(PartsReceived(key, {}))
