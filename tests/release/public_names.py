"""Prints what the client offers as JSON: each class's fields, and each method's parameters."""

import inspect
import json

import hedgerun.client


def parameters(method):
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(method).parameters.values()
    ]


offered = {}
for name in hedgerun.client.__all__:
    owner = getattr(hedgerun.client, name)
    if fields := getattr(owner, "model_fields", None):
        offered |= {f"{name}.{field}": [] for field in fields}
        continue
    for method, function in inspect.getmembers(owner, inspect.isfunction):
        if not method.startswith("_") or method.endswith("__"):
            offered[f"{name}.{method}"] = parameters(function)
print(json.dumps(offered))
