"""A later server may add to any list of words, so nothing that a client reads may close one."""

from enum import Enum
from typing import Literal, get_args

import pytest
from pydantic import TypeAdapter, create_model

from hedgerun.protocol.errors import Problem
from hedgerun.protocol.messages import ServerMessage
from hedgerun.protocol.models import Open, View

OPENER = get_args(Open)[1].func


def closed_fields(model):
    return set(_closed_in(TypeAdapter(model).core_schema, model.__name__))


def _closed_in(schema, field):
    if isinstance(schema, list | tuple):
        for part in schema:
            yield from _closed_in(part, field)
    elif isinstance(schema, dict):
        if schema.get("type") == "function-wrap" and schema["function"]["function"] is OPENER:
            return
        if schema.get("type") in ("literal", "enum"):
            yield field
        for key, part in schema.items():
            is_field = isinstance(part, dict) and part.get("type") == "model-field"
            yield from _closed_in(part, key if is_field else field)


def views_under(base):
    return {view for child in base.__subclasses__() for view in (child, *views_under(child))}


def test_type_is_the_only_closed_list_of_words_that_a_client_reads():
    messages = set(get_args(ServerMessage))
    assert messages < views_under(View)
    closed = {model: closed_fields(model) for model in views_under(View) | {Problem}}
    assert all(closed[message] >= {"type"} for message in messages)
    found = {model.__name__: fields - {"type"} for model, fields in closed.items()}
    assert {name: fields for name, fields in found.items() if fields} == {}, "Use Open[...]."


@pytest.mark.parametrize("words", [Literal["red", "blue"], Enum("Colour", ["red", "blue"])])
def test_the_check_finds_a_closed_list_at_any_depth(words):
    seat = create_model("Seat", closed=dict[str, list[words | None]])
    assert closed_fields(create_model("Game", seats=list[seat]))
    assert not closed_fields(create_model("Game", colours=list[Open[words] | None]))
