## Commands

command-post = post
    .about = Post in character; [[1d20+5]] rolls in the text
    .text = Leave it out to write a long post in a form

## Buttons, menus and forms

post-form = Your post
    .text = Text; [[1d20+5]] rolls dice
