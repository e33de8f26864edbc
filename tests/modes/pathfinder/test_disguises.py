"""Whatever depends on a disguised NPC's kind counts, but only the GM is shown it."""

import re

import pytest

NURSE = (
    "CE Medium undead\\nMelee claw +5 (1d4 plus paralysis (1 round, DC 13))\\nKnown as: The nurse"
)


async def test_a_bonus_to_ac_cmd_or_a_save_against_a_disguised_foe_counts_unseen(duel):
    game = await duel(foe=NURSE)
    await game('ana: /cast spell:"Protection from evil" level:5 using:none', "ana: /done")

    async def played(*steps):
        reply = await game(*steps)
        assert "Protection from evil" in (await game("gm: press For the GM")).private
        post = next(each.text for each in reply.messages if each.readers is None)
        assert "Protection" not in post
        return post.replace("*", "")

    # 11 + 5 misses AC 15 + 2 by 1, and 13 + 4 misses CMD 17 + 2 by 2.
    assert "14 against 15: failure" in await played("dice d20=11", "gm: /attack target:Mara")
    tripped = await played("dice d20=13", "gm: /attack target:Mara manoeuvre:trip")
    assert "15 against 17: failure" in tripped
    # Her Fortitude of 8 + 3 reaches DC 13 only with the ward's 2.
    assert "= 11: success" in await played("dice d20=15,8 d4=1", "gm: /attack target:Mara")
    # So does her Will of 8 + 3, and no public DC belies that.
    saved = await played("dice d20=8", 'gm: /save kind:Will dc:13 targets:Mara foe:"The nurse"')
    assert "= 11: success" in saved
    assert "difficulty" not in saved


@pytest.mark.parametrize(("alignment", "hp"), [("CE", 20), ("LG", 29)])
async def test_a_smite_reads_the_same_whatever_a_disguised_foe_is(duel, alignment, hp):
    foe = f"{alignment} Medium humanoid\\nDR 5/magic\\nKnown as: The nurse"
    game = await duel(foe=foe, hero="Special Attacks smite evil 1/day")
    smitten = await game('ana: /use name:"smite evil" targets:"The nurse"')
    assert "+4 damage vs evil" in smitten.public
    hit = await game("dice d20=10 d6=4", 'ana: /attack target:"The nurse"')
    assert "Damage: 1d6 (4) + 2 = **6**" in hit.public
    assert "in all" not in hit.public
    # The evil one takes 6 + 4 past its DR, and the other 6 - 5.
    assert f"{hp}/30" in (await game("gm: /init show")).private


async def seen_and_secret(game, *steps):
    """Gives the last step's post without its entry number, and what is behind the GM's button."""
    post = next(each for each in (await game(*steps)).messages if each.readers is None)
    secret = (await game("gm: press For the GM")).private
    return re.sub(r" · #\d+|\*", "", post.text).splitlines()[2:], secret


@pytest.mark.parametrize(
    ("kind", "is_spared", "hp"),
    [
        ("N Medium humanoid", False, 28),
        ("CE Medium undead", True, 27),
        ("CE Medium outsider\\nSR 9\\nImmune mind-affecting", True, 25),
    ],
)
async def test_a_spell_reads_the_same_whatever_a_disguised_foe_is(duel, kind, is_spared, hp):
    game = await duel(foe=f"{kind}\\nKnown as: The nurse")

    def cast(spell, dice="", targets="The nurse"):
        step = f'ana: /cast spell:"{spell}" targets:"{targets}" level:5 using:none reaction:true'
        return seen_and_secret(game, f"dice {dice or 'd20=19,19'}", step)

    post, secret = await cast("Hold person")
    assert post == ["The nurse · Will · success"]
    assert ("unaffected" in secret) == is_spared
    post, _ = await cast("Ghoul touch")
    assert post[:2] == [
        "d20 (19) + 5 = 24 (Touch, Flat-footed): success",
        "The nurse · Fortitude · success",
    ]
    # She saves for half: of 2d8 halved if neutral, of 2d8 if evil, and of 5d6 if an evil outsider.
    post, _ = await cast("Holy smite", "d20=19,19 d8=4,4,3,3 d6=2,2,2,2,2")
    assert post[:2] == ["The nurse · Will · success", "Damage: (2d8 (4, 4)) ÷ 2 = 4"]
    assert f"{hp}/30" in (await game("gm: /init show")).private
    post, _ = await cast("Bless", targets="Mara, The nurse")
    assert post[1].startswith("On Mara, The nurse")
    await game("ana: /done", "dice d20=2", "gm: /attack target:Mara manoeuvre:trip")
    assert ("Bless" in (await game("gm: press For the GM")).private) != is_spared


async def test_a_healing_channel_names_a_disguised_undead_and_leaves_it_as_it_was(duel):
    game = await duel(foe=NURSE, hero="Special Attacks channel positive energy 3/day (DC 12, 2d6)")
    await game("gm: /damage targets:Foe amount:9", "dice d6=3,3")
    post, secret = await seen_and_secret(game, 'ana: /use name:channel targets:"Mara, The nurse"')
    assert post[-1] == "Mara, The nurse · Healing: 2d6 (3, 3) = 6"
    assert "unaffected" in secret
    assert "21/30" in (await game("gm: /init show")).private
