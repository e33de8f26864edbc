## The GM's panel

panel-offer-recovery = Recovery asked for
    .verb = Confirm
panel-option-grant = Grant it
panel-option-not-yet = Not yet
