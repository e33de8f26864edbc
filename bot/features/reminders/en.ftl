## Buttons, menus and forms

button-catch-up = Catch up
button-extend = Extend
button-skip = Skip

## House rules

switch-gm-reminder = Reminder that also pings the GM

## Posts

deputy-may-act = 🤝 { $deputy }, you may act for **{ $who }**: name them with `character`.
gm-told-too = { $gms }, you may skip them or give more time.
alarm-nudge = 🔔 **{ $occasion }** · A gentle reminder for { $who }
alarm-reminder = ⏰ **{ $occasion }** · The table is waiting for { $who } (reminder { $count } of { $of })
alarm-stalled = 💤 **{ $occasion }** · { $gms }, the table has stalled, waiting for { $who }. I will send no more reminders.
alarm-stalled-on-gm = 💤 **{ $occasion }** · { $gms }, the table has stalled, waiting for you. I will send no more reminders.
go-early = ⏩ { $who }: no need to wait. You may `/declare`, roll and end your turn now; what you do takes effect at your place in the order.
extended = More time from the { $gm }

## Refusals

reminder-outdated = The table has moved on since that reminder. `/turn status` shows what is owed now.
