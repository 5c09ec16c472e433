"""Field types that read input as people type it."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS, find_variant
from hedgerun.protocol.errors import name_too_long
from hedgerun.protocol.limits import NAME_CHARACTERS
from hedgerun.protocol.names import shown_name, without_controls


def _clean_name(typed: str | None) -> str | None:
    if len(name := without_controls(typed or "")) > NAME_CHARACTERS:
        raise name_too_long(NAME_CHARACTERS)
    return shown_name(name)


def _variant_id(typed: str) -> str:
    try:
        return find_variant(typed).id
    except RuleError as fault:
        raise ValueError(fault.detail) from None


def _lower_case(typed: Any) -> Any:
    return typed.strip().lower() if isinstance(typed, str) else typed


AnyCase = BeforeValidator(_lower_case)
Name = Annotated[
    str | None,
    AfterValidator(_clean_name),
    Field(
        description=f"At most {NAME_CHARACTERS} characters. A blank name counts as none.",
        json_schema_extra={"maxLength": NAME_CHARACTERS},
    ),
]
VariantId = Annotated[
    str, AfterValidator(_variant_id), Field(json_schema_extra={"enum": list(VARIANTS)})
]
Ply = Annotated[int, Field(ge=0, description="The number of moves already played.")]
TypedMove = Annotated[
    str, Field(description="A square to step to, or a wall.", examples=["e2", "e3h"])
]
