"""A use case's report, sorted into what the channel sees and what only the caller does."""

from collections.abc import Iterable
from dataclasses import replace

from bot.render.actions import SECRETS
from bot.render.draft import Draft, describe, pinned_message
from bot.render.formatter import Formatter
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.caller import Caller
from bot.table.posts import Post, Rendering, Report


def render(report: Report) -> Rendering:
    formatter = Formatter(report.language, report.family)
    public = [told for told in report.told if told.audience is Audience.PUBLIC]
    has_gm_part = any(told.audience is Audience.GM for told in report.told)
    posts: list[Post] = []
    for channel_id in dict.fromkeys(told.channel_id for told in public):
        draft = Draft(formatter, report.campaign_id, report.number)
        write(draft, (told for told in public if told.channel_id == channel_id))
        if has_gm_part and report.number and not posts:
            draft.button(formatter.say("button-secrets"), SECRETS, report.number)
        posts += (Post(channel_id, each) for each in draft.messages(report.caller.user_id))
    posts = _with_reply_marked(posts, report.caller)
    for tracker in report.trackers:
        message = pinned_message(tracker, formatter, report.campaign_id)
        posts.append(Post(tracker.channel_id, message, is_tracker=True, is_last=tracker.over))
    # With a public post to carry a button, the GM's part waits there until it is wanted.
    secrets = Viewer(report.caller.user_id, report.caller_is_gm).secrets_among(report.told)
    private = Draft(
        Formatter(report.caller.language, report.family), report.campaign_id, report.number
    )
    write(private, (told for told in secrets if told.audience is Audience.CALLER or not public))
    return Rendering(tuple(posts), tuple(private.messages()))


def write(draft: Draft, told: Iterable[AddressedEvent]) -> None:
    for each in told:
        describe(each.event, draft)


def _with_reply_marked(posts: list[Post], caller: Caller) -> list[Post]:
    reply = next((post for post in posts if post.channel_id == caller.channel_id), None)
    return [replace(p, reply_token=caller.reply_token) if p is reply else p for p in posts]
