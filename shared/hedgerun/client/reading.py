"""Reading what a server sends, which may be of a later release than this client."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgpack
import orjson
from pydantic import BaseModel, ValidationError

from hedgerun.protocol.events import GameEvent, Numbered
from hedgerun.protocol.messages import SERVER_MESSAGE, ServerMessage

T = TypeVar("T")
Model = TypeVar("Model", bound=BaseModel)


class ProtocolError(ValueError):
    """The server sent something that this client cannot read. Trying again would not help."""


class _EventList(BaseModel):
    events: list[Any]  # read one by one, as some may be of unknown types


def read_answer(model: type[Model], body: bytes) -> Model:
    return _read(f"answer ({model.__name__})", model.model_validate_json, body)


def read_text(body: bytes) -> str:
    return _read("text", bytes.decode, body)


def read_events(body: bytes) -> list[GameEvent]:
    """The events of known types, each with the `seq` that the server gave it."""
    events = _read("list of events", _EventList.model_validate_json, body).events
    return [event for event in map(read_message, events) if isinstance(event, GameEvent)]


def read_frame(data: str | bytes) -> object:
    if isinstance(data, str):
        return _read("JSON frame", orjson.loads, data)
    return _read("MessagePack frame", msgpack.unpackb, data)


def read_message(fields: object) -> ServerMessage | Numbered | None:
    """Of an unknown type, an event is a bare `Numbered`, and any other message is None."""
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise ProtocolError("The server sent a message that is not an object with a `type`.")
    return _read(f"message {fields['type']!r:.40}", _message, fields)


def _message(fields: dict[str, Any]) -> ServerMessage | Numbered | None:
    try:
        return SERVER_MESSAGE.validate_python(fields)
    except ValidationError as faults:
        first = faults.errors()[0]
        if first["type"] != "union_tag_invalid" or first["loc"]:
            raise
    return Numbered.model_validate(fields) if fields.keys() >= {"game", "seq"} else None


def _read(what: str, parse: Callable[[Any], T], data: object) -> T:
    try:
        return parse(data)
    except (ValueError, TypeError) as fault:
        raise ProtocolError(f"The server's {what} cannot be read: {_cause(fault)}.") from fault


def _cause(fault: Exception) -> str:
    if not isinstance(fault, ValidationError):
        return (str(fault) or type(fault).__name__).removesuffix(".")
    first = fault.errors()[0]
    path = ".".join(map(str, first["loc"]))
    return f"{path}: {first['msg']}" if path else first["msg"]
