## Comandos

command-campaign-export = exportar
    .about = Director: descarga toda la campaña en un archivo
command-campaign-import = importar
    .about = Trae a este canal una campaña exportada
command-campaign-unpark = ubicar
    .about = Director: sigue aquí un combate o una escena importados sin canal
command-campaign-rescue = rescatar
    .about = Director: trae aquí una campaña, un combate o una escena cuyo canal se borró
    .campaign = Cuál, si tienes más de una
command-campaign-delete = borrar
    .about = Director: borra la campaña para siempre, tras confirmarlo

## Opciones

option-campaign = campaña

## Botones, menús y formularios

button-delete = Borrarla para siempre

## Ejemplos de /ayuda

sample-campaign-import = archivo:campaña.json

## Mensajes

campaign-exported = Toda la campaña, secretos incluidos. `/campaña importar` la lleva a cualquier canal.
import-each-part = Va en { $count } partes: impórtalas todas en el mismo canal, en cualquier orden.
part-received = Tengo la parte { $number } de { $of } de **{ $name }**. Queda por llegar: { $missing }. Envía la siguiente de la misma exportación con `/campaña importar`, aquí y antes de un día.
campaign-imported = **{ $name }** continúa aquí. Sus plazos empiezan de nuevo.
parked = Combates, mapas o escenas aún sin canal: { $count }. `/campaña ubicar` en un hilo trae el siguiente.
unparked = La historia continúa aquí
channel-lost = Se ha borrado un canal o un hilo de **{ $name }**. Lo que había en marcha se conserva, con el reloj parado. `/campaña rescatar` en otro lo recupera.
campaign-stranded = Se ha borrado el último canal de **{ $name }**. No se ha perdido nada, y su reloj está parado. `/campaña rescatar` en otro canal de ese servidor la lleva allí, para seguir jugando, exportarla o borrarla.
campaign-rescued = Se ha rescatado **{ $name }**
deletion-warning = Esto borra **{ $name }** para siempre: todas las fichas y el registro entero. No se puede deshacer. Para guardar una copia, usa antes `/campaña exportar`.
campaign-erased = Se ha borrado **{ $name }**. Solo quedan los mensajes en Discord.

## Negativas

export-too-large = Ni comprimido cabe en el límite de Discord, { $limit } MiB. Pide una copia de la base de datos a quien me aloja.
not-a-campaign-file = Ese archivo no es una campaña. Se obtiene con `/campaña exportar`; una ficha va en `/personaje importar`.
nothing-parked = No hay ningún combate, mapa ni escena esperando canal, ni importados ni de un canal borrado.
channel-occupied = Este canal ya tiene un combate o una espera. Usa otro hilo.
nothing-to-rescue = Ninguna campaña tuya de este servidor ha perdido un canal. Para jugar una también aquí, usa `/campaña vincular` desde donde está.
which-to-rescue = Hay más de una que lo necesita: { $names }. Indica cuál en `campaña`.
gm-can-rescue = Su { $gm } sigue en el servidor. Pídele que la rescate.
kind-campaign = ninguna campaña
