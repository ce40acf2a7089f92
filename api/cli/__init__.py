"""The `chasse` command.

Each command imports what it needs when it runs: the word commands start without the web stack,
and the web process patches the standard library for eventlet before it loads anything else.
"""

import click


@click.group()
@click.version_option(package_name="chasse-aux-mots", prog_name="chasse")
def main() -> None:
    """Chasse aux mots, an online French word hunt."""
