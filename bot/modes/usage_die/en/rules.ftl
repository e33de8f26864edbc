## Sheets and rules

modifier-horror = horror
modifier-superior-foe = superior foe
condition-maddened = Maddened
    .about = For good: the character passes to the { $gm }.
    .warning = { condition-maddened.about }
condition-fallen = Fallen
    .about = The character becomes an NPC.
    .warning = { condition-fallen.about }
stat-strength = Strength
    .also = STR
stat-agility = Agility
    .also = AGI
stat-endurance = Endurance
    .also = END
stat-mind = Mind
    .also = MND
stat-intuition = Intuition
    .also = INT
stat-presence = Presence
    .also = PRE
stat-essence = Essence
    .also = ESS
stat-ammunition = Ammunition
    .also = Ammo
stat-oxygen = Oxygen
stat-species = Species
    .also = Race
condition-in-vacuum = In vacuum
    .ended = out of the vacuum
    .about = One more d6 of damage each turn, unless suited.
condition-weightless = Weightless
    .ended = no longer weightless
    .about = Moving takes an Agility roll, and melee has disadvantage.
condition-drifting = Drifting
    .ended = no longer drifting
    .about = Until a roll to move succeeds.
condition-suited = Suited
    .ended = no longer in a suit
    .also = Suit, Spacesuit, Space suit, Vacuum suit, Vac suit, Vacc suit, Pressure suit, EVA suit
    .about = Vacuum does no harm.
condition-needs-no-air = Needs no air
    .also = Does not breathe, Doesn't breathe, Does not need air, Doesn't need air, Needs no oxygen, Immune to vacuum
    .ended = needs air again
    .about = Vacuum does no harm.
modifier-barrier = barrier

## Refusals

not-a-usage-die = “{ $text }” is not a usage die. Type d4, d6, d8, d10, d12 or d20, or 0 for exhausted.
resource-exhausted = { $who } has no { $resource } left to roll. Once it is restored, enter its die with `/character set`.
