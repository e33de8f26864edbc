## La ficha sobre la que escribe quien no tiene una

complete-sheet-pathfinder =
    Humana guerrera 1
    Inic +2; Percepción +1
    CA 17, toque 12, desprevenido 15
    pg 12
    Fort +4, Ref +2, Vol +1
    Velocidad 30 pies
    Cuerpo a cuerpo espada larga +4 (1d8+3/19-20)
    A distancia arco largo +3 (1d8/x3)
    Fue 16, Des 14, Con 14, Int 10, Sab 12, Car 8
    Ataque base +1; BMC +4; DMC 16
    Dotes Ataque poderoso, Hendedura, Reflejos de combate
    Habilidades Trepar +4, Intimidar +3, Supervivencia +5
    Equipo camisote de mallas, escudo ligero de acero, cuerda, 20 po
    Descripción: Una mujer ancha de espaldas, con la nariz rota.
    Historia: Escoltó caravanas hasta que una no llegó.
