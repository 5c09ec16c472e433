"""Checks a socket's frames by the AsyncAPI document alone, as a client's author would."""

from functools import cache

from jsonschema import Draft7Validator

from hedgerun.reference.asyncapi import asyncapi


@cache
def validators(sender):
    """One for each type of message that the `client` or the `server` may send."""
    document = asyncapi()
    operation = document["operations"]["fromClient" if sender == "client" else "toClient"]
    messages = document["channels"]["socket"]["messages"]
    names = [reference["$ref"].rpartition("/")[2] for reference in operation["messages"]]
    components = {"components": document["components"]}
    return {
        name: Draft7Validator({"allOf": [messages[name]["payload"]], **components})
        for name in names
    }


def check_frame(sender, message):
    kind = message.get("type")
    assert kind in validators(sender), f"The document has no {kind} from the {sender}."
    validators(sender)[kind].validate(message)
