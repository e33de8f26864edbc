## El panel de dirección

panel-offer-recovery = Recuperación pedida
    .verb = Confirmar
panel-option-grant = Concederla
panel-option-not-yet = Todavía no
