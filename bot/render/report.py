"""A use case's report, sorted into what each channel sees, a few players, and the caller."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.render.draft import Draft, describe, pinned_message
from bot.render.formatter import Formatter, mentions
from bot.table.audiences import AddressedEvent, Audience, Viewer
from bot.table.custom_ids import SECRETS
from bot.table.excerpts import Genre, excerpts_of
from bot.table.posts import Message, Post, PrivateLine, Rendering, Report


def render(report: Report) -> Rendering:
    formatter, caller = Formatter(report.language, report.family), report.caller
    posts = list(_in_the_open(report, formatter))
    is_in_the_open = any(post.revised is None for post in posts)
    posts = _with_reply_marked(posts, report)
    posts += _on_private_lines(report, formatter)
    for tracker in report.trackers:
        message = pinned_message(tracker, formatter, report.campaign_id)
        posts.append(Post(tracker.channel_id, message, is_tracker=True, is_last=tracker.over))
    # With a public post to carry a button, the GM's part waits there until it is wanted.
    wanted = (Audience.CALLER,) if is_in_the_open else (Audience.CALLER, Audience.GM)
    secrets = Viewer(caller.user_id, report.caller_is_gm).secrets_among(report.events)
    private = Draft(Formatter(caller.language, report.family), report.campaign_id, report.number)
    write(private, (told for told in secrets if told.audience in wanted and told.event.announced))
    if _has_sent_words(report):
        key = "sent-to" if report.recipients else "sent-to-gm"
        private.number = None
        private.say(key, names=report.recipients)
    return Rendering(tuple(posts), tuple(private.messages()))


def write(draft: Draft, told: Iterable[AddressedEvent]) -> None:
    for each in told:
        describe(each.event, draft)


def _has_sent_words(report: Report) -> bool:
    """Whether the caller has sent words in private, other than clues that they found themselves."""
    sent = (each for each in report.events if each.audience is Audience.PRIVATE)
    genres = {excerpt.genre for each in sent for excerpt in excerpts_of(each.event)}
    return bool(genres - {Genre.CLUE} or (genres and report.recipients))


def _in_the_open(report: Report, formatter: Formatter) -> Iterator[Post]:
    told = [each for each in report.events if each.event.announced]
    public = [each for each in told if each.audience is Audience.PUBLIC]
    needs_button = any(each.audience is Audience.GM for each in told)
    for channel_id in dict.fromkeys(each.channel_id for each in public):
        draft = Draft(formatter, report.campaign_id, report.number)
        write(draft, (each for each in public if each.channel_id == channel_id))
        if needs_button and report.number:
            draft.button(formatter.say("button-secrets"), SECRETS, report.number)
        messages = draft.messages(None if report.caller.is_absent else report.caller.user_id)
        needs_button &= not messages
        yield from (_post(report, channel_id, each) for each in messages)
        for each in draft.revisions:
            yield replace(_post(report, channel_id, Message("")), number=each.number, revised=each)


def _on_private_lines(report: Report, formatter: Formatter) -> Iterator[Post]:
    """The GMs share every line. One who is named is called on the caller's, or on their own."""
    private = [each for each in report.events if each.audience is Audience.PRIVATE]
    caller, lines = report.caller.user_id, dict[int, tuple[list[AddressedEvent], list[int]]]()
    for told in private:
        players = [user for user in told.readers if user not in report.gms]
        gms = [user for user in told.readers if user in report.gms]
        host = caller if caller in players else next(iter(players or gms), None)
        for user in players or gms[:1]:
            events, readers = lines.setdefault(user, ([], []))
            events.append(told)
            readers += (each for each in (user, *(gms if user == host else ())) if each != caller)
    for user, (events, readers) in lines.items():
        yield from _on_line(report, formatter, user, events, tuple(dict.fromkeys(readers)))


def _on_line(
    report: Report,
    formatter: Formatter,
    user_id: int,
    told: list[AddressedEvent],
    readers: tuple[int, ...],
) -> Iterator[Post]:
    # With no number, which would tell a player how the secret stands among the other entries.
    draft, envelope = Draft(formatter, report.campaign_id), Draft(formatter, report.campaign_id)
    if readers:
        draft.say("private-for", users=mentions(readers))
        draft.ping(readers)
    write(draft, told)
    if readers and report.number:
        envelope.say("sealed-for", users=mentions(readers))
        envelope.ping(readers)
        envelope.button(formatter.say("button-open"), SECRETS, report.number)
    sealed = next(iter(envelope.messages()), None)
    title = f"🔒 {report.line_titles[user_id]}"
    for message in draft.messages():
        line = PrivateLine(user_id, title, report.gms, report.homes, readers, sealed)
        yield replace(_post(report, told[0].channel_id, message), line=line)
        sealed = None  # one button opens it all


def _post(report: Report, channel_id: int, message: Message) -> Post:
    caller = report.caller
    return Post(
        channel_id, message, number=report.number, author=caller.user_id, cause=caller.cause
    )


def _with_reply_marked(posts: list[Post], report: Report) -> list[Post]:
    """Only the first in the channel can be, or they would come out of order."""
    caller = report.caller
    first = next((post for post in posts if post.channel_id == caller.channel_id), None)
    if first is None or first.revised is not None or not first.message.is_plain:
        return posts
    return [replace(p, reply_token=caller.reply_token) if p is first else p for p in posts]
