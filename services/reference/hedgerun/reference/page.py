"""The reference page: both specs as plain HTML, which runs no script and loads nothing else."""

import json
import re
import shlex
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from hedgerun.protocol.errors import CODES
from hedgerun.reference.schemas import Json


def page(openapi: Json, asyncapi: Json) -> str:
    environment = Environment(
        loader=PackageLoader("hedgerun.reference", "static"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"prose": _prose, "kind": _kind, "json": json.dumps, "shown": _shown}
    environment.globals["curl"] = _curl
    schemas = openapi["components"]["schemas"] | asyncapi["components"]["schemas"]
    return environment.get_template("page.html").render(
        openapi=openapi, asyncapi=asyncapi, schemas=schemas, codes=CODES
    )


def _prose(text: str) -> Markup:
    """The specs' descriptions use one piece of Markdown: `code`."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _curl(method: str, path: str, operation: Json) -> str:
    """An operation's example, as a command."""
    given = [one for one in operation["parameters"] if "example" in one]
    path = path.format(**{one["name"]: one["example"] for one in given})
    query = urlencode({one["name"]: one["example"] for one in given if one["in"] == "query"})
    lines = [f'curl -X {method.upper()} "$URL{path}{"?" if query else ""}{query}"']
    for scheme in filter(None, operation["security"]):  # an empty one says that none is needed
        secret = "$TOKEN" if "token" in scheme else "$SERVER_KEY"
        lines.append(f'-H "Authorization: Bearer {secret}"')
    for content in operation.get("requestBody", {}).get("content", {}).values():
        lines.append(f"-d {shlex.quote(json.dumps(content.get('example', {})))}")
    return " \\\n  ".join(lines)


def _shown(answer: object) -> str:
    return answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)


def _kind(schema: Json) -> Markup:
    """A schema in a few words, with links to the objects that it names."""
    match schema:
        case {"$ref": str(reference)}:
            return Markup('<a href="#{0}">{0}</a>').format(reference.rpartition("/")[2])
        case {"const": value}:
            return Markup("<code>{}</code>").format(json.dumps(value))
        case {"enum": values}:
            return Markup(" | ").join(_kind({"const": value}) for value in values)
        case {"anyOf": choices} | {"oneOf": choices}:
            return Markup(" | ").join(map(_kind, choices))
        case {"items": item}:
            return Markup("[{}]").format(_kind(item))
        case {"additionalProperties": dict(value)}:
            return Markup("{{string: {}}}").format(_kind(value))
        case {"type": name, "minimum": least, "maximum": most}:
            return escape(f"{name} from {least} to {most}")
        case {"type": name, "minimum": least}:
            return escape(f"{name} from {least}")
    return escape(schema["type"])
