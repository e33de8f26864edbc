## What holds a spell, as in `wand of magic missile`

word-vessel = potion
    .also = potions, oil, oils, scroll, scrolls, wand, wands
word-potion = potion
    .also = potions, oil, oils

## Worn items, whose bonuses a sheet's figures include

worn-saves = cloak of resistance
    .also = vest of resistance, cloak of resist
worn-deflection = ring of protection
worn-armour = bracers of armor
    .also = bracers of armour
worn-str = belt of giant strength
    .also = belt of strength, belt of str
worn-dex = belt of incredible dexterity
    .also = belt of dexterity, belt of dex
worn-con = belt of mighty constitution
    .also = belt of constitution, belt of con
worn-int = headband of vast intelligence
    .also = headband of intelligence, headband of intellect, headband of int
worn-wis = headband of inspired wisdom
    .also = headband of wisdom, headband of wis
worn-cha = headband of alluring charisma
    .also = headband of charisma, headband of cha
worn-body = belt of physical might
    .also = belt of physical perfection
worn-mind = headband of mental prowess
    .also = headband of mental superiority
worn-natural = amulet of natural armor
    .also = amulet of natural armour
worn-stealth = cloak of elvenkind
worn-acrobatics = boots of elvenkind
worn-perception = eyes of the eagle
worn-persuasion = circlet of persuasion
worn-luck = stone of good luck
    .also = luckstone

## What makes a name that of a worn magic item, as in `gloves of swimming`

worn-kind = ring
    .also = amulet, belt, boots, bracers, brooch, cape, circlet, cloak, eyes, gauntlets, gloves, goggles, hat, headband, helm, necklace, periapt, robe, slippers, vest
worn-of = of
worn-stone = ioun stone
# A material or an everyday use, as in `necklace of teeth`
worn-ordinary = leather
    .also = beads, bone, bones, brass, bronze, copper, cotton, feathers, felt, fur, glass, gold, hide, iron, ivory, jade, keys, linen, office, pearls, rope, shells, silk, silver, steel, straw, teeth, velvet, wood, wool
