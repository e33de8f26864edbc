"""The rule for who may see an event gives the same in SQL as in Python."""

import random
from datetime import UTC, datetime
from itertools import product

from bot.features.rolls.rolling import RolledInSecret
from bot.features.story.posting import Posted
from bot.features.waiting.waits import WaitStopped
from bot.rules.events import Kind
from bot.store.database import Database
from bot.store.migrate import migrate
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.record import Filter, LogEntry, Record, to_stored_entry

EVENTS = (Posted("Ada", None, ("Hello",)), RolledInSecret("Ada"), WaitStopped())
USERS, ROOMS, CHARACTERS = (11, 12, 13), (200, 300, -1_000_001), (1, 2, 3)


def any_passage(number, chance):
    def told():
        audience = chance.choice(list(Audience))
        readers = () if audience is Audience.PUBLIC else chance.sample(USERS, chance.randrange(3))
        about, room = chance.sample(CHARACTERS, chance.randrange(3)), chance.choice(ROOMS)
        return AddressedEvent(
            chance.choice(EVENTS), audience, room, tuple(readers), tuple(about), room
        )

    user, room = chance.choice((*USERS, None)), chance.choice(ROOMS)
    events = tuple(told() for _ in range(chance.randint(1, 3)))
    return LogEntry(number, datetime(2027, 1, 4, tzinfo=UTC), user, "", room, room, events)


def matches(passage, wanted):
    return wanted.user in (None, passage.user_id) and any(
        wanted.kind in (None, each.event.logged_as) and wanted.character in (0, *each.about)
        for each in passage.events
    )


async def test_a_page_holds_just_what_the_viewer_may_see(location):
    chance = random.Random(1)
    passages = [any_passage(number, chance) for number in range(1, 61)]
    viewers = [
        Viewer(user, everything, frozenset(rooms))
        for user, everything, rooms in product(
            (11, None), (True, False), ((), ROOMS[:1], ROOMS[1:])
        )
    ]
    filters = [Filter(*each) for each in product((0, 2), (None, Kind.ROLLS), (None, 12))]

    def compare(unit):
        entries = unit.entries(unit.campaigns.create(1).id)
        entries.append(*map(to_stored_entry, passages))
        sizes = set()
        for viewer, wanted in product(viewers, filters):
            seen = [p for p in (each.as_seen_by(viewer) for each in passages) if matches(p, wanted)]
            assert Record(entries).latest(viewer, wanted, skipped=0, most=99) == seen
            assert Record(entries).latest(viewer, wanted, skipped=2, most=5) == seen[-7:-2]
            sizes.add(len(seen))
        assert entries.rooms_of(11) == sorted({p.room_id for p in passages if p.user_id == 11})
        return sizes

    await migrate(location)
    database = Database(location)
    try:
        assert {0, 60} < await database.write(compare)
    finally:
        await database.close()
