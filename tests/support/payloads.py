"""Builds the payloads that Discord sends, with only the fields that discord.py needs."""

GUILD, CHANNEL = 100, 200
BOT = {"id": "1", "username": "Cronista", "discriminator": "0", "avatar": None, "bot": True}
APPLICATION = {
    "id": "1",
    "name": "Cronista",
    "description": "",
    "icon": None,
    "owner": BOT,
    "bot_public": True,
    "bot_require_code_grant": False,
    "verify_key": "",
}
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


def user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def channel(channel_id):
    return {"id": str(channel_id), "type": 0, "name": "table", "position": 0}


def thread(thread_id, private=False):
    metadata = {
        "archived": False,
        "auto_archive_duration": 60,
        "archive_timestamp": "2027-01-01T00:00:00+00:00",
    }
    return {
        "id": str(thread_id),
        "type": 12 if private else 11,
        "name": "post",
        "parent_id": str(CHANNEL),
        "thread_metadata": metadata,
        "message_count": 0,
        "member_count": 0,
        "owner_id": "1",
    }


def message(message_id, channel_id, author=BOT, **fields):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "guild_id": str(GUILD),
        "author": author,
        "content": "",
        "type": 0,
        "edited_timestamp": None,
        **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
        **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
        **fields,
    }


def attachment(attachment_id, filename, size, url):
    return {"id": attachment_id, "filename": filename, "size": size, "url": url, "proxy_url": url}


def command(name, options, **of_each):
    """Return the type and data of a slash-command interaction.

    `of_each` holds fields to add to each option that is a string, an integer or a boolean.
    """
    root, *nested = name.split()
    given, resolved = [], {"attachments": {}, "users": {}, "channels": {}}
    for key, value in options.items():
        if isinstance(value, dict):
            kind, among = (11, "attachments") if "filename" in value else (6, "users")
            kind, among = (7, "channels") if "position" in value else (kind, among)
            resolved[among][value["id"]] = value
            given.append({"name": key, "type": kind, "value": value["id"]})
        else:
            given.append(
                {"name": key, "type": _OPTION_TYPES[type(value)], "value": value, **of_each}
            )
    for each in nested:
        given = [{"name": each, "type": 1, "options": given}]
    return {
        "type": 2,
        "data": {"id": "2", "name": root, "type": 1, "options": given, "resolved": resolved},
    }


def autocomplete(name, typed):
    return command(name, typed, focused=True) | {"type": 4}


def tap(post, label):
    """Return the type, data and message of the interaction for pressing a post's button."""
    rows = post["components"]
    button = next(each for row in rows for each in row["components"] if each["label"] == label)
    return {
        "type": 3,
        "data": {"custom_id": button["custom_id"], "component_type": 2},
        "message": message(3, CHANNEL, components=rows),
    }


def interaction(interaction_id, user_id, guild, place, what):
    """Return a whole interaction in channel `place`, with the type and data in `what`."""
    member = {"roles": [], "joined_at": None, "deaf": False, "mute": False, "flags": 0}
    return {
        "id": str(interaction_id),
        "application_id": "1",
        "token": str(interaction_id),
        "version": 1,
        "guild_id": str(guild),
        "channel": place,
        "member": {**member, "user": user(user_id), "permissions": "0"},
        "app_permissions": str((1 << 53) - 1),
        "locale": "en-US",
        "attachment_size_limit": 10 << 20,
        **what,
    }
