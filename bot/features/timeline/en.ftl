## Commands

command-time = time
    .about = GM: time in the story
command-time-pass = pass
    .about = GM: let game time pass, with all that follows from it
command-scene = scene
    .about = GM: the scenes of the story
command-scene-next = next
    .about = GM: end this scene and begin the next
    .name = A title for the new scene

## Options

option-resting = resting
    .about = Who rests meanwhile: names, or party

## Examples for /help

sample-time-pass = duration:8h resting:party

## Posts

time-passed = ⏳ **Time passes:** { $span } (day { $day })
resting = Resting: { $names }
scene-number = Scene { $n }
span-seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
span-turns = { $count } { $count ->
    [one] turn
   *[other] turns
}

## Refusals

not-a-duration = I cannot read “{ $text }” as a span of time. Type one such as `30m`, `24h`, `3d`, `2w` or `3t`.
too-much-time = At most { $weeks } weeks pass in one command. Split it.
