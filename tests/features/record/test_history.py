import re

import pytest

SECRETS = ("Marsh", "Paranoia", "Shoggoth", "pickpocket", "against 7")


@pytest.fixture
async def played(pulp):
    await pulp(
        "gm: /clue plant ability:Occult text:Marsh",
        "gm: /sanity illness target:Irene kind:paranoia",
        'gm: /npc create name:Shoggoth sheet:"Health 30"',
        'bea: /roll dice:"d6 pickpocket" secret:true',
        "gm: /call ability:Stealth difficulty:7 hidden:true targets:Irene",
        "ana: press Spend 1",
        'ana: /post text:"She slips inside."',
    )
    return pulp


def numbers(reply):
    return [int(number) for number in re.findall(r"-# #(\d+)", reply.private)]


async def test_the_log_shows_each_reader_only_what_they_may_know(played):
    for person, known in (("gm", SECRETS), ("bea", ("pickpocket",)), ("ana", ())):
        text = (await played(f"{person}: /log")).private
        assert tuple(secret for secret in SECRETS if secret in text) == known
        assert "She slips inside." in text


@pytest.mark.parametrize(
    ("options", "found"),
    [
        ("kind:posts", [11]),
        ("kind:rolls", [8, 10]),
        ("kind:changes", [10]),
        ("character:Tomás", [3, 8]),
        ("user:ana kind:rolls", [10]),
    ],
)
async def test_the_log_is_filtered(played, options, found):
    assert numbers(await played(f"ana: /log {options}")) == found


async def test_the_log_has_pages_that_keep_their_filter_across_a_restart(pulp):
    await pulp(*["ana: /roll dice:d6", "bea: /roll dice:d6"] * 11)
    assert numbers(await pulp("gm: /log user:ana")) == list(range(7, 26, 2))
    assert numbers(await pulp("restart", "gm: press Older")) == [2, 5]
    assert numbers(await pulp("gm: press Newer"))[-1] == 25
    assert "nothing like that" in (await pulp("gm: /log page:9")).private


async def test_what_happened_in_another_channel_is_read_only_by_those_who_can_see_it(pulp):
    await pulp.bar("#aside", "ana")
    await pulp(
        "gm: /campaign link channel:#aside",
        "in #aside",
        "bea: /post text:Betrayal",
        "in cellar",
        "bea: /post text:Rats",
        "in main",
    )
    for person, knows in (("ana", False), ("bea", True), ("gm", True)):
        text = (await pulp(f"{person}: /log")).private + await pulp.file(f"{person}: /transcript")
        assert (text.count("Betrayal"), text.count("Rats")) == (2 * knows, 2)


@pytest.mark.parametrize("chosen", ["html", "markdown", "bbcode"])
async def test_a_transcript_has_the_gms_secrets_or_those_that_a_player_asks_for_and_knows(
    played, chosen
):
    for step, known in (
        ("gm: /transcript", SECRETS),
        ("gm: /transcript secrets:false", ()),
        ("bea: /transcript", ()),
        ("bea: /transcript secrets:true", ("pickpocket",)),
        ("ana: /transcript secrets:true", ()),
    ):
        text = await played.file(f"{step} format:{chosen}")
        assert tuple(secret for secret in SECRETS if secret in text) == known
        assert all(
            each in text
            for each in ("Monday, January 4, 2027", "She slips inside.", "played by ana")
        )


RENAME = "ana: /character set stat:Name value:Ivy"
CHECK = "/check ability:Stealth"


async def test_the_log_follows_a_character_and_not_her_name(pulp):
    await pulp(f"ana: {CHECK}", RENAME, f"ana: {CHECK}")
    await pulp('cid: /character create name:Irene sheet:"Health 5"', f"cid: {CHECK}")
    assert numbers(await pulp("bea: /log character:Ivy")) == [2, 5, 6, 7]
    assert numbers(await pulp("bea: /log character:Irene")) == [8, 9]
    await pulp("gm: /undo since:8")
    await pulp("gm: /undo", "gm: /undo")
    assert numbers(await pulp("bea: /log character:Irene")) == [2, 5, 6, 7, 11, 12]


async def test_copies_in_two_fights_keep_their_own_entries_and_the_gm_has_them_all(pulp):
    await pulp(
        "gm: /init start enemies:Cultist party:Irene", "gm: /damage targets:Cultist amount:1"
    )
    await pulp("in cellar", "gm: /init start enemies:Cultist party:Tomás")
    assert numbers(await pulp("bea: /log character:Cultist")) == [7]
    assert numbers(await pulp("gm: /log character:Cultist")) == [4, 5, 6, 7]
    assert numbers(await pulp("in main", "ana: /log character:Cultist")) == [5, 6]
