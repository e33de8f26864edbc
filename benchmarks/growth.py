"""Measures how a campaign's size affects each command, and the work that reads a whole record."""

import asyncio
import gc
import time
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from statistics import mean, median

from benchmarks import releases, years
from benchmarks.figures import Figure, at_most, under
from benchmarks.processes import SECONDS_OF_QUIET, in_turns, megabytes, start_host
from tests.support import payloads
from tests.support.host import ANA, GM, eventually
from tests.support.payloads import CHANNEL
from tests.support.postgres import throwaway_database

TINY, USUAL, TENFOLD, OTHER = range(CHANNEL, CHANNEL + 4)  # each campaign's channel
SAMPLES = 200
_SECONDS_BETWEEN_PROBES = 0.05
_CHECK = (ANA, "check", {"ability": "Athletics", "spend": 1})
# Each is who, the command, its options, and something that the answer must hold.
_COMMANDS = {
    "`/check`": (*_CHECK, "d6 ("),
    "`/undo`": (GM, "undo", {}, "took back"),
    "`/character show`": (ANA, "character show", {}, "Irene"),
    "`/character show` of an NPC": (GM, "character show", {"character": "cultist"}, "Cultist"),
}
_ATTACK = (ANA, "attack", {"target": "Cultist", "modifier": -9}, "failure")
_PAGES = {
    "`/log`, the GM's": (GM, {}),
    "`/log`, a player's": (ANA, {}),
    "`/log character:`": (ANA, {"character": "Vera"}),
    "`/log kind:`": (ANA, {"kind": "posts"}),
    "`/log user: kind:`": (ANA, {"user": payloads.user(ANA + 2), "kind": "rolls"}),
}
_CATCHING_UP = {
    "`/search`, a rare word": (ANA, "search", {"text": "sexton"}, "**sexton**"),
    "`/search`, common words": (ANA, "search", {"text": "the pla"}, "**the"),
    "`/search`, an absent word": (ANA, "search", {"text": "shoggoth"}, "Nothing"),
    "`/search character:`": (GM, "search", {"text": "the", "character": "Irene"}, "**the"),
    "`/recap`": (ANA, "recap", {}, "last post"),
    "`/recap` of ten years": (ANA, "recap", {"since": "2020-01-01"}, "Clues and handouts"),
    "`/notebook`": (ANA, "notebook", {}, "ledger"),
}


async def measure(folder):
    seed = await years.play_the_seed()
    sizes = {TINY: years.TINY, USUAL: years.USUAL, TENFOLD: years.TENFOLD, OTHER: years.TINY}
    exports = {channel: years.export_of(seed, size) for channel, size in sizes.items()}
    async with AsyncExitStack() as stack:
        bare = await start_host(stack, folder / "bare", is_bare=True)
        host = await start_host(stack, folder / "years")
        for channel in (TINY, USUAL, OTHER):
            await _move_in(host, channel, exports[channel])
        yield at_most(
            "`/check` in a usual campaign, against a bare reply",
            *await _checks(host, bare),
            "ms",
            7,
        )
        async for figure in _whole_records(host, exports[TENFOLD]):
            yield figure
        async for figure in _catching_up(host):
            yield figure
        async for figure in _commands(host):
            yield figure
        yield under("Peak memory after all of that", megabytes(host), "MB", 250)

        first = await releases.with_record_of(stack, folder / "first", host, TENFOLD)
        yield at_most(
            "A transcript, tenfold, against 1.0.0's", *await _transcripts(host, first), "s", 0.333
        )

        server = await stack.enter_async_context(throwaway_database())
        remote = await start_host(stack, folder / "server", {"database.url": server.dsn})
        await _move_in(remote, USUAL, exports[USUAL])
        yield at_most(
            "`/check` in a usual campaign on PostgreSQL, against a bare reply",
            *await _checks(remote, bare),
            "ms",
            8,
        )


async def _move_in(host, channel, export):
    discord = host.discord
    discord.shown.clear()
    await discord.send(
        GM, "campaign import", channel=channel, file=discord.attach("c.json.gz", export)
    )
    await eventually(lambda: any("goes on here" in text for text in discord.shown), patience=300)
    await discord.command(GM, "turn wait", channel=channel)


def _asking(host, channel, user, name, options, expected):
    async def ask():
        exchange = await host.discord.send(user, name, channel=channel, **options)
        answer = await host.discord.answer_to(exchange)
        assert expected in answer["content"], answer
        return exchange

    return ask


def _suggesting(host, channel, user, typed):
    async def ask():
        exchange = await host.discord.suggest(user, "attack", channel=channel, target=typed)
        assert (await host.discord.answer_to(exchange))["choices"]
        return exchange

    return ask


async def _checks(*hosts):
    return await in_turns([_asking(host, USUAL, *_CHECK, "d6 (") for host in hosts], 700)


async def _catching_up(host):
    for title, command in _CATCHING_UP.items():
        askers = [_asking(host, TENFOLD, *each) for each in (command, _COMMANDS["`/check`"])]
        medians = await in_turns(askers, SAMPLES // 4)
        yield at_most(f"{title}, tenfold, against a `/check`", *medians, "ms", 3)


async def _commands(host):
    async def compared(title, limit, asking, *what):
        medians = await in_turns([asking(host, place, *what) for place in (TENFOLD, TINY)], SAMPLES)
        return at_most(f"{title}, tenfold against tiny", *medians, "ms", limit)

    for title, command in _COMMANDS.items():
        yield await compared(title, 1.5, _asking, *command)
    for title, *what in (
        ("a GM's, empty", GM, ""),
        ("a GM's, begun", GM, "c"),
        ("a player's", ANA, ""),
    ):
        yield await compared(f"Autocomplete, {title}", 1.5, _suggesting, *what)
    for channel in (TINY, TENFOLD):
        await host.discord.command(
            GM, "init start", channel=channel, enemies="Cultist", party=", ".join(years.PARTY)
        )
    yield await compared("`/attack` in a fight of seven", 1.5, _asking, *_ATTACK)
    for title, (user, options) in _PAGES.items():
        yield await compared(title, 2, _asking, user, "log", options, "page 1")
    for page, limit in ((100, 2), (4_000, None)):
        pages = ((TENFOLD, page), (TINY, 1))
        askers = [
            _asking(host, place, ANA, "log", {"page": n}, f"· page {n}") for place, n in pages
        ]
        title = f"`/log page:{page}`, tenfold against a tiny first page"
        yield at_most(title, *await in_turns(askers, SAMPLES), "ms", limit)


async def _whole_records(host, export):
    get = partial(fetch, host)
    jobs = {
        "an import": lambda: _move_in(host, TENFOLD, export),
        "an export": lambda: get(GM, "campaign export"),
        "a chart": lambda: get(ANA, "character chart"),
        "a transcript": lambda: get(GM, "transcript"),
    }
    for title, job in jobs.items():
        async with probing(host) as waits:
            await job()
        yield under(
            f"Longest wait of another campaign during {title}, tenfold", max(waits), "s", 0.3
        )
    async with probing(host) as waits:
        await asyncio.gather(*(get(ANA + seat, "transcript", USUAL) for seat in range(6)))
    missed = sum(each > 3 for each in waits)
    found = f"{missed} of {len(waits)} (longest wait {max(waits):.2f} s)"
    yield Figure(
        "Commands that miss 3 s while six ask for a usual transcript", found, "none", not missed
    )
    for title in ("an export", "a chart"):
        times = [await _timed(jobs[title]) for _ in range(3)]
        yield under(f"{title.capitalize()}, tenfold", median(times), "s", None)


async def _transcripts(host, first):
    """Return the mean seconds that a transcript takes on each of the two hosts.

    A shared machine's speed varies, so they take turns, each for a similar length of time.
    """
    times = {host: [], first: []}
    for each in (host, host, first, host) * 4:
        times[each].append(await _timed(partial(fetch, each, GM, "transcript")))
    return map(mean, times.values())


async def fetch(host, user, name, channel=TENFOLD):
    """Run a command that answers with files, and wait until all of them have arrived."""
    exchange = await host.discord.send(user, name, channel=channel)
    await eventually(lambda: _all_arrived(exchange.files), patience=120)


def _all_arrived(files):
    return bool(files) and all("-of-" not in name or f"-of-{len(files)}." in name for name in files)


async def _timed(job):
    start = time.perf_counter()
    await job()
    return time.perf_counter() - start


@asynccontextmanager
async def probing(host):
    """Send a steady stream of checks from another campaign while the context is open.

    No check waits for the last one's answer. On exit, the yielded list is filled with the seconds
    that each took to be acknowledged.
    """
    waits, sent = [], []

    async def probe():
        while True:
            sent.append(await host.discord.send(ANA, "check", channel=OTHER, ability="Stealth"))
            await asyncio.sleep(_SECONDS_BETWEEN_PROBES)

    gc.disable()  # this process plays Discord, and its own pauses would pass for the bot's
    prober = asyncio.create_task(probe())
    await asyncio.sleep(SECONDS_OF_QUIET)
    try:
        yield waits
    finally:
        prober.cancel()
    await asyncio.gather(*map(host.discord.answer_to, sent))
    gc.enable()
    waits += (each.acknowledged_at - each.sent_at for each in sent)
