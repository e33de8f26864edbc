"""Who can be acted on from where, and who can take or read a place."""

import pytest

from tests.support.game import PLAYERS_FIGHT

BOOK = "gm: /transcript format:markdown secrets:false"


@pytest.mark.parametrize(
    "step",
    [
        "bea: /attack target:Lena",
        "gm: /attack character:Zoog target:Lena",
        "bea: /heal targets:Lena amount:1",
        "bea: /item give name:Rope to:Lena",
        'bea: /cast spell:"cure light wounds" level:1 targets:Lena',
        "bea: /effect add name:Bless targets:Lena",
    ],
)
async def test_a_character_in_another_scene_is_out_of_reach(pathfinder, step):
    await pathfinder(
        PLAYERS_FIGHT, "bea: /item add name:Rope", "gm: /scene open name:Pit cast:Lena"
    )
    await pathfinder.refused(step, "Lena is not in this scene")


async def test_a_player_attacks_anothers_character_only_by_house_rule_or_confused(pathfinder):
    await pathfinder.refused("bea: /attack target:Lena", "players-deal-damage")
    await pathfinder("gm: /effect add name:Confused targets:Bruno")
    assert "Lena" in (await pathfinder("bea: /attack target:Lena")).public


async def test_nobody_founds_a_campaign_in_a_scene_or_a_private_line(pulp):
    await pulp("gm: /whisper to:Irene text:Hush", "gm: /scene open name:Docks cast:Tomás")
    for person, place in (("zed", "Docks"), ("ana", "🔒 Irene")):
        await pulp(f"in {place}")
        await pulp.refused(f"{person}: /campaign create name:Mine mode:du", "has a campaign")


def readers(game, name):
    simulator = game.table.discord
    members = game.env.backend.channels[simulator.place(name).id].thread_members
    return {person for person, actor in simulator.people.items() if actor.id in members}


async def test_someone_who_is_erased_is_taken_out_of_every_private_thread(pulp):
    await pulp("gm: /whisper to:Irene text:Hush", "gm: /scene open name:Crypt private:true")
    await pulp("ana: /privacy erase", "ana: press Erase my data for good")
    assert (readers(pulp, "🔒 Irene"), readers(pulp, "Crypt")) == ({"gm"}, {"gm", "bea"})


async def test_a_former_gm_is_taken_out_of_the_private_lines(pulp):
    await pulp("gm: /campaign gm user:cid", "gm: /whisper to:Irene text:Hush")
    await pulp("gm: /campaign gm user:cid remove:true")
    assert readers(pulp, "🔒 Irene") == {"gm", "ana"}


async def test_a_stranger_is_out_of_a_private_scene_before_the_next_roll(pulp):
    await pulp("gm: /scene open name:Crypt cast:Irene private:true", "in Crypt")
    simulator = pulp.table.discord
    pulp.env.backend.add_thread_member(simulator.here.id, simulator.person("bea").id)
    reply = await pulp("ana: /check ability:Stealth")
    assert ("Stealth" in reply.seen_by("bea"), "@bea" in reply.seen_by("gm")) == (False, True)


async def test_having_played_in_a_channel_does_not_outlast_the_right_to_read_it(pulp):
    await pulp(
        "gm: /campaign link channel:#aside", "in #aside", "ana: /post text:Kraken", "in main"
    )
    assert "Kraken" in (await pulp("bea: /search text:kraken")).private.partition("\n")[2]
    await pulp.bar("#aside", "ana")
    for step in ("/log", "/search text:kraken", "/recap since:3d", "/transcript"):
        assert "Kraken" not in (await pulp(f"ana: {step}")).seen_by("ana")


@pytest.mark.parametrize("fate", ["stays", "unlinked", "deleted", "imported"])
async def test_the_players_book_has_their_channels_and_never_the_gms(pulp, fate):
    await pulp.bar("#prep", "ana", "bea")
    for channel, text in (("#prep", "Kraken"), ("#side", "Tide")):
        await pulp("in main", f"gm: /campaign link channel:{channel}", "ana: /post text:Hello")
        await pulp(f"in {channel}", f"gm: /post text:{text}", "in main")
        if fate == "unlinked":
            await pulp(f"gm: /campaign link channel:{channel} remove:true")
        elif fate == "deleted":
            await pulp(f"remove {channel}")
    if fate == "imported":
        file = pulp.attach("c.json", await pulp.file("gm: /campaign export"))
        await pulp("in #new", f"gm: /campaign import {file}")
    await pulp('cid: /character create name:Cy sheet:"Health 5"', "gm: /campaign gm user:dan")
    for gm in ("gm", "dan"):
        book = await pulp.file(BOOK.replace("gm:", f"{gm}:"))
        assert ("Tide" in book, "Kraken" in book) == (True, False)


@pytest.mark.parametrize("place", ["Crypt", "🔒 Irene"])
async def test_a_change_made_in_a_private_thread_reaches_a_player_who_is_not_in_it(pulp, place):
    await pulp(
        "gm: /whisper to:Irene text:Hush", "gm: /scene open name:Crypt cast:Irene private:true"
    )
    await pulp(f"in {place}")
    hurt = (await pulp('gm: /damage targets:"Irene, Tomás" amount:3')).seen_by("bea")
    cursed = (await pulp('gm: /effect add name:Hex targets:"Irene, Tomás"')).seen_by("bea")
    lifted = (await pulp("gm: /effect remove name:Hex")).seen_by("bea")
    assert ("Health 8 → 5" in hurt, "Hex" in cursed, "Hex" in lifted) == (True, True, True)
    assert not any(word in hurt + cursed + lifted for word in ("Irene", "Crypt"))
    assert "Health 8 → 5" in (await pulp("in main", "bea: /recap")).private
