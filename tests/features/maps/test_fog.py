"""The same game is played twice with different things out of sight, and must look the same."""

import re

from tests.support.battles import BRUTE, DOOR, FOE, TWO_ROOMS, Battle, opening
from tests.support.game import Reply

ROOMS = opening(ground=f'layout:"{TWO_ROOMS}"')
LURKER = f'gm: /npc create name:Lurker sheet:"{BRUTE}; {FOE}"'
# Three rooms in a row, with doors at E3 and H4, and a closet at K3.
SUITE = r"############\n#...#..#..##\n#...+..#..+#\n#...#..+..##\n#...#..#..##\n############"
_EITHER = re.compile(r"\{([^|]*)\|([^}]*)\}")


async def seen_in_both_worlds(game, *steps):
    """Play `{one|other}` each way in a channel of its own, and return what ana sees in both."""
    worlds = []
    for world in (1, 2):
        await game(f"in #world{world}")
        seen = []
        for step in steps:
            answer = await game.table.play(_EITHER.sub(rf"\{world}", step))
            assert answer.error is None, (step, answer.error)
            assert step.startswith("ana") or "⚠" not in str(answer.messages), (step, answer)
            own = [m for m in answer.messages if m.readers is None or "ana" in m.readers]
            shown = [
                (m.text.replace(f"world{world}", ""), m.buttons, m.menus, m.pings) for m in own
            ]
            seen.append((step, shown, list(game.uploads(Reply(own)).values())))
        seen.append(("to", await game.suggestions("ana", "move", "to"), []))
        seen.append(("target", await game.suggestions("ana", "attack", "target"), []))
        worlds.append(seen)
    for one, other in zip(*worlds, strict=True):
        assert one[:2] == other[:2]
        assert one[2] == other[2], f"the picture after {one[0]}"
    return str([each[1] for each in worlds[0]])


async def test_an_enemy_that_nobody_has_seen_changes_nothing(game):
    seen = await seen_in_both_worlds(
        game,
        *ROOMS,
        LURKER,
        "gm: /map mark squares:I2:S5 as:hidden",
        'gm: /map place targets:"Ada, Bo, Brute, Lurker" at:"B6, G6, B2, {I4|S2}"',
        "dice d20=20,19,3,2",
        'gm: /init start enemies:"Brute, Lurker"',
        "ana: /move to:Lurker",
        "ana: /move to:I4",
        "ana: /attack target:Lurker",
        "ana: press Act",
        "ana: press Move…",
        "ana: /cast spell:fireball at:Lurker",
        "ana: /cast spell:fireball at:I6",  # it would catch Bo, and in one world the Lurker
        "ana: press Go ahead",
        "ana: /cast spell:fireball at:L6",
        "gm: /done character:party",
        "gm: /done character:Brute",
        "ana: /move character:enemies to:C3",
        "gm: /map place targets:Lurker at:{S2|S3}",
        "gm: /attack character:Lurker target:Ada",  # it does not get there
    )
    assert "Fireball" in seen
    assert "**Lurker**" not in seen


async def test_an_enemy_that_has_left_sight_acts_unseen(game):
    seen = await seen_in_both_worlds(
        game,
        *ROOMS,
        'gm: /map place targets:"Ada, Bo, Brute" at:"B2, B3, G5"',
        "dice d20=20,19,2",
        "gm: /init start",
        "gm: /done character:party",
        "gm: /move to:I3",
        "gm: /move to:{I2|K2}",
        'gm: /cast spell:{"shield of faith"|bless}',
        "gm: /damage targets:Brute amount:{1|40}",
        "gm: /effect add name:{prone|shaken} targets:Brute",
        "gm: /map place targets:Brute at:{S2|J2}",
        "gm: /done",
        "ana: /attack target:Brute weapon:longbow",
        "ana: /move to:Brute",
        "ana: /init show",
        "ana: /effect list",
        "ana: press Act",
        "ana: /map show",
        "ana: /log",
        "ana: /recap",
    )
    assert "moves out of sight" in seen
    assert "Nobody can see Brute" in seen


async def test_a_hiding_enemy_and_a_lock_show_in_no_path_bonus_or_option(game):
    await seen_in_both_worlds(
        game,
        *opening(ground=f'layout:"{DOOR}"'),
        LURKER,
        "gm: /map mark squares:E3 as:{locked|door}",
        'gm: /map place targets:"Ada, Bo, Brute" at:"C2, B4, D2"',
        "dice d20=20,19,3,2",
        "gm: /init start enemies:Brute unseen:Lurker",
        "gm: /map place targets:Lurker at:{B2|D4}",
        "ana: press Act",
        "ana: press Move…",
        "gm: /done character:party",
        "dice d20=2",
        "gm: /attack character:Brute target:Ada",  # the Lurker would flank in one world
        "gm: /init end",
        "ana: /map show",
    )


async def test_an_unseen_enemy_that_blocks_or_strikes_stops_the_move_and_shows(game):
    battle = Battle(game)
    await battle(
        *opening(
            ground=r'layout:"............\n############"', foe=f"{BRUTE}; Feats Combat Reflexes"
        ),
        'gm: /map place targets:"Ada, Bo" at:"B1, A1"',
        "dice d20=20,19,2",
        "gm: /init start unseen:Brute",
    )
    assert not await battle("gm: /map place targets:Brute at:F1")
    post = await battle("ana: /move to:H1")
    assert "unseen is in the way" in post
    assert "**Brute** appears" in post
    assert await battle.square("Ada") == "E1"
    await battle("gm: /undo", "gm: /map mark squares:A2:L2 as:floor")
    await battle.place(Brute="E2")
    post = await battle("dice d20=2", "ana: /move to:H1")
    assert "attack of opportunity" in post
    assert "**Brute** appears" in post
    assert await battle.square("Ada") == "D1"


async def test_an_enemy_that_shoots_from_the_dark_is_heard_of_but_not_placed(game):
    battle = await Battle(game).start("A1, A2, M1")
    await battle("gm: /map mark squares:K1:T12 as:hidden")
    await battle.to_the_enemies()
    post = await battle("dice d20=15 d6=3", "gm: /attack target:Ada weapon:shortbow")
    assert "shortbow → **Ada**" in post
    assert "M1" not in post
    assert await battle.hp("Ada") == 57


async def test_the_party_plans_on_what_it_last_saw_until_a_move_meets_the_change(game):
    seen = await seen_in_both_worlds(
        game,
        *opening(ground=f'layout:"{SUITE}"'),
        "gm: /map mark squares:A1:L6 as:shown",
        "gm: /map mark squares:K3 as:locked",
        'gm: /map place targets:"Ada, Bo" at:"J3, B2"',
        "ana: /move to:K3",
        "gm: /map place targets:Ada at:B3",
        "gm: /map mark squares:{G2|K3} as:{wall|unlocked}",
        "gm: /map mark squares:{H3|H4} as:{floor|open}",
        "gm: /map mark squares:{F4|I2} as:{door|difficult}",
        "ana: /map show",
        "ana: /act",
        "ana: press Move…",
        "ana: /move to:K3",
        "ana: /move to:H3",
        "ana: /move to:C4",
    )
    assert "is locked" in seen
    battle = Battle(game)
    await battle("in #world1", "gm: /map mark squares:F2:J5 as:hidden")
    post = await battle("ana: /move to:G2")
    assert "not as the party last saw it" in post
    assert await battle.square("Ada") == "F3"
    await game.refused("ana: /move to:G2", "no way")


async def test_numbers_tell_nothing_of_the_enemies_that_are_unseen(game):
    seen = await seen_in_both_worlds(
        game,
        *ROOMS,
        'gm: /map place targets:"Ada, Bo, Brute x{2|4}" at:"B2, B3, G2, {|I2, J2, }S2"',
        "dice d20=20,19,5,{|2,3,}4",
        'gm: /init start enemies:"Brute x{2|4}"',
        'gm: /map place targets:"Brute {2|4}" at:G4',
        "ana: /init show",
    )
    assert "**Brute 2** appears" in seen
    assert "Brute 1" not in seen


async def test_an_enemy_that_falls_out_of_sight_is_missed_nowhere(game):
    seen = await seen_in_both_worlds(
        game,
        *ROOMS,
        'gm: /map place targets:"Ada, Bo, Brute x3" at:"B2, B3, G2, G3, G4"',
        "dice d20=20,19,4,3,2",
        "gm: /init start",
        'gm: /map place targets:"Brute 2, Brute 3" at:"J2, K2"',
        'gm: /damage targets:"Brute 2" amount:{1|99}',
        "gm: /done character:party",
        "ana: /init show",
        "ana: /act",
        "ana: /move to:C2",
        'gm: /map place targets:"Brute 1" at:L2',
        "gm: /done character:enemies",
        'ana: /attack target:"Brute 2"',
        "ana: /act",
        "ana: press Attack…",
        'ana: /cast spell:"magic missile" targets:"Brute 2"',
        "ana: /cast spell:fireball targets:enemies",
    )
    assert "Brute 2" in seen


async def test_outside_a_fight_an_npc_is_named_only_while_it_is_seen(game):
    battle = Battle(game)
    await battle(*ROOMS, 'gm: /map place targets:"Ada, Brute" at:"B2, S2"')
    for step in (
        "damage amount:3 targets",
        "cast spell:bless character",
        "check ability:Will character",
    ):
        assert not await battle(f"gm: /{step}:Brute")
    post = await battle('gm: /effect add name:shaken targets:"Ada, Brute"')
    assert "Ada" in post
    assert "Brute" not in post
    await battle.place(Brute="C2")
    assert "Brute" in await battle("gm: /damage amount:3 targets:Brute")
