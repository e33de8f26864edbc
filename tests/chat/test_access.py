import pytest
from discord import ChannelType, Permissions

from bot.chat.interactions.access import may_post


@pytest.mark.parametrize(
    ("kinds", "needed", "other"),
    [
        ("text news voice stage_voice", "send_messages", "send_messages_in_threads"),
        (
            "public_thread private_thread news_thread forum media",
            "send_messages_in_threads",
            "send_messages",
        ),
    ],
)
def test_each_kind_of_channel_takes_its_own_permission_to_post(kinds, needed, other):
    for kind in kinds.split():
        assert may_post(Permissions(view_channel=True, **{needed: True}), ChannelType[kind])
        assert not may_post(Permissions(view_channel=True, **{other: True}), ChannelType[kind])
        assert not may_post(Permissions(**{needed: True}), ChannelType[kind])
