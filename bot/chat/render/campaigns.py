"""Campaigns and their settings, and undoing."""

from bot.chat.actions import Action
from bot.chat.render.draft import Draft, describe
from bot.chat.voice import Markup, Voice, channel_link, mention, mentions
from bot.core.wording import Term
from bot.rules.switches import SwitchValue
from bot.table.archive import Erased, Imported, Unparked
from bot.table.campaigns import (
    CampaignChanged,
    CampaignCreated,
    ChannelChanged,
    GmChanged,
    Overview,
    PauseChanged,
    RuleChanged,
)
from bot.table.state import Settings
from bot.table.undoing import Undone


def switch_value(value: SwitchValue) -> Term | str:
    if isinstance(value, str):
        return Term(f"choice-{value}")
    return (
        Term("switch-on" if value else "switch-off") if value is True or not value else str(value)
    )


def write_overview(overview: Overview, draft: Draft) -> None:
    settings, voice = overview.settings, draft.voice
    draft.add(_summary(voice, settings))
    if settings.paused:
        draft.say("clock-paused")
    draft.say("overview-gms", users=mentions(settings.gms))
    draft.say("overview-channels", channels=[channel_link(each) for each in settings.channels])
    draft.say("overview-party", names=overview.party or "—")
    draft.say("overview-rules")
    for key, value in overview.switches.items():
        draft.add(Markup(f"- {voice.join(': ', Term(f'switch-{key}'), switch_value(value))}"))


@describe.register
def _created(event: CampaignCreated, draft: Draft) -> None:
    draft.add(_summary(draft.voice, event.settings))
    draft.say("campaign-created", user=mentions(event.settings.gms))
    draft.say("welcome-first")
    draft.say("welcome-second")


@describe.register
def _changed(event: CampaignChanged, draft: Draft) -> None:
    draft.say("campaign-changed")
    draft.add(_summary(draft.voice, event.settings))


@describe.register
def _rule_changed(event: RuleChanged, draft: Draft) -> None:
    draft.say("rule-changed", rule=Term(f"switch-{event.key}"), value=switch_value(event.value))


@describe.register
def _gm_changed(event: GmChanged, draft: Draft) -> None:
    draft.say("gm-added" if event.is_gm else "gm-removed", user=mention(event.user_id))


@describe.register
def _channel_changed(event: ChannelChanged, draft: Draft) -> None:
    key = "channel-linked" if event.linked else "channel-unlinked"
    draft.say(key, channel=channel_link(event.channel_id))


@describe.register
def _pause_changed(event: PauseChanged, draft: Draft) -> None:
    draft.say("clock-paused" if event.paused else "clock-resumed")


@describe.register
def _undone(event: Undone, draft: Draft) -> None:
    draft.say("undone", number=event.number)
    if event.act is not None:
        draft.add(Markup(f"~~{Draft.lines_of(event.act, draft.voice)[0]}~~"))
    draft.subject = None


def write_deletion_warning(campaign: tuple[int, str], draft: Draft) -> None:
    draft.campaign_id, name = campaign
    draft.say("deletion-warning", name=name)
    draft.button(draft.voice.say("button-delete"), Action.DELETE_CAMPAIGN)


@describe.register
def _imported(event: Imported, draft: Draft) -> None:
    draft.say("campaign-imported", name=event.name)
    if event.parked:
        draft.say("parked", count=event.parked)


@describe.register
def _unparked(event: Unparked, draft: Draft) -> None:
    draft.say("unparked")
    if event.parked:
        draft.say("parked", count=event.parked)


@describe.register
def _erased(event: Erased, draft: Draft) -> None:
    draft.say("campaign-erased", name=event.name)


def _summary(voice: Voice, settings: Settings) -> Markup:
    mode, language = Term(f"choice-{settings.mode}"), Term(f"choice-{settings.language}")
    return voice.join(" · ", voice.bold(settings.name), mode, language, settings.timezone)
