## Labels that the sheets of several modes share.

stat-gender = Sex
    .also = Gender, Pronouns
stat-known-as = Known as
    .also = Appears as, Poses as
stat-description = Description
    .also = Physical description, Public description
stat-gear = Gear
    .also = Equipment, Inventory, Possessions, Belongings
stat-gold = Gold
    .also = gp, gold pieces

## Replies

too-few-left = { $name }: { $left } left, so { $amount } cannot be taken. Use fewer, or get more first.
too-many-belongings = A character or the pack holds at most { $limit } items, and a character as many counters. Remove one first.
too-much-prose = A sheet holds at most { $texts } labelled texts, of { $length } characters in all. Shorten one, or set it to `none`.
you-typed = Here is what you typed, to copy:

## Words by which the reader tells figures from the rest. They are never shown.

word-health = HP
    .also = Hit Points
word-story-label = biography
    .also = bio, background, backstory, story, history, appearance, personality, contact, contacts, secret, secrets, goals, fears, family
word-unused-label = name
    .also = player, nationality, birthplace, place of birth, date of birth, born, residence, height, weight, total, eyes, hair, year, date
word-before-a-date = in
    .also = at, of, on, to, for, from, since, until, by, the, aged, born, died, year, was, is, with, about
word-rule-talk = vs
    .also = versus, against, except, only, immune, damage, per round
word-against-all = vs any
    .also = vs all, against any, against all
word-charges = charges
    .also = charge, uses
word-measure = ft
    .also = feet, foot, m, metres, meters, yards, lb, lbs, kg, mm, gauge
word-wand = wand
    .also = wands
word-spell-vessel = potion of
    .also = potions of, scroll of, scrolls of, wand of
word-implant = implant
    .also = implants, cybernetic, cyberware, bionic, prosthesis
word-hacking-device = hacking
    .also = hack, hacker, deck, cyberdeck
word-before-a-figure = and
    .also = I, have, has, he, she, it, my, his, her, with, a, an
word-after-a-figure = is
    .also = of, at, in, points
word-maximum = max
    .also = maximum, total, rolled, full
word-current = current
    .also = remaining, now
word-weapon = weapon
word-melee-weapon = melee
    .also = knife, knives, dagger, blade, sword, sabre, saber, rapier, katana, machete, bayonet, scalpel, axe, hatchet, club, baton, bat, staff, spear, hammer, mace, wrench, crowbar, chainsaw, cutter, butt, whip, fist, punch, kick, unarmed, claw, talon, bite, fang, jaw, tentacle, tail, sting, pincer, hook, sickle, scythe, cleaver, horn, beak, hoof, slam, gore, touch, pseudopod
word-ranged-weapon = ranged
    .also = gun, pistol, handgun, revolver, rifle, carbine, shotgun, smg, blaster, laser, cannon, railgun, turret, launcher, flamethrower, grenade, bow, crossbow, sling, dart, beam, ray, shot, spit
word-damage = damage
    .also = dmg, of damage
word-total-column = total
    .also = totals, sum, average
several-characters = That table has several characters: { $names }. Say which with `name`.
choice-delusion = Delusion
choice-paranoia = Paranoia
choice-phobia = Phobia
modifier-untrained = untrained
stat-standing-spend = Standing spend
stat-xp = XP
    .also = Experience, Exp
condition-stabilised = Stabilised
    .ended = no longer stable
    .also = Stabilized, Stable
    .about = Gets no worse unless wounded again.
block-of = of
stat-level = Level
    .also = Lvl, Lv
