"""Closes what is over and starts what is due. Every web process has one, and they may race."""

from api.live.batcher import Batcher
from api.live.feed import Feed
from domain.play import Close
from infra.bootstrap import Game

DRAIN = 600
"""How long after its deadline a round stays open to words that other processes got in time."""
ABANDONED_AFTER = 24 * 3_600_000


def sweep(game: Game, batcher: Batcher, feed: Feed) -> None:
    now = game.clock.now()
    for round_id in game.rounds.to_close(deadline=now - DRAIN):
        # In line behind the words that this process holds, however long they take.
        batcher.post(round_id, Close(now))
    if feed.arena.audience:
        game.arena.advance()


def close_abandoned(game: Game, batcher: Batcher) -> None:
    now = game.clock.now()
    for round_id in game.rounds.abandoned(since=now - ABANDONED_AFTER):
        batcher.post(round_id, Close(now))
