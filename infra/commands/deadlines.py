"""Closes what is over and starts what is due. Every web process has one, and they may race."""

from collections.abc import Iterable

from api.sockets.channels.feed import Feed
from domain.round.decide import Close
from infra.bootstrap import Game
from infra.commands.batcher import Batcher
from infra.runtime.loops import for_each

DRAIN = 600
"""How long after its deadline a round stays open to words that other processes got in time."""
ABANDONED_AFTER = 24 * 3_600_000


def sweep(game: Game, batcher: Batcher, feed: Feed) -> None:
    if feed.arena.audience:
        game.arena.advance()
    _close(game, batcher, game.rounds.to_close(deadline=game.clock.now() - DRAIN))


def close_abandoned(game: Game, batcher: Batcher) -> None:
    _close(game, batcher, game.rounds.abandoned(since=game.clock.now() - ABANDONED_AFTER))


def _close(game: Game, batcher: Batcher, round_ids: Iterable[str]) -> None:
    def close(round_id: str) -> None:
        # In line behind the words that this process holds, however long they take.
        batcher.post(round_id, Close(game.clock.now()))

    for_each(round_ids, close, round_of=str)
