from bot.store.buttons import MessageControls, TiedPost
from bot.store.database import Database
from bot.store.migrate import migrate


async def test_a_tie_ends_once_and_returns_only_if_it_ended_since_what_is_undone(location):
    post, carrier = TiedPost(1, 1 << 60), MessageControls(1 << 61, 1 << 60, [{"label": "Go"}])

    def work(unit):
        buttons = unit.buttons(unit.campaigns.create(1).id)
        buttons.tie(post, 3, {"a", "b"})
        buttons.add_message(1, carrier)
        assert (buttons.end({"a"}, 4), buttons.end({"a"}, 9)) == ({post}, set())
        assert (buttons.end({"b"}, 6), buttons.revive({"a", "b"}, since=5)) == ({post}, {post})
        assert (buttons.still_open(1), buttons.carriers(1)) == ({"b"}, [carrier])
        assert (buttons.end_entries([3]), buttons.revive({"a", "b"}, since=1)) == ({post}, set())

    await migrate(location)
    database = Database(location)
    try:
        await database.write(work)
    finally:
        await database.close()
