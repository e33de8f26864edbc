"""Renders the posts about importing, rescuing and deleting a campaign, and losing a channel."""

from bot.features.archive.erasing import Erased
from bot.features.archive.importing import Progress
from bot.features.archive.parking import ChannelLost, Rescued, Unparked
from bot.features.archive.restoring import Imported
from bot.render.draft import Draft, describe
from bot.render.formatter import mention
from bot.table.custom_ids import Action

DELETE_CAMPAIGN = Action("delete-campaign")


def write_deletion_warning(campaign: tuple[int, str], draft: Draft) -> None:
    draft.campaign_id, name = campaign
    draft.say("deletion-warning", name=name)
    draft.button(draft.formatter.say("button-delete"), DELETE_CAMPAIGN)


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


def write_progress(progress: Progress, draft: Draft) -> None:
    part, missing = progress.part, [str(each) for each in progress.missing]
    draft.say("part-received", name=progress.name, number=part.number, of=part.of, missing=missing)


@describe.register
def _channel_lost(event: ChannelLost, draft: Draft) -> None:
    key = "campaign-stranded" if event.is_stranded else "channel-lost"
    draft.say(key, name=event.name)


@describe.register
def _rescued(event: Rescued, draft: Draft) -> None:
    draft.say("campaign-rescued", name=event.name)
    if event.new_gm:
        draft.say("gm-added", user=mention(event.new_gm))
