"""Stops tests from connecting to any host but this machine."""

import sys

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def _refuse_other_hosts(event, arguments):
    if event == "socket.getaddrinfo":
        host = arguments[0]
    elif event == "socket.connect" and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if host not in _LOOPBACK:
        raise PermissionError(f"tests may not reach {host}")


def allow_only_loopback():
    sys.addaudithook(_refuse_other_hosts)
