## Between cases

menu-give-points = { $gm }: give improvement points
points-each = { $points } each
points-given = Each investigator gains **{ $points }** improvement { $points ->
        [one] point
       *[other] points
    }. { $users }
card-denial = **Denial.** No proof remains, so you may deny it all and regain 1 Sanity.
card-points = **Improvement.** You have { $points } { $points ->
        [one] point
       *[other] points
    } (XP) to raise abilities with.
card-sources = **Sources.** You spend time with those who steady you. If the case has changed who they are, write it down.
card-patient = **Your illness.** A companion with Psychoanalysis can give you one session before the next scene. `/character show` has your progress.
card-analyst = **Therapy.** Until the next scene, you can give each companion one session towards curing a mental illness.
card-empty = You have nothing left to decide between cases.
button-my-card = My options
button-improve = Improve
button-sources = Change my sources
button-session = Treat, spending { $points }
menu-patient = Give therapy to…
build-menu-own = Your sheet's own
sources-form = Sources of Stability
    .sources = The people who steady you
improves = improves
improvements-left = { $points ->
        [0] You have no improvement points left.
        [one] You have **1** improvement point. Pick the ability that it raises.
       *[other] You have **{ $points }** improvement points. Each raises the ability that you pick by 1.
    }
session-spend = A session with { $patient } is a test of Psychoanalysis, of which you have { $pool }. What you spend now will not be back for the next case.

## Refusals

card-is-the-players = This button is for the players. To see an investigator's options, use `/act` with their `character`.
improving-in-a-fight = { $who } is in a fight. Spend the points once it is over.
cannot-improve = { $who } has no point left for that, or cannot raise it further. Tap **Improve** again to see what is possible.
