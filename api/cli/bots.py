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

    They play until --rounds (one joined midway counts), --seconds (they then wait for the last
    results), Ctrl-C, SIGTERM or 30 s without the server. Progress goes to standard error. The exit
    status is 1 if an accepted word is missing from the results, and 2 if the server is unreachable.

    \b
    The report, as --json names it:
      players, rounds, seconds  Bots that got in, rounds they played, the run's length.
      sent, unanswered          Words sent, and those that never got an answer.
      verdicts                  Words by verdict.
      errors                    Counts by error code, `disconnected` for a cut, and
                                `unsettled` for a round with no results after 30 s.
      latency_ms                p50, p90, p99 and max of the wait for a verdict.
      cpu_seconds, cpu_percent  The bots' own use of one core, over the run.
      counted, missing          Accepted words that are in the results, or are not.
      unchecked                 Those whose results the bots did not see.
      all_counted               false if any is missing, null if any is unchecked.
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
