"""From `/campaign create` to the first round of posts."""

import pytest

CREATE = "gm: /campaign create name:Test mode:pulp"
JOIN = ("ana: press Join", 'ana: fill name:Irene sheet:"Health 10"')


def ticks(reply):
    """Of time zone, simply typing, NPCs, players and opening."""
    return "".join(line[0] for line in reply.private.split("\n") if line[0] in "✅⬜")


async def test_a_game_begins_with_one_command(game):
    created = await game(CREATE)
    assert (created.post.buttons, ticks(created)) == (["Join", "No sheet yet"], "⬜⬜⬜⬜⬜")
    assert "Getting started" not in created.seen_by("ana")
    assert "**Irene** joins the party" in (await game(*JOIN)).public
    opened = await game("gm: press Open the story", "gm: fill text:Rain on the pier.")
    assert (opened.post.text, opened.pings) == ("Rain on the pier.", ["ana"])
    assert (await game("ana: say I knock.")).pings == ["gm"]
    assert (await game("gm: say Nobody answers.")).pings == ["ana"]


async def test_each_step_is_ticked_off_where_the_list_stands(game):
    await game(CREATE, "restart")
    zone = await game("gm: press Time zone", "gm: fill timezone:ciudad de mexico")
    assert (ticks(zone), "America/Mexico\\_City" in zone.private) == ("✅⬜⬜⬜⬜", True)
    assert [each.edited for each in zone.messages if each.to] == [True]
    assert ticks(await game("gm: press Simply type")) == "✅✅⬜⬜⬜"
    npc = await game("gm: press Add an NPC", 'gm: fill name:Ghoul sheet:"Health 7"')
    assert (ticks(npc), npc.seen_by("ana")) == ("✅✅✅⬜⬜", "")
    invited = await game(*JOIN, "gm: press Invite again")
    assert (ticks(invited), invited.post.buttons) == ("✅✅✅✅⬜", ["Join", "No sheet yet"])
    assert ticks(await game("gm: press Open the story", 'gm: fill text:""')) == "✅✅✅✅✅"
    assert (await game("ana: say I knock.")).post.author == "Irene"


async def test_help_is_the_checklist_until_play_begins_and_then_leads_to_it(game):
    assert ticks(await game(CREATE, "gm: /roll dice:d6", "gm: /help")) == "⬜⬜⬜⬜⬜"
    assert ticks(await game(*JOIN, "gm: /turn wait", "gm: /help")) == ""
    assert ticks(await game("gm: choose Getting started")) == "⬜⬜⬜✅✅"


async def test_a_step_that_the_bot_may_not_take_is_left_out(game):
    assert "Simply type" not in (await game("deny manage_messages", CREATE)).buttons


async def test_a_step_that_cannot_be_taken_says_why(game):
    await game(CREATE)
    await game.refused("gm: press Open the story", "Nobody has joined")
    await game("gm: press Time zone")
    await game.refused("gm: fill timezone:Innsmouth", "Try your capital")
    await game(*JOIN, "gm: press Open the story")
    await game.refused("gm: fill text:Rain [[1d0]]", "Rain [[1d0]]")


@pytest.mark.parametrize("button", ["Invite again", "Simply type", "Open the story"])
async def test_the_list_of_a_former_gm_does_nothing(game, button):
    await game(CREATE, *JOIN, "gm: /campaign gm user:ana", "ana: /campaign gm user:gm remove:true")
    await game.refused(f"gm: press {button}", "for the GM alone")


async def test_join_gives_back_a_sheet_that_is_refused(game):
    await game(CREATE, *JOIN, "bea: press Join")
    await game.refused('bea: fill name:Irene sheet:"Health 8"', "Health 8")


async def test_join_waits_for_the_gm_at_a_table_that_is_not_open(game):
    asked = await game(CREATE, "gm: /campaign rule name:open-table value:off", *JOIN)
    assert (asked.pings, "Approve" in asked.buttons) == (["gm"], True)


@pytest.mark.parametrize(("waited_for", "pinged"), [("party", "ana bea eva"), ("Irene", "ana")])
async def test_a_latecomer_is_called_from_the_next_round_if_everyone_is(pulp, waited_for, pinged):
    await pulp(f"gm: /turn wait targets:{waited_for} repeat:true")
    await pulp("eva: press Join", 'eva: fill name:Luz sheet:"Health 5"')
    assert (await pulp("ana: say Hi.", "bea: say Hi.", "gm: say Go on.")).pings == pinged.split()
