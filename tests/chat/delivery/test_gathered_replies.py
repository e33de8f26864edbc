"""While commands keep arriving, replies wait to be taken out of the outbox together."""

import asyncio

from bot.core.stored import dump
from bot.engine.post_queue import Receipt
from bot.store.database import Database
from bot.table.posts import Message, OutboxItem, Post, PostUpdate


async def test_an_edit_finds_a_reply_that_is_still_waiting_to_be_settled(pulp, monkeypatch):
    bot, post = pulp.table.bot, Post(7, Message("A roll"), number=99)
    queue, now = bot.sender.post_queue, pulp.table.clock.now()
    post_id = await bot.database.write(lambda unit: unit.outbox.add(1, 7, dump(post), False, now))
    monkeypatch.setattr(Database, "is_busy", True)
    monkeypatch.setattr("bot.engine.post_queue._SECONDS_TO_GATHER_REPLIES", 3600)
    settling = asyncio.create_task(
        queue.settle_when_idle(OutboxItem(post, post_id, 1), Receipt(7, 1234))
    )
    assert await queue.next_due() == now

    edit = OutboxItem(Post(7, Message(""), number=99, retouch=PostUpdate()), None, 1)
    assert not await queue.is_target_unsent(edit)
    assert [each.id for each in await queue.shown(edit)] == [1234]
    settling.cancel()
    await asyncio.wait([settling])
