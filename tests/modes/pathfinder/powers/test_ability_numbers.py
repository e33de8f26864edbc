"""Holds every built-in power that is no spell to the game's numbers.

`worked.py` says how to read a row. The rows are written from the rules, never from the data files,
for a user with the modifiers Str +4, Dex +1, Con +2, Int +5, Wis +6 and Cha +3, and +7 to cast.
"""

from dataclasses import replace

import pytest

from bot.modes.pathfinder.rules.creature_types import RACES, TYPES
from bot.modes.pathfinder.sheets import power_names
from bot.modes.pathfinder.sheets.repertoire import built_in
from tests.modes.pathfinder.powers import worked

# 10, half the level and a modifier.
DC_STR, DC_CON, DC_INT = "dc 14,15@2..24@20", "dc 12,13@2..22@20", "dc 15,16@2..25@20"
DC_WIS, DC_CHA = "dc 16,17@2..26@20", "dc 13,14@2..23@20"
DC_CHA_AND_2 = "dc 15,16@2..25@20"  # with a racial bonus
HALF_LEVEL, HALF_LEVEL_OR_1 = "0,1@2..10@20", "1,2@4..10@20"
EVERY_THIRD = "1,2@4..7@19"  # 1, and 1 more for every three levels after the first
ODD_D6 = "1d6,2d6@3..10d6@19"
BY_FOURS, LESS_BY_FOURS = "+1,2@4..6@20 by BAB", "-1,-2@4..-6@20 by BAB"
ONE_ROLL = "self; one-roll; 1 round"

BOMB = f"alchemist; foe; 20 ft; ranged-touch; ref half; {DC_INT}; splash"
BOMB_DICE = "1d6+5,2d6+5@3..10d6+5@19"
PERFORMANCE = "bard; mind-affecting; spends bardic-performance; upkeep"
CHANNEL = f"cleric; channel; uses 6; burst 30; will half; {DC_CHA}; heals-or-harms"
DOMAIN = "cleric; uses 9"
RAY, RAY_DICE = "foe; 30 ft; ranged-touch", "1d6,1d6+1@2..1d6+10@20"
FIST = f"with-attack; monk; fort negates; {DC_WIS} by HD"
OTHER_FIST = f"{FIST}; spends stunning-fist"
SMITE = f"uses {EVERY_THIRD}; swift; foe; marks; until-rest; +3 least 0 attack; +3 least 0 deflection ac; +L damage; has bypass-dr"
BEAST_SMITE = "uses 1; swift; foe; marks; until-rest; +3 least 0 attack; +L by HD damage"
HEX = f"witch; foe; 30 ft; {DC_INT}"
LORE = "knowledge-arcana/knowledge-dungeoneering/knowledge-local/knowledge-nature/knowledge-planes/knowledge-religion"
FRENZY = "free; self; +2 str/con; -2 ac; 1 min; until-fight-ends"
STENCH = f"aura; poison; foes; 30 ft; only vs living; fort negates; {DC_CON} by HD"
DREAD = f"fear/mind-affecting; foes; 30 ft; {DC_CHA} by HD"


def mutagen(lasting, levels):
    return (
        f"+2 natural ac {lasting} {levels}; +4 alchemical chosen {lasting} {levels}; "
        f"-2 int {lasting} with str {levels}; -2 wis {lasting} with dex {levels}; "
        f"-2 cha {lasting} with con {levels}"
    )


ABILITIES = worked.rows(f"""
# What anyone may do
flank: with-attack; anyone; +2 melee
sneak: with-attack; anyone; +1d6,2d6@2..20d6@20 by sneak damage precision
charge: with-attack; anyone; +2 melee; -2 ac for 1 round
higher-ground: with-attack; anyone; +1 melee
cover: with-attack; anyone; +4 target-ac
partial-cover: with-attack; anyone; +2 target-ac
improved-cover: with-attack; anyone; +8 target-ac
concealment: with-attack; anyone; +20 target-concealment
total-concealment: with-attack; anyone; +50 target-concealment
into-melee: with-attack; anyone; -4 ranged
point-blank opportunity: with-attack; anyone
coup-de-grace: with-attack; anyone; full-round; has coup-de-grace
defensively openly: with-spell; anyone
fighting-defensively: stance; anyone; -4 attack; +2 dodge ac
total-defence: anyone; self; +4 dodge ac; 1 round
aid-another: anyone; check attack; dc 10; choices attack/ac; +2 chosen; one-roll; 1 round
first-aid: anyone; check heal; dc 15; stabilised; ends bleed
escape: anyone; self; escapes

# Alchemical items
acid: item; foe; ranged-touch; splash; 1d6 acid
alchemists-fire: item; foe; ranged-touch; splash; 1d6 fire; 1d6 fire each round for 1 round
holy-water: item; foe; ranged-touch; splash; only vs undead/evil+outsider; 2d4 positive-energy
antitoxin: item; +5 alchemical fort vs poison; 1 hour
tanglefoot-bag: item; thrown; foe; ranged-touch; only not huge/gargantuan/colossal; entangled for 2d4 round; ❔
thunderstone: item; foes; burst 10; fort negates; dc 15; deafened; 1 hour; ❔

# Alchemist, barbarian, bard and cavalier
bomb: {BOMB}; uses 6,7@2..25@20; {BOMB_DICE} fire
acid-bomb: {BOMB}; spends bomb; {BOMB_DICE} acid; 1d6 acid each round for 1 round
frost-bomb: {BOMB}; spends bomb; {BOMB_DICE} cold; ❔
shock-bomb: {BOMB}; spends bomb; {BOMB_DICE} electricity; dazzled for 1d4 round
mutagen: alchemist; uses 1; self; choices str/dex/con; one-at-a-time; 10L min; {mutagen("", "to 13")}; {mutagen("for L hour", "from 14")}
alchemy: counted; includes alchemists-throw
alchemists-throw: always; +5 least 0 damage if thrown-splash unless bomb
infusion: always; has infusion
poison-resistance: always; alchemist; +2,4@5,6@8 saves vs poison
rage: stance; barbarian; spends rage-rounds; upkeep; tires; no-spells; -2 ac; +2,3@11,4@20 morale will; +4 morale str/con to 10; +6 morale str/con from 11 to 19; +8 morale str/con from 20
superstition: always; barbarian; +2,3@4..7@20 morale saves vs spell/supernatural if rage
trap-sense: always; +0,1@3..6@18 ref vs trap; +0,1@3..6@18 dodge ac vs trap
bardic-performance: list; bard; uses 7,9@2..45@20
inspire-courage: {PERFORMANCE}; allies; +1 competence attack/damage to 4; +2,3@11,4@17 competence attack/damage from 5; +1 morale saves vs fear/charm to 4; +2,3@11,4@17 morale saves vs fear/charm from 5
inspire-competence: {PERFORMANCE}; +2,3@7..6@19 competence skills; ❔
fascinate: {PERFORMANCE}; foes; 90 ft; most-targets {EVERY_THIRD}; will negates; {DC_CHA}; fascinated; ends-on-damage
bardic-suggestion: bard; enchantment/compulsion/mind-affecting; foe; only vs fascinated; will negates; {DC_CHA}; L hour
countersong distraction: bard; spends bardic-performance; ❔
lore-master: bard; uses 1,2@11,3@17; ❔
well-versed: always; +4 saves vs sonic
challenge: cavalier; uses {EVERY_THIRD}; swift; foe; marks; +L melee-damage; -2 ac not marked; until-fight-ends
banner: aura; cavalier; allies; 60 ft; +2,3@10,4@15,5@20 morale saves vs fear; +1,2@10,3@15,4@20 morale attack if charge
cavaliers-charge: with-attack; +2 melee if charge; ❔

# Cleric, druid, sorcerer and wizard
channel-positive: {CHANNEL}; allies; {ODD_D6} positive-energy
channel-negative: {CHANNEL}; foes; {ODD_D6} negative-energy
fire-bolt: {DOMAIN}; {RAY}; {RAY_DICE} fire
icicle: {DOMAIN}; {RAY}; {RAY_DICE} cold
arc-of-lightning: {DOMAIN}; {RAY}; {RAY_DICE} electricity
storm-burst: {DOMAIN}; {RAY}; {RAY_DICE} nonlethal; -2 attack for 1 round
acid-dart: cleric; uses 10; {RAY}; {RAY_DICE} acid
acidic-ray: uses 6; {RAY}; {RAY_DICE} acid
bleeding-touch: {DOMAIN}; foe; melee-touch; only vs living; 1d6 bleed; {HALF_LEVEL_OR_1} round
touch-of-chaos: {DOMAIN}; foe; melee-touch; has worse-of-two; 1 round
touch-of-evil: {DOMAIN}; foe; melee-touch; sickened; {HALF_LEVEL_OR_1} round; ❔
touch-of-good: {DOMAIN}; touch; +{HALF_LEVEL_OR_1} sacred attack/saves/checks; 1 round
bit-of-luck: {DOMAIN}; touch; has better-of-two; 1 round
battle-rage: {DOMAIN}; touch; +{HALF_LEVEL_OR_1} melee-damage; 1 round
fury-of-the-abyss: {DOMAIN}; swift; self; +{HALF_LEVEL_OR_1} enhancement melee/melee-damage; -2 ac; 1 round
destructive-smite: {DOMAIN}; with-attack; +{HALF_LEVEL_OR_1} morale melee-damage
rebuke-death: {DOMAIN}; touch; only vs living; heals 1d4,1d4+1@2..1d4+10@20 hp; ❔
hand-of-the-acolyte: {DOMAIN}; ❔
hand-of-the-apprentice: uses 8; ❔
force-missile: uses 8; foe; medium; only not shield; 1d4+1,1d4+2@4..1d4+10@20 force; ❔
wild-shape: druid; uses 0,1@4..9@20; self; L hour; ❔

# Fighter, inquisitor, investigator, magus and monk
bravery: always; fighter; +1,2@6..5@18 will vs fear
judgment: inquisitor; uses {EVERY_THIRD}; swift; self; choices destruction/healing/justice/protection/purity; most-choices 1,2@8,3@16; one-at-a-time; reusable; until-fight-ends; +1,2@3..7@18 sacred damage unless frightened with destruction; +1,2@3..7@18 fast-healing with healing; +1,2@5..5@20 sacred attack unless frightened with justice; +3,4@15,5@20 confirmation with justice from 10; +1,2@5..5@20 sacred ac unless frightened with protection; +1,2@5..5@20 sacred saves unless frightened with purity; +6,8@15,10@20 sacred saves unless frightened vs curse/disease/poison with purity from 10; +3,4@15,5@20 critical-ac unless frightened with protection from 10
bane-weapon: inquisitor; uses L; swift; self; upkeep; one-at-a-time; choices {"/".join((*TYPES, *RACES))}; +2 attack/damage vs chosen; +2d6 damage vs chosen to 11; +4d6 damage vs chosen from 12; has counts-as magic vs chosen
inspiration: investigator; uses 5,6@2..15@20 least 1; free; {ONE_ROLL}; +1d6 checks; includes inspired-strike/inspired-save; ❔
inspired-strike: with-attack; spends inspiration; cost 2; +1d6 attack
inspired-save: immediate; spends inspiration; cost 2; {ONE_ROLL}; +1d6 saves
studied-combat: investigator; move; foe; marks; +{HALF_LEVEL} insight melee; +{HALF_LEVEL} melee-damage precision; 5 least 1 round; ❔
studied-strike: with-attack; investigator; +1d6,2d6@6..9d6@20 melee-damage precision if studied-combat; ends studied-combat
spell-combat: stance; -2 attack
spellstrike: with-spell; has by-weapon
flurry-of-blows: stance; monk; -2 attack if full-attack; +1,2@5..5@17 attack if full-attack; has extra-attack; -5 extra-attack from 6 to 7; -5 extra-attack from 8; -10 extra-attack from 11 to 14; -10 extra-attack from 15; -15 extra-attack from 16
stunning-fist: with-attack; uses 1,2@8..5@20 by HD; fort negates; {DC_WIS} by HD; stunned for 1 round
stunning-fist-monk: {FIST}; uses L; stunned for 1 round; includes fatiguing-fist/sickening-fist/staggering-fist/blinding-fist/deafening-fist/paralysing-fist
fatiguing-fist: {OTHER_FIST}; fatigued from 4
sickening-fist: {OTHER_FIST}; sickened for 1 min from 8
staggering-fist: {OTHER_FIST}; staggered for 1d6+1 round from 12
blinding-fist: {OTHER_FIST}; blinded from 16
deafening-fist: {OTHER_FIST}; deafened from 16
paralysing-fist: {OTHER_FIST}; paralysed for 1d6+1 round from 20
ki-pool: monk; uses 6,7@2..16@20; swift; self; choices attack/speed/dodge; has extra-attack with attack; +20 speed with speed; +4 dodge ac with dodge; 1 round; includes ki-strike
ki-strike: always; monk; spends ki-pool; has counts-as magic if unarmed; has counts-as cold-iron if unarmed from 7; has counts-as silver if unarmed from 7; has counts-as lawful if unarmed from 10; has counts-as adamantine if unarmed from 16
still-mind: always; +2 saves vs enchantment

# Paladin, ranger, rogue and summoner
smite-evil: paladin; {SMITE}; only vs evil; +2L damage if first-hit vs undead/evil+outsider/evil+dragon
smite-good: antipaladin; {SMITE}; only vs good; +2L damage if first-hit vs good+outsider/good+dragon; ❔
smite-evil-beast: {BEAST_SMITE}; only vs evil
smite-good-beast: {BEAST_SMITE}; only vs good
lay-on-hands: paladin; uses 3,4@2..13@20; melee-touch; 1d6,2d6@4..10d6@20 positive-energy; heals-or-harms
mercies: always; spends lay-on-hands; ends fatigued/shaken/sickened/dazed/disease/staggered/exhausted/frightened/nauseated/poison/blinded/deafened/paralysed/stunned
channel-positive-paladin: paladin; channel; spends lay-on-hands; cost 2; allies; burst 30; will half; {DC_CHA}; {ODD_D6} positive-energy; heals-or-harms
divine-bond: paladin; uses 1,2@9,3@13,4@17; self; +1,2@8..6@20 attack/damage; has counts-as magic; L min; ❔
divine-health: always; has immune disease
aura-of-courage: aura; allies; 10 ft; +4 morale saves vs fear; includes unafraid
unafraid: always; has immune fear
aura-of-resolve: aura; allies; 10 ft; +4 morale saves vs charm; includes unswayed
unswayed: always; has immune charm
aura-of-cowardice: aura; foes; 10 ft; -4 saves vs fear; until-fight-ends; ❔
favored-enemy: always; +2 attack/damage/bluff/perception/sense-motive/survival vs chosen; +2 {LORE} vs chosen
favored-terrain: stance; +2 init/knowledge-geography/perception/stealth/survival
track: ranger; free; {ONE_ROLL}; +{HALF_LEVEL_OR_1} survival; ❔
trapfinding: always; rogue; +{HALF_LEVEL_OR_1} perception vs trap
death-attack: with-attack; fort negates; dead; ❔
shield-ally: stance; +2 shield ac; +2 circumstance saves
bond-senses: uses L; self; 1 round
makers-call: uses 1,2@10,3@14,4@18
devotion: always; +4 morale will vs enchantment

# Witch
evil-eye: {HEX}; mind-affecting; will partial; choices ac/attack/saves/skills/checks; -2,-4@8 chosen; +2,4@8 skills with checks; 8 least 1 round; lasts-if-saved 1 round
slumber: {HEX}; mind-affecting/sleep; will negates; unconscious; L round; ends-on-damage; once-per-target
misfortune: {HEX}; will negates; has worse-of-two; 1,2@8,3@16 round; once-per-target
fortune: witch; 30 ft; has better-of-two; once-a-round; 1,2@8,3@16 round; once-per-target
cackle: witch; move; self; extends evil-eye/fortune/misfortune/charm-hex/agony
healing-hex: witch; melee-touch; will half; {DC_INT}; 1d8+1,1d8+2@2,1d8+3@3,1d8+4@4 positive-energy to 4; 2d8+5,2d8+6@6..2d8+10@10 positive-energy from 5; heals-or-harms; once-per-target
charm-hex: {HEX}; mind-affecting/charm; only vs humanoid/animal; will negates; 5 least 1 round; once-per-target
agony: witch; foe; 60 ft; fort negates; {DC_INT}; nauseated; save-again; L round; once-per-target
ward: witch; +2,3@8,4@16 deflection ac; +2,3@8,4@16 resistance saves; ❔

# Races
defensive-training: always; +4 dodge ac vs giant
stability: always; +4 racial cmd vs bull-rush/trip
elven-magic: always; +2 racial penetration
orc-ferocity: uses 1; free; ❔
fearless: always; +2 racial saves vs fear

# Feats
power-attack: stance; {LESS_BY_FOURS} melee; +2,4@4..12@20 by BAB one-handed; +3,6@4..18@20 by BAB two-handed; {BY_FOURS} secondary
deadly-aim: stance; {LESS_BY_FOURS} ranged; +2,4@4..12@20 by BAB missile
combat-expertise: stance; {LESS_BY_FOURS} melee; {BY_FOURS} dodge ac
furious-focus: always; {BY_FOURS} melee if power-attack if two-handed if first-attack
rapid-shot: stance; -2 ranged if full-attack; has extra-attack if ranged
arcane-strike: stance; caster; +1,2@5..5@20 damage; has counts-as magic
lunge: with-attack; -2 ac for 1 round
cleave: with-attack; +1 cleaves; -2 ac for 1 round
great-cleave: with-attack; +8 cleaves; -2 ac for 1 round
point-blank-shot: always; +1 ranged/ranged-damage if point-blank
precise-shot: always; +4 ranged if into-melee
manyshot: always; has second-arrow if bow if full-attack if first-attack
vital-strike: always; +1 weapon-dice if single-attack
improved-vital-strike: always; +2 weapon-dice if single-attack
greater-vital-strike: always; +3 weapon-dice if single-attack
mobility: always; +4 dodge ac vs opportunity
blind-fight: always; has blind-fight if melee
critical-focus: always; +4 circumstance confirmation
throw-anything: always; +1 circumstance ranged if thrown-splash
throw-anything-alchemist: always; alchemist; +1 circumstance ranged if thrown-splash; includes alchemists-throw
combat-casting: always; +4 concentration if defensively/grappled
spell-focus greater-spell-focus: always; +1 dc vs chosen
spell-penetration greater-spell-penetration: always; +2 penetration
empower-spell: with-spell; +2 slot; has empowered
maximize-spell: with-spell; +3 slot; has maximized
extend-spell: with-spell; +1 slot; has extended
quicken-spell: with-spell; +4 slot
silent-spell still-spell enlarge-spell: with-spell; +1 slot
widen-spell: with-spell; +3 slot
improved-bull-rush: always; +2 cmb/cmd vs bull-rush
improved-dirty-trick: always; +2 cmb/cmd vs dirty-trick
improved-disarm: always; +2 cmb/cmd vs disarm
improved-drag: always; +2 cmb/cmd vs drag
improved-grapple: always; +2 cmb/cmd vs grapple
improved-overrun: always; +2 cmb/cmd vs overrun
improved-reposition: always; +2 cmb/cmd vs reposition
improved-steal: always; +2 cmb/cmd vs steal
improved-sunder: always; +2 cmb/cmd vs sunder
improved-trip: always; +2 cmb/cmd vs trip
greater-bull-rush: always; +2 cmb vs bull-rush
greater-disarm: always; +2 cmb vs disarm
greater-drag: always; +2 cmb vs drag
greater-grapple: always; +2 cmb vs grapple
greater-overrun: always; +2 cmb vs overrun
greater-reposition: always; +2 cmb vs reposition
greater-steal: always; +2 cmb vs steal
greater-sunder: always; +2 cmb vs sunder
greater-trip: always; +2 cmb vs trip
endurance: free; {ONE_ROLL}; +4 fort/checks; ❔
run: free; {ONE_ROLL}; +4 acrobatics; ❔
hover: move; self; +20 concealment; 1 round; ❔
improved-great-fortitude improved-iron-will improved-lightning-reflexes: uses 1; free; ❔
diehard: always

# Monsters, whose stat blocks give the dice
breath-weapon: recharge 1d4 round; foes; cone 30; ref half; {DC_CON} by HD; printed damage
constrict: on-grapple; printed bludgeoning
rend: after-attacking; hits 2; printed slashing
rake: after-attacking; only if grappling/pouncing; melee-attack; attack-bonus 4,5@1..24@20 by BAB; shots 2; printed slashing
pounce: always; has pounce
powerful-charge: always; only if charge; printed damage; replaces-damage
trample: full-round; foes; only vs smaller; ref half; {DC_STR} by HD; printed bludgeoning; ❔
blood-drain: while-grappling; printed con-damage
swallow-whole: foe; only vs smaller+grappled; grapple; until-fight-ends; includes digestion; ❔
digestion: while-grappling; only vs swallow-whole; printed bludgeoning
web-attack: uses 8; foe; thrown; ranged-touch; {DC_CON} by HD; entangled; escapable; ❔
engulf: foes; only vs smaller; ref negates; {DC_STR} by HD; printed damage; pinned; ❔
whirlwind: foes; only vs smaller; ref negates; {DC_STR} by HD; printed bludgeoning; ❔
death-roll: foe; only vs grappled; grapple; printed damage; prone; ❔
blood-rage: {FRENZY}
blood-frenzy: {FRENZY}; uses 1
swarming: with-attack; +2 melee unless flank; ❔
mythic-power: immediate; {ONE_ROLL}; +1d6 attack/saves/checks; ❔
terrifying-croak: fear/mind-affecting; recharge 1 hour; foes; burst 30; will negates; {DC_CHA_AND_2} by HD; shaken; 1d4 round; ❔
dominate: compulsion/mind-affecting; foe; 30 ft; only vs humanoid; will negates; {DC_CHA} by HD; 12 day
children-of-the-night: uses 1; ❔
read-thoughts: divination/mind-affecting; foes; 60 ft; will negates; {DC_CHA} by HD
horrific-appearance: mind-affecting; foes; 30 ft; only vs living; will negates; {DC_CHA} by HD; ❔
gaze: gaze; foes; 30 ft; will negates; {DC_CHA} by HD; ❔
petrifying-gaze: gaze; foes; 30 ft; fort negates; {DC_CHA} by HD; petrified; ❔
unnerving-gaze: gaze; {DREAD}; will negates; ❔
stench: {STENCH}; sickened; 10 round
foul-stench: {STENCH}; nauseated; 1 round
frightful-presence: aura; {DREAD}; only vs weaker; will negates; panicked HD -4; shaken HD 5-; 5d6 round
fear-aura: aura; {DREAD}; will partial; panicked; shaken for 1 round if saved; L by HD round; ❔
despair: aura; {DREAD}; will negates; paralysed for 1d4 round
aura-of-doom: aura; {DREAD}; will negates; shaken; until-fight-ends; ❔
aura-of-menace: aura; foes; 20 ft; will negates; {DC_CHA_AND_2} by HD; -2 attack/ac/saves; 1 day; ❔
unluck: aura; mind-affecting; foes; 20 ft; only not animal/gnoll; has worse-of-two; until-fight-ends; ❔
protective-aura: aura; allies; 20 ft; +4 deflection ac vs evil; +4 resistance saves vs evil; ❔
circle-against-evil: aura; allies; 10 ft; +2 deflection ac vs evil; +2 resistance saves vs evil; ❔
hardness: always; +5 hardness
change-shape: standard; ❔

# Headings, whose brackets name other powers
discoveries hexes rage-powers rogue-talents: list

# In a sheet's figures already
armor-training bardic-knowledge crafty divine-grace fast-movement finesse-rogue: counted
maneuver-training nature-sense versatile-performance weapon-training: counted
ability-focus acrobatic agile-maneuvers alertness armor-proficiency dodge extra-channel: counted
fleet great-fortitude improved-critical improved-initiative improved-natural-attack: counted
improved-unarmed-strike intimidating-prowess iron-will lightning-reflexes master-craftsman: counted
multiattack shield-focus skill-focus toughness two-weapon-fighting weapon-finesse: counted
weapon-focus weapon-proficiency weapon-specialization: counted
heated-rock powerful-blows rock-throwing superior-two-weapon-fighting undersized-weapons: counted

# No number to apply
aura-of-good combat-style detect-evil-at-will eidolon nature-bond poison-use: story
share-spells swift-alchemy weapon-familiarity wild-empathy witchs-familiar woodland-stride: story
eschew-materials improved-feint quick-draw scribe-scroll: story
whirlwind-attack: story
# These change only what happens on a map.
augment-summoning combat-reflexes far-shot flyby-attack precise-bombs spring-attack: always
selective-channeling: always
improved-precise-shot step-up: always; ❔
amphibious create-spawn unnatural-aura: story
""")


# The supernatural abilities that allow a save.
SUPERNATURAL = """
bomb acid-bomb frost-bomb shock-bomb fascinate channel-positive channel-negative
channel-positive-paladin evil-eye slumber misfortune healing-hex charm-hex agony breath-weapon
whirlwind terrifying-croak dominate read-thoughts horrific-appearance gaze petrifying-gaze
unnerving-gaze fear-aura despair aura-of-menace aura-of-doom unluck
"""


def test_every_ability_has_one_line_and_one_row():
    lines = [each for name in power_names.OTHER_FILES for each in power_names.data_lines(name)]
    assert ABILITIES.keys() == power_names.lines(are_spells=False).keys()
    assert len(lines) == len(ABILITIES)


@pytest.mark.parametrize("key", ABILITIES)
def test_an_ability_has_the_numbers_of_the_rules(key):
    power = built_in(key)
    others = tuple(each for each in power.descriptors if each != "supernatural")
    assert (others != power.descriptors) == (key in SUPERNATURAL.split())
    worked.check(replace(power, descriptors=others), ABILITIES[key])
