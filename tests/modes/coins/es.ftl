choice-coins = Monedas
stat-luck = Suerte
switch-coins-bruise = Daño de un golpe
command-pray = rezar
    .about = Pide un punto de Suerte
prayed = reza por su suerte
bell-tolled = 🔔 Dobla la campana
