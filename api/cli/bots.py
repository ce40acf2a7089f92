"""`chasse bots`."""

import json
import math
from functools import partial
from urllib.parse import urlsplit

import click

from api.cli.console import Failure, say


def _site(_context: click.Context, _option: click.Parameter, url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc}"
    except ValueError:
        pass
    raise Failure(f"--url must look like http://127.0.0.1:8000, not {url!r}")


def _positive(_context: click.Context, option: click.Parameter, value: float | None) -> object:
    if value is not None and not 0 < value < math.inf:
        raise Failure(f"--{option.name} must be a positive number, not {value}")
    return value


@click.command()
@click.option("--url", required=True, callback=_site, help="The server's address.")
@click.option("--players", required=True, type=int, callback=_positive, help="How many bots.")
@click.option(
    "--pace",
    default=3.0,
    show_default=True,
    callback=_positive,
    help="Mean seconds between two words of a bot.",
)
@click.option("--rounds", type=int, callback=_positive, help="Stop after this many rounds.")
@click.option("--seconds", type=float, callback=_positive, help="Stop playing after this long.")
@click.option("--json", "as_json", is_flag=True, help="Report as one JSON object.")
def bots(
    url: str, players: int, pace: float, rounds: int | None, seconds: float | None, as_json: bool
) -> None:
    """Send simulated players to the arena, for demos and load.

    They play until --rounds, --seconds or Ctrl-C, then report. The exit status is 1 if an accepted
    word is missing from the results.
    """
    from api.bots import BotsError
    from api.bots.launch import launch
    from api.bots.simulation import Plan
    from api.bots.tally import Tally, in_words

    tally, failure = Tally(), None
    try:
        launch(Plan(url, players, pace, rounds, seconds), tally, partial(click.echo, err=True))
    except BotsError as error:
        failure = Failure(str(error))
    if tally.players or not failure:
        say(json.dumps(tally.report()) if as_json else in_words(tally.report()))
    if failure:
        raise failure
    if tally.missing:
        raise SystemExit(1)
