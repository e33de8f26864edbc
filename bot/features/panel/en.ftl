## Commands

command-act = act
    .about = Open your panel: all that your character, or you as GM, can do now, with no typing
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
panel-menu-edge = Roll
    .none = as usual
panel-menu-with = With
    .none = nothing special
panel-menu-ability = Ability
panel-menu-plus = Plus
panel-menu-item = What

## Buttons

panel-and-end = { $verb } and end turn
panel-and-go-on = { $verb } and go on
panel-queue = Queue it
panel-next-turn = { $offer } next turn
panel-back = Back
panel-post = Post…
panel-more = More
panel-switch = Act for someone else
panel-all-enemies = All the enemies, and other jobs

## Lines

panel-the-gm = The { $gm }
panel-pick-one = *pick one*
panel-none-picked = none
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
panel-option-nothing = Nothing
panel-option-full-yes = Full attack
panel-option-point-blank-yes = Point-blank
panel-option-melee-yes = Melee
panel-option-melee-no = Ranged

## Refusals

panel-stale = Things have changed, so I did nothing. This is how they stand now.
panel-retired = { $who } has retired. Leave out `character`, or name another.
panel-unknown = ❔ For you to play by hand: { $names }

## The GM's page. `.none` says what a menu means with nothing picked

panel-offer-call = Call a test
    .verb = Call it
panel-offer-horror = Horror
    .verb = Face it
panel-offer-fight = Fight
    .verb = Start the fight
panel-offer-add-to-fight = Add someone to the fight
    .verb = Add them
panel-offer-ready-made = Offer a character
    .verb = Offer it to the players
panel-offer-handout = Handout
    .verb = Give it
panel-offer-open-scene = Open a scene
    .verb = Open it
panel-offer-close-scene = Close a scene
    .verb = Close it
panel-offer-next-scene = Next scene here
    .verb = Begin it
panel-offer-move-cast = Move someone to a scene
    .verb = Move
panel-offer-time = Pass time
    .verb = Let it pass
panel-offer-prepared = Your prep
panel-offer-map = Open a map
    .verb = Open it
panel-offer-wait = Wait for posts
    .verb = Wait
panel-offer-stop-waiting = Stop waiting for posts
panel-offer-newcomer = Newcomer
    .verb = Confirm
panel-offer-late = Late
    .verb = Confirm
panel-menu-who = Who
    .none = everyone here
panel-menu-difficulty = Difficulty
panel-menu-how = How
    .none = in the open
panel-menu-horror = Horror
panel-menu-enemy = Enemy
panel-menu-how-many = How many
panel-menu-also = Also one of
    .none = nobody else
panel-menu-opening = Surprise
    .none = none
panel-menu-handout = Handout
panel-menu-reader = For
panel-menu-new-reader = Now for
panel-menu-place = Place
panel-menu-access = Who can read it
    .none = the whole table
panel-menu-scene = Scene
panel-menu-character = Character
panel-menu-map = Map
panel-menu-span = Time
panel-menu-times = Multiplied by
panel-menu-rest = Rest
    .none = nobody rests
panel-menu-rounds = Rounds of posts
    .none = one
panel-menu-late = Past the deadline
panel-menu-decision = Decision
panel-option-no-difficulty = None
panel-option-secret = In secret
panel-option-hidden = Hide the difficulty
panel-option-in-sight = Those in sight
panel-option-party-surprised = Party surprised
panel-option-enemies-surprised = Enemies surprised
panel-option-unseen = Enemies unseen
panel-option-everyone = Everyone here
panel-option-other-place = A new place
panel-option-untitled = No title
panel-option-private = Only its cast
panel-option-no-scene = No scene
panel-option-minutes = 10 min
panel-option-hour = 1 h
panel-option-hours = 8 h
panel-option-day = 1 day
panel-option-week = 1 week
panel-option-resting = The party rests
panel-option-repeat = One after another
panel-note-given = already given
panel-party-elsewhere = 🎬 The party is in { $places }. Use `/act` there for tests, handouts and fights.
panel-awaited-in = ⏳ Waiting for you: { $places }
