"""Sends interactions from a direct message on the loopback Discord."""

from tests.support import payloads

DIRECT = 900


async def send_directly(discord, user_id, name, **options):
    """Run a command in a direct message, which has no server or member, and await its answer."""
    exchange = await interact_directly(discord, user_id, payloads.command(name, options))
    await discord.answer_to(exchange)
    return exchange


async def interact_directly(discord, user_id, what):
    """Send any interaction from a direct message, without waiting for its answer."""
    deliver = discord.deliver

    async def with_no_server(exchange):
        del exchange.payload["guild_id"]
        exchange.payload["user"] = exchange.payload.pop("member")["user"]
        await discord.dispatch("INTERACTION_CREATE", exchange.payload)

    discord.deliver = with_no_server
    place = {"id": str(DIRECT), "type": 1, "recipients": [payloads.user(user_id)]}
    exchange = await discord._interact(user_id, 0, place, what)
    discord.deliver = deliver
    return exchange
