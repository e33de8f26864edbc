## Commands

command-help = help
    .about = See the commands that you need here

## Posts

help-no-campaign = **Cronista** referees play-by-post games. This channel has no campaign yet.
help-player = **For a player.** I ping you when the table needs you.
help-gm = **For the { $gm }.** I chase whoever is late, you included.
