## Commands

command-campaign-export = export
    .about = GM: get the whole campaign as a file
command-campaign-import = import
    .about = Bring an exported campaign into this channel
command-campaign-unpark = unpark
    .about = GM: carry on here with an imported fight or scene that has no channel
command-campaign-rescue = rescue
    .about = GM: bring here a campaign, fight or scene whose channel was deleted
    .campaign = Which, if you have more than one
command-campaign-delete = delete
    .about = GM: erase the campaign for good, after asking

## Options

option-campaign = campaign

## Buttons, menus and forms

button-delete = Erase it for good

## Examples for /help

sample-campaign-import = file:campaign.json

## Posts

campaign-exported = The whole campaign, secrets included. `/campaign import` brings it into any channel.
import-each-part = It comes in { $count } parts: import each in the same channel, in any order.
part-received = I have part { $number } of { $of } of **{ $name }**. Still to come: { $missing }. Send the next one from the same export with `/campaign import`, here and within a day.
campaign-imported = **{ $name }** goes on here. Its clocks start afresh.
parked = Fights, maps or scenes still without a channel: { $count }. `/campaign unpark` in a thread brings the next.
unparked = The story goes on here
channel-lost = A channel or thread of **{ $name }** has been deleted. What was going on there is kept, with its clocks stopped. `/campaign rescue` in another brings it back.
campaign-stranded = The last channel of **{ $name }** has been deleted. Nothing is lost, and its clocks are stopped. `/campaign rescue` in another channel of that server brings it there, to play on, export or erase.
campaign-rescued = **{ $name }** has been rescued
deletion-warning = This erases **{ $name }** for good: every sheet, and the whole record. It cannot be undone. To keep a copy, use `/campaign export` first.
campaign-erased = **{ $name }** has been erased. Only the messages in Discord remain.

## Refusals

export-too-large = Even compressed, that is over Discord's limit of { $limit } MiB. Ask whoever hosts me for a copy of the database.
not-a-campaign-file = That file is not a campaign. Make one with `/campaign export`; a sheet goes to `/character import`.
nothing-parked = No imported fight, map or scene is waiting for a channel, nor any whose channel was deleted.
channel-occupied = This channel has a fight or a wait already. Use another thread.
nothing-to-rescue = No campaign of yours in this server has lost a channel. To play one here too, use `/campaign link` from where it is.
which-to-rescue = More than one needs it: { $names }. Name one in `campaign`.
gm-can-rescue = Its { $gm } is still in the server. Ask them to rescue it.
kind-campaign = campaign
