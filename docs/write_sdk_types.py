"""Writes the JavaScript SDK's types. Run it with `make reference`.

`schemas.d.ts` comes from the server's schemas, and the other files from the SDK's own comments.
"""

import json
import subprocess
import sys
from pathlib import Path

from hedgerun.reference.asyncapi import asyncapi
from hedgerun.reference.openapi import openapi

ROOT = Path(__file__).parents[1]
SDK = ROOT / "services/web/hedgerun/web/static/js/sdk"
TOOLS = ROOT / "node_modules/.bin"
BANNER = "// Generated from the server's schemas by `make reference`."
RENAMED = {"Error": "ErrorMessage"}  # JavaScript has its own


def all_schemas() -> str:
    """One document, whose root is any message from the server."""
    socket = asyncapi()
    messages = socket["channels"]["socket"]["messages"]
    sent = socket["operations"]["toClient"]["messages"]
    schemas = openapi()["components"]["schemas"] | socket["components"]["schemas"]
    document = {
        "title": "ServerMessage",
        "anyOf": [messages[one["$ref"].rpartition("/")[2]]["payload"] for one in sent],
        "$defs": {name: one | {"title": RENAMED.get(name, name)} for name, one in schemas.items()},
    }
    return json.dumps(document).replace("#/components/schemas/", "#/$defs/")


def write(folder: Path) -> None:
    flags = ["--unreachableDefinitions", "--no-additionalProperties", "--maxItems=-1"]
    subprocess.run(
        [TOOLS / "json2ts", *flags, f"--bannerComment={BANNER}", "-o", folder / "schemas.d.ts"],
        input=all_schemas().encode(),
        check=True,
    )
    subprocess.run([TOOLS / "tsc", "-p", SDK, "--outDir", folder], check=True)


if __name__ == "__main__":
    write(Path(sys.argv[1]) if sys.argv[1:] else SDK / "types")
