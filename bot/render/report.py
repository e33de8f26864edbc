"""Renders a use case's events as posts for channels and private lines, and a private reply."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.render.draft import Draft, describe, pinned_message
from bot.render.formatter import Formatter, mentions
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.custom_ids import SECRETS
from bot.table.excerpts import Genre, excerpts_of
from bot.table.posts import Message, Post, PrivateLine, Rendering, Report
from bot.table.undelivered import Undelivered


def render(report: Report) -> Rendering:
    """Render a report as the posts to queue and the messages for the caller alone."""
    formatter, caller = Formatter(report.language, report.family), report.caller
    posts = list(_public_posts(report, formatter))
    has_public_post = any(post.revised is None for post in posts)
    posts = _with_reply_marked(posts, report)
    posts += _private_line_posts(report, formatter)
    posts += _tracker_posts(report, formatter)
    # If there is a public post, the GM reads their events through its button instead.
    uses_button = has_public_post and report.caller_is_gm
    wanted = (Audience.CALLER,) if uses_button else (Audience.CALLER, Audience.GM)
    secrets = Viewer(caller.user_id, report.caller_is_gm).secrets_among(report.events)
    private = Draft(Formatter(caller.language, report.family), report.campaign_id, report.number)
    write(private, (each for each in secrets if each.audience in wanted and each.event.announced))
    if _has_sent_words(report):
        key = "sent-to" if report.recipients else "sent-to-gm"
        private.number = None
        private.say(key, names=report.recipients)
    return Rendering(tuple(posts), tuple(private.messages()))


def write(draft: Draft, events: Iterable[AddressedEvent]) -> None:
    """Write each of the events into the draft."""
    for each in events:
        describe(each.event, draft)


def _has_sent_words(report: Report) -> bool:
    """Return whether the caller sent story text in private, other than clues that they found."""
    sent = (each for each in report.events if each.audience is Audience.PRIVATE)
    genres = {excerpt.genre for each in sent for excerpt in excerpts_of(each.event)}
    return bool(genres - {Genre.CLUE} or (genres and report.recipients))


def _public_posts(report: Report, formatter: Formatter) -> Iterator[Post]:
    """Yield each channel's public posts. The first channel's carries any button for secrets."""
    announced = [each for each in report.events if each.event.announced]
    public = [each for each in announced if each.audience is Audience.PUBLIC]
    needs_button = any(each.audience is Audience.GM for each in announced)
    label = "button-own-dice" if any(each.is_for_owner for each in announced) else "button-secrets"
    for channel_id in dict.fromkeys(each.channel_id for each in public):
        draft = Draft(formatter, report.campaign_id, report.number)
        write(draft, (each for each in public if each.channel_id == channel_id))
        if needs_button and report.number:
            draft.button(formatter.say(label), SECRETS, report.number)
        messages = draft.messages(None if report.caller.is_absent else report.caller.user_id)
        needs_button &= not messages
        yield from (_post(report, channel_id, each) for each in messages)
        for each in draft.revisions:
            yield replace(_post(report, channel_id, Message("")), number=each.number, revised=each)


def _tracker_posts(report: Report, formatter: Formatter) -> Iterable[Post]:
    """Return one post for each channel whose pinned message has changed.

    Where one pinned message ends as another begins, the new one's post also closes the old one.
    """
    posts: dict[int, Post] = {}
    for each in sorted(report.trackers, key=lambda each: not each.over):
        message = pinned_message(each, formatter, report.campaign_id)
        closing = ended.message if (ended := posts.get(each.channel_id)) else None
        posts[each.channel_id] = Post(
            each.channel_id, message, is_tracker=True, is_last=each.over, closing=closing
        )
    return posts.values()


def _private_line_posts(report: Report, formatter: Formatter) -> Iterator[Post]:
    """Yield the posts for each private line that an event is addressed to.

    The GMs can read every line. So a GM who is a reader is pinged on a player's line, the caller's
    if possible, and a GM's own line is used only if no player is a reader.
    """
    private = [each for each in report.events if each.audience is Audience.PRIVATE]
    caller, lines = report.caller.user_id, dict[int, tuple[list[AddressedEvent], list[int]]]()
    for event in private:
        players = [user for user in event.readers if user not in report.gms]
        gms = [user for user in event.readers if user in report.gms]
        host = caller if caller in players else next(iter(players or gms), None)
        for user in players or gms[:1]:
            events, readers = lines.setdefault(user, ([], []))
            events.append(event)
            readers += (each for each in (user, *(gms if user == host else ())) if each != caller)
    for user, (events, readers) in lines.items():
        yield from _posts_for_line(report, formatter, user, events, tuple(dict.fromkeys(readers)))


def _posts_for_line(
    report: Report,
    formatter: Formatter,
    user_id: int,
    events: list[AddressedEvent],
    readers: tuple[int, ...],
) -> Iterator[Post]:
    # The number is left out, as it would show a player where the secret falls among the entries.
    draft, fallback = Draft(formatter, report.campaign_id), Draft(formatter, report.campaign_id)
    if readers:
        draft.say("private-for", users=mentions(readers))
        draft.ping(readers)
    write(draft, events)
    # The caller is not pinged, but must still get whatever is not their own words.
    if user_id == report.caller.user_id and not _has_sent_words(report):
        readers = (*readers, user_id)
    if readers and report.number:
        fallback.say("sealed-for", users=mentions(readers))
        fallback.ping(readers)
        fallback.button(formatter.say("button-open"), SECRETS, report.number)
    sealed = next(iter(fallback.messages()), None)
    title = f"🔒 {report.line_titles[user_id]}"
    for message in draft.messages():
        line = PrivateLine(user_id, title, report.gms, report.homes, readers, sealed)
        yield replace(_post(report, events[0].channel_id, message), line=line)
        sealed = None  # one button opens it all


@describe.register
def _undelivered(event: Undelivered, draft: Draft) -> None:
    draft.say("private-text-lost", names=event.names, number=str(event.number))


def _post(report: Report, channel_id: int, message: Message) -> Post:
    caller = report.caller
    return Post(
        channel_id, message, number=report.number, author=caller.user_id, cause=caller.cause
    )


def _with_reply_marked(posts: list[Post], report: Report) -> list[Post]:
    """Mark the first post in the caller's channel as the command's reply, if it can be one.

    No later post can be the reply, or they would arrive out of order.
    """
    caller = report.caller
    first = next((post for post in posts if post.channel_id == caller.channel_id), None)
    if first is None or first.revised is not None or not first.message.is_plain:
        return posts
    return [replace(p, reply_token=caller.reply_token) if p is first else p for p in posts]
