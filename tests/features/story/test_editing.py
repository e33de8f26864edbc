import pytest


@pytest.fixture
async def posted(pulp):
    await pulp("dice d6=4", 'ana: /post text:"I force the door: [[1d6+1]] and run."')
    return pulp


async def test_an_edit_changes_the_words_and_keeps_the_roll(posted):
    await posted("dice d6=6", "ana: menu Edit post on force the door")
    reply = await posted('ana: fill text:"I ease it open: [[🎲]]."')
    (edited,) = (m for m in reply.messages if m.edited)
    assert edited.text.startswith("I ease it open: 🎲.")
    assert "**5**" in edited.text
    log = (await posted("bea: /log")).private
    assert ("ease it open" in log, "force the door" in log) == (True, False)


async def test_an_edit_can_neither_drop_a_roll_nor_add_one(posted):
    await posted("ana: menu Edit post on force the door")
    await posted.refused('ana: fill text:"Again: [[1d6+1]]"', "cannot roll")
    reply = await posted("ana: menu Edit post on force the door", 'ana: fill text:"No dice."')
    assert "**5**" in reply.public


async def test_only_its_author_or_the_gm_changes_a_post(posted):
    await posted.refused("bea: menu Edit post on force the door", "Only its author")
    await posted.refused("bea: menu Delete post on force the door", "Only its author")
    reply = await posted("gm: menu Edit post on force the door", "gm: fill text:Censored.")
    assert (reply.post.author, reply.post.text[:9]) == ("Irene", "Censored.")


async def test_the_gm_alone_sees_earlier_wordings(posted):
    await posted("ana: menu Edit post on force the door", "ana: fill text:Knock.")
    await posted.refused("ana: menu Earlier wordings on Knock", "GM alone")
    assert "I force the door" in (await posted("gm: menu Earlier wordings on Knock")).private


async def test_a_deleted_post_leaves_only_its_rolls(posted):
    reply = await posted("ana: menu Delete post on force the door")
    assert ("door" in reply.public, "**5**" in reply.public) == (False, True)
    await posted("bea: /post text:Oops.", "bea: menu Delete post on Oops")
    assert "Oops" not in posted.table.discord.here.last_message.content
    assert "Oops" not in (await posted("ana: /log")).private


async def test_a_roll_of_the_bots_is_no_post(pulp):
    await pulp("ana: /check ability:Athletics")
    await pulp.refused("ana: menu Edit post on Athletics", "no post of this story")
