practice-viewer = Ver como
practice-place = Canal o hilo
practice-direct = Mensajes directos
practice-wait = Pasar el tiempo
practice-hours = { $hours ->
    [1] 1 hora
    [24] 1 día
    [48] 2 días
    [168] 1 semana
   *[other] { $hours } horas
}
practice-send = Enviar
practice-message = Mensaje, o / para un comando
practice-only-you = Solo tú puedes verlo
practice-menu = Menú del mensaje
practice-cancel = Cancelar
