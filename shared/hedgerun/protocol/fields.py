"""Field types that read input as people type it."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS, find_variant
from hedgerun.protocol.limits import NAME_CHARACTERS

# Control characters and direction marks could reorder or break the text around a name.
# Joiners stay: emoji and Persian need them.
_CONTROLS = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)
_BREAKS = re.compile("[\t-\r\x85\u2028\u2029]+")
_BLANK = re.compile("[\\s\u200c\u200d\u2060\u2800\u3164\ufe0f]*")


def _clean_name(typed: str | None) -> str | None:
    name = _CONTROLS.sub("", _BREAKS.sub(" ", typed or "")).strip()
    if len(name) > NAME_CHARACTERS:
        raise ValueError(f"A name has at most {NAME_CHARACTERS} characters")
    return None if _BLANK.fullmatch(name) else name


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
