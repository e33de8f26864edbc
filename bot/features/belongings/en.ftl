## Commands

command-counter = counter
    .about = Charges, ammunition and uses per day
command-counter-add = add
    .about = Make a counter, or change one
    .name = Such as Wand or Arrows
command-counter-refill = refill
    .about = Fill a counter again
    .name = The counter
    .amount = How many to put back; by default, all
command-counter-remove = remove
    .about = Delete a counter
    .name = The counter
command-use = use
    .about = Use a power, spend from a counter, or use up an item
    .name = The power, counter or item
    .with = Pathfinder: a choice that it needs, such as fire or AC
    .amount = How many; by default, 1
    .targets = Names separated by commas; healing is for yourself by default
command-item = item
    .about = What characters carry, and the party's pack
command-item-add = add
    .about = Gain an item
    .name = The item
    .note = Anything about it; “heal 1d8+1” is rolled when it is used
    .character = A character, or pack; by default, your active character
command-item-remove = remove
    .about = Drop or lose an item
    .name = The item
    .character = A character, or pack; by default, your active character
command-item-give = give
    .about = Hand an item to someone, or put it in the party's pack
    .name = The item
    .to = A character, or pack
command-item-take = take
    .about = Take an item from the party's pack
    .name = The item
command-item-list = list
    .about = See your items and the party's pack
command-award = award
    .about = GM: split experience and gold evenly

## Options

option-max = max
    .about = How many it holds when full
option-refill = refill
    .about = When it fills again; by default, never
option-left = left
    .about = How many it has now; by default, it is full
option-does = does
    .about = What each use does, such as heal 1d8+1 or damage 2d6
option-count = count
    .about = How many; by default, 1
option-note = note
option-to = to
option-xp = xp
    .about = The experience, in all
option-gold = gold
    .about = The gold, in all

## Buttons

button-award = Award { $xp } XP
button-award-all = Award { $xp } XP, with those still standing

## Words

kind-counter = counter
kind-item = item
kind-usable = counter or item
word-pack = pack
    .also = the pack, party pack, the party's pack
word-heals = heal
    .also = heals, healing, cure, cures
word-hurts = damage
    .also = deal, deals

## Examples for /help

sample-item-add = name:Torch count:3
sample-item-give = name:Torch to:Tomás
sample-counter-add = name:Matches max:6
sample-use = name:Matches
sample-award = xp:400 gold:50

## Posts

the-pack = The party's pack
no-items = Nothing yet. `/item add` puts something here.
counter-removed = no longer has { $name }
counters-refilled = full again: { $counters }
item-gained = gains { $item }
item-lost = parts with { $item }
item-used = uses { $item }
use-left-to-gm = For the { $gm } to apply: { $what }
awarded = { $stat }: **{ $total }**{ $shares ->
        [one] .
       *[other] {" "}among { $shares }, **{ $each }** each.
    }
award-over = That leaves { $over } over.
spoils-offered = The fight's experience, { $shares ->
        [one] for the one who fought:
       *[other] to split among the { $shares } who fought:
    }
spoils-unpriced = Not counted, as their sheets give no XP: { $names }

## Refusals

counter-is-a-figure = { $name } is a figure of the sheet. Choose another name, or change it with `/character set`.
counter-full = { $name } is full already. `/counter add` changes its maximum.
use-needs-targets = That deals damage. Say to whom, with `targets`.
item-stays = It is already with { $who }. Name someone else in `to`.
nothing-to-award = There is nothing to award. Give `xp`, `gold` or both.
use-not-spent = ❔ I cannot apply **{ $name }** for **{ $who }**, so none of it is spent. The { $gm } applies it, and `/item remove` takes an item off the sheet.
item-not-queued = Only a power can be queued, and not an item or a counter. Leave `queue` out.
item-has-no-choice = { $name } takes no choice. Leave `with` out.
