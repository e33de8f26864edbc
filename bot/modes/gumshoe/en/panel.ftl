## The GM's panel

panel-offer-give-clue = Give a clue
    .verb = Give it
panel-offer-haven = Open a haven
    .verb = Open it
panel-offer-end-case = End the case
    .verb = End it
panel-offer-revelation = Revelation
    .verb = Confirm
panel-offer-madness = Madness to pick
    .verb = Confirm
panel-offer-contest = Contest asked for
    .verb = Start it
panel-menu-loss = Stability at stake
panel-menu-mythos = Kind
    .none = not of the Mythos
panel-menu-clues = The clues of
panel-menu-finder = Found by
panel-menu-secret-finder = Found by, with what is private
panel-menu-proof = Proof of the Mythos
panel-menu-reward = Sanity regained
panel-menu-improvement = Improvement points for each
panel-menu-sanity-lost = Sanity lost
panel-menu-madness = Madness
panel-option-mythos = Of the Mythos
panel-option-proof = Some remains
panel-option-no-proof = None remains
