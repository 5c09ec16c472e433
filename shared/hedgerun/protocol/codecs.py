"""JSON and MessagePack, with refusals that name what was wrong."""

from collections.abc import Callable
from typing import Any, TypeVar

import msgpack
import orjson
from pydantic import BaseModel, ValidationError

from hedgerun.core.refusal import quoted
from hedgerun.protocol.errors import ApiError, FieldError
from hedgerun.protocol.limits import ITEMS, NESTING

T = TypeVar("T")
Fields = dict[str, Any]  # a message as its model would dump it

_HOLDERS = frozenset({dict, list})


def to_json(message: BaseModel | Fields) -> bytes:
    if isinstance(message, dict):
        return orjson.dumps(message)
    return message.__pydantic_serializer__.to_json(message)


def to_msgpack(message: BaseModel | Fields) -> bytes:
    return msgpack.packb(message if isinstance(message, dict) else message.model_dump())


def from_json(data: bytes | str) -> Fields:
    try:
        return _shallow_object(orjson.loads(data))
    except orjson.JSONDecodeError as fault:
        if "depth" in fault.msg or "recursion" in fault.msg:
            raise _too_deep() from None
        raise ApiError("bad_request", f"That is not valid JSON: {fault}.") from None


def from_msgpack(data: bytes) -> Fields:
    try:
        return _shallow_object(msgpack.unpackb(data))
    except msgpack.StackError:
        raise _too_deep() from None
    except (ValueError, TypeError, OverflowError):
        raise ApiError("bad_request", "That is not valid MessagePack.") from None


def checked(validate: Callable[[Any], T], fields: Fields) -> T:
    """Validate input, and turn its first fault into a sentence that names the field."""
    try:
        return validate(fields)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    # A misspelt name comes first, because it is often why another field is missing.
    fault = next((each for each in faults if each["type"] == "extra_forbidden"), faults[0])
    if fault["type"] == "extra_forbidden":
        name = quoted(".".join(map(str, fault["loc"])))
        raise ApiError("bad_request", f"This route takes no field or parameter {name}.")
    if fault["type"] == "union_tag_not_found":
        raise ApiError("bad_request", "type: Field required.")
    if fault["type"] == "union_tag_invalid":
        known, given = fault["ctx"]["expected_tags"], quoted(fault["ctx"]["tag"])
        raise ApiError("bad_request", f"type: There is no message {given}. Send one of {known}.")
    # A socket message's path starts with its type, and a union's ends with the member's name.
    path = fault["loc"][1:] if fault["loc"][:1] == (fields.get("type"),) else fault["loc"]
    reason = fault["msg"].removeprefix("Value error, ").removesuffix(".")
    refusal = ApiError("bad_request", f"{path[0]}: {reason}." if path else f"{reason}.")
    if isinstance(raised := fault.get("ctx", {}).get("error"), FieldError):
        refusal.cause, refusal.values = raised.cause, raised.values
    raise refusal


def _shallow_object(value: Any) -> Fields:
    if not isinstance(value, dict):
        raise ApiError("bad_request", 'Send an object with named fields, like {"name": "Ada"}.')
    if len(value) <= ITEMS and _is_flat(value):  # as every move is
        return value
    level: list[Any] = [value]
    items = 0
    for _ in range(NESTING):
        if (items := items + sum(map(len, level))) > ITEMS:
            raise ApiError("too_large", f"Send at most {ITEMS:,} fields and list items in all.")
        level = [
            item
            for holder in level
            for item in (holder.values() if isinstance(holder, dict) else holder)
            if type(item) in _HOLDERS
        ]
        if not level:
            return value
    raise _too_deep()


def _is_flat(fields: Fields) -> bool:
    for value in fields.values():  # noqa: SIM110 (compiled, a generator costs more than the loop)
        if isinstance(value, (dict, list)):
            return False
    return True


def _too_deep() -> ApiError:
    return ApiError("too_large", f"Objects and lists may be nested at most {NESTING} deep.")
