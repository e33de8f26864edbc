## Cada línea dice la causa y el remedio. La señal de aviso se añade delante.

no-dice = No hay nada que tirar. Escribe unos dados, como `1d20+5`.
dice-unreadable = No entiendo los dados a partir de «{ $text }». Escríbelos como `2d6+3`, con la etiqueta tras un espacio.
dice-unfinished = «{ $text }» se queda a medias. Añade el número o los dados que faltan.
too-many-dice = Un comando tira como mucho { $limit } dados, contando explosiones y repeticiones. Tira menos.
bad-sides = Un dado tiene entre 1 y { $limit } caras. Elige uno dentro de ese margen.
endless-explosion = Un dado de una cara explotaría sin fin. Quita el `!` o usa más caras.
endless-reroll = Eso repite todas las caras y no acabaría nunca. Deja al menos una.
division-by-zero = Eso divide entre cero. Cambia el divisor.
expression-too-long = Una tirada tiene como mucho { $limit } caracteres. Acórtala.
brackets-too-deep = Se pueden anidar como mucho { $limit } paréntesis. Usa menos.
bracket-unclosed = Hay un paréntesis sin cerrar. Añade el `)`.
not-an-amount = «{ $text }» no es una sola cantidad. Escribe un número o dados como `2d6+1`.
dice-spelt-otherwise = Yo lo escribo de otra forma. Si es esto lo que quieres, escríbelo: { $spelling }
dice-operator-unknown = «{ $text }» parece un operador que no tengo. Los míos van pegados a los dados: `kh3`, `kl1`, `dl1`, `dh1`, `r1`, `ro1`, `mi2`, `ma5`, `!` y `>=7`. Si es una etiqueta, ponla delante: `Sala T7: 1d20`.
label-holds-dice = Los dados de «{ $text }» se quedarían sin tirar. Súmalos con un signo, `1d8 + 2d6 fuego`, o tíralos aparte, `1d20+5; 1d8+3`.
label-holds-arithmetic = «{ $text }» se quedaría sin contar. Ponlo en la suma, como en `1d8 + 2 fuego` o `(2d6+3)/2`. Si es una etiqueta, ponla delante: `Espada +1: 1d8+3`.
dice-bonus-or-name = En «{ $text }» el número puede ser un bonificador o parte de un nombre. Para sumarlo, escribe `1d20+7+1 espada`; si ya está contado, `Espada +1: 1d20+7`.
dice-times-what = «{ $text }» puede repetir la tirada o multiplicarla. Escribe `3x 1d20+5` para tirar tres veces, o `(1d8+2)*3` para triplicar el total.
dice-critical-range = «{ $text }» parece el crítico de un arma, que no forma parte de los dados. Quítalo, o ponlo con el arma en la ficha.
dice-sign-or-edge = «{ $text }» puede ser ventaja o desventaja, o una simple suma. Para el mejor o el peor de dos dados escribe `1d20 ventaja` o `1d20 desventaja`; para la suma, `2d20` o `0-2d20`.
edge-needs-one-die = La ventaja y la desventaja piden un solo dado, como en `1d20+5 ventaja`. Con más, indica cuáles te quedas: `3d6kh2`, `3d6kl2`. Si la palabra es una etiqueta, ponle `#` delante.
successes-foregone = «{ $text }» compara cada dado con un número que no tiene. Para comparar el total, escribe `2d6 contra 7`.
face-not-on-die = «{ $text }» fija la cara mínima o máxima de cada dado, y el dado no tiene esa cara. Elige una que tenga, como en `4d6mi2`.

## A pool's total

successes = { $count ->
    [1] éxito
   *[other] éxitos
}
