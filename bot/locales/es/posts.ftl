## Líneas que comparten los mensajes de varios paquetes.

button-secrets = Para el { $gm }

success = éxito
failure = fallo
against = contra { $target }
under = por debajo de { $target }
natural = { $face } natural
difficulty = dificultad { $difficulty }
posted = Hecho. El resultado va al canal.
cannot-remind = No puedo escribir en este canal por mi cuenta, así que los recordatorios no llegarán. Pide a un administrador que me deje verlo y enviar mensajes.
not-in-thread = Este hilo es privado y no estoy en él, así que los recordatorios no llegarán. Mencióname aquí una vez para que entre.
rests = descansa { $weeks } { $weeks ->
    [one] semana
   *[other] semanas
}
post-lost = No he podido escribir en { $channel } para **{ $name }** y he desistido de ese mensaje. Comprueba que el canal existe, no está cerrado y puedo escribir en él. `/registro` y `/turno estado` muestran lo que falta.
exhausted = agotado
