"""How a list of words is read, before any grid is built around it."""

from api.http.blueprint import Routes
from api.payloads import ListText, Payload
from api.payloads.word_lists import ListReading


class PastedList(Payload):
    text: ListText


def register(routes: Routes) -> None:
    @routes.post("/api/v1/word-lists")
    def read(body: PastedList) -> ListReading:
        """The words that a list would hide, and what is set aside. Nothing is built"""
        return ListReading.of(body.text)
