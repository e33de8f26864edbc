## Lo que guarda un conjuro, como en `varita de proyectil mágico`

word-vessel = poción
    .also = pociones, aceite, aceites, pergamino, pergaminos, varita, varitas
word-potion = poción
    .also = pociones, aceite, aceites

## Objetos puestos, cuyos bonificadores ya cuentan en las cifras de la ficha

worn-saves = capa de resistencia
    .also = chaleco de resistencia
worn-deflection = anillo de protección
worn-armour = brazales de armadura
    .also = brazaletes de armadura
worn-str = cinturón de fuerza de gigante
    .also = cinturón de fuerza
worn-dex = cinturón de destreza increíble
    .also = cinturón de destreza
worn-con = cinturón de constitución poderosa
    .also = cinturón de constitución
worn-int = diadema de vasta inteligencia
    .also = diadema de inteligencia
worn-wis = diadema de sabiduría inspirada
    .also = diadema de sabiduría
worn-cha = diadema de carisma seductor
    .also = diadema de carisma
worn-body = cinturón de poderío físico
    .also = cinturón de perfección física
worn-mind = diadema de proeza mental
    .also = diadema de superioridad mental
worn-natural = amuleto de armadura natural
worn-stealth = capa élfica
worn-acrobatics = botas élficas
worn-perception = ojos de águila
    .also = ojos del águila
worn-persuasion = diadema de persuasión
    .also = aro de persuasión
worn-luck = piedra de la buena suerte
    .also = piedra de la suerte

## Lo que distingue el nombre de un objeto mágico que se lleva puesto, como `guantes de nadar`

worn-kind = anillo
    .also = amuleto, anteojos, botas, brazales, brazaletes, broche, capa, chaleco, cinturón, collar, diadema, guanteletes, guantes, ojos, sombrero, talismán, túnica, yelmo, zapatillas
worn-of = de
    .also = del
worn-stone = piedra ioun
# Un material o un uso corriente, como en `botas de invierno`
worn-ordinary = cuero
    .also = abrigo, acero, agua, ala ancha, algodón, ante, boda, bronce, caña, caza, cobre, compromiso, conchas, cristal, cuentas, cuerda, dientes, esparto, fieltro, gala, hierro, hueso, huesos, invierno, jade, lana, latón, lino, lluvia, luto, madera, marfil, monje, montar, nieve, oro, paja, peregrino, perlas, piel, pieles, plata, plumas, repuesto, seda, sello, tela, terciopelo, trabajo, verano, viaje, viajero
