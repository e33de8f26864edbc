choice-coins = Coins
stat-luck = Luck
switch-coins-bruise = Damage of a blow
command-pray = pray
    .about = Ask for a point of Luck
prayed = prays for luck
bell-tolled = 🔔 The bell tolls
