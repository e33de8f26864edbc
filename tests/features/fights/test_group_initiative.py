import re


def order(reply):
    return re.findall(r"^\*\*(.+?)\*\*", reply.post.text, re.MULTILINE)


async def test_the_enemies_share_one_roll_at_their_best_modifier_drawn_last(pathfinder):
    await pathfinder('gm: /npc create name:Slug sheet:"Init -2; AC 10; hp 5"', "dice d20=12,9,8")
    reply = await pathfinder('gm: /init start enemies:"Slug, Zoog" group:true')
    assert order(reply) == ["Lena", "Slug", "Zoog", "Bruno"]  # 14, then 8 + 3, then 10
    assert reply.post.text.count("**11**") == 2


async def test_a_round_is_two_blocks_and_newcomers_join_the_group(pathfinder):
    await pathfinder("gm: /campaign rule name:group-initiative value:on", "dice d20=12,9,8,20")
    await pathfinder("gm: /init start enemies:Zoog", "gm: /init add enemies:Zoog")
    assert "Up: Zoog, Zoog 2" in (await pathfinder("ana: /done")).public
    assert (await pathfinder("gm: /done")).pings == ["ana", "bea"]


async def test_the_option_overrides_the_house_rule(pathfinder):
    await pathfinder("gm: /campaign rule name:group-initiative value:on", "dice d20=12,9,20,2")
    reply = await pathfinder('gm: /init start enemies:"Zoog x2" group:false')
    assert order(reply) == ["Zoog 1", "Lena", "Bruno", "Zoog 2"]


async def test_enemies_who_do_not_roll_take_the_best_place_among_them(pulp):
    await pulp('gm: /npc create name:Rat sheet:"Health 2, Scuffling 1"')
    reply = await pulp('gm: /init start enemies:"Rat, Cultist" group:true')
    assert order(reply) == ["Irene", "Rat", "Cultist", "Tomás"]  # pools of 6, 5 and 4
