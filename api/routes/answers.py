"""Answers that a whole arena asks for at once."""

import gzip

from flask import Response, request
from pydantic import BaseModel


def as_json(view: BaseModel) -> Response:
    """Straight from the model, where APIFlask would go through dictionaries first."""
    return Response(view.model_dump_json(), mimetype="application/json")


class Prepared:
    """An answer that is the same for everyone, so it is written and compressed once."""

    def __init__(self, view: BaseModel) -> None:
        self._plain = view.model_dump_json().encode()
        self._packed = gzip.compress(self._plain)

    def response(self) -> Response:
        if not request.accept_encodings["gzip"]:
            return Response(self._plain, mimetype="application/json")
        headers = {"Content-Encoding": "gzip"}
        return Response(self._packed, mimetype="application/json", headers=headers)
