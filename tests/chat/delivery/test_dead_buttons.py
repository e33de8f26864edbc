"""Buttons come off their posts once they can do nothing, and an undone post is marked."""

import pytest
from simcord.components import walk_components
from sqlalchemy import Engine, event

SPENDS = {"Spend 0", "Spend 1", "Spend 2", "Spend 3", "More…", "Roll the rest"}
MARK = "↩️ **Undone:** this no longer counts.\n"
EDITS = "/channels/*/messages/*"
FAINT = "Faint · Tomás"
BLASTED = (
    "gm: /stability test targets:Tomás loss:12 mythos:true",
    "dice d6=1",
    "bea: press Spend 0",
)
OFFER = "gm: /clue offer ability:Library benefit:Ledger text:Marsh"
FIGHT = ("dice d20=15,12,5", "gm: /init start enemies:Zoog")
WON = (*FIGHT, "gm: /damage targets:Zoog amount:50")
LIVES = [
    ("pulp", {"Nothing to add"}, ("gm: /turn wait", "ana: /done"), "bea: press Nothing to add"),
    ("pulp", {"Spend and get it"}, (OFFER,), "ana: press Spend and get it"),
    ("pulp", {FAINT}, BLASTED, f"bea: press {FAINT}"),
    (
        "pulp",
        {"Approve", "Decline", "See the sheet"},
        (
            "gm: /campaign rule name:open-table value:off",
            'eva: /character create name:Vera sheet:"Health 6"',
        ),
        "gm: press Decline",
    ),
    (
        "pulp",
        {"Take my point back"},
        ("ana: /group piggyback ability:Athletics followers:Tomás",),
        "bea: press Take my point back",
    ),
    (
        "pulp",
        {"Deny it all"},
        ("gm: /sanity revelation target:Tomás loss:1", "gm: /case end proof:false"),
        "bea: press Deny it all",
    ),
    (
        "pulp",
        {"Refresh"},
        ("ana: /check ability:Athletics spend:2", "gm: /haven open"),
        "gm: /scene next",
    ),
    (
        "pulp",
        {"0 Sanity", "2 Sanity"},
        ("ana: /character set stat:Mythos value:1", "ana: /clue find ability:Mythos"),
        "gm: press 2 Sanity",
    ),
    ("pathfinder", {"Act now"}, (*FIGHT, "ana: /init delay"), "ana: press Act now"),
    ("pathfinder", {"Play on"}, WON, "gm: press Play on"),
    ("pathfinder", {"End the fight", "Play on"}, WON, "gm: /init end"),
    (
        "du",
        {"GM: grant it", "GM: not yet"},
        ("ana: /character set stat:Essence value:d6", "ana: /du recover resource:Essence"),
        "gm: press GM: not yet",
    ),
    (
        "du",
        {"GM: let that time pass"},
        ("gm: /hack device name:Hatch levels:0,13", "dice d20=1 d6=4", "ana: /hack try device:H"),
        "gm: /time pass duration:1d",
    ),
]


def posts(game):
    """Oldest first, as they stand now, without private replies and trackers."""
    every = (m for channel in game.env.backend.messages.values() for m in channel.values())
    return sorted((m for m in every if not (m.is_ephemeral or m.pinned)), key=lambda m: m.id)


def on(post):
    controls = (each for each in walk_components(post.components) if "custom_id" in each)
    return {each.get("label") or each["placeholder"] for each in controls}


def standing(game):
    return {label for post in posts(game) for label in on(post)} - {"Join", "No sheet yet"}


def marked(game):
    return [post.content.removeprefix(MARK) for post in posts(game) if MARK in post.content]


async def test_spends_stay_until_the_last_has_answered_and_an_old_screen_is_refused(pulp):
    await pulp("gm: /call ability:Athletics", "wait 48h", "ana: press Spend 1")
    assert standing(pulp) >= {*SPENDS, "Catch up"}
    await pulp("bea: press Spend 0")
    assert standing(pulp) == {"Catch up"}
    await pulp.refused("bea: press Spend 0", "settled")
    assert pulp.query("SELECT * FROM posts") == []


async def test_one_question_takes_no_button_from_another(pulp):
    await pulp("gm: /call ability:Athletics", "gm: /call ability:Stealth", "restart after 1m")
    await pulp("gm: press Roll the rest")
    assert [on(each) for each in posts(pulp) if "Choose" in each.content] == [SPENDS, set()]


async def test_an_undo_puts_back_the_buttons_of_what_it_reopens(pulp):
    await pulp("gm: /call ability:Athletics")
    asked = posts(pulp)[-1]
    await pulp("gm: press Roll the rest", "gm: /undo")
    assert on(asked) == SPENDS
    await pulp("ana: press Spend 1", "bea: press Spend 1")
    assert standing(pulp) == set()


async def test_an_undo_revives_no_button_that_had_died_before(pulp):
    await pulp(*BLASTED)
    first = next(each for each in posts(pulp) if FAINT in on(each))
    await pulp("gm: /case end", *BLASTED, f"bea: press {FAINT}", "gm: /undo")
    assert (FAINT in on(first), FAINT in standing(pulp)) == (False, True)


@pytest.mark.parametrize(("mode", "labels", "steps", "ending"), LIVES)
async def test_a_button_stays_while_it_works_goes_after_and_returns_with_an_undo(
    campaign, mode, labels, steps, ending
):
    game = await campaign(mode)
    await game(*steps, "ana: /roll dice:d6")
    assert standing(game) >= labels
    await game(ending)
    assert not standing(game) & labels
    await game("gm: /undo")
    assert standing(game) >= labels


async def test_a_spend_that_fails_in_secret_takes_the_offers_button_like_any_other(pulp):
    await pulp("gm: /sanity illness kind:megalomania target:Irene ability:Library", OFFER)
    assert "Marsh" not in (await pulp("ana: press Spend and get it")).public
    assert "Spend and get it" not in standing(pulp)


async def test_the_menu_of_madnesses_does_not_show_that_one_was_picked(pulp):
    await pulp(*BLASTED)
    before = standing(pulp)
    await pulp("gm: choose Paranoia", "gm: fill", "wait 2d")
    assert any("adness" in each for each in before & standing(pulp))


async def test_what_a_private_scene_ends_keeps_its_button_until_the_day_is_over(pulp):
    await pulp('bea: /character set stat:Pillars value:"faith; family"')
    await pulp("gm: /sanity revelation target:Tomás loss:3")
    (menu,) = (each for each in standing(pulp) if "Tomás" in each and each != FAINT)
    await pulp("gm: /scene open name:Cellar cast:Tomás private:true", "in Cellar")
    await pulp("gm: /sanity pillar target:Tomás name:faith")
    assert menu in standing(pulp)
    await pulp("wait 24h")
    assert menu not in standing(pulp)


@pytest.mark.parametrize("has_threads", [True, False])
async def test_a_private_line_loses_its_buttons_and_its_words(pulp, has_threads):
    if not has_threads:
        pulp.env.inject_error("POST", "/channels/*/threads", status=403, code=50013, times=None)
    await pulp("gm: /clue plant ability:Occult text:Uncle benefit:Alive private:true")
    await pulp("gm: /clue find ability:Occult character:Tomás")
    assert "Spend and get it" in standing(pulp)
    await pulp("gm: /undo")
    assert "Spend and get it" not in standing(pulp)
    texts = [m.content for each in pulp.env.backend.messages.values() for m in each.values()]
    assert sum("Uncle" in text for text in texts) == 1  # the GM's own reply, as it was planted


async def test_undone_posts_are_marked_once_and_lose_their_buttons(pulp):
    texts = [(await pulp("ana: /check ability:Athletics spend:1")).public]
    await pulp("ana: /roll dice:d6", "gm: /call ability:Stealth")
    texts.append(posts(pulp)[-1].content)
    assert (await pulp("gm: /undo", "gm: /undo")).pings == []
    assert (marked(pulp), standing(pulp)) == (texts, set())


async def test_the_mark_is_in_the_campaigns_language(game):
    await game("gm: /campaign create name:Mesa mode:pulp language:es")
    await game('ana: /character create name:Inés sheet:"Salud 8"', "gm: /undo")
    assert sum(p.content.startswith("↩️ **Deshecho:**") for p in posts(game)) == 1


async def test_end_turn_goes_with_its_block_and_the_gms_button_stays(fight):
    await fight("dice d20=15 d8=1", "ana: /attack target:Zoog")
    attack = posts(fight)[-1]
    await fight("ana: /done")
    assert on(attack) >= {"End turn", "For the GM"}
    await fight("bea: /done")
    assert "End turn" not in on(attack)
    assert "For the GM" in on(attack)
    await fight("gm: /undo")
    assert "End turn" in on(attack)


async def test_skip_and_extend_go_when_more_time_is_given(pulp):
    await pulp("gm: /turn wait", "wait 5d")
    assert standing(pulp) == {"Nothing to add", "Skip", "Extend", "Catch up", "Act"}
    await pulp("gm: press Extend")
    assert standing(pulp) == {"Nothing to add", "Catch up", "Act"}


async def test_a_button_that_dies_before_its_post_is_sent_comes_off_afterwards(pulp):
    pulp.env.inject_error("POST", "/interactions/*", times=2)
    pulp.env.inject_error("POST", "/channels/*/messages")
    await pulp("gm: /call ability:Athletics", "gm: /undo", "wait 10m")
    assert (standing(pulp), len(marked(pulp))) == (set(), 1)


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (404, 10008), (400, 50083), (500, 0)])
async def test_nobody_is_told_of_an_edit_that_fails(pulp, status, code):
    await pulp("gm: /call ability:Athletics")
    pulp.env.inject_error("PATCH", EDITS, status=status, code=code, times=None)
    assert len((await pulp("gm: press Roll the rest")).messages) == 1
    assert (await pulp("wait 9d")).messages == []
    assert (standing(pulp), pulp.query("SELECT * FROM posts")) == (SPENDS, [])


async def test_an_erasure_leaves_no_label_and_the_old_buttons_still_refuse(pulp):
    await pulp('bea: /character set stat:Pillars value:"faith; family"')
    await pulp("gm: /sanity revelation target:Tomás loss:3")
    assert "family" in str(pulp.query("SELECT * FROM controls"))
    await pulp("bea: /privacy erase", "bea: press Erase my data for good", "wait 1m")
    assert "family" not in str(pulp.query("SELECT * FROM controls"))
    await pulp.refused("ana: choose family", "")


async def test_an_ordinary_check_or_roll_asks_nothing_about_buttons(pulp):
    await pulp("gm: /call ability:Stealth")
    statements = []

    def note(connection, cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await pulp("ana: /check ability:Athletics spend:1", "ana: /roll dice:d6")
        ordinary, statements[:] = list(statements), []
        await pulp("gm: press Roll the rest")
    finally:
        event.remove(Engine, "before_cursor_execute", note)
    assert [each for each in ordinary if " ties" in each or " controls" in each] == []
    assert any(" ties" in each for each in statements)
