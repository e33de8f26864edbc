from datetime import UTC, datetime

import discord

EDIT = "/channels/*/messages/*"


def pinned(game):
    return [message.content for message in game.table.discord.here.pinned_messages()]


async def test_the_tracker_is_one_pinned_message_edited_in_place(fight):
    await fight(
        'gm: /init note enemy:Zoog text:"bites the lamp"', "gm: /damage targets:Zoog amount:5"
    )
    reply = await fight("restart", "bea: /done")
    due = int(datetime(2027, 1, 6, 9, tzinfo=UTC).timestamp())
    assert [message.edited for message in reply.messages] == [False, True]
    assert pinned(fight) == [
        "⚔️ **Round 1**\n"
        "▶️ **Lena** · hp 22/22, AC 15 · Flat-footed\n"
        "✅ Bruno · hp 30/30, AC 17\n"
        "▫️ Zoog · badly wounded · Flat-footed\n"
        "-# ↳ will probably: bites the lamp\n"
        f"Due <t:{due}:f> (<t:{due}:R>)"
    ]
    await fight("gm: /init end")
    assert pinned(fight) == []


async def test_only_the_gm_is_shown_the_enemies_numbers(fight):
    assert "Zoog · hp 9/9, AC 14" in (await fight("gm: press Show all")).private
    assert "Zoog · unhurt" in (await fight("ana: /init show")).private


async def test_a_deleted_tracker_is_posted_again_at_once(fight):
    reply = await fight("gm: delete ▫️ Zoog")
    assert ("Round 1" in reply.tracker, reply.pings, len(pinned(fight))) == (True, [], 1)


async def test_a_tracker_deleted_unnoticed_is_posted_again_at_the_next_change(fight):
    fight.env.inject_error("PATCH", EDIT, status=404, code=10008)
    assert [message.edited for message in (await fight("ana: /done")).messages] == [False, False]
    assert [message.edited for message in (await fight("bea: /done")).messages] == [False, True]


async def test_an_edit_that_failed_never_overwrites_a_newer_one(fight):
    fight.env.inject_error("PATCH", EDIT)
    await fight("ana: /done", "bea: /done")
    assert (await fight("wait 1h")).messages == []
    assert "▶️ **Zoog**" in pinned(fight)[0]


async def test_without_the_right_to_pin_all_else_works(pathfinder):
    pathfinder.env.inject_error("*", "/channels/*/pins/*", status=403, code=50013, times=None)
    await pathfinder("dice d20=15,12,5", "gm: /init start enemies:Zoog")
    assert (pinned(pathfinder), (await pathfinder("ana: /done")).messages[1].edited) == ([], True)
    await pathfinder("gm: /init end")
    assert pathfinder.query("SELECT * FROM posts") == []


async def test_a_hundred_combatants_fit_and_whoever_is_up_stays_in_view(pathfinder):
    name = "Z" + "*" * 60
    await pathfinder(f'gm: /npc create name:{name} sheet:"Init +50; hp 1"', "dice d20=2,2")
    await pathfinder("gm: /campaign rule name:initiative-fumble value:off")
    await pathfinder(
        f'gm: /init start enemies:"{name} x98"', f'gm: /init note enemy:enemies text:"{"n" * 500}"'
    )
    tracker = (await pathfinder("gm: /done")).tracker
    assert len(tracker) <= 2000
    assert all(shown in tracker for shown in ("▶️ **Lena**", "▶️ **Bruno**", "more under Show all"))
    assert (await pathfinder("ana: press Show all")).private.count("unhurt") == 98


async def test_a_gm_is_warned_if_the_bot_could_not_post_reminders(game):
    simulator = game.table.discord
    muted = discord.PermissionOverwrite(view_channel=False)
    backend = game.env.backend
    channel = simulator.guild.create_text_channel(
        "muted", overwrites={simulator.guild.default_role: muted}
    )
    backend.get_guild(simulator.guild.id).owner_id = simulator.person("gm").id
    for role in backend.get_guild(simulator.guild.id).roles.values():
        role.permissions &= ~discord.Permissions(administrator=True).value
    simulator.places["#muted"] = channel
    reply = await game("in #muted", "gm: /campaign create name:Quiet mode:du")
    assert "reminders will not arrive" in reply.private
