"""Saves and restores what Discord would remember of a game, in a file beside its database."""

from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError
from simcord.backend.models import Channel, Message, User, Webhook

from bot.practice.simulator.server import PracticeServer
from bot.store.location import StoreError


class SavedServer(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", defer_build=True)

    moment: datetime
    people: list[str]
    locales: dict[str, str]
    places: dict[str, int]
    removed: set[int]
    users: dict[int, User]
    channels: dict[int, Channel]
    direct: dict[int, int]
    messages: dict[int, dict[int, Message]]
    webhooks: dict[int, Webhook]
    files: dict[str, bytes]


def file_beside(database: Path) -> Path:
    return database.with_name(f"{database.name}.discord.json")


def save(server: PracticeServer, moment: datetime, file: Path) -> None:
    backend = server.backend
    saved = SavedServer.model_construct(
        moment=moment,
        people=list(server.people),
        locales=server.locales,
        places={name: place.id for name, place in server.places.items()},
        removed=server.removed,
        users=backend.users,
        channels=backend.channels,
        direct=backend.dm_channels,
        messages=backend.messages,
        webhooks=backend.webhooks,
        files=backend.cdn._blobs,
    )
    unfinished = file.with_suffix(".part")
    unfinished.write_text(saved.model_dump_json(), "utf-8")
    unfinished.replace(file)


def restore(server: PracticeServer, file: Path) -> datetime:
    """Load the saved server, and return the moment at which the game was left.

    Call it before the bot connects.
    """
    try:
        saved = SavedServer.model_validate_json(file.read_bytes())
    except (OSError, ValidationError):
        raise StoreError(f"cannot read {file}: delete it to play on without its posts") from None
    backend, guild = server.backend, server.backend.guilds[server.guild.id]
    for name in saved.people:
        server.person(name)
    backend.users |= {key: user for key, user in saved.users.items() if key not in backend.users}
    backend.channels |= saved.channels
    backend.dm_channels |= saved.direct
    backend.messages |= saved.messages
    backend.webhooks |= saved.webhooks
    backend.webhook_tokens |= {each.token: each.id for each in saved.webhooks.values()}
    backend.cdn._blobs |= saved.files
    in_guild = [each for each in backend.channels.values() if each.guild_id]
    guild.channel_ids = [each.id for each in in_guild if not each.is_thread]
    guild.thread_ids = [each.id for each in in_guild if each.is_thread]
    server.locales |= saved.locales
    server.removed |= saved.removed - set(backend.channels)
    existing = {name: key for name, key in saved.places.items() if key in backend.channels}
    server.places |= {name: server.handle(key) for name, key in existing.items()}
    server.here = server.handle(server.here.id)
    server.reader.news()
    return saved.moment
