"""Runs earlier releases from the repository's history, for the targets set against them."""

import io
import json
import sqlite3
import subprocess
import tarfile
from contextlib import closing

from benchmarks.processes import new_host
from tests.support.host import CRONISTA, GM, ROOT

COMMITS = {"1.0.0": "e95ecac", "1.1.0": "36ee0f5"}
_COLUMNS = "number, user_id, user_name, channel_id, room_id, made_at, undone_by"
_NEWER = ("filed", "searched", "clue-planted", "handout-added", "note-added", "private")
_IS_NEWER = " OR ".join(f"""events LIKE '%:"{each}"%'""" for each in _NEWER)


async def with_record_of(stack, home, source, channel):
    """Start 1.0.0 with that campaign's entries. A roll stands in for any that it cannot read."""
    host = await new_host(stack, home)
    unpack("1.0.0", home / "code")
    host.program = f"import sys; sys.path.insert(0, 'code'); {CRONISTA}"
    host.discord.takes_deprecated_answers = True
    await host.start()
    await host.discord.command(GM, "campaign create", channel=channel, name="Arkham", mode="pulp")
    theirs = f"""FROM source.entries
        WHERE campaign_id = (SELECT campaign_id FROM source.channels WHERE id = {channel})"""
    roll = f"""SELECT events {theirs} AND events LIKE '%"type":"rolled"%' LIMIT 1"""
    with closing(sqlite3.connect(host.database)) as connection, connection:
        connection.create_function("as_first_release", 1, _as_first_release)
        connection.executescript(
            f"""ATTACH '{source.database}' AS source;
            DELETE FROM main.entries;
            INSERT INTO main.entries (campaign_id, {_COLUMNS}, events)
            SELECT 1, {_COLUMNS},
            as_first_release(CASE WHEN {_IS_NEWER} THEN ({roll}) ELSE events END) {theirs}"""
        )
    return host


def _as_first_release(events):
    """Return an entry's events as 1.0.0 stored them, with plain names and first versions."""

    def plain(fields):
        if {"name", "id"} <= fields.keys() <= {"name", "id", "copy_of"}:
            return fields["name"]
        return {**fields, "version": 1} if "version" in fields else fields

    return json.dumps(json.loads(events, object_hook=plain))


def unpack(release, folder):
    """Extract a release's source from git into `folder`."""
    command = ["git", "archive", COMMITS[release]]
    archive = subprocess.check_output(command, cwd=ROOT)  # noqa: S603 - it is all written here
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
