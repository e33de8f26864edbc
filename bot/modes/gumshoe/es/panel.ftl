## El panel de dirección

panel-offer-give-clue = Dar una pista
    .verb = Darla
panel-offer-haven = Abrir un refugio
    .verb = Abrirlo
panel-offer-end-case = Terminar el caso
    .verb = Terminarlo
panel-offer-revelation = Revelación
    .verb = Confirmar
panel-offer-madness = Locura por elegir
    .verb = Confirmar
panel-offer-contest = Confrontación pedida
    .verb = Empezarla
panel-menu-loss = Estabilidad en juego
panel-menu-mythos = Tipo
    .none = ajeno a los Mitos
panel-menu-clues = Las pistas de
panel-menu-finder = Las encuentra
panel-menu-secret-finder = Las encuentra, con las privadas
panel-menu-proof = Evidencias de los Mitos
panel-menu-reward = Cordura recuperada
panel-menu-improvement = Puntos de mejora por personaje
panel-menu-sanity-lost = Cordura perdida
panel-menu-madness = Locura
panel-option-mythos = De los Mitos
panel-option-proof = Queda alguna
panel-option-no-proof = No queda ninguna
