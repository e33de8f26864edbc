"""Holds every built-in spell to the game's numbers. `worked.py` says how to read a row.

The rows are written from the rules, never from the data files. A spell's level is its lowest for a
cleric, druid or wizard, and its DC and what a save does against a harmless spell are not in a row.
"""

import pytest

from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import built_in
from tests.modes.pathfinder.powers import worked

COMPULSION = "enchantment/compulsion/mind-affecting"
CHARM = "enchantment/charm/mind-affecting"
FEAR = "necromancy/fear/mind-affecting"
PATTERN = "illusion/mind-affecting"
TO_10D6, TO_15D6 = "1d6,2d6@2..10d6@10", "1d6,2d6@2..15d6@15"
HALF_TO_5D6, HALF_TO_5D8 = "1d6,2d6@4..5d6@10", "1d8,2d8@4..5d8@10"
LIGHT, MODERATE = "1d8+1,1d8+2@2..1d8+5@5", "2d8+1,2d8+2@2..2d8+10@10"
SERIOUS, CRITICAL = "3d8+1,3d8+2@2..3d8+15@15", "4d8+1,4d8+2@2..4d8+20@20"
CURE = "conjuration; melee-touch; will half; heals-or-harms"
INFLICT = "necromancy; foe; melee-touch; will half; heals-or-harms"
ONE_IN_FOUR_TO_5 = "1,2@8..5@20"
ONE_IN_TWO, ONE_IN_THREE = "0,1@2..12@24", "0,1@3..8@24"
RAYS = "shots 1,2@7,3@11"
ENERGIES = "choices acid/cold/electricity/fire/sonic"
HOLD = f"{COMPULSION}; medium; foe; will negates; paralysed; L round; save-again"
FIGMENT = "illusion; foe if named; will negates; no-sr"
SUMMONING = "conjuration; close; summons; L round"


def smiting(own, other):
    """Return the facts that holy smite and its three fellows share."""
    return (
        f"spell 4; evocation; medium; foes; will half; only not {own}; "
        f"{HALF_TO_5D8} damage vs {other} not outsider; {TO_10D6} damage vs {other}+outsider; "
        f"{HALF_TO_5D8} damage halved not {other}"
    )


def warding(alignment):
    return f"abjuration; touch; +2 deflection ac vs {alignment}; +2 resistance saves vs {alignment}; ❔"


SPELLS = worked.rows(f"""
# Damage
acid-arrow: spell 2; conjuration; long; foe; ranged-touch; no-sr; 2d4 acid; 2d4 acid each round for 0,1@3..6@18 round from 3
acid-splash: spell 0; conjuration; close; foe; ranged-touch; no-sr; 1d3 acid
burning-hands: spell 1; evocation; cone 15; foes; ref half; 1d4,2d4@2..5d4@5 fire
call-lightning: spell 3; evocation; medium; burst 5; foes; ref half; 3d6 electricity; L min; reusable; ❔
chain-lightning: spell 6; evocation; long; foes; most-targets 2,3@2..21@20; ref half; 1d6,2d6@2..20d6@20 electricity; ❔
chaos-hammer: {smiting("chaotic", "lawful")}; burst 20; staggered for 1d6 round vs lawful; ❔
holy-smite: {smiting("good", "evil")}; burst 20; blinded for 1 round vs evil
orders-wrath: {smiting("lawful", "chaotic")}; burst 15; dazed for 1 round vs chaotic
unholy-blight: {smiting("evil", "good")}; burst 20; sickened for 1d4 round vs good
chill-touch: spell 1; necromancy; foe; melee-touch; only vs living; fort partial; 1d6 negative-energy; 1 str-damage; L min; reusable; ❔
cone-of-cold: spell 5; evocation; cone 60; foes; ref half; {TO_15D6} cold
corrosive-touch: spell 1; conjuration; foe; melee-touch; 1d4,2d4@2..5d4@5 acid
destruction: spell 7; necromancy/death; close; foe; fort partial; 10L damage unless saved; 10d6 damage if saved
disrupt-undead: spell 0; necromancy; close; foe; ranged-touch; only vs undead; 1d6 positive-energy
ear-piercing-scream: spell 1; evocation; close; foe; fort half; {HALF_TO_5D6} sonic; dazed for 1 round
enervation: spell 4; necromancy; close; foe; ranged-touch; 1d4 negative-levels; ❔
explosive-runes: spell 3; abjuration; burst 10; foes; ref half; 6d6 force; ❔
fireball: spell 3; evocation; long; burst 20; foes; ref half; {TO_10D6} fire; spreads
flame-blade: spell 2; evocation; foe; melee-touch; 1d8,1d8+1@2..1d8+10@20 fire; L min; reusable; ❔
flame-strike: spell 4; evocation; medium; burst 10; foes; ref half; {TO_15D6} fire/divine
flaming-sphere: spell 2; evocation; medium; foe; ref negates; 3d6 fire; L round; reusable
frigid-touch: spell 2; evocation; foe; melee-touch; 4d6 cold; staggered for 1 round; ❔
ice-storm: spell 4; evocation; long; burst 20; foes; 3d6 bludgeoning; 2d6 cold; ❔
lightning-arc: spell 5; evocation; long; line 60; foes; ref half; {TO_15D6} electricity
lightning-bolt: spell 3; evocation; line 120; foes; ref half; {TO_10D6} electricity
magic-missile: spell 1; evocation; medium; foe; only not shield; shots 1,2@3..5@9; 1d4+1 force
nightmare: spell 5; illusion/mind-affecting; foe; only vs living; will negates; 1d10 damage; fatigued; 1 day; ❔
phantasmal-killer: spell 4; illusion/fear/mind-affecting; medium; foe; only vs living; will partial; second-save fort; dead; 3d6 damage if saved
poison-spell: spell 3; necromancy/poison; foe; melee-touch; only vs living; fort negates; 1d3 con-damage each round for 6 round
produce-flame: spell 1; evocation; 120 ft; foe; ranged-touch; 1d6+1,1d6+2@2..1d6+5@5 fire; L min; reusable; ❔
ray-of-frost: spell 0; evocation; close; foe; ranged-touch; 1d3 cold
rebuke: spell 4; evocation; 20 ft; burst 20; foes; fort half; {HALF_TO_5D8} sonic/divine; staggered for 1 round; ❔
scorching-ray: spell 2; evocation; close; foe; ranged-touch; {RAYS}; 4d6 fire
searing-light: spell 3; evocation; medium; foe; ranged-touch; {HALF_TO_5D8} damage not undead/construct; {TO_10D6} damage vs undead; {HALF_TO_5D6} damage vs construct; ❔
shocking-grasp: spell 1; evocation; foe; melee-touch; 1d6,2d6@2..5d6@5 electricity; ❔
shout: spell 4; evocation; cone 30; foes; fort half; 5d6 sonic; deafened for 2d6 round; ❔
sound-burst: spell 2; evocation; close; burst 10; foes; fort partial; 1d8 sonic; stunned for 1 round
spiritual-weapon: spell 2; evocation; medium; foe; melee-attack; attack-bonus 6,7@1..31@25 by BAB; 1d8,1d8+1@3..1d8+5@15 force; L round; reusable; ❔
vampiric-touch: spell 3; necromancy; foe; melee-touch; only vs living; 1d6,2d6@4..10d6@20 damage; drains; 1 hour
wall-of-fire: spell 4; evocation; medium; line 20; foes; 2d6+1,2d6+2@2..2d6+20@20 fire not undead; 4d6+2,4d6+4@2..4d6+40@20 fire vs undead; L round; reusable; ❔

# Healing, and its opposite
cure-light-wounds: spell 1; {CURE}; {LIGHT} positive-energy
cure-moderate-wounds: spell 2; {CURE}; {MODERATE} positive-energy
cure-serious-wounds: spell 3; {CURE}; {SERIOUS} positive-energy
cure-critical-wounds: spell 4; {CURE}; {CRITICAL} positive-energy
inflict-light-wounds: spell 1; {INFLICT}; {LIGHT} negative-energy
inflict-moderate-wounds: spell 2; {INFLICT}; {MODERATE} negative-energy
inflict-serious-wounds: spell 3; {INFLICT}; {SERIOUS} negative-energy
inflict-critical-wounds: spell 4; {INFLICT}; {CRITICAL} negative-energy
heal: spell 6; {CURE}; 10,20@2..150@15 positive-energy; heals ability-damage; ends blinded/confused/dazed/dazzled/deafened/disease/exhausted/fatigued/nauseated/poison/sickened/stunned; mends-sanity
lesser-restoration: spell 2; conjuration; touch; heals 1d4 ability-damage; ends fatigued/exhausted; fatigued vs exhausted; mends-sanity
restoration: spell 4; conjuration; touch; heals ability-damage; heals ability-drain; heals negative-levels; ends fatigued/exhausted; mends-sanity; ❔
remove-blindness-deafness: spell 3; conjuration; touch; ends blinded/deafened
remove-fear: spell 1; abjuration; close; most-targets 1,2@4..7@24; +4 morale saves vs fear; ends shaken/frightened/panicked; 10 min; ❔
remove-paralysis: spell 2; conjuration; close; ends paralysed/staggered/slow
stabilize: spell 0; conjuration; close; stabilised
dispel-magic: spell 3; abjuration; medium; dispels; no-sr

# Conditions and penalties
animal-trance: spell 2; {COMPULSION}; close; foes; only vs animal/magical-beast; hit-dice-in-all 2d6; will negates; fascinated; ends-on-damage; ❔
bane: spell 1; {COMPULSION}/fear; 50 ft; burst 50; foes; will negates; -1 attack; -1 saves vs fear; cancels bless; L min
bestow-curse: spell 3; necromancy/curse; foe; melee-touch; will negates; choices rolls/str/dex/con/int/wis/cha; -4 attack/saves/checks with rolls; -6 str with str; -6 dex with dex; -6 con with con; -6 int with int; -6 wis with wis; -6 cha with cha
black-tentacles: spell 4; conjuration; medium; burst 20; foes; no-sr; grapple; attack-bonus 6,7@2..30@25; dc 16,17@2..40@25; 1d6+4 bludgeoning; grappled; escapable; L round; reusable; ❔; area-lasts L round; difficult; spreads
blinding-ray: spell 2; evocation; close; foe; ranged-touch; {RAYS}; fort negates; blinded for 1 round; ❔
blindness: spell 2; necromancy/curse; medium; foe; only vs living; fort negates; choices blinded/deafened; blinded with blinded; deafened with deafened; first-by-default
cause-fear: spell 1; {FEAR}; close; foe; only vs living; only HD -5; will partial; frightened for 1d4 round; shaken for 1 round if saved
color-spray: spell 1; {PATTERN}; cone 15; foes; only not blinded; will negates; unconscious for 2d4 round vs living HD -2; then blinded/stunned for 1d4 round HD -4; then stunned for 1 round
confusion: spell 4; {COMPULSION}; medium; burst 15; foes; will negates; confused; L round
crushing-despair: spell 4; {COMPULSION}; cone 30; foes; will negates; -2 attack/saves/checks/damage; cancels good-hope; L min
daze: spell 0; {COMPULSION}; close; foe; only vs humanoid; only HD -4; will negates; dazed; 1 round
daze-monster: spell 2; {COMPULSION}; medium; foe; only vs living; only HD -6; will negates; dazed; 1 round
death-knell: spell 2; necromancy/death; foe; melee-touch; only vs dying; will negates; dead; ❔
deep-slumber: spell 3; {COMPULSION}/sleep; close; burst 10; foes; only vs living; hit-dice-in-all 10; will negates; unconscious; L min; ends-on-damage
doom: spell 1; {FEAR}; medium; foe; only vs living; will negates; shaken; L min
entangle: spell 1; transmutation; long; burst 40; foes; ref negates; no-sr; entangled; escapable; L min; ❔; area-lasts L min; difficult; spreads
faerie-fire: spell 1; evocation; long; burst 5; foes; -20 stealth; has outlined; L min
fear: spell 4; {FEAR}; cone 30; foes; only vs living; will partial; panicked; shaken for 1 round if saved; L round
flare: spell 0; evocation; close; foe; fort negates; dazzled; 1 min
ghoul-touch: spell 2; necromancy; foe; melee-touch; only vs humanoid; fort negates; paralysed for 1d6+2 round; ❔
glitterdust: spell 2; conjuration; medium; burst 10; foes; will negates; no-sr; blinded; save-again; -40 stealth; has outlined; -40 stealth if saved; has outlined if saved; L round; spreads
grease: spell 1; conjuration; close; burst 5; foes; ref negates; no-sr; prone; ❔; area-lasts L min; difficult
gust-of-wind: spell 2; evocation; line 60; foes; fort negates; prone vs small/tiny/diminutive/fine; ❔
halt-undead: spell 3; necromancy; medium; foes; most-targets 3; only vs undead; will negates; helpless; L round; ends-on-damage; ❔
hideous-laughter: spell 2; {COMPULSION}; close; foe; will negates; prone; dazed; L round; save-again; ❔
hold-animal: spell 2; {HOLD}; only vs animal
hold-monster: spell 5; {HOLD}; only vs living
hold-person: spell 2; {HOLD}; only vs humanoid
hydraulic-push: spell 1; evocation; close; foe; bull-rush; attack-bonus 8,9@2..32@25
hypnotic-pattern: spell 2; {PATTERN}; medium; burst 10; foes; only not blinded; hit-dice-in-all 2d4+1,2d4+2@2..2d4+10@10; will negates; fascinated; ends-on-damage; ❔
hypnotism: spell 1; {COMPULSION}; close; burst 15; foes; only vs living; hit-dice-in-all 2d4; will negates; fascinated; 2d4 round; ends-on-damage; ❔
invisibility-purge: spell 3; evocation; burst 25; foes; no-sr; ends invisible; ❔
lesser-confusion: spell 1; {COMPULSION}; close; foe; only vs living; will negates; confused; 1 round
lullaby: spell 0; {COMPULSION}; medium; burst 10; foes; only vs living; will negates; -5 perception; -2 will vs sleep; L round
rainbow-pattern: spell 4; {PATTERN}; medium; burst 20; foes; only not blinded; hit-dice-in-all 24; will negates; fascinated; L round; ends-on-damage
ray-of-enfeeblement: spell 1; necromancy; close; foe; ranged-touch; fort half; -1d6,-1d6-1@2..-1d6-5@10 str; L round
ray-of-exhaustion: spell 3; necromancy; close; foe; ranged-touch; fort partial; exhausted; fatigued if saved; L min
scare: spell 2; {FEAR}; medium; foes; most-targets {ONE_IN_THREE}; only vs living; only HD -5; will partial; frightened; shaken for 1 round if saved; L round
sleep: spell 1; {COMPULSION}/sleep; medium; burst 10; foes; only vs living; hit-dice-in-all 4; will negates; unconscious; L min; ends-on-damage
slow: spell 3; transmutation; close; foes; most-targets L; will negates; -1 attack/ac/ref; cancels haste; L round
stinking-cloud: spell 3; conjuration/poison; medium; burst 20; foes; fort negates; no-sr; nauseated for 1d4+1 round; ❔; area-lasts L round; obscures; spreads
symbol-of-pain: spell 5; necromancy; burst 60; foes; fort negates; -4 attack/checks; 1 hour
touch-of-fatigue: spell 0; necromancy; foe; melee-touch; fort negates; fatigued; L round
touch-of-idiocy: spell 2; {COMPULSION}; foe; melee-touch; only vs living; -1d6 int/wis/cha; 10L min
web: spell 2; conjuration; medium; burst 20; foes; ref negates; no-sr; grappled; escapable; 10L min; ❔; area-lasts 10L min; difficult; spreads

# Bonuses and wards
aid: spell 2; {COMPULSION}; touch; +1 morale attack; +1 morale saves vs fear; +1d8+1,1d8+2@2..1d8+10@10 temp-hp; L min
align-weapon: spell 2; transmutation; touch; choices good/evil/lawful/chaotic; has counts-as chosen unless natural; L min
alter-self: spell 2; transmutation/polymorph; self; choices str/dex; +2 size chosen; L min; ❔
barkskin: spell 2; transmutation; touch; only vs living; +2,3@6,4@9,5@12 natural-enhancement ac; 10L min
bears-endurance: spell 2; transmutation; touch; +4 enhancement con; L min
bulls-strength: spell 2; transmutation; touch; +4 enhancement str; L min
cats-grace: spell 2; transmutation; touch; +4 enhancement dex; L min
eagles-splendor: spell 2; transmutation; touch; +4 enhancement cha; L min
foxs-cunning: spell 2; transmutation; touch; +4 enhancement int; L min
owls-wisdom: spell 2; transmutation; touch; +4 enhancement wis; L min
beast-shape-i: spell 3; transmutation/polymorph; self; choices str/dex; +2 size chosen; +2 natural ac with str; +1 natural ac with dex; L min; ❔
beast-shape-ii: spell 4; transmutation/polymorph; self; choices str/dex; +4 size chosen; -2 dex with str; +4 natural ac with str; -2 str with dex; +1 natural ac with dex; L min; ❔
# Either of two opposed spells may name the other, so bane does it for bless.
bless: spell 1; {COMPULSION}; 50 ft; burst 50; allies; +1 morale attack; +1 morale saves vs fear; L min
bless-weapon: spell 1; transmutation; touch; has counts-as magic vs evil; has counts-as good vs evil; L min; ❔
blink: spell 3; transmutation; self; +50 concealment; +2 attack; L round; ❔
blur: spell 2; illusion; touch; +20 concealment; L min
death-ward: spell 4; necromancy; touch; only vs living; +4 morale saves vs death; has immune energy-drain; has immune negative-energy; L min
delay-poison: spell 2; conjuration; touch; has immune poison; L hour; ❔
disguise-self: spell 1; illusion; self; +10 disguise; 10L min
displacement: spell 3; illusion; touch; +50 concealment; L round
divine-favor: spell 1; evocation; self; +1,2@6,3@9 luck attack/damage; 1 min
divine-power: spell 4; evocation; self; +0,1@3..6@18 luck attack/damage; +L temp-hp; has extra-attack unless haste; L round; ❔
enlarge-person: spell 1; transmutation; close; only vs humanoid; +2 size str; -2 size dex; -1 attack/ac; +2 cmb/cmd; +1 size-step; cancels reduce-person; L min
reduce-person: spell 1; transmutation; close; only vs humanoid; -2 size str; +2 size dex; +1 attack/ac; -2 cmb/cmd; -1 size-step; cancels enlarge-person; L min
entropic-shield: spell 1; abjuration; self; +20 concealment vs ranged; L min
expeditious-retreat: spell 1; transmutation; self; +30 enhancement speed; L min
false-life: spell 2; necromancy; self; +1d10+1,1d10+2@2..1d10+10@10 temp-hp; L hour
find-traps: spell 2; divination; self; +0,1@2..10@20 insight perception vs trap; L min
flame-arrow: spell 3; transmutation; close; +1d6 ranged-damage fire; 10L min; ❔
fly: spell 3; transmutation; touch; +{ONE_IN_TWO} fly; L min; ❔
freedom-of-movement: spell 4; abjuration; touch; has immune grapple; has immune paralysis; ends grappled/entangled/paralysed/slow; 10L min; ❔
gaseous-form: spell 3; transmutation; touch; +10 dr magic; has immune poison; has immune critical-hits; 2L min; ❔
glibness: spell 3; transmutation; self; +20 bluff; 10L min; ❔
good-hope: spell 3; {COMPULSION}; medium; allies; most-targets L; +2 morale attack/damage/saves/checks; cancels crushing-despair; L min
greater-invisibility: spell 4; illusion; touch; invisible; L round
greater-magic-fang: spell 3; transmutation; close; +{ONE_IN_FOUR_TO_5} enhancement attack/damage if natural; has counts-as magic if natural; L hour; ❔
greater-magic-weapon: spell 3; transmutation; close; +{ONE_IN_FOUR_TO_5} enhancement attack/damage unless natural; has counts-as magic unless natural; L hour
guidance: spell 0; divination; touch; +1 competence attack/saves/skills; one-roll; 1 min
haste: spell 3; transmutation; close; allies; most-targets L; +1 attack; +1 dodge ac/ref; +30 enhancement speed; has extra-attack; cancels slow; L round
heroism: spell 3; {COMPULSION}; touch; +2 morale attack/saves/skills; 10L min
identify: spell 1; divination; self; +10 enhancement spellcraft; 3L round; ❔
invisibility: spell 2; illusion; touch; invisible; ends-on-attack; L min
ironskin: spell 2; transmutation; self; +4,5@8,6@12 natural-enhancement ac to 14; +7 natural-enhancement ac from 15; L min; ❔
jump: spell 1; transmutation; touch; +10,20@5,30@9 enhancement acrobatics; L min; ❔
longstrider: spell 1; transmutation; self; +10 enhancement speed; L hour
mage-armor: spell 1; conjuration; touch; +4 armour ac force; L hour
magic-circle-against-chaos: spell 3; {warding("chaotic")}; burst 10; allies; 10L min
magic-circle-against-evil: spell 3; {warding("evil")}; burst 10; allies; 10L min
magic-circle-against-good: spell 3; {warding("good")}; burst 10; allies; 10L min
magic-circle-against-law: spell 3; {warding("lawful")}; burst 10; allies; 10L min
protection-from-chaos: spell 1; {warding("chaotic")}; L min
protection-from-evil: spell 1; {warding("evil")}; L min
protection-from-good: spell 1; {warding("good")}; L min
protection-from-law: spell 1; {warding("lawful")}; L min
magic-fang: spell 1; transmutation; touch; +1 enhancement attack/damage if natural; has counts-as magic if natural; L min; ❔
magic-vestment: spell 3; transmutation; touch; +{ONE_IN_FOUR_TO_5} armour-enhancement ac; L hour
magic-weapon: spell 1; transmutation; touch; +1 enhancement attack/damage unless natural; has counts-as magic unless natural; L min
mirror-image: spell 2; illusion; self; +1d4,1d4+1@3..1d4+8@24 images; L min
prayer: spell 3; {COMPULSION}; 40 ft; burst 40; allies; +1 luck attack/damage/saves/skills; hinders-foes; L round
protection-from-arrows: spell 2; abjuration; touch; +10 dr magic vs ranged; L hour; ❔
protection-from-energy: spell 3; abjuration; touch; {ENERGIES}; +12,24@2..120@10 absorb chosen; 10L min
rage-spell: spell 3; {COMPULSION}; medium; allies; most-targets {ONE_IN_THREE}; +2 morale str/con; +1 morale will; -2 ac; no-spells; L round
resist-energy: spell 2; abjuration; touch; {ENERGIES}; +10,20@7,30@11 resist chosen; 10L min
resistance: spell 0; abjuration; touch; +1 resistance saves; 1 min
see-invisibility: spell 2; divination; self; has see-invisible; 10L min
shield: spell 1; abjuration; self; +4 shield ac force; L min
shield-of-faith: spell 1; abjuration; touch; +2,3@6,4@12,5@18 deflection ac; L min
shield-other: spell 2; abjuration; close; +1 deflection ac; +1 resistance saves; L hour; ❔
shillelagh: spell 1; transmutation; touch; +1 enhancement attack/damage if melee unless natural; has counts-as magic if melee unless natural; L min; ❔
spider-climb: spell 2; transmutation; touch; +8 racial climb; 10L min
stoneskin: spell 4; abjuration; touch; +10 dr adamantine; 10L min; ❔
tree-shape: spell 2; transmutation; self; +10 natural ac; has immune critical-hits; L hour; ❔
true-seeing: spell 5; divination; touch; has see-invisible; L min; ❔
true-strike: spell 1; divination; self; +20 insight attack; has sure-aim; one-roll; 2 round
vanish: spell 1; illusion; touch; invisible; ends-on-attack; 1,2@2..5@5 round
virtue: spell 0; transmutation; touch; +1 temp-hp; 1 min

# Summoning
summon-monster-i summon-natures-ally-i: spell 1; {SUMMONING}
summon-monster-ii summon-natures-ally-ii: spell 2; {SUMMONING}
summon-monster-iii summon-natures-ally-iii: spell 3; {SUMMONING}
summon-monster-iv summon-natures-ally-iv: spell 4; {SUMMONING}
summon-monster-v: spell 5; {SUMMONING}
summon-swarm: spell 2; conjuration; close; summons; ❔

# A save or an attack, with an outcome that the table plays
bleed: spell 0; necromancy; close; foe; only vs living; will negates; ❔
calm-animals: spell 1; {COMPULSION}; close; foes; only vs animal; hit-dice-in-all 2d4+1,2d4+2@2..2d4+25@25; will negates; L min
calm-emotions: spell 2; {COMPULSION}; medium; burst 20; foes; will negates; L round; ❔
charm-animal: spell 1; {CHARM}; close; foe; only vs animal; will negates; L hour; ❔
charm-monster: spell 4; {CHARM}; close; foe; only vs living; will negates; L day; ❔
charm-person: spell 1; {CHARM}; close; foe; only vs humanoid; will negates; L hour; ❔
chill-metal heat-metal: spell 2; transmutation; close; foes; most-targets {ONE_IN_TWO}; will negates; 7 round; ❔
command: spell 1; {COMPULSION}; close; foe; only vs living; will negates; 1 round
command-undead: spell 2; necromancy; close; foe; only vs undead; will negates; L day; ❔
contagion: spell 3; necromancy/disease; foe; melee-touch; only vs living; fort negates; ❔
detect-thoughts: spell 2; divination/mind-affecting; 60 ft; foe if named; will negates; no-sr; L min
dimensional-anchor: spell 4; abjuration; medium; foe; ranged-touch; L min
discern-lies: spell 4; divination; close; foes; most-targets L; will negates; no-sr; L round
dismissal: spell 4; abjuration; close; foe; will negates; ❔
dominate-animal: spell 3; {COMPULSION}; close; foe; only vs animal; will negates; L round
dominate-person: spell 5; {COMPULSION}; close; foe; only vs humanoid; will negates; L day
enthrall: spell 2; {CHARM}; medium; foes; will negates; 1 hour
ghost-sound: spell 0; {FIGMENT}; close; L round
hallucinatory-terrain: spell 4; {FIGMENT}; long; 2L hour
lesser-geas: spell 4; {COMPULSION}; close; foe; only vs living; only HD -7; will negates; L day; ❔
major-image: spell 3; {FIGMENT}; long; 3 round; ❔
minor-image: spell 2; {FIGMENT}; long; 2 round; ❔
modify-memory: spell 4; {COMPULSION}; close; foe; only vs living; will negates
murderous-command: spell 1; {COMPULSION}; close; foe; only vs living; will negates; 1 round; ❔
open-close: spell 0; transmutation; close; foe if named; will negates
persistent-image: spell 5; {FIGMENT}; long; L min
plane-shift: spell 5; conjuration; touch; foe if named; will negates; ❔
purify-food-and-drink: spell 0; transmutation; 10 ft; foe if named; will negates
pyrotechnics: spell 2; transmutation; long; foe if named; will negates; 1d4+1 round; ❔
resilient-sphere: spell 4; evocation; close; foe; ref negates; L min; ❔
scrying: spell 4; divination; foe if named; will negates; L min; ❔
shatter: spell 2; evocation; close; foe if named; will negates; ❔
silence: spell 2; illusion; long; foe if named; will negates; L round; ❔
silent-image: spell 1; {FIGMENT}; long
spark: spell 0; evocation; close; foe if named; fort negates
suggestion: spell 3; {COMPULSION}; close; foe; only vs living; will negates; L hour
symbol-of-persuasion: spell 6; {CHARM}; burst 60; foes; will negates; L hour
telekinesis: spell 5; transmutation; long; foe if named; will negates; L round; ❔
undetectable-alignment: spell 2; abjuration; close; foe if named; will negates; 24 hour
veil: spell 6; illusion; long; foe if named; will negates; L hour
ventriloquism: spell 1; {FIGMENT}; close; L min
warp-wood: spell 2; transmutation; close; foe if named; will negates; ❔
zone-of-truth: spell 2; {COMPULSION}; close; foe if named; will negates; L min

# Numbers that are all left to the table
animate-dead: spell 3; necromancy; touch; ❔
animate-rope: spell 1; transmutation; medium; L round; ❔
arcane-lock: spell 2; abjuration; touch; ❔
break-enchantment: spell 5; abjuration; close; ❔
consecrate desecrate: spell 2; evocation; close; 2L hour; ❔
darkness: spell 2; evocation; touch; L min; ❔
deeper-darkness: spell 3; evocation; touch; 10L min; ❔
elemental-body-i: spell 4; transmutation/polymorph; self; L min; ❔
ethereal-jaunt: spell 7; transmutation; self; L round; ❔
fire-shield: spell 4; evocation; self; L round; ❔
fog-cloud: spell 2; conjuration; medium; 10L min; ❔; self; burst 20; area-lasts 10L min; obscures; spreads
goodberry: spell 1; transmutation; touch; L day; ❔
hide-from-undead: spell 1; abjuration; touch; allies; most-targets L; ends-on-attack; 10L min; ❔
hold-portal: spell 1; abjuration; medium; L min; ❔
keen-edge: spell 3; transmutation; close; 10L min; ❔
knock: spell 2; transmutation; medium; ❔
lesser-globe-of-invulnerability: spell 4; abjuration; 10 ft; L round; ❔
levitate: spell 2; transmutation; close; L min; ❔
magic-stone: spell 1; transmutation; touch; 30 min; ❔
make-whole soften-earth-and-stone: spell 2; transmutation; close; ❔
neutralize-poison: spell 3; conjuration; touch; 10L min; ❔
nondetection: spell 3; abjuration; touch; L hour; ❔
obscuring-mist: spell 1; conjuration; 20 ft; L min; ❔; self; burst 20; area-lasts L min; obscures
plant-growth: spell 3; transmutation; long; ❔
quench: spell 3; transmutation; medium; ❔
remove-curse: spell 3; abjuration; touch; ❔
remove-disease: spell 3; conjuration; touch; ❔
sanctuary: spell 1; abjuration; touch; ends-on-attack; L round; ❔
sleet-storm: spell 3; conjuration; long; L round; ❔
solid-fog: spell 4; conjuration; medium; L min; ❔
spectral-hand: spell 2; necromancy; medium; L min; ❔
spell-immunity: spell 4; abjuration; touch; 10L min; ❔
spike-growth: spell 3; transmutation; medium; L hour; ❔
spike-stones: spell 4; transmutation; medium; L hour; ❔
tiny-hut: spell 3; evocation; 20 ft; 2L hour; ❔
wall-of-ice: spell 4; evocation; medium; L min; ❔
wind-wall: spell 3; evocation; medium; L round; ❔

# Story
air-walk: spell 4; transmutation; touch; 10L min
alarm: spell 1; abjuration; close; 2L hour
animal-messenger: spell 2; {COMPULSION}; close; L day
arcane-eye: spell 4; divination; L min
arcane-mark: spell 0; touch
arcane-sight speak-with-plants: spell 3; divination; self; L min
augury: spell 2; divination; self
bless-water: spell 1; transmutation; touch
clairaudience-clairvoyance: spell 3; divination; long; L min
commune: spell 5; divination; self; L round
comprehend-languages: spell 1; divination; self; 10L min
continual-flame: spell 2; evocation; touch
control-water: spell 4; transmutation; long; 10L min
control-weather: spell 7; transmutation; 4d12 hour
create-food-and-water: spell 3; conjuration; close; 24 hour
create-water: spell 0; conjuration; close
dancing-lights: spell 0; evocation; medium; 1 min
darkvision rope-trick: spell 2; transmutation; touch; L hour
daylight: spell 3; evocation; touch; 10L min
deathwatch: spell 1; necromancy; 30 ft; 10L min
detect-animals-or-plants: spell 1; divination; long; 10L min
detect-chaos detect-evil detect-good detect-law: spell 1; divination; 60 ft; 10L min
detect-magic: spell 0; divination; 60 ft; L min
detect-poison: spell 0; divination; close
detect-secret-doors detect-undead: spell 1; divination; 60 ft; L min
dimension-door: spell 4; conjuration; long
divination: spell 4; divination; self
endure-elements: spell 1; abjuration; touch; 24 hour
feather-fall: spell 1; transmutation; close; L round
floating-disk: spell 1; evocation; close; L hour
gentle-repose: spell 2; necromancy; touch; L day
greater-teleport: spell 7; conjuration; self
hide-from-animals: spell 1; abjuration; touch; allies; most-targets L; ends-on-attack; 10L min
know-direction: spell 0; divination; self
legend-lore: spell 6; divination; self
light: spell 0; evocation; touch; 10L min
locate-creature: spell 4; divination; long; 10L min
locate-object: spell 2; divination; long; L min
mage-hand: spell 0; transmutation; close
major-creation: spell 5; conjuration; close
meld-into-stone: spell 3; transmutation; self; 10L min
mending: spell 0; transmutation; 10 ft
message: spell 0; transmutation; medium; 10L min
minor-creation: spell 4; conjuration; L hour
misdirection: spell 2; illusion; close; L hour
mount: spell 1; conjuration; close; 2L hour
pass-without-trace: spell 1; transmutation; touch; L hour
phantom-steed: spell 3; conjuration; L hour
prestidigitation: spell 0; 10 ft; 1 hour
read-magic: spell 0; divination; self; 10L min
sending: spell 4; evocation
speak-with-animals: spell 1; divination; self; L min
speak-with-dead: spell 3; necromancy; 10 ft; L min
status: spell 2; divination; touch; L hour
stone-shape: spell 3; transmutation; touch
stone-tell: spell 6; divination; self; L min
summon-instrument: spell 0; conjuration; L min
teleport: spell 5; conjuration; self
tongues: spell 3; divination; touch; 10L min
unseen-servant: spell 1; conjuration; close; L hour
water-breathing: spell 3; transmutation; touch; 2L hour
water-walk: spell 3; transmutation; touch; 10L min
whispering-wind: spell 2; transmutation; L hour
wood-shape: spell 2; transmutation; touch
""")


# These take a round or more to cast. A summoning is left out, since its creature waits by itself.
SLOW = frozenset(
    [
        "animal-messenger",
        "augury",
        "bless-water",
        "break-enchantment",
        "call-lightning",
        "clairaudience-clairvoyance",
        "commune",
        "control-weather",
        "create-food-and-water",
        "deep-slumber",
        "divination",
        "dominate-animal",
        "dominate-person",
        "enlarge-person",
        "enthrall",
        "hallucinatory-terrain",
        "hypnotism",
        "legend-lore",
        "lesser-restoration",
        "major-creation",
        "mending",
        "minor-creation",
        "modify-memory",
        "mount",
        "nightmare",
        "phantom-steed",
        "reduce-person",
        "restoration",
        "scrying",
        "sending",
        "silence",
        "sleep",
        "stone-tell",
        "summon-instrument",
    ]
)


def test_every_spell_has_one_line_and_one_row():
    lines = [each for name in power_names.SPELL_FILES for each in power_names.data_lines(name)]
    assert SPELLS.keys() == power_names.lines(are_spells=True).keys()
    assert len(lines) == len(SPELLS)


@pytest.mark.parametrize("key", SPELLS)
def test_a_spell_has_the_numbers_of_the_rules(key):
    worked.check(built_in(key), [*SPELLS[key], *["slow"] * (key in SLOW)])
