"""What every request and every answer is built from."""

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidatorFunctionWrapHandler, WrapValidator

T = TypeVar("T")


def _any_text(value: Any, known_choice: ValidatorFunctionWrapHandler) -> Any:
    return value if isinstance(value, str) else known_choice(value)


# One of a list of words, to which a later server may add. A client gets a new word as plain text.
Open = Annotated[T, WrapValidator(_any_text)]


def finer_cause(than: str) -> Any:
    """A `cause` field. It is sent only when there is one, as in an HTTP error."""
    about = f"Finer than `{than}`. More values may be added."
    return Field(None, description=about, exclude_if=lambda cause: cause is None)


class View(BaseModel):
    # A field with a default is still always sent, and the schemas should say so.
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Body(BaseModel):
    # Strict, so that `"ply": true` is refused and not read as 1.
    model_config = ConfigDict(strict=True, extra="forbid")


class Query(BaseModel):
    # Not strict, since every value in an address is text.
    model_config = ConfigDict(extra="forbid")
