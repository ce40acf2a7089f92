"""A private room, as tests open one and as its pages show it."""

import re

from playwright.sync_api import expect

from domain.events import MemberJoined
from infra.commands.players import sign_up
from infra.names import ROOM_PREFIX

SHORT = 15
"""Seconds, for rounds through which a test runs the clock in small steps."""


class Room:
    def __init__(self, host, code=None, **options):
        self.host = host
        self.code = code or host.post("/api/v1/rooms", json=options).json()["code"]
        self.path = f"/salon/{self.code}"

    def ask(self, player, request, **fields):
        answer = player.call(request, {"code": self.code, **fields})
        assert answer["ok"], answer
        return answer

    def add_members(self, store, nicknames):
        """Members who never connect, which is far quicker for a whole class. Gives their ids."""
        ids = [sign_up(store, nickname)[0].player_id for nickname in nicknames]
        for player_id in ids:
            with store.transaction() as transaction:
                transaction.lock(ROOM_PREFIX + self.code).append(
                    MemberJoined(store.clock.now(), player_id)
                )
        return ids

    def enter(self, tab):
        expect(tab.visit(self.path).page.locator(".lobby")).to_be_visible()
        return tab


def spaced(text):
    """French typography decides which of the spaces do not break."""
    return re.compile(text.replace(" ", r"\s"))


def row(tab, nickname):
    return tab.page.locator(".roster li", has=tab.page.get_by_text(nickname, exact=True))


def expect_ranking(scope, *rows):
    """Each row is a nickname and a score."""
    expect(scope.locator(".standing:has(.standing-score) bdi")).to_have_text(
        [nickname for nickname, _ in rows]
    )
    expect(scope.locator(".standing-score")).to_have_text([str(score) for _, score in rows])
