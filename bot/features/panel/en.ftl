## Commands

command-act = act
    .about = Open your panel: all that your character can do now, with no typing
    .character = By default, whoever of yours is up

## Offers. `.verb` goes on the button that does it, where the label would not serve

panel-offer-again = Again
panel-offer-attack = Attack
panel-offer-use = Use
panel-offer-test = Test
    .verb = Roll
panel-offer-answer = Answer
    .verb = Roll
panel-offer-delay = Delay
panel-offer-resume = Act now
panel-offer-end-turn = End turn
panel-offer-unqueue = Cancel the queued turn
panel-offer-pass = Nothing to add
panel-offer-end-fight = End the fight
panel-offer-play-on = Play on
panel-offer-roll-the-rest = Roll the rest

## Menus

panel-menu-target = Target
panel-menu-targets = Targets
panel-menu-ally = On
panel-menu-weapon = Weapon
panel-menu-spend = Spend
panel-menu-edge = With
panel-menu-with = With
panel-menu-ability = Ability
panel-menu-item = What

## Buttons

panel-and-end = { $verb } and end turn
panel-and-go-on = { $verb } and go on
panel-queue = Queue it
panel-next-turn = { $offer } next turn
panel-back = Back
panel-post = Post…
panel-switch = Act for someone else
panel-all-enemies = All the enemies

## Lines

panel-the-gm = The { $gm }
panel-as-deputy = -# You are acting as their deputy.
panel-has-acted = The turn is still open. End it when you have finished.
panel-not-up = Up now: { $who }
panel-may-queue = Up now: { $who }. What you queue is played as your turn opens.
panel-elsewhere = 🎬 In { $place }. What you do from this panel is posted here, not there.
panel-owes-post = The table is waiting for your post.
panel-would-play = **{ $offer }** does this, and ends the turn:
panel-would-queue = **{ $offer }** queues this:
panel-more-previews = > … and { $count } more
panel-or-any-foe = -# If the target has fallen by then, it goes for the next foe.
panel-usual-weapon = the usual weapon
panel-option-full-yes = Full attack
panel-option-point-blank-yes = Point-blank
panel-option-melee-yes = Melee
panel-option-melee-no = Ranged

## Refusals

panel-stale = Things have changed, so I did nothing. This is how they stand now.
panel-retired = { $who } has retired. Leave out `character`, or name another.
panel-unknown = ❔ For you to play by hand: { $names }
