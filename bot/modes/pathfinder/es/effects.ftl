## Estados, mejoras y posturas de Pathfinder. `.about` dice lo que no dicen sus números.

condition-blinded = { $gender ->
        [feminine] Cegada
        [masculine] Cegado
       *[unknown] Ceguera
    }
    .also = Ciego, Ciega
    .about = Sin Des a la CA, y falla la mitad de los ataques que acertaría.
condition-confused = { $gender ->
        [feminine] Confusa
        [masculine] Confuso
       *[unknown] Confusión
    }
    .also = Confundido, Confundida
    .about = Un d100 decide en qué se va cada turno.
condition-cowering = { $gender ->
        [feminine] Aterrada
        [masculine] Aterrado
       *[unknown] Terror
    }
    .about = No puede actuar, y pierde la Des a la CA.
condition-dazed = { $gender ->
        [feminine] Atontada
        [masculine] Atontado
       *[unknown] Atontamiento
    }
    .about = No puede actuar.
condition-dazzled = { $gender ->
        [feminine] Deslumbrada
        [masculine] Deslumbrado
       *[unknown] Deslumbramiento
    }
    .about = Ve mal, y apunta peor.
condition-deafened = { $gender ->
        [feminine] Ensordecida
        [masculine] Ensordecido
       *[unknown] Sordera
    }
    .also = Sordo, Sorda
    .about = Tarda en reaccionar. Falla uno de cada cinco conjuros hablados, y eso lo tira el { $gm }.
condition-entangled = { $gender ->
        [feminine] Enmarañada
        [masculine] Enmarañado
       *[unknown] Enmarañamiento
    }
    .also = Enredado, Enredada
    .about = Media velocidad, sin correr ni cargar.
condition-exhausted = { $gender ->
        [feminine] Exhausta
        [masculine] Exhausto
       *[unknown] Agotamiento
    }
    .also = Agotado, Agotada
    .about = Media velocidad. Tras una hora de descanso, queda en fatiga.
condition-fascinated = { $gender ->
        [feminine] Fascinada
        [masculine] Fascinado
       *[unknown] Fascinación
    }
    .about = Solo mira, hasta que haya una amenaza clara.
condition-fatigued = { $gender ->
        [feminine] Fatigada
        [masculine] Fatigado
       *[unknown] Fatiga
    }
    .about = No puede correr, cargar ni entrar en furia.
condition-frightened = { $gender ->
        [feminine] Asustada
        [masculine] Asustado
       *[unknown] Susto
    }
    .about = Huye si tiene por dónde.
condition-grappled = { $gender ->
        [feminine] Apresada
        [masculine] Apresado
       *[unknown] Presa
    }
    .also = Agarrado, Agarrada
    .about = No puede desplazarse. **Liberarse** está en el panel.
condition-helpless = { $gender ->
        [feminine] Indefensa
        [masculine] Indefenso
       *[unknown] Indefensión
    }
    .about = No puede actuar. Su Des cuenta como 0, y cuerpo a cuerpo le atacan con +4.
condition-invisible = Invisible
    .also = Invisibilidad
    .about = Sus objetivos pierden la Des a la CA. `/efecto quitar` cuando se le vea.
    .ended = ya no es invisible
condition-nauseated = { $gender ->
        [feminine] Mareada
        [masculine] Mareado
       *[unknown] Mareo
    }
    .also = Nauseado, Nauseada
    .about = Solo puede moverse.
condition-panicked = { $gender ->
        [feminine] Despavorida
        [masculine] Despavorido
       *[unknown] Pavor
    }
    .about = Lo suelta todo y huye, y no puede atacar.
condition-paralysed = { $gender ->
        [feminine] Paralizada
        [masculine] Paralizado
       *[unknown] Parálisis
    }
    .about = No puede actuar. Su Fue y su Des cuentan como 0, y cuerpo a cuerpo le atacan con +4.
condition-petrified = { $gender ->
        [feminine] Petrificada
        [masculine] Petrificado
       *[unknown] Petrificación
    }
    .about = Es de piedra, y no puede defenderse.
condition-pinned = { $gender ->
        [feminine] Sujeta
        [masculine] Sujeto
       *[unknown] Sujeción
    }
    .also = Inmovilizado, Inmovilizada
    .about = Sin Des a la CA, y solo puede forcejear.
condition-prone = { $gender ->
        [feminine] Tumbada
        [masculine] Tumbado
       *[unknown] En el suelo
    }
    .also = Derribado, Derribada
    .about = `/efecto quitar` para levantarse, o `/mover` en un mapa.
    .ended = ya no está en el suelo
condition-shaken-pathfinder = { $gender ->
        [feminine] Estremecida
        [masculine] Estremecido
       *[unknown] Estremecimiento
    }
    .about = Tiene miedo. Si se repite, se asusta y huye.
condition-sickened = { $gender ->
        [feminine] Indispuesta
        [masculine] Indispuesto
       *[unknown] Indisposición
    }
    .about = Está demasiado mal para hacer nada bien.
condition-stunned = { $gender ->
        [feminine] Aturdida
        [masculine] Aturdido
       *[unknown] Aturdimiento
    }
    .about = Suelta lo que sostiene, no puede actuar y pierde la Des a la CA.
condition-afflicted = { $gender ->
        [feminine] Afligida
        [masculine] Afligido
       *[unknown] Aflicción
    }
    .about = Sus salvaciones se tiran al llegar su turno y al pasar el tiempo.
condition-bleeding = Sangrando
    .about = Pierde puntos de golpe al llegar su turno, hasta recibir curación o primeros auxilios.
condition-burning = Ardiendo
    .about = Sufre daño al llegar su turno, hasta que se consuma o se apague.
condition-cursed = { $gender ->
        [feminine] Maldita
        [masculine] Maldito
       *[unknown] Maldición
    }
    .about = Una maldición sigue su curso.
condition-diseased = { $gender ->
        [feminine] Enferma
        [masculine] Enfermo
       *[unknown] Enfermedad
    }
    .about = Sus salvaciones se tiran según pasa el tiempo de juego.
condition-poisoned = { $gender ->
        [feminine] Envenenada
        [masculine] Envenenado
       *[unknown] Envenenamiento
    }
    .about = Sus salvaciones se tiran al llegar su turno y al pasar el tiempo.
effect-name-bane = Perdición
effect-name-barkskin = Piel robliza
    .also = Piel de corteza
effect-name-bears-endurance = Resistencia de oso
    .also = Aguante de oso
effect-name-bless = Bendecir
    .also = Bendición
effect-name-blur = Contorno borroso
effect-name-bulls-strength = Fuerza de toro
effect-name-cats-grace = Gracia felina
effect-name-displacement = Desplazamiento
effect-name-divine-favor = Favor divino
effect-name-eagles-splendor = Esplendor de águila
    .also = Esplendor del águila
effect-name-enlarge-person = Agrandar persona
    .also = Agrandar
    .about = Tira Fortaleza por quien se resista.
effect-name-foxs-cunning = Astucia de zorro
effect-name-good-hope = Buena esperanza
    .also = Esperanza alentadora
effect-name-haste = Acelerar
    .also = Prisa
    .about = Un ataque completo tiene un golpe más.
effect-name-heroism = Heroísmo
effect-name-inspire-courage = Infundir valor
    .also = Inspirar valor
effect-name-mage-armor = Armadura de mago
effect-name-owls-wisdom = Sabiduría de búho
    .also = Sabiduría de lechuza
effect-name-prayer = Plegaria
effect-name-reduce-person = Reducir persona
    .also = Reducir
    .about = Tira Fortaleza por quien se resista.
effect-name-resistance = Resistencia
effect-name-shield = Escudo
effect-name-shield-of-faith = Escudo de la fe
    .also = Escudo de fe
effect-name-slow = Ralentizar
    .about = Una acción por turno, y mitad de velocidad.
effect-name-total-defence = Defensa total
    .left = 2 más con 3 rangos de Acrobacias
effect-name-rage = Furia
    .also = Rabia
effect-name-power-attack = Ataque poderoso
effect-name-deadly-aim = Puntería mortal
    .also = Puntería letal
effect-name-fighting-defensively = Luchar a la defensiva
    .also = Combatir a la defensiva, Defensiva
effect-name-lost-turn = Un acceso de confusión
