choice-free = Libre (cualquier otro juego)
    .also = Libre, Cualquier otro juego, Otro

## Reglas de la casa

switch-test = Cómo se tira una prueba
    .also = Prueba
switch-initiative = Iniciativa
switch-health = Dato del que se resta el daño
    .also = Salud, Vida
switch-defence = Dato que debe alcanzar un ataque
    .also = Defensa
step-test = Di cómo se tira una prueba; N es el dato que se pone a prueba. Mientras tanto es `1d20+N`, y `/campaña regla` admite otros dados.

## Ejemplos de /ayuda

sample-campaign-rule-free = nombre:Iniciativa valor:1d20+DES
    .rules = nombre:Prueba valor:1d100<=N
sample-check-free = habilidad:Sigilo
    .rules = habilidad:Destreza + Sigilo
    .secrets = habilidad:Sigilo secreta:true
sample-call-free = habilidad:Sigilo
    .secrets = habilidad:Escuchar dificultad:12 éxito:Alguien te sigue.
sample-odds-free = dados:2d6 dificultad:8
    .rules = habilidad:Sigilo dificultad:12
sample-save-free = tipo:DES objetivos:grupo cd:12 daño:2d6 mitad:true
sample-sanity-save-free = pérdida:1/1d6 cd:12
sample-character-set-free = dato:Sigilo valor:3
    .gm = personaje:Irene dato:Sigilo valor:3

## Mensajes

example-sheet-free = PV 11/11, CA 14, DES 16 (+3), Escuchar 55%, Sigilo ●●●○○, Ataques: cuchillo +5 (1d4+3)
complete-sheet-free =
    PV 11/11, CA 14, Cordura 60/60
    DES 16 (+3), Trepar +5, Escuchar 55%, Sigilo ●●●○○
    Ataques: cuchillo +5 (1d4+3)
    Equipo: cuerda, farol
    Ocupación: Mensajera
    Descripción: Baja y rápida, con un abrigo dos tallas más grande.
    Historia: Aún lleva encima la única carta que no llegó a entregar.
example-attack-free = espada +5 (1d6+3)
for-sanity-free = `/cordura tirada`
for-spend-free = `/prueba`
for-check-free = `/prueba`
for-rest-free = `/personaje cambiar`
for-heal-free = `/curar`
for-harm-free = `/daño`
sheet-own-figures-free = -# `/prueba` tira cualquiera de estos datos, o varios unidos con `+`.
fighting-pool-free = **{ $pool }**
hard-success = éxito difícil
extreme-success = éxito extremo
sanity-loss-rolled = Pérdida: { $amount }
unapplied-difficulty = ❔ Esta prueba se tira contra el dato, así que la dificultad no se ha aplicado. `modificador` la hace más fácil o más difícil.
unapplied-figure = ❔ { $who } no tiene { $name } en la ficha, así que cuenta como 0.
unapplied-score = ❔ { $who } no tiene bonificador de { $name } en la ficha, así que se ha sumado el valor entero. `/personaje cambiar` admite `16 (+3)` para sumar 3, o `+16` para sumar 16.
unapplied-note = ❔ A { $who } no se le ha aplicado el paréntesis de { $name }. `/personaje cambiar` corrige el dato.
unapplied-die = ❔ { $name } es un dado para { $who }, pero su tamaño ha contado como número. Con la regla `prueba` en `1dN`, se tira.
unapplied-hit = ❔ { $who } no tiene defensa ({ $name }) en la ficha. Si el ataque acierta, el { $gm } lo aplica con `/daño`.
unapplied-weapon = ❔ La ficha no da el daño de { $name }. El { $gm } lo aplica con `/daño`.
unapplied-damage = ❔ { $who } no tiene salud ({ $name }) en la ficha, así que el daño no se ha restado.

## Negativas

test-unreadable = No sé tirar una prueba como «{ $text }». Escribe unos dados en los que N sea el dato que se pone a prueba, como `1d20+N`, `2d6+N`, `1d100<=N` o `Nd10>=6f1`.
initiative-names-figures = La iniciativa no lleva N. Nombra el dato, como en `1d20+DES`, o solo `DES`.
not-a-figures-name = «{ $text }» no es el nombre de un dato. Escríbelo como en las fichas, por ejemplo `Heridas`, o pon varios nombres con comas.
not-a-figure = No entiendo «{ $text }» como dato. Escríbelo como `55%`, `+5`, `11/11`, `●●●○○` o `16 (+3)`.
bracket-missing = { $stat } vale { $now }, y se tira lo que va entre paréntesis. Indica los dos números.
figure-is-a-die = { $stat } es un dado. Escribe `{ $die }` en su lugar, o usa `/prueba`.
number-to-reach = Sin un número que alcanzar no hay éxito ni fallo. Añade `{ $option }`.
odds-against-figure = Aquí las pruebas se tiran contra el dato. Quita `dificultad` o usa `modificador`.
nothing-to-oppose = Aquí las pruebas se tiran contra el dato, así que no hay un total que superar. Quita `contra` y pide aparte la prueba del PNJ.
loss-on-each-side = Indica en `pérdida` lo que cuesta un éxito y lo que cuesta un fallo, por ejemplo `1/1d6` o `0/1d4`.
weapon-lacks-bonus = La ficha no dice con qué se tira { $name }. Nombra un dato en `habilidad`, o escribe el arma como `espada +5 (1d6)` o `pistola 1d10 (Armas de fuego)`.

## Palabras que conoce el lector. Nunca se muestran.

word-hit-points = PV
    .also = PG, Puntos de vida, Puntos de golpe, Salud, Niveles de salud, Vida
word-armour-class = CA
    .also = Clase de armadura
word-sanity-points = Cordura
    .also = COR, Puntos de cordura
word-damage-bonus = BD
    .also = Bonificación al daño, Bonificador al daño, Bonificación de daño, Bono al daño, Bonif. daño, Bonif. al daño
word-challenge = Desafío
    .also = VD, Valor de desafío
word-hit-dice = Dados de golpe
    .also = DG
word-modifier = modificador
    .also = MD, bonif, bono, bonificador
word-weapon-damage = daño
word-weapon-skill = habilidad
    .also = nivel de habilidad
word-weapon-list = Armas
    .also = Combate, Acciones
word-weapon-trait = alcance
    .also = munición, cargador, avería, un objetivo, una criatura
word-figure-list = Habilidades
    .also = Atributos, Características, Competencias
word-save-list = Salvaciones
    .also = Tiradas de salvación, salvación, salvación de
word-str = Fuerza
    .also = FUE
word-dex = Destreza
    .also = DES
word-con = Constitución
word-int = Inteligencia
word-wis = Sabiduría
    .also = SAB
word-cha = Carisma
    .also = CAR
word-sta = Resistencia
    .also = RES
word-pow = Poder
    .also = POD
word-agi = Agilidad
word-rea = Reacción
word-wil = Voluntad
    .also = VOL, Fuerza de voluntad, FdV
word-per = Percepción
word-siz = Tamaño
    .also = TAM
word-app = Apariencia
    .also = APA
word-edu = Educación
