"""Messages that are deleted or edited while the bot is down."""


async def test_a_deletion_is_found_however_old_the_message_is(pulp, monkeypatch):
    monkeypatch.setattr("bot.chat.missed_changes.MESSAGES_AT_A_TIME", 3)
    monkeypatch.setattr("bot.chat.missed_changes._PAGE_SIZE", 2)
    await pulp("gm: /post text:Kraken", "gm: /post text:Harbour", *["bea: say Hello."] * 3)
    await pulp(*["ana: /roll dice:d6"] * 6, "stop", "gm: delete Kraken", "start", *["wait 1m"] * 3)
    posts = (await pulp("ana: /log kind:posts")).private
    assert ("Kraken" in posts, "Harbour" in posts) == (False, True)


async def test_an_old_edit_does_not_bring_back_words_that_were_removed_since(pulp):
    await pulp("gm: /campaign rule name:keep-messages value:on", "deny manage_messages")
    await pulp("ana: say A squid.", "ana: edit squid => A kraken.", "gm: /undo words:6", "restart")
    assert "kraken" not in (await pulp("bea: /log")).private
