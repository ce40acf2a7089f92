"""Imports the game once, then forks a process on request: `python -P fork_server.py web|worker`.

Imports are most of what starting a server costs, and the tests start over a hundred. There are two
kinds because eventlet must patch the standard library before a web process imports anything, and
a worker runs unpatched. forked.py writes the requests, a line of JSON each.
"""

import gc
import json
import os
import runpy
import sys
from importlib import import_module

# By name, before eventlet replaces them: its versions would start a loop that each fork inherits.
from os import open as open_descriptor
from os import waitpid

IMPORTS = {
    "web": ["api.transport.monkey_patch", "api.cli", "api.process.serve", "api.process.web"],
    "worker": ["workers.app"],
}


def answer_until_forked():
    """Only a fork returns, with the request that made it."""
    for request in map(json.loads, sys.stdin):
        if "poll" in request:
            ended, status = waitpid(request["poll"], os.WNOHANG)
            answer(os.waitstatus_to_exitcode(status) if ended else None)
        elif os.fork() == 0:
            os.setsid()
            answer(os.getpid())
            return request
    os._exit(0)


def answer(value):
    print(json.dumps(value), flush=True)


def run(set_by_imports, command, log, cwd, env):
    """As if a shell had started the script, with no input and all its output in the log."""
    for path, flags, streams in [(os.devnull, os.O_RDONLY, [0]), (log, os.O_WRONLY, [1, 2])]:
        descriptor = open_descriptor(path, flags)
        for stream in streams:
            os.dup2(descriptor, stream)
        os.close(descriptor)
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env | set_by_imports)
    sys.argv = command
    runpy.run_path(command[0], run_name="__main__")


if __name__ == "__main__":
    gc.disable()
    inherited = set(os.environ.items())
    for name in [*IMPORTS[sys.argv[1]], "psutil"]:
        import_module(name)
    # A fork that walked these objects would have to copy the memory that holds them.
    gc.freeze()
    gc.enable()
    run(dict(os.environ.items() - inherited), **answer_until_forked())
