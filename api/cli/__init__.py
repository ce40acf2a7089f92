"""The `chasse` command.

Each command imports what it needs when it runs: the word commands start without the web stack,
and the web process patches the standard library for eventlet before it loads anything else.
"""

import atexit
import gc

import click

from api.cli import bots, doctor, lexicon, ops, records, replay, server, transfer, words
from lexicon.solver import is_compiled


@click.group()
@click.version_option(
    package_name="chasse-aux-mots",
    message=f"chasse, version %(version)s, with the {'C' if is_compiled() else 'Python'} solver",
)
def main() -> None:
    """Chasse aux mots, an online French word hunt."""
    # Imports make many objects and no garbage. At Python's own pace, collecting slows each start.
    gc.set_threshold(50_000)
    # And at the exit, collecting them all would only delay it.
    atexit.register(gc.freeze)


main.add_command(words.check)
main.add_command(words.solve)
main.add_command(words.deal)
main.add_command(lexicon.lexicon)
main.add_command(server.serve)
main.add_command(server.web)
main.add_command(server.worker)
main.add_command(server.migrate)
main.add_command(records.verify)
main.add_command(bots.bots)
main.add_command(records.rebuild)
main.add_command(records.pack)
main.add_command(replay.replay)
main.add_command(ops.ops)
main.add_command(doctor.doctor)
main.add_command(transfer.backup)
main.add_command(transfer.restore)
main.add_command(transfer.export)
main.add_command(transfer.import_)
