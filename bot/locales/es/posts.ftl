## Líneas que comparten los mensajes de varios paquetes.

button-secrets = Para el { $gm }
button-own-dice = Para el { $gm } y quien tira
initiative = Iniciativa

success = éxito
failure = fallo
against = contra { $target }
under = por debajo de { $target }
natural = { $face } natural
difficulty = dificultad { $difficulty }
to-difficulty = { $amount } a la dificultad
because-of = por { $reason }
posted = Hecho. El resultado va al canal.
done = Hecho.
posted-privately = 🔒 Enviado. Aquí no queda rastro.
sent-to = 🔒 Texto privado enviado a { $names }. Aparte del { $gm }, nadie más puede leerlo.
sent-to-gm = 🔒 Texto privado enviado solo al { $gm }. Ningún otro jugador lo ha recibido.
post-withdrawn = Se ha retirado el texto de #{ $number }.
cannot-delete = No puedo borrar mensajes en { $channel } para **{ $name }**, así que cada mensaje en personaje aparece dos veces. Dame allí el permiso Gestionar mensajes o desactiva esa regla de la casa. Si el servidor exige la autenticación en dos pasos, la cuenta de quien me aloja también la necesita. No volveré a avisarte.
posted-later = Ya consta en el registro, pero Discord no acepta mensajes ahora mismo. Seguiré intentándolo: no lo envíes otra vez.
private-for = 🔒 Para { $users }
sealed-for = ✉️ { $users }, hay algo solo para ti.
private-text-lost = 📭 Discord no ha entregado a { $names } el texto privado de la entrada #{ $number }. Sigue en su `/resumen` y en su `/cuaderno`: avisa de que está ahí.
button-open = Abrir
upload-failed = Discord no ha aceptado el archivo. Vuelve a intentarlo en un momento.
post-refused = Discord ha rechazado el mensaje: { $reason } Aun así consta en el registro, con sus tiradas, y aquí tienes el texto.
at-stake = { $points } en juego
asked-in = prueba #{ $number }
post-undone = **Deshecho:** esto ya no cuenta.
picture-not-allowed = -# Para mostrar aquí el mapa necesito el permiso Adjuntar archivos.
post-withheld = Discord ha rechazado aquí un mensaje. Lo ocurrido se mantiene, y `/registro` lo muestra.
post-not-revised = El registro ha cambiado, pero Discord no me ha dejado cambiar el mensaje.
refused-automod = lo ha bloqueado el AutoMod de este servidor.
refused-blocked-link = lleva un enlace que Discord bloquea.
refused-too-large = es demasiado grande.
refused-other = lleva algo que no admite.
refused-barred = no puedo escribir en { $channel }.
refused-gone = su canal se ha borrado.
refused-unreachable = lleva dos días fallando.
post-lost = No he podido escribir en { $channel } para **{ $name }**. Comprueba que no está bloqueado y que puedo escribir en él. Hasta entonces se pierden sus recordatorios, y no volveré a avisarte. `/registro` y `/turno estado` muestran lo que falta.
intruder-removed = 🔒 **{ $name }**: { $users } había entrado en el hilo privado { $thread } y le he sacado. Puede que haya leído lo que había.
intruder-stays = 🔒 **{ $name }**: en el hilo privado { $channel } hay alguien que no debería estar, así que sus mensajes van por mensaje directo. Sácale de la lista de miembros del hilo.
access-unknown = Discord no me ha dicho quién puede leer los canales de esta campaña. Prueba otra vez dentro de un minuto.
no-room-for-files = Los archivos de esta campaña pasarían de { $limit } MiB. Usa un enlace.
cannot-remind = No puedo escribir en este canal por mi cuenta, así que los recordatorios no llegarán. Pide a un administrador que me deje verlo y enviar mensajes.
not-in-thread = Este hilo es privado y no estoy en él, así que los recordatorios no llegarán. Mencióname aquí una vez para que entre.
rests = descansa { $weeks } { $weeks ->
    [one] semana
   *[other] semanas
}
exhausted = a cero
