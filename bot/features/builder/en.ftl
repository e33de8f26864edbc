## Buttons and forms

button-no-sheet = No sheet yet
build-next = Next
build-back = Back
build-join = Join the game
build-spend-rest = Spend the rest for me
build-clear = Clear
build-gender = { $gender ->
        [feminine] She
        [masculine] He
       *[unknown] Neither
    }
build-name-form = Your character
    .button = Change the name
    .name = Name
    .name-example = Irene Vidal
    .description = What others see (optional)
    .description-example = Tall and in a hurry, with ink on her cuffs.
example-form = Your character
    .name = Name
    .sheet = Write your own figures over these

## Screens

build-heading = **{ $who }** · { $title } · { $n }/{ $of }
build-who = Who you are
    .about = Only you see this draft. You can leave it, and **No sheet yet** brings you back.
build-gender-asked = What should I call { $name }?
build-review = Your sheet
    .about = Check it and join. You can change anything later, with `/character set`.
build-sent = Your character is finished, and has been sent to the table.
build-warned = ❔ { $step }: { $warning }
build-list = > { $items }
build-written = > { $what }: { $text }
build-pick = { $most ->
        [1] { $what }
       *[other] { $what } (up to { $most })
    }
build-ticked = You have **{ $n }** of { $of }.
build-starred = { $name } ★
build-rated = { $rating ->
        [0] { $name }
       *[other] { $name } { $rating }
    }
build-rate = **{ $name }**: { $use }. Tap its rating.
build-left = Points left: **{ $left }** of { $of }
build-over = You have spent **{ $left }** more than your { $of } points. Lower something to go on.
build-unspent = { $left } { $left ->
        [one] point is
       *[other] points are
    } unspent.

## Refusals

too-many-ticked = You can have { $limit } at most. Untick some, and try again.
no-draft = You have no draft here. Tap **No sheet yet** on the invitation to start one.
too-many-drafts = This campaign already has { $limit } unfinished characters. Tap **Join** and paste a sheet instead.
