"""This module renders a campaign's overview, setup checklist, invitation and settings changes."""

from bot.core.wording import Term
from bot.features.builder.render import offer_to_build
from bot.features.campaigns.onboarding import Checklist, Invited, Step, value_id
from bot.features.campaigns.settings import (
    CampaignChanged,
    CampaignCreated,
    ChannelChanged,
    GmChanged,
    Overview,
    PauseChanged,
    RuleChanged,
)
from bot.locales import catalogue
from bot.locales.catalogue import Language
from bot.render.draft import REFUSAL_BUTTONS, Draft, describe
from bot.render.formatter import Formatter, Markup, channel_link, mention, mentions
from bot.rules.switches import SwitchValue, TextSwitch
from bot.table.custom_ids import Action
from bot.table.state import Settings

JOIN = Action("join")
INVITE = Action("invite")
SIMPLY_TYPE = Action("simply-type")
CHOOSE_RULE = Action("choose-rule")
ASK_ZONE = Action("ask-zone")
ZONE_FORM = Action("zone-form")
ASK_NPC = Action("ask-npc")
NPC_FORM = Action("first-npc-form")
ASK_OPENING = Action("ask-opening")
OPENING_FORM = Action("opening-form")


_BUTTONS = {
    Step.ZONE: ASK_ZONE,
    Step.TYPING: SIMPLY_TYPE,
    Step.NPCS: ASK_NPC,
    Step.PLAYERS: INVITE,
    Step.OPENING: ASK_OPENING,
}
_REPEATABLE = (Step.NPCS, Step.PLAYERS)


def switch_value(value: SwitchValue, is_text: bool) -> Term | str:
    """Return a house rule's value as it is shown. A 0 or an empty text is shown as "off"."""
    if isinstance(value, str) and value:
        return value if is_text else Term(f"choice-{value}")
    return (
        Term("switch-on" if value else "switch-off") if value is True or not value else str(value)
    )


def write_overview(overview: Overview, draft: Draft) -> None:
    settings, formatter = overview.settings, draft.formatter
    draft.add(_summary(formatter, settings))
    if settings.paused:
        draft.say("clock-paused")
    draft.say("overview-gms", users=mentions(settings.gms))
    draft.say("overview-channels", channels=[channel_link(each) for each in settings.channels])
    draft.say("overview-party" if overview.party else "overview-nobody", names=overview.party)
    draft.say("overview-rules")
    for switch, value in overview.switches.items():
        shown = switch_value(value, isinstance(switch, TextSwitch))
        draft.add(Markup(f"- {formatter.join(': ', Term(f'switch-{switch.key}'), shown)}"))
    if overview.lacking:
        draft.say("overview-lacking")
    for name in overview.lacking:
        draft.add(Markup(f"- {formatter.say(f'lacks-{name}')}"))


def write_checklist(checklist: Checklist, draft: Draft) -> None:
    formatter = draft.formatter
    draft.say("checklist")
    for rule, chosen in checklist.rules.items():
        if chosen is None:
            draft.add(Markup(f"⬜ {formatter.say(f'step-{rule.key}')}"))
            for value in rule.offered:
                draft.button(value, CHOOSE_RULE, value_id(rule, value))
        else:
            draft.add(Markup(f"✅ {formatter.join(': ', Term(f'switch-{rule.key}'), chosen)}"))
    for step, result in checklist.steps.items():
        if result is None:
            draft.add(Markup(f"⬜ {formatter.say(f'step-{step}')}"))
        else:
            draft.add(Markup(f"✅ {formatter.say(f'step-{step}.done', result=result)}"))
        if result is None or step in _REPEATABLE:
            is_next = step is Step.OPENING and checklist.steps[Step.PLAYERS] is not None
            draft.button(formatter.say(f"step-{step}.button"), _BUTTONS[step], primary=is_next)
    draft.say("checklist-footer")


def offer_to_join(draft: Draft) -> None:
    draft.button(draft.formatter.say("button-join"), JOIN, primary=True)
    offer_to_build(draft)


REFUSAL_BUTTONS["no-character"] = offer_to_join


@describe.register
def _created(event: CampaignCreated, draft: Draft) -> None:
    draft.add(_summary(draft.formatter, event.settings))
    draft.say("campaign-created", user=mentions(event.settings.gms))
    _invite(draft)


@describe.register
def _invited(_: Invited, draft: Draft) -> None:
    _invite(draft)


@describe.register
def _changed(event: CampaignChanged, draft: Draft) -> None:
    draft.say("campaign-changed")
    draft.add(_summary(draft.formatter, event.settings))


@describe.register
def _rule_changed(event: RuleChanged, draft: Draft) -> None:
    value = switch_value(event.value, event.is_text)
    draft.say("rule-changed", rule=Term(f"switch-{event.key}"), value=value)
    notice = f"rule-notice-{event.key}"
    if event.value and catalogue.has(Language.ENGLISH, notice):
        draft.say(notice)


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


def _invite(draft: Draft) -> None:
    draft.say("invitation")
    offer_to_join(draft)


def _summary(formatter: Formatter, settings: Settings) -> Markup:
    mode, language = Term(f"choice-{settings.mode}"), Term(f"choice-{settings.language}")
    return formatter.join(" · ", formatter.bold(settings.name), mode, language, settings.timezone)
