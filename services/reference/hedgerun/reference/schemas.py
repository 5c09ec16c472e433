"""JSON Schemas of the protocol's types, in the form that both specs take."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

Json = dict[str, Any]


class _WithoutFieldTitles(GenerateJsonSchema):
    """They only repeat a field's name, and code generators make a type of each."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class Schemas:
    """`of` has each type's schema, which may refer to the named ones in `components`."""

    def __init__(self, *, received: Iterable[Any], sent: Iterable[Any]) -> None:
        modes: dict[Any, JsonSchemaMode] = {
            **dict.fromkeys(received, "validation"),
            **dict.fromkeys(sent, "serialization"),
        }
        schemas, shared = TypeAdapter.json_schemas(
            [(kind, mode, TypeAdapter(kind)) for kind, mode in modes.items()],
            ref_template="#/components/schemas/{model}",
            schema_generator=_WithoutFieldTitles,
        )
        self.of: dict[Any, Json] = {kind: schema for (kind, _), schema in schemas.items()}
        self.components: dict[str, Json] = shared["$defs"]
