"""How a command gives up."""

import click


class Failure(click.ClickException):
    """One line that names the cause, and exit status 2."""

    exit_code = 2
