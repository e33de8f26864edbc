## House rules

switch-du-attribute-points = Attribute points of a new character
switch-du-attribute-dice = Dice for each attribute, in place of points
switch-du-starting-health = Health of a new character
switch-du-species = Species and their Essence dice
usual-species = Human d10, Augmented d8, Synthetic d6
points-attributes = attribute points

## The builder

build-species = Species
    .about = Your species gives your Essence die, which measures your humanity. Implants and cruelty wear it down.
build-essence = Essence d{ $die }
build-attributes = Attributes
    .about = Each point adds 5% to your chances with that attribute, and 8 is average. Mind, Intuition or Presence will also give your sanity die. Pick one to change it.
build-menu-attributes = Change an attribute
build-rolled = Attributes
    .about = Each point adds 5% to your chances with that attribute. You roll once, and may then swap the results around.
build-dice = Each attribute is { $dice }.
build-roll = Roll them
build-swap = Tick two to swap them
build-gear = Gear
    .about = Tick what you carry. The sanity die is rolled when you join.
build-gear-form = Other gear
    .button = Write other gear
    .gear = What else you carry
    .gear-example = a photograph, 3 rations, a deck of cards
use-of-strength = lifting, forcing and striking
use-of-agility = shooting, dodging and moving without gravity
use-of-endurance = resisting poison, cold and fatigue
use-of-mind = knowing, repairing and hacking
use-of-intuition = noticing things and reading people
use-of-presence = persuading and commanding
gear-pistol = Pistol
    .use = 1d8 damage with Agility, and Ammunition d8
gear-rifle = Rifle
    .use = 1d10 damage with Agility, and Ammunition d8
gear-knife = Knife
    .use = 1d6 damage with Strength
gear-suit = Vacuum suit
    .use = keeps you alive without air, with Oxygen d8
gear-hacking-device = Hacking device
    .use = lets you hack doors and computers
gear-medkit = Medical kit
    .use = for treating wounds
gear-tools = Tools
    .use = for repairs
gear-torch = Torch
    .use = for dark places

## Refusals

species-unreadable = I cannot read “{ $text }” as a species with its Essence die. Write a list such as `Human d10, Android d6`.
species-count = The list takes from 1 to { $limit } species, as in `Human d10, Android d6`.
swap-takes-two = Tick exactly two attributes to swap them.
