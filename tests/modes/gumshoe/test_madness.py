import pytest

from tests.support.game import PLAYERS_FIGHT

MEGALOMANIA = "gm: /sanity illness kind:megalomania"
OBSESSION = "gm: /sanity illness target:Irene kind:obsession"


def as_posted(reply):
    """Without the entry's number."""
    return [(m.to, m.text.replace(m.text.split("\n")[0], ""), m.buttons) for m in reply.messages]


@pytest.mark.parametrize(
    ("ability", "true", "false", "steps"),
    [
        ("Athletics", "2", "5", ["ana: /check ability:Athletics"]),
        ("Athletics", "6", "6", ["ana: /check ability:Athletics difficulty:8"]),
        ("Athletics", "6,4", "3,4", ["gm: /save kind:Athletics targets:Irene damage:1d6"]),
        (
            "Athletics",
            "1,1",
            "4,1",
            ["ana: /contest start ability:Athletics opponent:Cultist spends:0"],
        ),
        ("Firearms", "2,5", "4,5", ["ana: /attack target:Tomás"]),
        ("Psychoanalysis", "1", "3", ["ana: /psychoanalysis calm target:Tomás spend:1"]),
        ("Psychoanalysis", "1", "3", ["ana: /psychoanalysis lucidity target:Tomás"]),
        ("First Aid", "1", "1", ["ana: /aid target:Tomás points:1"]),
    ],
)
async def test_a_megalomaniacs_post_is_just_that_of_a_sane_one(pulp, ability, true, false, steps):
    await pulp(PLAYERS_FIGHT)
    await pulp(
        f'ana: /character set stat:"{ability}" value:8/8',
        "gm: /damage targets:Tomás amount:2",
        "gm: /stability drive target:Tomás strength:soft followed:false",
    )
    patient = await pulp.export("Tomás")
    sane = await pulp(f"dice d6={false}", *steps)
    await pulp("gm: /undo", f'{MEGALOMANIA} target:Irene ability:"{ability}"')
    mad = await pulp(f"dice d6={true}", *steps)
    assert [each for each in as_posted(mad) if each[0] != "gm"] == as_posted(sane)
    assert await pulp.export("Tomás") == patient
    assert "Megalomania" not in (await pulp("ana: /log")).private


async def test_the_gm_learns_the_true_roll_with_their_next_command_and_in_the_log(pulp):
    await pulp(f"{MEGALOMANIA} target:Irene ability:Firearms", "dice d6=2")
    await pulp("ana: /check ability:Firearms", "gm: say The shot rings out.", "restart")
    assert "true roll: d6 (2)" in (await pulp("gm: /log")).private
    told = await pulp("gm: /roll dice:1d4")
    assert ("#6 · Megalomania" in told.private, "d6 (2)" in told.private) == (True, True)
    assert (told.buttons, (await pulp("gm: /roll dice:1d4")).private) == ([], "")


@pytest.mark.parametrize(("options", "cause"), [("", "Add `ability`"), ("ability:Health", "other")])
async def test_megalomania_needs_an_ability_that_it_can_ruin(pulp, options, cause):
    await pulp.refused(f"{MEGALOMANIA} target:Irene {options}", cause)


async def test_an_illness_names_a_sheets_own_ability_as_it_was_typed(pulp):
    await pulp("ana: /character set stat:+Sailing value:4")
    assert "· Sailing" in (await pulp(f"{MEGALOMANIA} target:Irene ability:Sailing")).private


@pytest.mark.parametrize("options", ["", "ability:Library"])
async def test_the_player_picks_an_obsessions_four_points_from_any_pools(pulp, options):
    given = await pulp(f"{OBSESSION} {options}")
    assert (given.pings, given.seen_by("bea")) == (["ana"], "")
    await pulp("ana: /spend ability:Library points:1", "gm: /case end")
    await pulp("ana: press Pick the pools")
    assert (await pulp('ana: fill pools:"3 Athletics, Buscar Libros"')).public == ""
    await pulp.refused("ana: /sanity obsession pools:Stealth", "no pools to pick")
    await pulp.refused("ana: /check ability:Athletics spend:6", "at most 5")
    await pulp.refused("ana: /spend ability:Library points:2", "at most 1")
    await pulp("ana: /spend ability:Library points:2 obsession:true", "gm: /case end")
    await pulp.refused("ana: /spend ability:Library points:2", "at most 1")
    await pulp("gm: /sanity obsession character:Irene pools:Stealth")
    await pulp("ana: /spend ability:Library points:2")
    await pulp.refused("ana: /check ability:Stealth spend:1", "at most 0")


@pytest.mark.parametrize("is_told", [True, False])
async def test_a_madness_picked_on_the_panel_is_told_only_to_its_player_and_on_request(
    pulp, is_told
):
    await pulp("gm: /stability test loss:13 mythos:true targets:Tomás", "dice d6=1")
    await pulp("bea: press Spend 0", "gm: /act", "gm: press Madness to pick…")
    await pulp("gm: choose Paranoia for Madness", *["gm: press Their player"] * is_told)
    picked = await pulp("gm: press Confirm")
    assert ("Paranoia" in picked.seen_by("bea"), picked.seen_by("ana")) == (is_told, "")
    assert ("Paranoia" in (await pulp("bea: /character show")).private) == is_told
    assert "Madness to pick…" not in (await pulp("gm: /act")).buttons


async def test_an_obsession_takes_exactly_four_points_that_the_pools_have(pulp):
    await pulp(OBSESSION)
    for pools, cause in (
        ("Library", "only 2"),
        ("Athletics 3", "exactly 4"),
        ("Athletics 3, Stealth 2", "exactly 4"),
        (",", "exactly 4"),
        ("Health 4", "other than"),
    ):
        await pulp.refused(f'ana: /sanity obsession pools:"{pools}"', cause)


async def test_a_secret_obsession_is_not_found_by_trying_to_pick_its_pools(pulp):
    sane = await pulp.refused("ana: /sanity obsession pools:Stealth", "no pools")
    await pulp(f"{OBSESSION} ability:Athletics")
    await pulp.refused("ana: /sanity obsession pools:Stealth", sane)
