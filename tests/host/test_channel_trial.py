"""`cronista doctor --channel`, on the practice table's Discord."""

from bot.host.doctor import try_channel


async def findings(game):
    return [each async for each in try_channel(game.table.bot, game.table.discord.here.id)]


def what_stands(game):
    backend = game.env.backend
    messages = [each for channel in backend.messages.values() for each in channel]
    return messages, list(backend.webhooks), list(backend.channels)


async def test_every_step_is_tried_and_nothing_is_left_behind(game):
    before = what_stands(game)
    assert [each.mark for each in await findings(game)] == ["ok"] * 9
    assert what_stands(game) == before


async def test_a_refusal_names_its_remedy_and_the_rest_is_still_tried(game):
    before = what_stands(game)
    game.env.inject_error("POST", "/channels/*/webhooks", status=403, code=60003)
    game.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    faults = {each.subject: each.text for each in await findings(game) if each.is_fault}
    assert list(faults) == ["webhook post with a portrait", "private thread"]
    assert "two-factor" in faults["webhook post with a portrait"]
    assert "Create Private Threads" in faults["private thread"]
    assert what_stands(game) == before
