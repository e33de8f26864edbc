## Commands

command-campaign = campaign
    .about = Make and change this channel's campaign
command-campaign-create = create
    .about = Start a campaign in this channel, with you as its GM
    .name = The campaign's name
command-campaign-show = show
    .about = See the campaign's settings and house rules
command-campaign-set = set
    .about = GM: change the name, mode, language or time zone
    .name = The new name
command-campaign-rule = rule
    .about = GM: change a house rule
    .name = The rule
    .value = On, off, a number, dice, a name or one of its options
command-campaign-gm = gm
    .about = GM: add or remove a co-GM
    .remove = Remove them instead
command-campaign-link = link
    .about = GM: play this campaign in another channel too
    .remove = Unlink it instead
command-campaign-pause = pause
    .about = GM: stop the clock
command-campaign-resume = resume
    .about = GM: start the clock again from where it stood

## Options

option-channel = channel
    .about = The channel, forum or thread
option-language = language
    .about = The language of public posts; at first, yours
option-mode = mode
    .about = The rules to play by
option-timezone = timezone
    .about = Decides when weekends fall, such as Europe/Madrid

## Examples for /help

sample-campaign-create = name:The Crypt mode:Pathfinder 1e
sample-campaign-rule = name:Hours for a turn value:72
sample-campaign-gm = user:@eva

## Posts

campaign-created = { $user } is the { $gm }.
campaign-changed = Campaign changed
rule-changed = House rule · { $rule }: **{ $value }**
gm-added = { $user } is now a { $gm }
gm-removed = { $user } is no longer a { $gm }
channel-linked = The campaign is played in { $channel } too
channel-unlinked = The campaign is no longer played in { $channel }
overview-gms = Run by: { $users }
overview-channels = Channels: { $channels }
overview-party = Party: { $names }
overview-nobody = Nobody has joined yet.
overview-rules = House rules, changed with `/campaign rule`:
overview-lacking = What I could do here if I were allowed:
lacks-read-message-history = To count posts made while I am down, an admin gives my role **Read Message History**.
lacks-manage-webhooks = To post under each character's name and portrait, an admin gives my role **Manage Webhooks**.
lacks-manage-messages = To post ordinary messages in character, an admin gives my role **Manage Messages**.
lacks-create-public-threads = To open scenes, an admin gives my role **Create Public Threads**.
lacks-create-private-threads = To keep secrets in private threads, an admin gives my role **Create Private Threads**.
lacks-message-content = To read ordinary messages, whoever hosts me turns on **Message Content Intent** in Discord's Developer Portal, and restarts me.
rule-notice-keep-messages = From now on, what the table writes here is kept in the story. A message in `((…))` or after `//` is not.
rule-notice-speak-in-character = From now on, what the table writes here is kept in the story, and posted again in character. A message in `((…))` or after `//` is left alone.
mute-there = I may not post in { $channel } by myself, so reminders will not arrive there. Ask an admin to let me view it and send messages in it.
clock-resumed = ▶️ The clock goes on from where it stood
invitation = To play, tap **Join** and paste your sheet, or **No sheet yet** to make one. After that you need only `/post` to write, `/act` when I ping you, and `/recap` to catch up.

## Beginning

button-join = Join
checklist = **Getting started.** Only the last two steps are needed.
checklist-footer = -# `/help` brings this list back, up to date.
step-zone = Give your time zone, so that no deadline runs at your weekend
    .done = Time zone: { $result }
    .button = Time zone
step-typing = Have players' ordinary messages posted as their characters, and kept
    .done = Ordinary messages are kept in the story
    .button = Simply type
step-npcs = Add an enemy or another NPC, unseen, or many with `/prep import`
    .done = NPCs ready: { $result }
    .button = Add an NPC
step-players = Have your players tap **Join** or **No sheet yet**
    .done = Joined: { $result }
    .button = Invite again
step-opening = Open the story, and I call the players to answer
    .done = The story is under way. I ping you when it is your turn.
    .button = Open the story
zone-form = Your time zone
    .timezone = A large city in it, or its name
example-zone = London, New York, Europe/Madrid
first-npc-form = An NPC
    .name = Name
    .sheet = A stat block, a description, or both
opening-form = Open the story
    .text = Your first post, unless it is up already

## Refusals

city-unknown = I know no time zone for “{ $typed }”. Try your capital, or type `/campaign set` and pick from the suggestions of `timezone`.
nobody-has-joined = Nobody has joined yet, so there is nobody to call. You can set the scene meanwhile with `/post`.
nothing-to-set = You named nothing to change. Give a `name`, `mode`, `language` or `timezone`.
mode-has-other-sheets = { $mode } uses other sheets than this campaign's. Start a new campaign for it.
nudge-too-late = The gentle reminder must come before the deadline. Lower it, or give more hours for a turn.
rule-needs = I cannot follow that rule here yet. { $fix }
bot-cannot-gm = A bot cannot be { $gm }. Choose a person.
already-gm = They are a { $gm } already. To remove them, add `remove`.
not-a-gm = They are not a { $gm }. `/campaign show` lists who is.
last-gm = A campaign needs a { $gm }. Add another one first.
cannot-post-there = You cannot post in that channel. Link one where you can.
already-linked = That channel is linked already. To unlink it, add `remove`.
not-linked = That channel is not linked. `/campaign show` lists those that are.
last-channel = That is the campaign's only channel. Link another one first.
channel-busy = A fight, question or wait is open there or in a thread. Finish it first; `/turn status` lists them.
already-paused = The clock is paused already. `/campaign resume` starts it.
not-paused = The clock is running already. `/campaign pause` stops it.

## House rules

switch-enforce-rules = Refuse players what the rules forbid
