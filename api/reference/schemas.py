"""Puts a JSON Schema in the words that the reference page shows."""

import json
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

Schema = dict[str, Any]

_LIMITS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "maxLength": "up to {} characters",
    "maxItems": "up to {} items",
    "pattern": "matches `{}`",
}


@dataclass(frozen=True)
class Field:
    name: str
    kind: Markup
    required: bool
    notes: str


def short_name(name: str) -> str:
    """APIFlask's `OpenRounds.RoundView` becomes `Round`, and so does a reference to it."""
    return name.rpartition("/")[2].rpartition(".")[2].removesuffix("View")


def kind_of(schema: Schema) -> Markup:
    """Such as `Round[] | null`, where a model's name is a link to it."""
    match schema:
        case {"$ref": reference}:
            return Markup('<a href="#{0}">{0}</a>').format(short_name(reference))
        case {"anyOf": choices}:
            return Markup(" | ").join(map(kind_of, choices))
        case {"enum": values}:
            return Markup(" | ").join(map(json.dumps, values))
        case {"prefixItems": parts}:
            return Markup("[{}]").format(Markup(", ").join(map(kind_of, parts)))
        case {"items": item}:
            has_choices = "anyOf" in item or "enum" in item
            return Markup("({})[]" if has_choices else "{}[]").format(kind_of(item))
        case {"additionalProperties": dict(value)}:
            return Markup("{{string: {}}}").format(kind_of(value))
    return escape(schema.get("format") or schema.get("type", "any"))


def fields_of(model: Schema) -> list[Field]:
    required = model.get("required", ())
    properties = model.get("properties", {})
    return [field(name, schema, name in required) for name, schema in properties.items()]


def field(name: str, schema: Schema, required: bool) -> Field:
    facts = [
        text.format(choice[limit])
        for choice in schema.get("anyOf", [schema])
        for limit, text in _LIMITS.items()
        if limit in choice and "prefixItems" not in choice
    ]
    if schema.get("default") not in (None, "", []):
        facts.append(f"`{json.dumps(schema['default'])}` by default")
    sentence = ", ".join(facts)
    sentence = f"{sentence[0].upper()}{sentence[1:]}." if sentence else ""
    notes = f"{schema.get('description', '')} {sentence}".strip()
    return Field(name, kind_of(schema), required, notes)
