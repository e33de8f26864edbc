## Each line names the cause and the fix. The warning sign is added in front.

no-dice = There is nothing to roll. Type dice such as `1d20+5`.
dice-unreadable = I cannot read the dice from “{ $text }” on. Write them like `2d6+3`, with any label after a space.
dice-unfinished = “{ $text }” stops halfway. Add the missing number or dice.
too-many-dice = One command rolls at most { $limit } dice, explosions and rerolls included. Roll fewer.
bad-sides = A die has from 1 to { $limit } sides. Choose one in that range.
endless-explosion = A one-sided die would explode for ever. Drop the `!` or use more sides.
endless-reroll = That rerolls every face, so it would never stop. Leave at least one.
division-by-zero = That divides by zero. Change the divisor.
expression-too-long = A roll has at most { $limit } characters. Shorten it.
brackets-too-deep = Brackets go at most { $limit } deep. Use fewer.
bracket-unclosed = A bracket is not closed. Add the `)`.
not-an-amount = “{ $text }” is not one amount. Type a number or dice such as `2d6+1`.
dice-spelt-otherwise = I write that another way. If this is what you mean, type it: { $spelling }
dice-operator-unknown = “{ $text }” looks like an operator that I do not have. Mine go straight after the dice: `kh3`, `kl1`, `dl1`, `dh1`, `r1`, `ro1`, `mi2`, `ma5`, `!` and `>=7`. If it is a label, put it first: `Room T7: 1d20`.
label-holds-dice = The dice in “{ $text }” would not be rolled. Add them with a sign, `1d8 + 2d6 fire`, or roll them apart, `1d20+5; 1d8+3`.
label-holds-arithmetic = “{ $text }” would not be counted. Put it in the sum, as in `1d8 + 2 fire` or `(2d6+3)/2`. If it is a label, put it first: `Sword +1: 1d8+3`.
dice-bonus-or-name = In “{ $text }” the number could be a bonus or part of a name. To add it, type `1d20+7+1 sword`; if it is counted already, `Sword +1: 1d20+7`.
dice-times-what = “{ $text }” could repeat the roll or multiply it. Type `3x 1d20+5` for three rolls, or `(1d8+2)*3` for three times the total.
dice-critical-range = “{ $text }” looks like a weapon's critical, which is no part of the dice. Leave it out, or put it with the weapon on the sheet.
dice-sign-or-edge = “{ $text }” could be advantage or disadvantage, or a plain sum. For the better or worse of two dice type `1d20 adv` or `1d20 dis`; for the sum, `2d20` or `0-2d20`.
edge-needs-one-die = Advantage and disadvantage need a single die, as in `1d20+5 adv`. With more, say which to keep: `3d6kh2`, `3d6kl2`. If the word is a label, put `#` before it.
successes-foregone = “{ $text }” compares each die with a number that is not on it. To compare the total, type `2d6 vs 7`.
face-not-on-die = “{ $text }” sets the least or greatest face of each die, and the die has no such face. Choose one that it has, as in `4d6mi2`.

## A pool's total

successes = { $count ->
    [1] success
   *[other] successes
}
