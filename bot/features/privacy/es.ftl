## Comandos
