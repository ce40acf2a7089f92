"""Answers that a whole arena asks for at once."""

from flask import Response
from pydantic import BaseModel


def as_json(view: BaseModel) -> Response:
    """Straight from the model, where APIFlask would go through dictionaries first."""
    return Response(view.model_dump_json(), mimetype="application/json")
