"""A use case's report, sorted into what the channel sees and what only the caller does."""

from collections.abc import Iterable
from dataclasses import replace

from bot.chat.actions import Action
from bot.chat.render.draft import Draft, describe
from bot.chat.render.tracker import tracker_message
from bot.chat.voice import Voice
from bot.table.posts import Post, Rendering, Report
from bot.table.table import Audience, Caller, Told


def render(report: Report) -> Rendering:
    voice = Voice(report.language, report.family)
    public = [told for told in report.told if told.audience is Audience.PUBLIC]
    has_gm_part = any(told.audience is Audience.GM for told in report.told)
    posts: list[Post] = []
    for channel_id in dict.fromkeys(told.channel_id for told in public):
        draft = Draft(voice, report.campaign_id, report.number)
        write(draft, (told for told in public if told.channel_id == channel_id))
        if has_gm_part and report.number and not posts:
            draft.button(voice.say("button-secrets"), Action.SECRETS, report.number)
        posts += (Post(channel_id, each) for each in draft.messages(report.caller.user_id))
    posts = _with_reply_marked(posts, report.caller)
    for tracker in report.trackers:
        message = tracker_message(tracker, voice, report.campaign_id)
        posts.append(Post(tracker.channel_id, message, is_tracker=True, is_last=tracker.over))
    # With a public post to carry a button, the GM's part waits there until it is wanted.
    shown = (
        {Audience.CALLER, Audience.GM} if report.caller_is_gm and not public else {Audience.CALLER}
    )
    private = Draft(Voice(report.caller.language, report.family), report.campaign_id, report.number)
    write(private, (told for told in report.told if told.audience in shown))
    return Rendering(tuple(posts), tuple(private.messages()))


def write(draft: Draft, told: Iterable[Told]) -> None:
    for each in told:
        describe(each.event, draft)


def _with_reply_marked(posts: list[Post], caller: Caller) -> list[Post]:
    reply = next((post for post in posts if post.channel_id == caller.channel_id), None)
    return [replace(p, reply_token=caller.reply_token) if p is reply else p for p in posts]
