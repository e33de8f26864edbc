## Botones y formularios

button-no-sheet = No tengo ficha
build-next = Siguiente
build-back = Atrás
build-join = Unirme a la partida
build-spend-rest = Repartir el resto por mí
build-clear = Vaciar
build-gender = { $gender ->
        [feminine] Ella
        [masculine] Él
       *[unknown] Sin género
    }
build-name-form = Tu personaje
    .button = Cambiar el nombre
    .name = Nombre
    .name-example = Irene Vidal
    .description = Lo que ven los demás (opcional)
    .description-example = Alta, con prisa y con tinta en los puños.
example-form = Tu personaje
    .name = Nombre
    .sheet = Escribe tus datos encima de estos

## Pantallas

build-heading = **{ $who }** · { $title } · { $n }/{ $of }
build-who = Quién eres
    .about = Solo tú ves este borrador. Puedes dejarlo a medias y retomarlo con **No tengo ficha**.
build-gender-asked = ¿Cómo me refiero a { $name }?
build-review = Tu ficha
    .about = Repásala y únete. Después podrás cambiar cualquier cosa con `/personaje cambiar`.
build-sent = Tu personaje está terminado y enviado a la mesa.
build-warned = ❔ { $step }: { $warning }
build-list = > { $items }
build-written = > { $what }: { $text }
build-pick = { $most ->
        [1] { $what }
       *[other] { $what } (hasta { $most })
    }
build-ticked = Llevas **{ $n }** de { $of }.
build-starred = { $name } ★
build-rated = { $rating ->
        [0] { $name }
       *[other] { $name } { $rating }
    }
build-rate = **{ $name }**: { $use }. Pulsa su puntuación.
build-left = Puntos por repartir: **{ $left }** de { $of }
build-over = Te pasas en **{ $left }** de tus { $of } puntos. Baja algo para seguir.
build-unspent = { $left ->
        [one] queda 1 punto
       *[other] quedan { $left } puntos
    } sin repartir.

## Negativas

too-many-ticked = Puedes tener { $limit } como mucho. Desmarca algo y vuelve a intentarlo.
no-draft = No tienes ningún borrador aquí. Pulsa **No tengo ficha** en la invitación para empezar uno.
too-many-drafts = Esta campaña ya tiene { $limit } personajes a medias. Pulsa **Unirme** y pega una ficha.
