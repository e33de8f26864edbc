"""Starts Python programs as forks of one process that has already imported the bot.

Unlike those of `multiprocessing`, they end as any program does, and the server is waited for, so
that their CPU time is counted in the suite's.
"""

import asyncio
import gc
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path

from tests.support.network import allow_only_loopback

ROOT = Path(__file__).parents[2]
# What `run` and `doctor` import. No library that starts threads, as pyvips does, may be here.
_PRELOADED = (
    *("bot.cli", "bot.host.serve", "bot.host.doctor", "bot.store.backups"),
    *("aiosqlite", "charset_normalizer", "sqlalchemy.ext.asyncio", "sqlalchemy.dialects.sqlite"),
)


class ForkServer:
    """The tests' end of the connection to the server."""

    def __init__(self, channel):
        self._channel = channel
        self._connection = Connection(os.dup(channel.fileno()))

    async def start(self, program, arguments, cwd, env):
        """Start the equivalent of `python -c program arguments`, with no input."""
        reading, writing = os.pipe()
        self._connection.send(("start", (program, list(map(str, arguments)), cwd, env)))
        socket.send_fds(self._channel, [b"."], [writing])
        os.close(writing)
        pid, output = self._connection.recv(), asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(output), os.fdopen(reading, "rb")
        )
        return ForkedProcess(self, pid, output)

    def wait(self, pid):
        """Wait for a process to end, and return its exit code."""
        self._connection.send(("wait", pid))
        return self._connection.recv()

    def close(self):
        self._connection.close()


class ForkedProcess:
    """The part of `asyncio.subprocess.Process` that the tests use."""

    def __init__(self, server, pid, output):
        self._server, self.pid, self._output = server, pid, output
        self.returncode = None

    def terminate(self):
        self._signal(signal.SIGTERM)

    def kill(self):
        self._signal(signal.SIGKILL)

    async def communicate(self):
        output = await self._output.read()
        if self.returncode is None:
            self.returncode = self._server.wait(self.pid)
        return output, None

    def _signal(self, number):
        if self.returncode is not None:  # its id may be another process's by now
            raise ProcessLookupError
        os.kill(self.pid, number)


@contextmanager
def fork_server():
    """Yield a `ForkServer`, and wait for its process to end afterwards."""
    ours, theirs = socket.socketpair()
    with theirs:
        process = subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, stdin=theirs)
    with process, ours, closing(ForkServer(ours)) as server:
        yield server


def _serve():
    """Answer requests until the tests hang up. In a fork, return the program that it is to run."""
    with socket.socket(fileno=os.dup(0)) as channel, Connection(os.dup(0)) as connection:
        while True:
            try:
                request, details = connection.recv()
            except EOFError:
                sys.exit()
            if request == "wait":
                connection.send(os.waitstatus_to_exitcode(os.waitpid(details, 0)[1]))
                continue
            _, (output,), *_ = socket.recv_fds(channel, 1, 1)
            if (pid := os.fork()) == 0:
                return _prepare_fork(output, *details)
            os.close(output)
            connection.send(pid)


def _prepare_fork(output, program, arguments, cwd, env):
    nothing = os.open(os.devnull, os.O_RDONLY)
    for source, stream in ((nothing, 0), (output, 1), (output, 2)):
        os.dup2(source, stream)
    os.close(nothing)
    os.close(output)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["-c", *arguments]
    return program


if __name__ == "__main__":
    allow_only_loopback()
    gc.disable()
    for name in _PRELOADED:
        import_module(name)
    import_module("bot.installed").installed()  # which reads the catalogues
    gc.freeze()  # or each fork would copy the pages that its collector visits
    gc.enable()
    exec(_serve(), {"__name__": "__main__"})
