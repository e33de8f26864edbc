"""The steps with which the story is played, and with which Discord is made to misbehave."""

import pytest
from rich.console import Console

from bot.practice import terminal
from bot.practice.completion import StepCompleter
from tests.support.panel import add_panel_command
from tests.support.pictures import RED_DOT

KEEP = "gm: /campaign rule name:keep-messages value:on"
SPEAK = "gm: /campaign rule name:speak-in-character value:on"


async def test_a_post_in_a_thread_is_shown_with_its_speaker_and_portrait(pulp):
    await pulp(f"ana: /character portrait {pulp.attach('irene.png', RED_DOT)}", "in cellar")
    reply = await pulp('ana: /post text:"> Down."')
    post = reply.post
    assert (post.author, post.channel, post.portrait[-4:]) == ("Irene", "cellar", ".png")
    console = Console(record=True)
    terminal.show(reply, console)
    assert f"(in cellar)\n  Irene ({post.portrait}):\n  Down." in console.export_text()


async def test_a_private_line_is_entered_by_its_name_and_only_by_its_readers(pulp):
    secret = await pulp('gm: /post to:Irene text:"Psst."')
    (line,) = {m.channel for m in secret.messages if m.readers == ["gm", "ana"]}
    assert (await pulp(f"in {line}", "ana: /roll dice:d6")).messages[0].channel == line
    assert (await pulp.table.play("bea: say Boo")).error


async def test_in_goes_to_the_scene_that_the_bot_opened_even_after_a_thread_of_that_name(pulp):
    await pulp("in Docks", "in main", "gm: /scene open name:Docks cast:Tomás private:true")
    assert (await pulp("in docks", 'bea: /post text:"Fog."')).messages[0].readers == ["gm", "bea"]


async def test_what_is_said_while_the_bot_is_down_is_heard_when_it_starts(pulp):
    assert (await pulp(SPEAK, "stop", "wait 1h", "ana: say I knock.")).messages == []
    assert "the bot is down" in (await pulp.table.play("ana: /roll dice:d6")).error
    assert (await pulp("start")).messages == []  # it is kept where it stands
    assert "I knock." in (await pulp("bea: /log")).private


async def test_a_message_is_edited_and_deleted_by_its_words(pulp):
    await pulp(KEEP, "ana: say I knock twice.", "ana: edit knock twice => I knock\\nonce.")
    log = (await pulp("gm: /log")).private
    assert ("once." in log, "twice" in log) == (True, False)
    assert "once." not in (await pulp("ana: delete once.", "gm: /log")).private


async def test_an_attached_file_goes_with_the_message(pulp):
    posted = await pulp(SPEAK, f'ana: attach {pulp.attach("map.txt", "X marks it")} text:"Look."')
    assert (posted.post.text, posted.post.files) == ("Look.", {"map.txt": "X marks it"})


@pytest.mark.parametrize("entry", ["Edit post", "editar narración"])
async def test_a_messages_menu_is_used_in_either_language(pulp, entry):
    await pulp('ana: /post text:"Wait on the lock."', f"ana: menu {entry} on Wait on the")
    assert [
        (m.text, m.edited) for m in (await pulp("ana: fill text:Run.")).messages if not m.to
    ] == [("Run.", True)]


async def test_a_permission_is_denied_and_allowed_again(pulp):
    denied = await pulp("deny manage_webhooks", 'ana: /post text:"One."')
    allowed = await pulp("allow manage_webhooks", 'ana: /post text:"Two."')
    assert (denied.post.text, allowed.post.text) == ("> **Irene**\n> One.", "Two.")


async def test_a_removed_channel_takes_its_threads_and_steps_there_say_so(game):
    await game("in cellar", "remove main")
    assert game.env.backend.channels == {}
    for line in ("ana: say Hello?", "ana: /roll dice:d6", "deny send_messages", "in attic"):
        assert "Unknown Channel" in (await game.table.play(line)).error, line


async def test_a_private_panel_edits_itself_in_place(game):
    await add_panel_command(game.table)
    (panel,) = (await game("ana: /panel")).messages
    assert (panel.to, panel.menus["Weapon"], panel.buttons) == ("ana", ["axe", "bow"], ["Go"])
    assert "sees no menu" in (await game.table.play("bea: choose bow")).error
    (panel,) = (await game("ana: choose bow for Weapon", "ana: choose Wait for it")).messages
    assert (panel.to, panel.edited, panel.text) == ("ana", True, "Plan: bow at Wait for it")
    offered = await StepCompleter(game.table).complete("ana: choose z")
    assert [each.text for each in offered] == ["Zoog"]
    (panel,) = (await game("ana: press Go")).messages
    assert (panel.edited, panel.menus, panel.buttons) == (True, {}, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ana: edit nothing", "=>"),
        ("ana: edit nothing => x", "sees no message"),
        ("ana: menu Burn on x", "Edit post"),
        ("ana: attach file:absent.png", "absent.png"),
        ("deny flying", "try manage_webhooks"),
    ],
)
async def test_a_step_that_cannot_be_run_says_why(game, line, cause):
    answer = await game.table.play(line)
    assert (cause in answer.error, answer.messages) == (True, [])
