"""A defence against a disguised NPC's kind counts, but only the GM is shown it."""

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
