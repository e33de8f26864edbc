## The sheet that a player with none writes over

complete-sheet-pathfinder =
    Human fighter 1
    Init +2; Perception +1
    AC 17, touch 12, flat-footed 15
    hp 12
    Fort +4, Ref +2, Will +1
    Speed 30 ft.
    Melee longsword +4 (1d8+3/19-20)
    Ranged longbow +3 (1d8/x3)
    Str 16, Dex 14, Con 14, Int 10, Wis 12, Cha 8
    Base Atk +1; CMB +4; CMD 16
    Feats Power Attack, Cleave, Combat Reflexes
    Skills Climb +4, Intimidate +3, Survival +5
    Gear chain shirt, light steel shield, rope, 20 gp
    Description: A broad woman with a broken nose.
    History: She guarded caravans until one did not arrive.
