## Commands

command-help = help
    .about = See what you can do here and now

## The first screen

help-no-campaign = **Cronista** referees play-by-post games. This channel has no campaign yet: whoever will run it makes one.
help-no-character = **You have no character here yet.** Tap **Join** and paste your sheet as you have it.
help-applied = **Your sheet is waiting for approval.** I will ping you with the answer. Sending another replaces it.
help-player = **Nothing waits on you here.** I ping you when something does.
    .wait = **The table is waiting for your post.** Write here, or tap **Nothing to add** where I pinged you.
    .question = **A roll is waiting for you.** Choose your spend where I pinged you.
    .fight = **It is your turn.** Act, and then tap **End turn**.
help-gm = **Nothing waits on you here.** I chase whoever is late, you included.
    .wait = **The table is waiting for your post.** Any message of yours here counts.
    .question = **A roll is waiting for you.** Choose its spend where I pinged you.
    .fight = **The fight is waiting for you.**
help-elsewhere = ▶️ You are waited for in { $channels }.

## Topics

help-topics = More help
topic-now = Here and now
topic-checklist = Getting started
topic-story = Telling the story
topic-dice = Dice and tests
topic-fights = Fights
topic-map = The map
topic-rules = Rules: { $mode }
topic-horror = Horror and sanity
topic-sheets = Characters
topic-belongings = Belongings
topic-secrets = Secrets
    .about = What is for some eyes only reaches each player in a private thread, shared with whoever runs the game.
topic-scenes = Scenes and game time
    .about = When the party splits, give each group a thread. There, `party` means its cast.
topic-prep = Preparation and handouts
topic-record = Catching up and notes
topic-pace = Waiting and being away
topic-campaign = The campaign, and mistakes
topic-privacy = Your data
