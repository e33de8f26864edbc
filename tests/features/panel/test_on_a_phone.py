from pathlib import Path

from tests.support.game import IRENE

PREP = Path(__file__).parents[3] / "examples" / "prep" / "bajamar.md"


async def test_three_rounds_are_played_from_the_panel_alone(crypt, phone):
    async def tap(person, *labels):
        await phone.view_as(person)
        for label in labels:
            await phone.press(label)
            assert await phone.fits(), label

    await phone.open("ana")
    await phone.play("dice d20=10,2,19,1 d8=3 d6=2")
    await tap("ana", "Act", "Attack…", "Ghoul 2", "mace")
    await phone.tick("Flank")
    await tap("ana", "Attack and end turn")
    await tap("bea", "Act", "Attack…", "Attack and end turn")
    await tap("gm", "Act", "Attack…", "Lena", "Attack and end turn")

    await phone.play("dice d20=10,10 d8=3,6")
    await tap("ana", "Act", "Again")
    await tap("bea", "Act", "Again", "Again next turn")
    await phone.play("dice d20=1,1,10 d8=1 d4=1,1")
    await tap("gm", "Act", "Again")

    await tap("ana", "Act", "Cast…", "Cast and end turn")
    await phone.play("dice d20=1,1")
    await tap("gm", "Act", "Again")
    await phone.message("Round 4 · Up").wait_for()

    crypt.table.discord.news()  # which the page has shown
    assert await crypt.stat("Ghoul 2", "hp") == 37 - 4 - 4 - 2 * 2
    assert await crypt.stat("Ghoul 1", "hp") == 37 - 8 - 3
    assert await crypt.stat("Vex", "hp") == 31 - 3


async def test_a_spanish_gm_runs_a_scene_from_the_panel(game, phone):
    async def tap(*labels):
        for label in labels:
            await phone.press(label)
            assert await phone.fits(), label

    await game(
        "locale gm es-ES",
        "gm: /campaign create name:Bajamar mode:pulp language:es",
        f'ana: /character create name:Irene sheet:"{IRENE}"',
        f"gm: /prep import file:{PREP}",
    )
    await phone.open("gm")
    await phone.command("actuar")
    await tap("Abrir escena…", "El archivo", "Abrirla", "Leerlo a la mesa")
    await phone.go("El archivo")
    await phone.message("El polvo flota").wait_for()
    await phone.command("narrar", texto="Algo gotea tras los estantes.")

    await phone.command("actuar")
    await tap("Dar una pista…", "Buscar Libros", "Darla")
    await phone.message("la misma semana de marzo").wait_for()
    await tap("Documento…", "La carta del escribiente", "Entregarlo")
    await phone.message("Trae un farol").wait_for()

    await phone.play("dice d6=6,1")
    await tap("Pedir prueba…")
    await phone.choose("Sigilo")
    await tap("5", "Pedir la prueba", "Tirar el resto: Sigilo", "Horror…")
    await phone.message("6 contra 5: éxito").wait_for()
    await phone.choose("3 · Atisbar un monstruo; matar en una pelea")
    await tap("Que lo afronten", "Tirar el resto: Estabilidad")
    await phone.message("Estabilidad 8 → 5").wait_for()

    await tap("Combate…", "Lo de abajo", "Empezar el combate")
    await phone.choose("Todos los enemigos y otras tareas", "Actuar por otro")
    await phone.choose("Terminar el combate…", "Más opciones")
    await tap("Terminar el combate", "Pasar tiempo…", "Dejarlo pasar", "Cerrar escena…", "Cerrarla")
    await phone.message("Fin de la escena").wait_for()
