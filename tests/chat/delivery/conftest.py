import pytest

from tests.support.host import found_a_table


@pytest.fixture
def serve(host):
    """Starts the real process, with a campaign in which Ana plays Irene."""

    async def start():
        host.hurry()
        await host.start()
        await found_a_table(host.discord)
        await host.delivered()
        host.discord.shown.clear()
        host.discord.follow_ups.clear()
        while not host.discord.posts.empty():
            host.discord.posts.get_nowait()
        return host.discord

    return start
