## Commands

command-character-give = give
    .about = GM: hand a character to another player, for good or until a date
    .user = Who plays them now; their owner, to end a loan
    .character = The character, or an NPC to make one of
    .until = The day they go back: 10 Jan, friday or 2w; leave it out to give for good

## Examples for /help

sample-character-give = user:@eva character:Irene until:2w

## Posts

character-given = **{ $who }** now belongs to { $player }
character-lent = { $player } plays **{ $who }** until { $until }
character-given-back = **{ $who }** goes back to { $player }
how-to-catch-up = To catch up: `/recap`, `/notebook` and `/character show`.

## Refusals

bot-cannot-play = A bot cannot play a character. Choose a person.
npc-not-lent = { $who } is an NPC, and can only be given for good. Leave `until` out.
theirs-already = { $who } belongs to that player already. Choose someone else or, to end a loan, leave `until` out.
