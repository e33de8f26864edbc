## Commands

command-sanity = sanity
    .about = GM: sanity, madness and recovery
command-sanity-save = save
    .about = Pathfinder, usage die, other games: roll everyone's sanity against a horror
    .loss = Pathfinder, other games: on a success/on a failure, such as 1/1d6
command-sanity-rest = rest
    .about = Pathfinder, usage die: weeks of rest
    .target = Names separated by commas, or party

## Options

option-again = again
    .about = Pathfinder: also for those who have faced this source
option-cr = cr
    .about = Pathfinder: the creature's CR, such as 4 or 1/2
option-grade = grade
    .about = Usage die: how bad the horror is
option-preset = preset
    .about = Pathfinder: a typical horror
option-source = source
    .about = Pathfinder: an NPC, or any name; whoever has faced it is spared
option-counsellor = counsellor
    .about = Pathfinder: who counsels them
option-weeks = weeks
    .about = How many full weeks

## Examples for /help

sample-sanity-rest = target:party weeks:2
