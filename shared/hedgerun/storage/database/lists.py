"""Many values in one parameter. With one for each, the statement is built anew at every call."""

from typing import Any

from sqlalchemy import ARRAY, JSON, ColumnElement, Text, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement


class _IsAmong(FunctionElement[bool]):
    inherit_cache = True


def is_among_ids(column: ColumnElement[str]) -> ColumnElement[bool]:
    """The statement then takes a list as `ids`."""
    return _IsAmong(column, bindparam("ids", type_=ARRAY(Text).with_variant(JSON, "sqlite")))


@compiles(_IsAmong)
def _in_an_array(element: _IsAmong, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} = ANY({ids})"


@compiles(_IsAmong, "sqlite")
def _in_json(element: _IsAmong, compiler: SQLCompiler, **options: Any) -> str:
    column, ids = (compiler.process(part, **options) for part in element.clauses)
    return f"{column} IN (SELECT value FROM json_each({ids}))"
