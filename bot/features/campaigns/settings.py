"""These use cases create a campaign, and show and change its settings and house rules."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core import limits
from bot.core.names import Names
from bot.core.refusal import Refusal
from bot.core.text import clean_name, whole_number
from bot.core.value import Value
from bot.core.wording import Term
from bot.features.campaigns.time_zones import time_zones
from bot.features.characters import editing
from bot.features.maps import keeping
from bot.features.waiting.awaited import all_awaited
from bot.locales.catalogue import Language
from bot.locales.vocabulary import is_word, vocabulary, yes_or_no
from bot.rules.events import Event
from bot.rules.switches import Choice, NumberSwitch, Switch, SwitchValue, TextSwitch, Toggle
from bot.rules.turns import clock
from bot.table import channels, directory, listening, roster
from bot.table.packages import Mode
from bot.table.state import Settings
from bot.table.table import Table


class CampaignCreated(Event, tag="campaign-created"):
    settings: Settings

    undoable = False


class CampaignChanged(Event, tag="campaign-changed"):
    settings: Settings


class RuleChanged(Event, tag="rule-changed"):
    key: str
    value: SwitchValue
    is_text: bool = False  # the value was typed, and is not the key of an option


class GmChanged(Event, tag="gm-changed"):
    user_id: int
    is_gm: bool


class ChannelChanged(Event, tag="channel-changed"):
    channel_id: int
    linked: bool


class PauseChanged(Event, tag="pause-changed"):
    paused: bool


class Overview(Value):
    settings: Settings
    switches: dict[Switch, SwitchValue]
    party: list[str]
    lacking: Sequence[str]  # the Discord permissions and intents that the bot lacks


def create(
    table: Table, name: str, mode: str, language: Language | None, timezone: str | None
) -> None:
    caller = table.caller
    settings = Settings(
        clean_name(name),
        _mode(table, mode).key,
        language or caller.language,
        time_zones().pick(timezone or "UTC"),
        gms=tuple(filter(None, [caller.user_id])),
        channels=(caller.channel_id,),
    )
    table.emit(CampaignCreated(table.documents.put(settings)))


def change(
    table: Table, name: str | None, mode: str | None, language: Language | None, zone: str | None
) -> None:
    table.require_gm()
    old = table.settings
    if not any((name, mode, language, zone)):
        raise Refusal("nothing-to-set")
    sheets_differ = mode and _mode(table, mode).family != table.mode.family
    if sheets_differ and (directory.search(table, most=1) or directory.copies(table)):
        raise Refusal("mode-has-other-sheets", mode=Term(f"choice-{mode}"))
    settings = replace(
        old,
        name=clean_name(name) if name else old.name,
        mode=mode or old.mode,
        language=language or old.language,
        timezone=time_zones().pick(zone) if zone else old.timezone,
    )
    table.emit(CampaignChanged(table.documents.put(settings)))
    editing.apply_house_rules(table)


def switches(table: Table) -> dict[str, Switch]:
    """Return the house rules of this campaign's features and mode, by key."""
    return {switch.key: switch for package in table.packages for switch in package.switches}


def switch_names(table: Table) -> Names[str]:
    return vocabulary("switch", switches(table))


def set_rule(table: Table, name: str, typed: str, lacking: Sequence[str] = ()) -> None:
    table.require_gm()
    switch = switches(table)[switch_names(table).pick(name)]
    value = _read_value(switch, typed)
    if value and (
        needed := [
            each for each in listening.REQUIRED_PERMISSIONS.get(switch, ()) if each in lacking
        ]
    ):
        raise Refusal("rule-needs", fix=Term(f"lacks-{needed[0]}"))
    chosen = {**table.settings.switches, switch.key: value}
    table.documents.put(replace(table.settings, switches=chosen))
    if table.dial(clock.NUDGE_HOURS) >= table.dial(clock.TURN_HOURS):
        raise Refusal("nudge-too-late")
    table.emit(RuleChanged(switch.key, value, isinstance(switch, TextSwitch)))
    editing.apply_house_rules(table)


def set_gm(table: Table, user_id: int, is_bot: bool, remove: bool) -> None:
    # Server managers may do this too, or a campaign whose GM has left would be stuck for good.
    if not table.caller.manages_server:
        table.require_gm()
    if is_bot:
        raise Refusal("bot-cannot-gm")
    gms = _add_or_remove(table.settings.gms, user_id, remove, "already-gm", "not-a-gm")
    if not gms:
        raise Refusal("last-gm")
    table.documents.put(replace(table.settings, gms=gms))
    table.emit(GmChanged(user_id, not remove))


def link(table: Table, channel_id: int, caller_can_post: bool, remove: bool) -> None:
    """Add a channel to the campaign or, with `remove`, take it out."""
    table.require_gm()
    if not (caller_can_post or remove):
        raise Refusal("cannot-post-there")
    linked = _add_or_remove(
        channels.linked(table), channel_id, remove, "already-linked", "not-linked"
    )
    if not linked:
        raise Refusal("last-channel")
    # A thread's parent is not known here, so whatever is awaited in one could be cut off.
    if remove and any(awaited.channel_id not in linked for awaited in all_awaited(table)):
        raise Refusal("channel-busy")
    table.documents.put(replace(table.settings, channels=linked))
    table.emit(ChannelChanged(channel_id, not remove))
    if remove:
        keeping.put_away_unlinked(table, channel_id)


def set_paused(table: Table, paused: bool) -> None:
    table.require_gm()
    if table.settings.paused == paused:
        raise Refusal("already-paused" if paused else "not-paused")
    table.documents.put(replace(table.settings, paused=paused))
    table.emit(PauseChanged(paused))


def overview(table: Table, lacking: Sequence[str] = ()) -> Overview:
    values = {switch: table.switch(switch) for switch in switches(table).values()}
    current = replace(table.settings, channels=channels.linked(table))
    return Overview(current, values, [each.name for each in roster.whole_party(table)], lacking)


def _mode(table: Table, key: str) -> Mode:
    modes = table.installed.mode_named
    return modes[vocabulary("choice", modes).pick(key)]


def _add_or_remove(
    ids: tuple[int, ...], one: int, remove: bool, has: str, lacks: str
) -> tuple[int, ...]:
    """Add or remove an id, refusing with the key `has` or `lacks` if nothing would change."""
    if (one in ids) != remove:
        raise Refusal(lacks if remove else has)
    return tuple(each for each in ids if each != one) if remove else (*ids, one)


def is_valid(switch: Switch, value: SwitchValue) -> bool:
    match switch:
        case Toggle():
            return isinstance(value, bool)
        case NumberSwitch():
            return isinstance(value, int) and switch.lowest <= value <= switch.highest
        case Choice():
            return value in switch.options
        case TextSwitch():
            try:
                return isinstance(value, str) and switch.read(value) == value
            except Refusal:
                return False


def _read_value(switch: Switch, typed: str) -> SwitchValue:
    match switch:
        case Toggle():
            return yes_or_no(typed)
        case NumberSwitch():
            number = 0 if is_word(typed, "no") else whole_number(typed.rstrip("hH"))
            return limits.within("value", number, switch.lowest, switch.highest)
        case Choice():
            return vocabulary("choice", switch.options).pick(typed)
        case TextSwitch():
            return switch.read(typed)
