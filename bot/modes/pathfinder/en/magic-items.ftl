## What holds a spell, as in `wand of magic missile`

word-vessel = potion
    .also = potions, oil, oils, scroll, scrolls, wand, wands
