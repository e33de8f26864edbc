## Lo que guarda un conjuro, como en `varita de proyectil mágico`

word-vessel = poción
    .also = pociones, aceite, aceites, pergamino, pergaminos, varita, varitas
