"""The private card that each player gets when a case ends."""

import pytest

IRENE = "Health 10, Stability 8, Sanity 8, Athletics 8, Psychoanalysis 4"


@pytest.mark.parametrize("on_her_line", [True, False])
async def test_what_is_done_from_the_card_is_kept_from_the_other_players(game, on_her_line):
    await game(
        "gm: /campaign create name:Test mode:pulp",
        f'ana: /character create name:Irene sheet:"{IRENE}"',
        'bea: /character create name:Tom sheet:"Health 8, Stability 6, Sanity 8"',
        'cid: /character create name:Cy sheet:"Health 8, Stability 6, Sanity 8"',
        "gm: /sanity revelation target:Irene loss:2",
        "gm: /case end proof:false",
    )
    await game.refused("ana: choose 6 each", "GM alone")
    await game("gm: choose 2 each")
    await game.refused("gm: choose 2 each", "That button")
    await game("in Irene" if on_her_line else "ana: press My options")
    for step in (
        "ana: press Deny it all",
        "ana: press Change my sources",
        "ana: fill sources:Clara",
        "ana: press Improve",
        "ana: choose Athletics 8 → 9",
        "ana: choose Law 0 → 1",
        "ana: choose Tom",
        "ana: press Treat, spending 3",
    ):
        assert "Irene" not in (await game(step)).seen_by("cid")
    await game.refused("ana: choose Law 0 → 1", "no point left")
    await game.refused("ana: choose Tom", "has had")
    expected = {"sanity": 7, "athletics": 9, "law": 1, "xp": 0, "psychoanalysis": 1}
    stats = (await game.export("Irene"))["stats"]
    assert {key: stats[key]["value"] for key in expected} == expected
    log = (await game("in main", "cid: /log")).private
    assert not any(word in log for word in ("denies", "improves", "treats", "Sources"))


async def test_a_case_that_ends_in_a_private_scene_ends_for_the_whole_table(game):
    await game(
        "gm: /campaign create name:Test mode:purist",
        f'ana: /character create name:Irene sheet:"{IRENE}"',
    )
    await game.refused("bea: /act", "no character")
    await game(
        "bea: press Join",
        'bea: fill name:Tom sheet:"Health 8, Stability 6, Sanity 8"',
        "gm: /scene open name:Docks cast:Tom",
        "gm: /scene open name:Crypt cast:Irene private:true",
        "in Crypt",
    )
    assert "Case 1 is closed" in (await game("gm: /case end")).seen_by("bea")
    await game("gm: /scene close", "in main", "ana: /act", "ana: press Between cases")
    treated = await game("ana: choose Tom", "dice d6=1", "ana: press Treat, spending 3")
    assert "4 against 4: success" in treated.seen_by("bea").replace("*", "")


async def test_everyday_weapons_can_be_named_in_an_attack_and_on_a_sheet(game):
    sheet = "Salud 9, Escaramuza 4, Armas 4, Ataques: Puño americano, bastón, hacha, derringer"
    read = await game(
        "gm: /campaign create name:Test mode:pulp",
        f'gm: /npc create name:Thug sheet:"{sheet}"',
    )
    for weapon in (
        "americano -1 (Scuffling)",
        "bastón -1 (Weapons)",
        "hacha +0 (Weapons)",
        "derringer +0 (Firearms)",
    ):
        assert weapon in read.private.replace("\\", "")
    await game(
        f'ana: /character create name:Irene sheet:"{IRENE}, Weapons 2"',
        "gm: /init start enemies:Thug aggressor:Irene",
        "dice d6=6,4",
    )
    post = (await game("ana: /attack target:Thug weapon:hatchet")).public
    assert ("· hatchet →" in post, "d6 (4) = **4**" in post) == (True, True)
    assert await game.stat("Thug", "health") == 9 - 4
