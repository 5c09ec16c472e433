"""The AsyncAPI document of the socket. Its `send` and `receive` are the server's."""

from importlib.metadata import version
from typing import get_args

from pydantic import BaseModel

from hedgerun.game.socket.route import PATH
from hedgerun.protocol.messages import MSGPACK_SUBPROTOCOL, ClientMessage, ServerMessage
from hedgerun.reference.schemas import Json, Schemas

_ABOUT = (
    "One socket serves all of a client's games. Frames are JSON text, or the same objects in "
    f"MessagePack with the subprotocol `{MSGPACK_SUBPROTOCOL}`. "
    "Later releases may add fields and messages, so ignore those that you don't know."
)


def asyncapi() -> Json:
    received, sent = get_args(ClientMessage), get_args(ServerMessage)
    schemas = Schemas(received=received, sent=sent)
    for model in received:
        # The default only spares Python from repeating it. On the wire, `type` must be there.
        schema = schemas.components[model.__name__]
        schema["required"] = ["type", *schema.get("required", ())]
    messages = {
        _type(model): {
            "name": _type(model),
            "summary": schemas.components[model.__name__]["description"],
            "payload": schemas.of[model],
        }
        for model in (*received, *sent)
    }
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Hedgerun", "version": version("hedgerun"), "description": _ABOUT},
        "defaultContentType": "application/json",
        "channels": {
            "socket": {"address": PATH, "bindings": {"ws": {"method": "GET"}}, "messages": messages}
        },
        "operations": {
            "fromClient": _operation("receive", "The client sends", received),
            "toClient": _operation("send", "The server sends", sent),
        },
        "components": {"schemas": schemas.components},
    }


def _operation(action: str, title: str, models: tuple[type[BaseModel], ...]) -> Json:
    return {
        "action": action,
        "title": title,
        "channel": {"$ref": "#/channels/socket"},
        "messages": [{"$ref": f"#/channels/socket/messages/{_type(model)}"} for model in models],
    }


def _type(model: type[BaseModel]) -> str:
    return str(model.model_fields["type"].default)
