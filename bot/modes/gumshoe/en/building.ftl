## House rules

switch-general-points = General points of a new investigator
switch-investigative-points = Fixed investigative points, in place of 24, 18 or 16
switch-occupational-abilities = Occupational abilities
points-general = general points
points-investigative = investigative points

## The builder

build-occupation = Occupation
    .about = What do you do for a living? Your occupation's abilities cost half as much.
build-suggests = { $names }…
build-occupation-form = Your occupation
    .button = Write another
    .occupation = Occupation
    .occupation-example = Lighthouse keeper
build-occupational = Occupational abilities
    .about = In these abilities, one point buys two of rating. Keep them, or tick others.
build-players = The table
    .about = How many players will there be, counting you but not the { $gm }? The fewer you are, the more each must know.
build-player-count = { $n ->
        [4] 4 or more
       *[other] { $n } players
    }
build-investigative = Investigative abilities
    .about = These find clues, with no roll. A rating of 1 finds them all, and further points buy extra details. Those with ★ cost half. Pick each from the menus, or leave it to me.
build-languages = Languages
    .about = You know one foreign language for each point of Languages.
build-languages-form = Your languages
    .button = Write others
    .languages = Languages, with commas between them
    .languages-example = Latin, Portuguese
build-general = General abilities
    .about = These are for when you may fail: you roll a die and add points that you spend. A rating of 4 is fair and 8 is very good. Those with ★ cost half. Pick each from the menu, or leave it to me.
build-frail = With Health or Stability below { $rating }, one blow or one fright can put you out of action.
build-motives = What moves you
    .about = Your **drive** pushes you towards danger. Your **pillars** are beliefs that keep you sane. Pick something in each menu, or write your own.
build-motives-form = What moves you
    .button = Write my own
    .drive = Drive: why you do not turn back
    .drive-example = I must know what happened to my brother
    .pillars = Pillars: what you believe in
    .pillars-example = Medicine, my home town
    .sources = Sources: people who steady you
    .sources-example = My sister Clara, Father Doyle
build-sources-explained = Your **sources** are people whose company restores your Stability.
build-menu-academic = Academic
build-menu-practical = Interpersonal and technical
build-menu-general = General

## What can be picked in place of typing it

occupation-alienist = Alienist
occupation-antique-dealer = Antique dealer
occupation-archaeologist = Archaeologist
occupation-artist = Artist
occupation-cleric = { $gender ->
        [feminine] Nun
        [masculine] Priest
       *[unknown] Clergy
    }
occupation-detective = Private detective
occupation-doctor = Doctor
occupation-heir = { $gender ->
        [feminine] Heiress
       *[unknown] Heir
    }
occupation-journalist = Journalist
occupation-police = Police officer
occupation-professor = Professor
occupation-scientist = Scientist
occupation-soldier = Soldier
occupation-thief = Thief
languages-latin = Latin
languages-greek = Greek
languages-french = French
languages-german = German
languages-arabic = Arabic
languages-hebrew = Hebrew
languages-italian = Italian
languages-russian = Russian
languages-chinese = Chinese
languages-egyptian = Ancient Egyptian
drive-curiosity = Curiosity
drive-duty = Duty
drive-adventure = Love of danger
drive-revenge = Revenge
drive-fame = Ambition
drive-boredom = Boredom
drive-guilt = Guilt
drive-dreams = Dreams that call me
pillars-faith = My faith
pillars-science = Science
pillars-family = My family
pillars-country = My homeland
pillars-justice = Justice
pillars-goodness = Human kindness
pillars-art = Beauty
pillars-nature = Nature
sources-partner = My partner
sources-sibling = My sister
sources-parent = My father
sources-child = My daughter
sources-friend = An old friend
sources-mentor = My mentor
sources-colleague = A workmate

## What each ability is for

use-of-accounting = following money through ledgers
use-of-anthropology = peoples, customs and rites
use-of-archaeology = ruins, tombs and relics
use-of-architecture = buildings and their hidden rooms
use-of-art-history = dating works of art and spotting fakes
use-of-biology = animals, plants and what is neither
use-of-cryptography = breaking codes
use-of-geology = rocks, soils and caves
use-of-history = what happened here long ago
use-of-languages = one foreign language for each point
use-of-law = wills, contracts and courts
use-of-library-use = finding things in archives and libraries
use-of-medicine = illnesses and injuries
use-of-occult = magic, sects and superstition
use-of-physics = light, forces and strange machines
use-of-theology = religions and their scriptures
use-of-assess-honesty = noticing that someone is lying
use-of-bargain = making deals
use-of-bureaucracy = getting answers from officials
use-of-cop-talk = getting the police to confide in you
use-of-credit-rating = your money and social standing
use-of-flattery = charming people into talking
use-of-interrogation = questioning suspects
use-of-intimidation = frightening people into talking
use-of-oral-history = drawing out gossip and old tales
use-of-reassurance = calming a frightened witness
use-of-streetwise = dealing with criminals
use-of-art = painting, writing or performing
use-of-astronomy = the stars and their dates
use-of-chemistry = analysing substances
use-of-craft = how things are made by hand
use-of-evidence-collection = searching a place for traces
use-of-forensics = learning how someone died
use-of-locksmith = opening locks
use-of-outdoorsman = tracking and living in the wild
use-of-pharmacy = drugs and poisons
use-of-photography = taking and examining photographs
use-of-health = how much injury you can take
use-of-stability = how much fright you can take
use-of-sanity = how long you withstand the Mythos
use-of-athletics = running and climbing; at 8 you are harder to hit
use-of-conceal = hiding objects
use-of-disguise = passing for someone else
use-of-driving = car chases
use-of-electrical-repair = radios, wiring and alarms
use-of-explosives = setting and defusing charges
use-of-filch = taking things unnoticed
use-of-firearms = shooting
use-of-first-aid = healing wounds
use-of-fleeing = running for your life
use-of-hypnosis = putting someone in a trance
use-of-mechanical-repair = fixing engines and mechanisms
use-of-piloting = boats and aircraft
use-of-preparedness = having the right thing with you
use-of-psychoanalysis = restoring others' Stability
use-of-riding = horses and carts
use-of-scuffling = fighting unarmed
use-of-sense-trouble = noticing danger in time
use-of-shadowing = following someone unseen
use-of-stealth = hiding and moving quietly
use-of-weapons = fighting with blades and clubs
