## Commands

command-map-show = show
    .about = See the map in private; the GM sees everything on it

## Messages

map-pin =
    🗺️ **The map**
    -# This picture is kept up to date. Move with `/move`.
map-pin-on-tracker = -# 🗺️ The map has moved to the fight's tracker.
map-pin-over = -# 🗺️ The party has left this map.
map-view = 🗺️ **The map**, as the party knows it
map-view-for-gm =
    🗺️ **{ $name }**, with everything on it
    -# The players do not see the shaded squares now, or the tokens with a dashed outline.
button-map-close-up = Close up
button-players-view = As the players see it

## In the picture

picture-height = { $height } up
picture-unseen = unseen
picture-more = and { $count } more

## Its alt text

alt-map = Map from { $first } to { $last }.
alt-up = Up now: { $names }.
alt-party = Party: { $names }.
alt-enemies = Others: { $names }.
alt-token = { $who } at { $square }
alt-area = { $name } from { $first } to { $last }.
alt-move = Last move from { $first } to { $last }.

# A token takes no initial from it.
word-article = the
    .also = a, an
